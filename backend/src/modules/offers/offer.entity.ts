import { Column, Entity, ForeignKey, Index } from 'typeorm';
import { EditableRow, OptionalText } from '../../platform/database/columns.js';
import type { OfferStatus } from '../../shared/shortlists.js';

/** Never edited: changed terms are a new offer, so that nobody accepts what they did not read. */
@Entity('offers')
export class Offer extends EditableRow {
  @Column('integer') @ForeignKey('matches', { onDelete: 'CASCADE' }) @Index() matchId: number;
  /** Whole dollars a year. */
  @Column('integer') salary: number;
  @Column('date') startDate: string;
  @OptionalText() terms: string | null;
  @Column('text', { default: 'open' }) status: OfferStatus;
}
