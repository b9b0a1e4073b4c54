import { In } from 'typeorm';
import { partOf } from '../../core/records/personal-data.js';
import type { RecordDefinition } from '../../core/records/record-definition.js';
import { LinkedCalendar } from './linked-calendar.entity.js';

export const LINKED_CALENDAR_RECORD: RecordDefinition = {
  table: 'linked_calendars',
  noun: 'linked calendar',
  personalData: {
    columns: {
      email: 'address',
      encrypted_address: 'generated',
      time_zone: 'generated',
      busy: 'generated',
      failure: 'generated',
    },
    partOf: partOf({ client: 'row.client_company_id' }),
    own: {
      where: 'row.email = ANY(:emails)',
      download: async ({ tx, ids }) => ({
        linkedCalendars: (await tx.findBy(LinkedCalendar, { id: In(ids) })).map((calendar) => ({
          linkedAt: calendar.createdAt,
          timeZone: calendar.timeZone,
          busyTimes: calendar.busy.map((span) => span.map((time) => new Date(time))),
        })),
      }),
    },
  },
};
