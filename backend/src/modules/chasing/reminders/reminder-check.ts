import { Injectable, type OnModuleInit } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { LastChecks } from '../../../core/mail/last-checks.js';
import type { MailMessage } from '../../../core/mail/mail-message.entity.js';
import { BusinessCalendar } from '../../../core/settings/business-calendar.js';
import { SettingsService } from '../../../core/settings/settings.service.js';
import { Clock } from '../../../platform/clock.js';
import { isSameAddress } from '../../../platform/email-address.js';
import { InvoiceMail } from '../../invoices/invoice-mail.js';
import { Invoice } from '../../invoices/invoice.entity.js';
import { REMINDER_TEMPLATE, timelinesOf } from './timelines.js';
import { isOpenAt, quietUntil } from './timing.js';

/** By when it goes and not by its step, since a reminder may have waited past the due date. */
export const reminderKindAt = ({ dueAt }: Invoice, now: Date) =>
  dueAt <= now ? 'overdue' : 'dueSoon';

/**
 * A reminder can sit in the Outbox for days. One that may not leave is withdrawn, and the schedule
 * writes another when it may.
 */
@Injectable()
export class ReminderCheck implements OnModuleInit {
  constructor(
    private readonly db: EntityManager,
    private readonly checks: LastChecks,
    private readonly clock: Clock,
    private readonly mail: InvoiceMail,
    private readonly settings: SettingsService,
  ) {}

  onModuleInit(): void {
    this.checks.add(REMINDER_TEMPLATE, (message) => this.check(message));
  }

  private async check({ id, clientCompanyId, attachmentId, recipient }: MailMessage) {
    const now = this.clock.now();
    const invoice = await this.db.findOneBy(Invoice, {
      clientCompanyId: clientCompanyId ?? 0,
      fileId: attachmentId ?? 0,
    });
    const [timeline] = invoice ? await timelinesOf(this.db, now, invoice.id) : [];
    if (!invoice || !timeline)
      return 'This invoice is settled, has a bank debit on its way, or has its reminders paused.';
    const addresses = await this.mail.addressesToRemind(this.db, invoice);
    if (!addresses.some((address) => isSameAddress(address, recipient)))
      return 'This client’s reminders no longer go to that address.';
    const business = await this.settings.get('business');
    if (!isOpenAt(await BusinessCalendar.of(business), now))
      return 'Reminders go only in business hours, on a business day. Send it then.';
    if (now.getTime() < quietUntil(timeline, business.timeZone))
      return 'It is too soon after the invoice was emailed, or a payment was reversed.';
    await this.mail.rewrite(this.db, id, invoice, reminderKindAt(invoice, now));
    return undefined;
  }
}
