import { ERASED, partOf } from '../../../core/records/personal-data.js';
import type { RecordDefinition } from '../../../core/records/record-definition.js';
import { IS_OF_THEIR_MATCH, PART_OF_MATCH } from '../match.record.js';

const IS_INTERVIEWER = 'row.interviewer_email = ANY(:emails)';

export const BOOKING_RECORDS: RecordDefinition[] = [
  {
    table: 'interview_plans',
    noun: 'interview plan',
    personalData: {
      columns: {
        interviewer_name: 'text',
        interviewer_email: 'address',
        place: 'text',
        time_zone: 'generated',
        open_hours: 'generated',
      },
      partOf: partOf({ job_role: 'row.job_role_id' }),
      clear: [{ where: IS_INTERVIEWER, set: { interviewer_name: ERASED, interviewer_email: '' } }],
    },
  },
  {
    table: 'interview_links',
    noun: 'interview link',
    personalData: {
      columns: { token: 'generated', contact_email: 'address' },
      partOf: PART_OF_MATCH,
      own: { where: `${IS_OF_THEIR_MATCH} OR row.contact_email = ANY(:emails)` },
    },
  },
];
