import { Injectable } from '@nestjs/common';
import { EntityManager, LessThanOrEqual } from 'typeorm';
import { SYSTEM } from '../../core/access/actor.js';
import { EventBus } from '../../core/events/event-bus.js';
import { MailService } from '../../core/mail/mail.service.js';
import type { MailTemplate } from '../../core/mail/templates.js';
import { CALENDAR_STOPPED } from '../../core/mail/wording/calendar-mails.js';
import { SettingsService } from '../../core/settings/settings.service.js';
import { StaffService } from '../../core/staff/staff.service.js';
import { Scheduled, ScheduledTask } from '../../core/tasks/scheduled-task.js';
import { OnTask } from '../../core/tasks/task-handlers.js';
import { TaskQueue } from '../../core/tasks/task-queue.js';
import { defineTask, type Task } from '../../core/tasks/task.js';
import { Clock } from '../../platform/clock.js';
import { Config } from '../../platform/config/config.js';
import { Encryption } from '../../platform/database/encryption.js';
import { inTransaction } from '../../platform/database/transaction.js';
import { formatDateTime } from '../../shared/dates.js';
import { labelled } from '../../shared/facts.js';
import {
  type Contact,
  ContactsService,
  contactSubject,
} from '../clients/contacts/contacts.service.js';
import { CalendarFetcher } from './calendar-fetcher.js';
import { LinkedCalendar } from './linked-calendar.entity.js';
import { READ_EVERY } from './linked-calendars.service.js';

/** In the lane of other slow servers, so that it holds up no reminder. */
const READ_CALENDAR = defineTask({
  name: 'calendar.read',
  label: 'Reading connected calendars',
  lane: 'mailboxes',
});

/** Calendar services fail now and then, and that is not worth a mail. */
const TOLD_AT_FAILURE = 3;

const STOPPED_MAIL: MailTemplate<typeof CALENDAR_STOPPED.sample> = {
  name: 'call',
  wording: () => CALENDAR_STOPPED,
};

type Owner = { staffId: number; name: string; email: string } | Contact;

@Injectable()
export class CalendarReadingTask extends ScheduledTask {
  constructor(
    private readonly db: EntityManager,
    private readonly clock: Clock,
    private readonly config: Config,
    private readonly contacts: ContactsService,
    private readonly encryption: Encryption,
    private readonly events: EventBus,
    private readonly fetcher: CalendarFetcher,
    private readonly mail: MailService,
    private readonly settings: SettingsService,
    private readonly staff: StaffService,
    private readonly tasks: TaskQueue,
  ) {
    super();
  }

  @Scheduled()
  async queueDue(): Promise<void> {
    const due = await this.db.find(LinkedCalendar, { select: { id: true }, where: this.isDue() });
    const tasks = due.map(({ id }) => ({ id, priority: 'low' as const }));
    await this.tasks.add(this.db, READ_CALENDAR, tasks);
  }

  @OnTask(READ_CALENDAR)
  async read({ id }: Task): Promise<void> {
    const where = { id, ...this.isDue() };
    const calendar = await this.db.findOneBy(LinkedCalendar, where);
    if (!calendar) return;
    const owner = await this.ownerOf(calendar);
    if (!owner) {
      await this.db.delete(LinkedCalendar, id);
      return;
    }
    const { email } = owner;
    const timeZone = calendar.timeZone ?? (await this.settings.get('business')).timeZone;
    const address = this.encryption.decrypt(calendar.encryptedAddress);
    const isStaff = 'staffId' in owner;
    const result = await this.fetcher.fetch({ address, email, timeZone, isStaff });

    await inTransaction(this.db, async (tx) => {
      const now = this.clock.now();
      const failures = 'problem' in result ? calendar.failures + 1 : 0;
      const { affected } = await tx.update(LinkedCalendar, where, {
        ...('problem' in result
          ? { failedAt: now, failure: result.problem }
          : { busy: result.busy, readAt: now, failedAt: null, failure: null }),
        failures,
        nextReadAt: this.clock.in(READ_EVERY),
      });
      // It was replaced or removed while it was being fetched.
      if (!affected) return;
      if ('problem' in result) {
        const lastRead = formatDateTime(calendar.readAt, timeZone);
        if (failures === TOLD_AT_FAILURE) await this.tell(tx, owner, result.problem, lastRead);
      } else if (isStaff && calendar.failures >= TOLD_AT_FAILURE)
        await this.events.publish(tx, {
          type: 'calendar.recovered',
          actor: SYSTEM,
          data: { email },
        });
    });
  }

  private isDue() {
    return { nextReadAt: LessThanOrEqual(this.clock.now()) };
  }

  /** Nobody, once they have left or can no longer use the portal. */
  private async ownerOf({ staffId, clientCompanyId, email }: LinkedCalendar) {
    if (clientCompanyId && email)
      return (await this.contacts.admitted({ clientCompanyId, email }))[0];
    const member = await this.staff.findActive(staffId ?? 0);
    return member && { staffId: member.id, name: member.name, email: member.email };
  }

  private tell(tx: EntityManager, owner: Owner, reason: string, lastRead: string): Promise<void> {
    if ('staffId' in owner) {
      const data = { ...owner, reason };
      return this.events.publish(tx, { type: 'calendar.failed', actor: SYSTEM, data });
    }
    const envelope = { to: owner.email, about: contactSubject(owner) };
    return this.mail.queue(tx, STOPPED_MAIL, envelope, {
      action: CALENDAR_STOPPED.sample.action,
      url: `${this.config.publicUrl}/portal`,
      facts: labelled({ Reason: reason, 'Last read': lastRead }),
    });
  }
}
