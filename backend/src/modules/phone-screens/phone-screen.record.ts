import { In } from 'typeorm';
import { partOf } from '../../core/records/personal-data.js';
import type { RecordDefinition } from '../../core/records/record-definition.js';
import { toScreenBookingDto } from './booking/screen-booking.dto.js';
import { ScreenBooking } from './booking/screen-booking.entity.js';
import { summariesOf } from './summaries.js';

const PART_OF_CANDIDATE = partOf({
  candidate: 'SELECT candidate_id FROM applications WHERE id = row.application_id',
});

const IS_THEIRS =
  'row.application_id = ANY(ARRAY(SELECT id FROM applications WHERE candidate_id = ANY(:candidateIds)))';

export const PHONE_SCREEN_RECORDS: RecordDefinition[] = [
  {
    table: 'phone_scripts',
    noun: 'phone script',
    personalData: {
      columns: { opening: 'text', questions: 'text', criteria: 'text' },
      partOf: partOf({ job_role: 'row.job_role_id' }),
    },
  },
  {
    table: 'phone_screens',
    noun: 'phone screen',
    personalData: {
      columns: { entries: 'text', recommendation: 'generated' },
      staffColumns: ['entries'],
      partOf: PART_OF_CANDIDATE,
      own: {
        where: IS_THEIRS,
        download: async ({ tx, person }) => ({
          phoneScreens: await summariesOf(tx, person.candidateIds),
        }),
      },
    },
  },
  {
    table: 'screen_bookings',
    noun: 'booked phone screen',
    personalData: {
      columns: { phone: 'phone', time_zone: 'generated', uid: 'generated' },
      partOf: PART_OF_CANDIDATE,
      own: {
        where: IS_THEIRS,
        download: async ({ tx, ids, now }) => ({
          screenBookings: (await tx.findBy(ScreenBooking, { id: In(ids) })).map((screen) =>
            toScreenBookingDto(screen, now),
          ),
        }),
      },
    },
  },
  { table: 'call_backs', noun: 'call-back', personalData: { columns: {} } },
];
