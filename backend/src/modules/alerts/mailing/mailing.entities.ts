import { Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import { InstantColumn, OptionalInteger, Row } from '../../../platform/database/columns.js';
import type { AlertChannel, AlertKind } from '../../../shared/alerts.js';

/** How a member wants one kind of alert. With no row, they get the usual. */
@Entity('alert_choices')
export class AlertChoice {
  @PrimaryColumn('integer') @ForeignKey('staff', { onDelete: 'CASCADE' }) staffId: number;
  @PrimaryColumn('text') kind: AlertKind;
  @Column('text') channel: AlertChannel;
}

/** A member's latest burst of one kind. Written only under `burstKey`'s lock. */
@Entity('alert_bursts')
export class AlertBurst {
  @PrimaryColumn('integer') @ForeignKey('staff', { onDelete: 'CASCADE' }) staffId: number;
  @PrimaryColumn('text') kind: AlertKind;
  /** How many mails it has sent. */
  @Column('integer') mails: number;
  @InstantColumn() gathersUntil: Date;
}

export const burstKey = (staffId: number, kind: AlertKind | 'digest') => `${staffId} ${kind}`;

/** An alert's place in a member's summary or digest. */
@Entity('gathered_alerts')
@Index('gathered_alerts_waiting_idx', ['staffId', 'kind'], { where: 'mail_id IS NULL' })
export class GatheredAlert extends Row {
  /** Null once the alert is deleted, which tells an erasure that the mail has a line to lose. */
  @OptionalInteger()
  @ForeignKey('alerts', { onDelete: 'SET NULL' })
  @Index()
  alertId: number | null;

  @Column('integer') @ForeignKey('staff', { onDelete: 'CASCADE' }) staffId: number;
  @Column('text') kind: AlertKind;
  @Column('boolean') isForDigest: boolean;

  /** Null while it waits. */
  @OptionalInteger()
  @ForeignKey('mail_messages', { onDelete: 'CASCADE' })
  @Index({ where: 'mail_id IS NOT NULL' })
  mailId: number | null;
}
