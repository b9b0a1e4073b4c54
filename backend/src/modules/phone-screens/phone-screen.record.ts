import { partOf } from '../../core/records/personal-data.js';
import type { RecordDefinition } from '../../core/records/record-definition.js';
import { summariesOf } from './summaries.js';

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
      partOf: partOf({
        candidate: 'SELECT candidate_id FROM applications WHERE id = row.application_id',
      }),
      own: {
        where:
          'row.application_id = ANY(ARRAY(SELECT id FROM applications WHERE candidate_id = ANY(:candidateIds)))',
        download: async ({ tx, person }) => ({
          phoneScreens: await summariesOf(tx, person.candidateIds),
        }),
      },
    },
  },
  { table: 'call_backs', noun: 'call-back', personalData: { columns: {} } },
];
