import { Check, Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import { InstantColumn, OptionalText } from '../../../platform/database/columns.js';

export const SEAL_STATUSES = ['pending', 'delayed', 'sealed'] as const;
export type SealStatus = (typeof SEAL_STATUSES)[number];

export const sealStatusOf = ({ sealedAt, lastError }: ProposalSeal): SealStatus =>
  sealedAt ? 'sealed' : lastError ? 'delayed' : 'pending';

/** A signature's sealed PDF. The row is written with the signature, and has no file until it is sealed. */
@Entity('proposal_seals')
@Index(['nextAttemptAt'], { where: 'file_id IS NULL' })
@Check('(file_id IS NULL) = (sealed_at IS NULL)')
export class ProposalSeal {
  @PrimaryColumn('integer') @ForeignKey('proposal_signatures') proposalId: number;

  @Column('integer', { nullable: true, unique: true })
  @ForeignKey('stored_files')
  fileId: number | null;

  @InstantColumn({ nullable: true }) sealedAt: Date | null;
  @Column('integer', { default: 0 }) attempts: number;
  @InstantColumn() nextAttemptAt: Date;
  @OptionalText() lastError: string | null;
}
