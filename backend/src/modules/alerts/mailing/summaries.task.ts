import { Injectable } from '@nestjs/common';
import { Any, EntityManager, IsNull } from 'typeorm';
import { permissionOfAlert } from '../../../core/access/alert-permissions.js';
import { OnEvent } from '../../../core/events/event-bus.js';
import { MailMessage, SUMMARY } from '../../../core/mail/mail-message.entity.js';
import { MailService } from '../../../core/mail/mail.service.js';
import { fullSubjectOf } from '../../../core/records/subject.js';
import { SettingsService } from '../../../core/settings/settings.service.js';
import { StaffService } from '../../../core/staff/staff.service.js';
import { Scheduled, ScheduledTask } from '../../../core/tasks/scheduled-task.js';
import { OnTask } from '../../../core/tasks/task-handlers.js';
import { TaskQueue } from '../../../core/tasks/task-queue.js';
import { defineTask, NO_RECORD, type Task } from '../../../core/tasks/task.js';
import { Clock } from '../../../platform/clock.js';
import { Config } from '../../../platform/config/config.js';
import { takeKeyLock, takeLock } from '../../../platform/database/locks.js';
import { inTransaction } from '../../../platform/database/transaction.js';
import {
  type AlertKind,
  BURST_WAIT_MINUTES,
  DIGEST_MINUTES_AFTER_OPENING,
} from '../../../shared/alerts.js';
import { calendarDate, MINUTE } from '../../../shared/dates.js';
import { instantAt } from '../../../shared/wall-time.js';
import { concerns } from '../alert-owner.js';
import { Alert } from '../alert.entity.js';
import { AlertMailer } from './alert-mailer.js';
import { type Line, SUMMARY_MAIL, summaryOf } from './alert-mails.js';
import { AlertBurst, burstKey, GatheredAlert } from './mailing.entities.js';

/** Its id is a staff member's. */
const SUMMARISE = defineTask({ name: 'alerts.summarise', label: 'Writing summaries and digests' });

const FORGET = defineTask({
  name: 'alerts.forget',
  label: 'Taking deleted alerts out of summaries',
});

interface Due {
  id: number;
  kind: AlertKind | 'digest';
}

/** `$2` is when today's digest falls due, and `$3` the midnight before. */
const DUE = `
  SELECT DISTINCT staff_id AS id, CASE WHEN is_for_digest THEN 'digest' ELSE kind END AS kind
  FROM gathered_alerts waiting LEFT JOIN alert_bursts burst USING (staff_id, kind)
  WHERE mail_id IS NULL AND ($4::integer IS NULL OR staff_id = $4) AND CASE WHEN is_for_digest
    THEN $1::timestamptz >= $2::timestamptz AND waiting.created_at < $2 AND NOT EXISTS (
      SELECT FROM staff JOIN mail_messages mail ON mail.recipient = staff.email
        JOIN gathered_alerts sent ON sent.mail_id = mail.id
      WHERE staff.id = waiting.staff_id AND mail.template = '${SUMMARY}' AND mail.created_at >= $3
        AND sent.is_for_digest)
    ELSE coalesce(gathers_until <= $1, true) END
  ORDER BY 1, 2`;

/** An erasure has deleted an alert of each, or has just blanked a name in one. */
const OUTDATED = `SELECT DISTINCT mail_id AS id FROM gathered_alerts line
  LEFT JOIN alerts alert ON alert.id = line.alert_id
  WHERE mail_id IS NOT NULL AND (alert.id IS NULL OR alert.xmin = pg_current_xact_id()::xid)`;

/** Each has a line whose alert is deleted, and is not in the bin to be restored. */
const WITH_LOST_LINES = `SELECT DISTINCT mail_id AS id FROM gathered_alerts line
  WHERE alert_id IS NULL AND mail_id IS NOT NULL AND NOT EXISTS (
    SELECT FROM deleted_links WHERE table_name = 'gathered_alerts' AND row_key = line.id::text)`;

/** Mails what has been gathered: a burst's summary once its wait is over, and the morning's digest. */
@Injectable()
export class SummariesTask extends ScheduledTask {
  constructor(
    private readonly db: EntityManager,
    private readonly clock: Clock,
    private readonly config: Config,
    private readonly mail: MailService,
    private readonly mailer: AlertMailer,
    private readonly settings: SettingsService,
    private readonly staff: StaffService,
    private readonly tasks: TaskQueue,
  ) {
    super();
  }

  @Scheduled()
  async queueDue(): Promise<void> {
    const ids = new Set((await this.findDue(this.db)).map(({ id }) => id));
    await this.tasks.add(
      this.db,
      SUMMARISE,
      [...ids].map((id) => ({ id })),
    );
    if ((await this.db.query<unknown[]>(WITH_LOST_LINES)).length > 0)
      await this.tasks.add(this.db, FORGET, [{ id: NO_RECORD }]);
  }

  @OnTask(SUMMARISE)
  async summarise({ id }: Task): Promise<void> {
    for (const { kind } of await this.findDue(this.db, id))
      await inTransaction(this.db, async (tx) => {
        await takeKeyLock(tx, 'alertMail', burstKey(id, kind));
        if (!(await this.findDue(tx, id)).some((due) => due.kind === kind)) return;
        if ((await this.send(tx, id, kind)) && kind !== 'digest') await this.prolong(tx, id, kind);
      });
  }

