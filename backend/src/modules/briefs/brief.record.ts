import { partOf } from '../../core/records/personal-data.js';
import type { RecordDefinition } from '../../core/records/record-definition.js';

export const BRIEF_RECORDS: RecordDefinition[] = [
  {
    table: 'briefs',
    noun: 'brief',
    personalData: {
      columns: { must_haves: 'text' },
      partOf: partOf({ job_role: 'row.job_role_id' }),
    },
  },
  {
    table: 'role_requests',
    noun: 'request to fill a role',
    personalData: {
      columns: { location: 'text', message: 'text' },
      partOf: partOf({ proposal: 'row.proposal_id' }),
    },
  },
];
