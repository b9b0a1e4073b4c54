import { Injectable, NotFoundException } from '@nestjs/common';
import { EntityManager, In } from 'typeorm';
import type { Actor } from '../../core/access/actor.js';
import { EventBus, OnEvent } from '../../core/events/event-bus.js';
import { MailService } from '../../core/mail/mail.service.js';
import { Clock } from '../../platform/clock.js';
import { inTransaction } from '../../platform/database/transaction.js';
import type { ListQuery } from '../../platform/listing/list-query.js';
import { findPage } from '../../platform/listing/page.js';
import { AlertsService } from '../alerts/alerts.service.js';
import type { Ending } from './endings.js';
import { enrolledSubject, Enrolment } from './enrolment.entity.js';
import { withSequence } from './enrolments.list.js';

/** One that has finished can still be stopped while its last email is waiting to leave. */
export const CAN_BE_STOPPED = `(row.ended_at IS NULL OR row.end_reason = 'finished' AND
  (SELECT status FROM mail_messages WHERE id = row.mail_id) IN ('held', 'queued', 'sending'))`;

/** Who is in each sequence, and taking them out. */
@Injectable()
export class EnrolmentsService {
  constructor(
    private readonly db: EntityManager,
    private readonly clock: Clock,
    private readonly alerts: AlertsService,
    private readonly events: EventBus,
    private readonly mail: MailService,
  ) {}

  list(query: ListQuery) {
    return findPage(withSequence(this.db), query);
  }

  async get(id: number, tx = this.db): Promise<Enrolment> {
    const enrolment = await withSequence(tx).where({ id }).getOne();
    if (!enrolment) throw new NotFoundException('That person or sequence has been removed.');
    return enrolment;
  }

  /** One that has already ended keeps its reason. */
  stop(id: number, actor: Actor): Promise<Enrolment> {
    return inTransaction(this.db, async (tx) => {
      await this.stopWhere(tx, 'row.id = $1', [id], 'by_hand', actor);
      return this.get(id, tx);
    });
  }

  /** Stops those that meet a condition on `row`. With none, it costs one query. */
  async stopWhere(
    tx: EntityManager,
    condition: string,
    values: unknown[],
    reason: Ending,
    actor: Actor,
  ): Promise<void> {
    // Locked before they are judged, or one whose last step was being done would be passed over.
    const locked = await tx.query<{ id: number }[]>(
      `SELECT id FROM enrolments row WHERE (${condition})
         AND coalesce(row.end_reason, 'finished') = 'finished' ORDER BY id FOR NO KEY UPDATE`,
      values,
    );
    if (locked.length === 0) return;
    const open = await withSequence(tx)
      .where({ id: In(locked.map(({ id }) => id)) })
      .andWhere(CAN_BE_STOPPED)
      .getMany();
    for (const enrolment of open) await this.end(tx, enrolment, reason, actor);
  }

  /** For one that is locked. */
  async end(tx: EntityManager, enrolment: Enrolment, reason: Ending, actor: Actor): Promise<void> {
    const { id, mail, sequence } = enrolment;
    await this.release(tx, enrolment);
    await tx.update(Enrolment, id, {
      endedAt: this.clock.now(),
      endReason: reason,
      nextStepAt: null,
    });
    // A refused email stays in the Outbox, where staff read why.
    if (mail && reason !== 'finished' && !mail.isRefused) {
      await this.mail.withdrawMessages(tx, [mail.id]);
    }
    await this.events.publish(tx, {
      type: 'sequence.ended',
      subject: enrolledSubject(enrolment),
      actor,
      data: { name: sequence.name, reason },
    });
  }

  /** A stop cannot withdraw an email while the mail server is being tried. If that try fails, this does. */
  @OnEvent('mail.marketing_deferred')
  withdrawLeftovers(db = this.db): Promise<void> {
    return inTransaction(db, async (tx) => {
      // After a bounce, only staff can have queued it again.
      const rows = await tx.query<{ id: number }[]>(
        `SELECT mail.id FROM mail_messages mail JOIN enrolments row ON row.mail_id = mail.id
         WHERE mail.status = 'queued' AND row.end_reason NOT IN ('finished', 'bounced')`,
      );
      if (rows.length > 0)
        await this.mail.withdrawMessages(
          tx,
          rows.map(({ id }) => id),
        );
    });
  }

  /** Clears its hold, and closes the alert about that. */
  async release(tx: EntityManager, { id, holdReason, alertId }: Enrolment): Promise<void> {
    if (holdReason) await tx.update(Enrolment, id, { holdReason: null, alertId: null });
    if (alertId) await this.alerts.dismiss(tx, { id: alertId });
  }
}
