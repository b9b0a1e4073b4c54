import { Column, Entity, ForeignKey } from 'typeorm';
import { Row } from '../../platform/database/columns.js';

/** Which of a candidate's follow-ups is the call-back for an application. */
@Entity('call_backs')
export class CallBack extends Row {
  @Column('integer', { unique: true })
  @ForeignKey('applications', { onDelete: 'CASCADE' })
  applicationId: number;

  @Column('integer', { unique: true })
  @ForeignKey('follow_ups', { onDelete: 'CASCADE' })
  followUpId: number;

  /** Undoing that move reopens it. */
  @Column('boolean', { default: false }) isClosedByMove: boolean;
}
