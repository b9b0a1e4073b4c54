import { Column, Entity, ForeignKey, PrimaryColumn } from 'typeorm';
import { InstantColumn, OptionalText } from '../../../platform/database/columns.js';

/** The evidence of a signature. Its keys allow one for a proposal, and refuse its deletion. */
@Entity('proposal_signatures')
export class ProposalSignature {
  @PrimaryColumn('integer') @ForeignKey('proposals') proposalId: number;
  @Column('integer') versionNumber: number;
  @Column('text') signerName: string;
  @InstantColumn() signedAt: Date;
  /** The words beside the button that was pressed. */
  @Column('text') agreedTo: string;
  /** Where this link was mailed. Empty if staff passed it on some other way. */
  @Column('text', { array: true }) linkSentTo: string[];
  @OptionalText() ipAddress: string | null;
  @OptionalText() userAgent: string | null;
  /** The staff member who was signed in on the signing browser, if any. */
  @OptionalText() staffPresent: string | null;
  /** The signed document as JSON. It is text because `jsonb` would not keep the hashed bytes. */
  @Column('text') frozenDocument: string;
  @Column('text') documentSha256: string;
}
