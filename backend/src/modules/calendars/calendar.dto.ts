import { applyDecorators } from '@nestjs/common';
import { Transform } from 'class-transformer';
import { isTimeOfDay } from '../../core/settings/business.dto.js';
import { EXAMPLE_TIME, ResponseField } from '../../platform/http/dto.js';
import {
  ChoiceField,
  FlagField,
  ObjectListField,
  Satisfies,
  TextField,
  TimeZoneField,
} from '../../platform/http/fields.js';
import { DAY } from '../../shared/dates.js';
import { LIMITS } from '../../shared/limits.js';
import { MOST_SHIFTS, type Weekday, WEEKDAYS } from '../../shared/weekly-hours.js';
import type { LinkedCalendar } from './linked-calendar.entity.js';

const isCalendarAddress = (text: string) =>
  /^(https?|webcals?):\/\//i.test(text) && URL.canParse(text.replace(/^\w+/, 'https'));

/** The time zone that a browser reports. It says one of the two blanks when it cannot tell. */
export const ReaderZoneField = (description: string) =>
  applyDecorators(
    TimeZoneField({ optional: true, description }),
    Transform(({ value }: { value: unknown }) =>
      value === 'Etc/Unknown' || value === '' ? undefined : (value ?? undefined),
    ),
  );

export class LinkCalendarDto {
  @Satisfies(isCalendarAddress, 'must start with https:// or webcal://')
  @TextField('https://calendar.example.com/private-9f2c/basic.ics', {
    max: LIMITS.url,
    description: 'The private iCalendar address. It is never shown again.',
  })
  address: string;

  @ReaderZoneField('For all-day events, and others that name none. By default the agency’s.')
  timeZone?: string;
}

export class CalendarStatusDto {
  @ResponseField(true) isLinked: boolean;
  @ResponseField(EXAMPLE_TIME, { nullable: true, description: 'The last success.' })
  readAt: Date | null;
  @ResponseField(EXAMPLE_TIME, { nullable: true, description: 'Set if the last try failed.' })
  failedAt: Date | null;
  @ResponseField('Its server answered with error 404', { nullable: true }) failure: string | null;
  @ResponseField(12, { description: 'Stretches of busy time in the next 14 days.' })
  busyCount: number;
}

export function toStatusDto(
  calendar: LinkedCalendar | null | undefined,
  now: Date,
): CalendarStatusDto {
  const { readAt = null, failedAt = null, failure = null, busy = [] } = calendar ?? {};
  const soon = busy.filter(([start, end]) => end > +now && start < +now + 14 * DAY);
  return { isLinked: readAt !== null, readAt, failedAt, failure, busyCount: soon.length };
}

export class ShiftDto {
  @ChoiceField(WEEKDAYS) day: Weekday;

  @Satisfies(isTimeOfDay, 'must be a time such as 09:00')
  @TextField('09:00')
  from: string;

  @Satisfies(isTimeOfDay, 'must be a time such as 17:00')
  @TextField('17:00')
  until: string;
}

export class SetHoursDto {
  @ObjectListField(ShiftDto, {
    min: 0,
    max: MOST_SHIFTS,
    nullable: true,
    description: 'In the agency’s time zone. Null follows the agency’s hours.',
  })
  hours?: ShiftDto[] | null;

  @FlagField() takesSalesCalls?: boolean;
}

export class HoursDto {
  @ResponseField([ShiftDto], { description: 'Their own, or else the agency’s.' }) hours: ShiftDto[];
  @ResponseField(false) hasOwnHours: boolean;
  @ResponseField(true) takesSalesCalls: boolean;
}

export class HostDto extends HoursDto {
  @ResponseField(3) id: number;
  @ResponseField('Mia Tran') name: string;
  @ResponseField(CalendarStatusDto) calendar: CalendarStatusDto;
}

export class ContactCalendarDto {
  @ResponseField(7) clientCompanyId: number;
  @ResponseField('Sunward Solar') companyName: string;
  @ResponseField('jo@example.com') email: string;
  @ResponseField(CalendarStatusDto) calendar: CalendarStatusDto;
}

export class AllCalendarsDto {
  @ResponseField([HostDto], { description: 'All who can be booked.' }) staff: HostDto[];
  @ResponseField([ContactCalendarDto], { description: 'The first 100, those that fail first.' })
  contacts: ContactCalendarDto[];
}
