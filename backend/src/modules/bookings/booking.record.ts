import * as column from '../../core/records/export-columns.js';
import { partOf, HELD } from '../../core/records/personal-data.js';
import type { ExportedRecord } from '../../core/records/record-definition.js';
import { staffNameIn } from '../../core/staff/staff.entity.js';
import { toBookingDto } from './booking.dto.js';
import { CALLER_NAME, CALLER_COMPANY, BOOKING_STATUS, withLead } from './bookings.list.js';

export const IS_THEIR_CALL = 'row.lead_id = ANY(:leadIds) OR row.email = ANY(:ownEmails)';

export const BOOKING_RECORD: ExportedRecord = {
  table: 'bookings',
  noun: 'call',
  export: {
    name: 'bookings',
    columns: [
      column.ID,
      column.text('Name', CALLER_NAME),
      column.text('Company', CALLER_COMPANY),
      column.text('Email', 'row.email'),
      column.phone('Phone', 'row.phone'),
      column.words('Call', 'row.kind'),
      column.words('Status', BOOKING_STATUS),
      column.time('Starts', 'row.starts_at'),
      column.time('Ends', 'row.ends_at'),
      column.CREATED,
      column.text('Host', `(${staffNameIn('row.host_id')})`),
    ],
  },
  personalData: {
    columns: {
      full_name: 'name',
      company_name: 'text',
      email: 'address',
      phone: 'phone',
      token: 'generated',
      kind: 'generated',
      time_zone: 'generated',
      moved_from: 'generated',
      address_hash: 'generated',
      network_hash: 'generated',
      uid: 'generated',
    },

    partOf: partOf({ lead: 'row.lead_id' }),
    own: {
      where: IS_THEIR_CALL,
      summary: 'bookings',
      download: async ({ tx, ids }) => ({
        bookings: (await withLead(tx).where(HELD, { ids }).getMany()).map(toBookingDto),
      }),
    },
  },
};
