import { HELD, partOf } from '../../core/records/personal-data.js';
import type { RecordDefinition } from '../../core/records/record-definition.js';
import { toEnrolmentDto } from './enrolment.dto.js';
import { withSequence } from './enrolments.list.js';

export const SEQUENCE_RECORDS: RecordDefinition[] = [
  {
    table: 'sequences',
    noun: 'sequence',
    personalData: { columns: { name: 'text', audience: 'generated', starts_on: 'generated' } },
  },
  {
    table: 'sequence_steps',
    noun: 'step of a sequence',
    personalData: { columns: { kind: 'generated', description: 'text' } },
  },
  {
    table: 'enrolments',
    noun: 'place in a sequence',
    personalData: {
      columns: {
        cause: 'generated',
        done_step_ids: 'generated',
        hold_reason: 'generated',
        end_reason: 'generated',
      },
      partOf: partOf({ lead: 'row.lead_id', candidate: 'row.candidate_id' }),
      own: {
        where: 'row.lead_id = ANY(:leadIds) OR row.candidate_id = ANY(:candidateIds)',
        download: async ({ tx, ids }) => ({
          sequences: (await withSequence(tx).where(HELD, { ids }).getMany()).map(toEnrolmentDto),
        }),
      },
    },
  },
];
