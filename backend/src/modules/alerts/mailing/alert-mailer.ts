import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import type { Appointment } from '../../../core/mail/calendar.js';
import { MailService } from '../../../core/mail/mail.service.js';
import type { Subject } from '../../../core/records/subject.js';
import { Clock } from '../../../platform/clock.js';
import { Config } from '../../../platform/config/config.js';
import { LOCKS } from '../../../platform/database/locks.js';
import { appendRow, runPrepared } from '../../../platform/database/prepared.js';
import { type AlertChannel, type AlertKind, BURST_WAIT_MINUTES } from '../../../shared/alerts.js';
import { MINUTE } from '../../../shared/dates.js';
import { KIND_OF } from '../alert-kinds.js';
import { concerns } from '../alert-owner.js';
import type { Alert } from '../alert.entity.js';
import { ALERT_MAIL, CHOICES_PATH, pathOf } from './alert-mails.js';
import { ChoicesService } from './choices.service.js';
import { burstKey, GatheredAlert } from './mailing.entities.js';

type Mailed = Pick<Alert, 'id' | 'alertType' | 'message' | 'facts' | 'path'> & {
  /** For one that is passed on, so that it is not a day late for the digest. */
  createdAt?: Date;
  about?: Subject;
  appointment?: Appointment;
};

interface Recipient {
  id: number;
  email: string;
  channel: AlertChannel | null;
}

/** The values are hidden from the planner, or it would plan for each. */
const RECIPIENTS = `SELECT member.id, member.email, choice.channel FROM alerts alert, staff member
  LEFT JOIN alert_choices choice ON choice.staff_id = member.id AND choice.kind = (SELECT $2::text)
  WHERE alert.id = (SELECT $1::integer) AND ${concerns('member', 'alert')} ORDER BY member.id`;

/**
 * Returns a row unless a burst is under way, or its summary has yet to go. Whoever holds the lock
 * is mailing this kind already, so no action ever waits here for another.
 */
const START_BURST = `INSERT INTO alert_bursts AS burst (staff_id, kind, mails, gathers_until)
  SELECT $1, $2, 1, $4 WHERE pg_try_advisory_xact_lock(${LOCKS.alertMail}, hashtext($5))
  ON CONFLICT (staff_id, kind) DO UPDATE SET mails = 1, gathers_until = $4
  WHERE burst.gathers_until <= $3 AND NOT EXISTS (SELECT FROM gathered_alerts
    WHERE staff_id = $1 AND kind = $2 AND mail_id IS NULL AND NOT is_for_digest
      AND created_at <= burst.gathers_until)
  RETURNING staff_id`;

/** Mails a new alert to those whom it concerns, or keeps it for their summary or digest. */
@Injectable()
export class AlertMailer {
  constructor(
    private readonly clock: Clock,
    private readonly config: Config,
    private readonly choices: ChoicesService,
    private readonly mail: MailService,
  ) {}

  async announce(tx: EntityManager, alert: Mailed, kind: AlertKind | null): Promise<void> {
    for (const member of await runPrepared<Recipient>(tx, RECIPIENTS, [alert.id, kind])) {
      if (!kind || alert.appointment) {
        await this.send(tx, alert, member.email);
        continue;
      }
      const channel = member.channel ?? this.choices.usualFor(kind);
      if (channel === 'at_once' && (await this.isFirstOfBurst(tx, member.id, kind)))
        await this.send(tx, alert, member.email);
      else if (channel !== 'console')
        await appendRow(tx, GatheredAlert, {
          createdAt: alert.createdAt ?? this.clock.now(),
          alertId: alert.id,
          staffId: member.id,
          kind,
          isForDigest: channel === 'digest',
        });
    }
  }

  /** Gives an alert a mail of its own. */
  send(tx: EntityManager, alert: Mailed, to: string): Promise<void> {
    const { id: alertId, alertType, message, facts, about, appointment } = alert;
    return this.mail.queue(
      tx,
      ALERT_MAIL,
      { to, about, appointment, alertId, isInternal: true },
      {
        message,
        facts,
        url: this.config.publicUrl + pathOf(alert, about),
        choicesUrl: this.config.publicUrl + CHOICES_PATH,
        isAlwaysSent: KIND_OF[alertType] === null,
      },
    );
  }

  private async isFirstOfBurst(tx: EntityManager, staffId: number, kind: AlertKind) {
    if (!this.config.hasQuietAlerts) return true;
    const until = this.clock.in(BURST_WAIT_MINUTES[0] * MINUTE);
    const values = [staffId, kind, this.clock.now(), until, burstKey(staffId, kind)];
    return (await runPrepared(tx, START_BURST, values)).length > 0;
  }
}
