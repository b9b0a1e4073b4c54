import { ConflictException, Injectable } from '@nestjs/common';
import { EntityManager, Not } from 'typeorm';
import type { Actor } from '../../../core/access/actor.js';
import { EventBus } from '../../../core/events/event-bus.js';
import { MailMessage } from '../../../core/mail/mail-message.entity.js';
import { BusinessCalendar } from '../../../core/settings/business-calendar.js';
import { SettingsService } from '../../../core/settings/settings.service.js';
import { Clock } from '../../../platform/clock.js';
import { findRow, saveChanges } from '../../../platform/database/editing.js';
import { inTransaction } from '../../../platform/database/transaction.js';
import { present } from '../../../platform/http/dto.js';
import { lockInvoice } from '../../invoices/invoice-locks.js';
import { InvoiceMail } from '../../invoices/invoice-mail.js';
import { Invoice, invoiceSubject } from '../../invoices/invoice.entity.js';
import { type ChasingDto, SentReminderDto } from './reminders.dto.js';
import { REMINDER_TEMPLATE, timelinesOf } from './timelines.js';
import { earliestReminder, whenOpen } from './timing.js';

export const NOTHING_OWING = 'Nothing is owing on this invoice, so it has no reminders to pause.';

export type Outlook = Pick<ChasingDto, 'state' | 'nextAt'>;

/** One invoice's reminders. */
@Injectable()
export class RemindersService {
  constructor(
    private readonly db: EntityManager,
    private readonly clock: Clock,
    private readonly events: EventBus,
    private readonly mail: InvoiceMail,
    private readonly settings: SettingsService,
  ) {}

  async read(id: number, tx = this.db): Promise<ChasingDto> {
    const invoice = await findRow(tx, Invoice, id, 'invoice');
    return {
      ...(await this.outlook(tx, invoice, this.clock.now())),
      pausedAt: invoice.chasingPausedAt,
      reminders: await remindersOf(tx, invoice),
    };
  }

  /** `nextAt` is `now` when a reminder should go at once. */
  async outlook(tx: EntityManager, invoice: Invoice, now: Date): Promise<Outlook> {
    const none = (state: Outlook['state']) => ({ state, nextAt: null });
    if (invoice.balanceCents <= 0) return none('nothing_owing');
    if (invoice.chasingPausedAt) return none('paused');
    if (invoice.clearingCents > 0) return none('clearing');
    const business = await this.settings.get('business', tx);
    const { steps } = await this.settings.get('reminders', tx);
    const [timeline] = await timelinesOf(tx, now, invoice.id);
    const earliest = timeline && earliestReminder(steps, timeline, business.timeZone);
    if (!earliest) return none('no_steps_left');
    if ((await this.mail.addressesToRemind(tx, invoice)).length === 0) return none('no_address');
    const calendar = await BusinessCalendar.of(business);
    return { state: 'scheduled', nextAt: whenOpen(calendar, earliest > now ? earliest : now) };
  }

  setPaused(id: number, isPaused: boolean, actor: Actor, db = this.db): Promise<ChasingDto> {
    return inTransaction(db, async (tx) => {
      const invoice = await lockInvoice(tx, id);
      if (isPaused !== (invoice.chasingPausedAt !== null)) {
        if (isPaused && invoice.balanceCents <= 0) throw new ConflictException(NOTHING_OWING);
        const now = this.clock.now();
        await saveChanges(tx, invoice, { chasingPausedAt: isPaused ? now : null }, now);
        if (isPaused) await this.mail.withdraw(tx, invoice, 'overdue');
        const type = isPaused ? 'invoice.chasing_paused' : 'invoice.chasing_resumed';
        const subject = invoiceSubject(invoice);
        await this.events.publish(tx, { type, subject, actor, data: { invoice } });
      }
      return this.read(id, tx);
    });
  }
}

async function remindersOf(tx: EntityManager, { clientCompanyId, fileId }: Invoice) {
  const messages = await tx.find(MailMessage, {
    where: {
      clientCompanyId,
      attachmentId: fileId,
      template: REMINDER_TEMPLATE,
      status: Not('withdrawn'),
    },
    order: { id: 'ASC' },
  });
  return messages.map((message) =>
    present(SentReminderDto, {
      ...message,
      isRefused: message.fault === 'message',
      sentAt: message.sentAt?.toISOString() ?? null,
    }),
  );
}