  /** A summary names other people too, and says that their alerts were sent, so it is rewritten. */
  @OnEvent('person.erased')
  atErasure(tx: EntityManager): Promise<void> {
    return this.rewrite(tx, OUTDATED);
  }

  /** Someone who has gone for good can no longer be erased, so their line must not outlast them. */
  @OnTask(FORGET)
  forget(): Promise<void> {
    return inTransaction(this.db, async (tx) => {
      // An erasure holds it too, so a name that it blanks is not written back.
      await takeLock(tx, 'bin');
      await this.rewrite(tx, WITH_LOST_LINES);
    });
  }

  private async rewrite(tx: EntityManager, which: string): Promise<void> {
    for (const { id } of await tx.query<{ id: number }[]>(which)) {
      await tx.delete(GatheredAlert, { mailId: id, alertId: IsNull() });
      const lines = await this.linesOf(tx, await tx.findBy(GatheredAlert, { mailId: id }));
      if (lines.length === 0) await tx.delete(MailMessage, id);
      else await this.mail.rewrite(tx, id, SUMMARY_MAIL, await this.summaryOf(tx, lines));
    }
  }

  private async findDue(db: EntityManager, staffId: number | null = null) {
    const { timeZone, opensAt } = await this.settings.get('business', db);
    const now = this.clock.now();
    const todayAt = (time: string) => instantAt(`${calendarDate(now, timeZone)}T${time}`, timeZone);
    const digestAt = new Date(todayAt(opensAt).getTime() + DIGEST_MINUTES_AFTER_OPENING * MINUTE);
    return db.query<Due[]>(DUE, [now, digestAt, todayAt('00:00'), staffId]);
  }

  /** Leaves out what is closed, is now a colleague's, or is beyond their access level. Returns whether any was left. */
  private async send(tx: EntityManager, staffId: number, kind: Due['kind']) {
    const which = kind === 'digest' ? { isForDigest: true } : { isForDigest: false, kind };
    const waiting = await tx.find(GatheredAlert, {
      where: { ...which, staffId, mailId: IsNull() },
      lock: { mode: 'pessimistic_write' },
    });
    const ids = waiting.map(({ id }) => id);
    await tx.query(
      `DELETE FROM gathered_alerts line WHERE id = ANY($1) AND NOT EXISTS (
         SELECT FROM alerts alert, staff member WHERE alert.id = line.alert_id AND member.id = line.staff_id
           AND NOT alert.is_dismissed AND ${concerns('member', 'alert')})`,
      [ids],
    );
    const kept = { id: Any(ids) };
    const lines = await this.linesOf(tx, await tx.findBy(GatheredAlert, kept));
    await this.passOn(tx, waiting);
    if (!lines[0]) return false;

    const { email } = await this.staff.get(staffId, tx);
    if (lines.length === 1 && kind !== 'digest') {
      const { alert } = lines[0];
      await this.mailer.send(tx, { ...alert, about: fullSubjectOf(alert) }, email);
      await tx.delete(GatheredAlert, kept);
      return true;
    }
    const needed = lines.map(({ alert }) =>
      permissionOfAlert(alert.alertType, fullSubjectOf(alert)),
    );
    const envelope = { to: email, permissions: [...new Set(needed)], isInternal: true };
    const summary = await this.summaryOf(tx, lines);
    const mailId = await this.mail.queueTracked(tx, SUMMARY_MAIL, envelope, summary);
    await tx.update(GatheredAlert, kept, { mailId });
    return true;
  }

  /** An open alert that changed hands while it waited would otherwise be mailed to nobody. */
  private async passOn(tx: EntityManager, gathered: GatheredAlert[]) {
    for (const { alert, kind } of await this.linesOf(tx, gathered))
      if (!alert.isDismissed && alert.mailing === 'none')
        await this.mailer.announce(tx, { ...alert, about: fullSubjectOf(alert) }, kind);
  }

  /** The burst goes on, so the next wait is longer. */
  private async prolong(tx: EntityManager, staffId: number, kind: AlertKind) {
    const { mails = 0 } = (await tx.findOneBy(AlertBurst, { staffId, kind })) ?? {};
    const minutes = BURST_WAIT_MINUTES[mails] ?? Math.max(...BURST_WAIT_MINUTES);
    const gathersUntil = this.clock.in(minutes * MINUTE);
    await tx.save(AlertBurst, { staffId, kind, mails: mails + 1, gathersUntil });
  }

  private async linesOf(tx: EntityManager, gathered: GatheredAlert[]): Promise<Line[]> {
    const byAlert = new Map(gathered.map((one) => [one.alertId, one]));
    const alerts = await tx.find(Alert, {
      where: { id: Any(gathered.flatMap(({ alertId }) => alertId ?? [])) },
      order: { id: 'ASC' },
    });
    return alerts.flatMap((alert) => {
      const place = byAlert.get(alert.id);
      return place ? [{ kind: place.kind, isForDigest: place.isForDigest, alert }] : [];
    });
  }

  private async summaryOf(tx: EntityManager, lines: Line[]) {
    const { timeZone } = await this.settings.get('business', tx);
    return summaryOf(lines, this.config.publicUrl, timeZone);
  }
}
