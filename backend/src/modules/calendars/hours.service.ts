import { Injectable } from '@nestjs/common';
import { EntityManager, In, IsNull, Not } from 'typeorm';
import type { StaffActor } from '../../core/access/actor.js';
import { EventBus } from '../../core/events/event-bus.js';
import { SettingsService } from '../../core/settings/settings.service.js';
import { Staff } from '../../core/staff/staff.entity.js';
import { Clock } from '../../platform/clock.js';
import { changesTo, findRow, lockRow, saveChanges } from '../../platform/database/editing.js';
import { inTransaction } from '../../platform/database/transaction.js';
import { FieldErrors } from '../../platform/http/errors.js';
import { levelsWith } from '../../shared/permissions.js';
import { sentenceCase } from '../../shared/text.js';
import { agencyHours, type Shift, WEEKDAYS } from '../../shared/weekly-hours.js';
import { type HostDto, type HoursDto, type SetHoursDto, toStatusDto } from './calendar.dto.js';
import { LinkedCalendar } from './linked-calendar.entity.js';

/** Returns them in the order of the week. */
function checked(hours: Shift[]): Shift[] {
  hours.forEach(({ day, from, until }, at) => {
    if (from >= until)
      throw new FieldErrors({
        [`hours.${at}.until`]: `${sentenceCase(day)}’s hours must end after they start`,
      });
    if (hours.slice(0, at).some((one) => one.day === day && one.from < until && from < one.until))
      throw new FieldErrors({
        [`hours.${at}.from`]: `It overlaps other hours on ${sentenceCase(day)}`,
      });
  });
  const placeOf = ({ day, from }: Shift) => `${WEEKDAYS.indexOf(day)} ${from}`;
  return hours
    .map(({ day, from, until }) => ({ day, from, until }))
    .sort((a, b) => placeOf(a).localeCompare(placeOf(b)));
}

/** When each staff member can be booked. */
@Injectable()
export class HoursService {
  constructor(
    private readonly db: EntityManager,
    private readonly clock: Clock,
    private readonly events: EventBus,
    private readonly settings: SettingsService,
  ) {}

  async of(staffId: number): Promise<HoursDto> {
    return this.present(await findRow(this.db, Staff, staffId, 'staff member'));
  }

  async ofAll(): Promise<HostDto[]> {
    const role = In(levelsWith('leads.manage', 'hiring.manage'));
    const team = await this.db.find(Staff, {
      where: { isActive: true, role },
      order: { id: 'ASC' },
    });
    const calendars = await this.db.findBy(LinkedCalendar, { staffId: Not(IsNull()) });
    const hosts = [];
    for (const member of team) {
      const { id, name } = member;
      const own = calendars.find(({ staffId }) => staffId === id);
      const calendar = toStatusDto(own, this.clock.now());
      hosts.push({ id, name, calendar, ...(await this.present(member)) });
    }
    return hosts;
  }

  /** Calls that are already booked stay. */
  async set({ hours, takesSalesCalls }: SetHoursDto, actor: StaffActor): Promise<HoursDto> {
    const wanted = { hours: hours && checked(hours), takesSalesCalls };
    await inTransaction(this.db, async (tx) => {
      const member = await lockRow(tx, Staff, actor.id, 'staff member');
      if (await saveChanges(tx, member, changesTo(member, wanted), this.clock.now()))
        await this.events.publish(tx, { type: 'staff.hours_changed', actor });
    });
    return this.of(actor.id);
  }

  private async present({ hours, takesSalesCalls }: Staff): Promise<HoursDto> {
    return {
      hours: hours ?? agencyHours(await this.settings.get('business')),
      hasOwnHours: hours !== null,
      takesSalesCalls,
    };
  }
}
