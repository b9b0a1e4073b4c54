import { Column, Entity, ForeignKey, Index } from 'typeorm';
import { OptionalText, Row } from '../../../platform/database/columns.js';

/** Opens one side's page for a shortlist entry's interviews and offers. */
@Entity('interview_links')
export class InterviewLink extends Row {
  @Column('integer') @ForeignKey('matches', { onDelete: 'CASCADE' }) @Index() matchId: number;
  @Column('text', { unique: true }) token: string;
  /** The client's contact whose link it is. Null for the candidate's. */
  @OptionalText() contactEmail: string | null;
}
