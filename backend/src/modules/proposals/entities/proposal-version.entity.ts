import { Column, Entity, ForeignKey, Unique } from 'typeorm';
import { InstantColumn, OptionalText, Row } from '../../../platform/database/columns.js';
import type { ProposalDocumentDto } from '../document/proposal-document.js';

@Entity('proposal_versions')
@Unique(['proposalId', 'versionNumber'])
export class ProposalVersion extends Row {
  @Column('integer') @ForeignKey('proposals', { onDelete: 'CASCADE' }) proposalId: number;
  @Column('integer') versionNumber: number;
  @Column('jsonb') document: ProposalDocumentDto;
  /** How it differs from the one before, in words. */
  @OptionalText() changes: string | null;
  /** When it was put before the client. Null for a version that never was. */
  @InstantColumn({ nullable: true }) sentAt: Date | null;
  @Column('text') createdBy: string;
}
