import { Column, Entity, ForeignKey, Index } from 'typeorm';
import { InstantColumn, OptionalText, Row } from '../../../platform/database/columns.js';

/** One visit: a browser's first request, and all that it does in the half hour after. */
@Entity('proposal_events')
export class ProposalEvent extends Row {
  @Column('integer') @ForeignKey('proposals', { onDelete: 'CASCADE' }) @Index() proposalId: number;
  @Column('text') eventType: 'email_open' | 'view';
  @OptionalText() ipAddress: string | null;
  @OptionalText() userAgent: string | null;
  @InstantColumn() lastSeenAt: Date;
  /** When a person first scrolled or touched the page. */
  @InstantColumn({ nullable: true }) confirmedAt: Date | null;
  @Column('integer', { default: 0 }) readingSeconds: number;
}
