import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { SYSTEM } from '../../../core/access/actor.js';
import { EventBus } from '../../../core/events/event-bus.js';
import { BusinessCalendar } from '../../../core/settings/business-calendar.js';
import { SettingsService } from '../../../core/settings/settings.service.js';
import { Lull } from '../../../core/tasks/lull.js';
import { Scheduled, ScheduledTask } from '../../../core/tasks/scheduled-task.js';
import { OnTask } from '../../../core/tasks/task-handlers.js';
import { TaskQueue } from '../../../core/tasks/task-queue.js';
import { defineTask, type Task, UNLESS_BUSY } from '../../../core/tasks/task.js';
import { Clock } from '../../../platform/clock.js';
import { inTransaction } from '../../../platform/database/transaction.js';
import { formatAppointment } from '../../../shared/dates.js';
import { invoiceNumberOf } from '../../../shared/text.js';
import { lockClientOfInvoice } from '../../invoices/invoice-locks.js';
import { InvoiceMail } from '../../invoices/invoice-mail.js';
import { Invoice, invoiceSubject } from '../../invoices/invoice.entity.js';
import { reminderKindAt } from './reminder-check.js';
import { type Outlook, RemindersService } from './reminders.service.js';
import { timelinesOf } from './timelines.js';
import { earliestReminder, whenOpen } from './timing.js';

const CHASE_INVOICE = defineTask({
  name: 'invoice.chase',
  label: 'Sending reminders of invoices',
  async describe(id, db) {
    const invoice = await db.findOneByOrFail(Invoice, { id });
    return {
      text: `Sending a reminder of ${invoiceNumberOf(invoice)}`,
      about: invoiceSubject(invoice),
    };
  },
});

const WHY_NONE: Partial<Record<Outlook['state'], string>> = {
  paused: 'None, as its reminders are paused',
  clearing: 'None, as a bank debit is on its way',
  no_steps_left: 'None is in your schedule',
  no_address: 'None, as the client has no working email address',
};

interface Timed {
  id: number;
  at: Date;
}

/** Sends the reminders that are due, and tells staff once of each invoice that falls overdue. */
@Injectable()
export class ChasingTask extends ScheduledTask {
  constructor(
    private readonly db: EntityManager,
    private readonly clock: Clock,
    private readonly events: EventBus,
    private readonly lull: Lull,
    private readonly mail: InvoiceMail,
    private readonly reminders: RemindersService,
    private readonly settings: SettingsService,
    private readonly tasks: TaskQueue,
  ) {
    super();
  }

  @Scheduled()
  queueDue(): Promise<void> {
    return this.lull.orSearch(async (now) => {
      const times = [...(await this.toFallOverdue()), ...(await this.toRemind(now))];
      const ids = new Set(times.filter(({ at }) => at <= now).map(({ id }) => id));
      await this.tasks.add(
        this.db,
        CHASE_INVOICE,
        [...ids].map((id) => ({ id })),
      );
      return times.reduce<Date | null>((first, { at }) => (first && first < at ? first : at), null);
    });
  }

  @OnTask(CHASE_INVOICE)
  chase({ id }: Task): Promise<void> {
    return inTransaction(this.db, async (tx) => {
      await lockClientOfInvoice(tx, id);
      const invoice = await tx.findOne(Invoice, { where: { id }, lock: UNLESS_BUSY });
      if (!invoice) return;
      const now = this.clock.now();
      const remindedAddress = await this.remindIfDue(tx, invoice, now);
      if (invoice.balanceCents > 0 && invoice.dueAt <= now && !invoice.foundOverdueAt)
        await this.announceOverdue(tx, invoice, now, remindedAddress);
    });
  }

  private toFallOverdue() {
    return this.db.query<Timed[]>(
      'SELECT id, due_at AS at FROM invoices WHERE balance_cents > 0 AND found_overdue_at IS NULL',
    );
  }

  private async toRemind(now: Date): Promise<Timed[]> {
    const business = await this.settings.get('business');
    const { steps } = await this.settings.get('reminders');
    const times = (await timelinesOf(this.db, now)).flatMap((timeline) => {
      const at = earliestReminder(steps, timeline, business.timeZone);
      return at ? { id: timeline.id, at } : [];
    });
    // The holidays are big, so they are loaded only when there is something to send.
    if (times.every(({ at }) => at > now)) return times;
    const opens = whenOpen(await BusinessCalendar.of(business), now);
    return times.map(({ id, at }) => ({ id, at: at > opens ? at : opens }));
  }

  private async remindIfDue(tx: EntityManager, invoice: Invoice, now: Date) {
    const isDue = async () => {
      const { nextAt } = await this.reminders.outlook(tx, invoice, now);
      return nextAt !== null && nextAt <= now;
    };
    if (!(await isDue())) return null;
    // It takes the place of one that is still waiting, unless that has begun to leave meanwhile.
    await this.mail.withdraw(tx, invoice, 'overdue');
    if (!(await isDue())) return null;
    await tx.update(Invoice, invoice.id, { remindedAt: now });
    return this.mail.send(tx, invoice, reminderKindAt(invoice, now), SYSTEM);
  }

  private async announceOverdue(
    tx: EntityManager,
    invoice: Invoice,
    now: Date,
    remindedAddress: string | null,
  ) {
    await tx.update(Invoice, invoice.id, { foundOverdueAt: now });
    const { state, nextAt } = await this.reminders.outlook(tx, invoice, now);
    const { timeZone } = await this.settings.get('business', tx);
    const next = nextAt ? formatAppointment(nextAt, timeZone) : WHY_NONE[state];
    await this.events.publish(tx, {
      type: 'invoice.overdue',
      subject: invoiceSubject(invoice),
      actor: SYSTEM,
      data: {
        invoice,
        remindedAddress,
        nextReminder: remindedAddress && !nextAt ? undefined : next,
      },
    });
  }
}
