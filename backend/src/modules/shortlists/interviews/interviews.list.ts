import type { EntityManager } from 'typeorm';
import { roleOwnerIn } from '../../../core/staff/owners.js';
import { withParents } from '../../../platform/listing/joins.js';
import {
  atOrAfter,
  atOrBefore,
  byChoice,
  byFlag,
  byInteger,
  type ListSpec,
} from '../../../platform/listing/list-spec.js';
import { placedElsewhere } from '../placed-elsewhere.js';
import { INTERVIEW_STATUSES, STATUS_SQL } from './interview.dto.js';
import { Interview } from './interview.entity.js';

/** For a query with the parameter `now`. */
export const IS_AHEAD = `(row.cancelled_at IS NULL AND (row.starts_at IS NULL OR row.starts_at > :now))`;

const AWAITS_VERDICT = `(row.verdict IS NULL AND row.cancelled_at IS NULL AND row.starts_at < :now
  AND match.status = 'interview_scheduled' AND role.status IN ('active', 'paused')
  AND NOT EXISTS (SELECT FROM offers WHERE match_id = row.match_id)
  AND NOT EXISTS (${placedElsewhere('match')})
  AND NOT EXISTS (SELECT FROM interviews later
    WHERE later.match_id = row.match_id AND later.id > row.id AND later.cancelled_at IS NULL))`;

export const INTERVIEW_LIST: ListSpec = {
  name: 'interviews',
  sort: ['startsAt'],
  filters: {
    matchId: byInteger('row.match_id'),
    candidateId: byInteger('candidate.id'),
    jobRoleId: byInteger('role.id'),
    clientCompanyId: byInteger('role.client_company_id'),
    assignedTo: byInteger(roleOwnerIn('role', 'client')),
    isAhead: byFlag(IS_AHEAD),
    status: byChoice(STATUS_SQL, INTERVIEW_STATUSES),
    awaitsStaff: byFlag(`row.proposed_times <> '{}'`),
    awaitsVerdict: byFlag(AWAITS_VERDICT),
    startsSince: atOrAfter('row.starts_at'),
    startsUntil: atOrBefore('row.starts_at'),
  },
  search: { text: ['candidate.full_name', 'role.title', 'client.company_name'] },
};

export const withMatch = (tx: EntityManager) =>
  withParents(tx.createQueryBuilder(Interview, 'row'), {
    match: 'row.match',
    candidate: 'match.candidate',
    role: 'match.jobRole',
    client: 'role.clientCompany',
  });
