import { In } from 'typeorm';
import { partOf } from '../../core/records/personal-data.js';
import type { RecordDefinition } from '../../core/records/record-definition.js';
import { present } from '../../platform/http/dto.js';
import { CheckInDto } from './check-ins/check-in.dto.js';
import { CheckIn } from './check-ins/check-in.entity.js';
import { RunnerUp } from './runners-up/runner-up.entity.js';

const IS_ABOUT_THEM =
  'row.placement_id IN (SELECT id FROM placements WHERE candidate_id = ANY(:candidateIds))';

export const GUARANTEE_RECORDS: RecordDefinition[] = [
  {
    table: 'check_ins',
    noun: 'check-in',
    personalData: {
      columns: { side: 'generated', outcome: 'generated', note: 'text' },
      partOf: partOf({
        job_role: 'SELECT job_role_id FROM placements WHERE id = row.placement_id',
      }),
      // Like its placement, it stays without them, so that the client is not rung twice.
      own: {
        where: IS_ABOUT_THEM,
        staysWhere: 'true',
        download: async ({ tx, ids }) => ({
          checkIns: (await tx.findBy(CheckIn, { id: In(ids) })).map((one) =>
            present(CheckInDto, one),
          ),
        }),
      },
      clear: [{ where: IS_ABOUT_THEM, set: { note: null } }],
    },
  },
  {
    table: 'runners_up',
    noun: 'runner-up',
    personalData: {
      columns: { reached: 'generated' },
      partOf: partOf({ candidate: 'row.candidate_id' }),
      own: {
        where: 'row.candidate_id = ANY(:candidateIds)',
        download: async ({ tx, ids }) => ({ runnerUp: await tx.findBy(RunnerUp, { id: In(ids) }) }),
      },
    },
  },
];
