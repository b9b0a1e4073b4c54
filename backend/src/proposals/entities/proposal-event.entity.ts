import { Column, Entity, ForeignKey, Index } from 'typeorm';
import { OptionalText, Row } from '../../common/record.entity.js';

@Entity('proposal_events')
export class ProposalEvent extends Row {
  @Column('integer') @ForeignKey('proposals', { onDelete: 'CASCADE' }) @Index() proposalId: number;
  @Column('text') eventType: 'email_open' | 'view';
  @OptionalText() ipAddress: string | null;
  @OptionalText() userAgent: string | null;
}
