import { Injectable } from '@nestjs/common';
import { EntityManager, In, IsNull, Not } from 'typeorm';
import type { Actor } from '../../core/access/actor.js';
import { EventBus, OnEvent } from '../../core/events/event-bus.js';
import type { DomainEvent } from '../../core/events/event.js';
import type { LabelledSubject } from '../../core/records/subject.js';
import { SettingsService } from '../../core/settings/settings.service.js';
import { Clock } from '../../platform/clock.js';
import { Encryption } from '../../platform/database/encryption.js';
import { lockIds } from '../../platform/database/locks.js';
import { inTransaction } from '../../platform/database/transaction.js';
import { FieldErrors } from '../../platform/http/errors.js';
import { MINUTE } from '../../shared/dates.js';
import { levelsWith } from '../../shared/permissions.js';
import { AlertsService } from '../alerts/alerts.service.js';
import { ContactsService } from '../clients/contacts/contacts.service.js';
import { CalendarFetcher } from './calendar-fetcher.js';
import {
  type CalendarStatusDto,
  type ContactCalendarDto,
  type LinkCalendarDto,
  toStatusDto,
} from './calendar.dto.js';
import { type CalendarOwner, LinkedCalendar } from './linked-calendar.entity.js';

export const READ_EVERY = 10 * MINUTE;

/** Someone acting on their own calendar. */
export interface Holder {
  owner: CalendarOwner;
  email: string;
  actor: Actor;
  subject?: LabelledSubject;
}

/** Adds and removes the addresses of calendars. */
@Injectable()
export class LinkedCalendars {
  constructor(
    private readonly db: EntityManager,
    private readonly clock: Clock,
    private readonly alerts: AlertsService,
    private readonly contacts: ContactsService,
    private readonly encryption: Encryption,
    private readonly events: EventBus,
    private readonly fetcher: CalendarFetcher,
    private readonly settings: SettingsService,
  ) {}

  async status(owner: CalendarOwner): Promise<CalendarStatusDto> {
    const order = { failures: 'DESC' } as const;
    const calendar = await this.db.findOne(LinkedCalendar, { where: owner, order });
    return toStatusDto(calendar, this.clock.now());
  }

  async ofContacts(): Promise<ContactCalendarDto[]> {
    const calendars = await this.db.find(LinkedCalendar, {
      where: { staffId: IsNull() },
      order: { failures: 'DESC', id: 'DESC' },
      take: 100,
    });
    return calendars.map((calendar) => ({
      clientCompanyId: calendar.clientCompanyId ?? 0,
      companyName: calendar.companyName ?? '',
      email: calendar.email ?? '',
      calendar: toStatusDto(calendar, this.clock.now()),
    }));
  }

  /** An address that does not work is refused, and any earlier one stays. */
  async link(holder: Holder, { address, timeZone }: LinkCalendarDto): Promise<CalendarStatusDto> {
    const { owner, email, actor, subject } = holder;
    const result = await this.fetcher.fetch({
      address,
      email,
      timeZone: timeZone ?? (await this.settings.get('business')).timeZone,
      isStaff: 'staffId' in owner,
    });
    if ('problem' in result)
      throw new FieldErrors({ address: `We could not read that address. ${result.problem}.` });
    await inTransaction(this.db, async (tx) => {
      await this.clear(tx, owner);
      const now = this.clock.now();
      await tx.insert(LinkedCalendar, {
        ...owner,
        encryptedAddress: this.encryption.encrypt(address),
        timeZone,
        busy: result.busy,
        createdAt: now,
        readAt: now,
        nextReadAt: this.clock.in(READ_EVERY),
      });
      await this.events.publish(tx, { type: 'calendar.linked', subject, actor, data: { email } });
    });
    return this.status(owner);
  }

  async unlink({ owner, email, actor, subject }: Holder): Promise<CalendarStatusDto> {
    await inTransaction(this.db, async (tx) => {
      if (!(await this.clear(tx, owner))) return;
      await this.events.publish(tx, { type: 'calendar.unlinked', subject, actor, data: { email } });
    });
    return this.status(owner);
  }

  /** Whoever can no longer sign in to remove an address does not leave one behind. */
  @OnEvent('staff.deactivated', 'staff.level_changed')
  async dropFormerStaff(tx: EntityManager): Promise<void> {
    const [gone] = await tx.query<[{ email: string }[]]>(
      `DELETE FROM linked_calendars USING staff
       WHERE staff.id = staff_id AND NOT (is_active AND role = ANY($1)) RETURNING staff.email`,
      [levelsWith('leads.manage', 'hiring.manage')],
    );
    for (const { email } of gone)
      await this.alerts.dismiss(tx, { alertType: 'calendar_failed', email });
  }

  @OnEvent('client.access_changed', 'record.merged')
  async dropFormerContacts(
    tx: EntityManager,
    { subject }: DomainEvent<'client.access_changed' | 'record.merged'>,
  ): Promise<void> {
    if (subject?.type !== 'client') return;
    const clientCompanyId = subject.id;
    const emails = (await this.contacts.admitted({ clientCompanyId }, tx)).map((one) => one.email);
    await tx.delete(LinkedCalendar, { clientCompanyId, email: Not(In(emails)) });
  }

  /** Returns whether they had one. */
  private async clear(tx: EntityManager, owner: CalendarOwner): Promise<boolean> {
    if ('staffId' in owner) await lockIds(tx, 'staff', [owner.staffId]);
    else await lockIds(tx, 'client_companies', [owner.clientCompanyId]);
    return Boolean((await tx.delete(LinkedCalendar, owner)).affected);
  }
}
