/** Finds a role's runners-up, furthest first. */
import type { EntityManager } from 'typeorm';
import { RECALLABLE } from '../../../shared/answers.js';
import { REACHED } from '../../../shared/guarantees.js';
import { hasInterview } from '../../answers/dealings.js';
import { answerStatusOf, isAnswered } from '../../applications/answer-status.js';
import { newestSql } from '../../applications/reach.js';
import { awaitsStartDate } from '../../shortlists/match.entity.js';
import { placedElsewhere } from '../../shortlists/placed-elsewhere.js';
import type { RunnerUpDto } from './runner-up.dto.js';

const LAST_STAGE = `CASE WHEN row.stage = 'rejected' THEN row.turned_down_from ELSE row.stage END`;

/** Filling a role cancels the interviews ahead and moves their people back, so a booking counts too. */
const HOW_FAR = `CASE
  WHEN ${LAST_STAGE} IN ('offer', 'hired') THEN 'offer'
  WHEN ${LAST_STAGE} = 'interviewing' OR ${hasInterview('true')} THEN 'interviewing'
  WHEN listing.shared_at IS NOT NULL THEN 'presented'
  WHEN screen.recommendation IN ('yes', 'strong_yes')
    AND (screen.finished_at IS NOT NULL OR ${LAST_STAGE} = 'screened') THEN 'screened' END`;

/**
 * A turn-down by staff shows on the shortlist as Reject too, but only it is a move in history.
 * Reject that staff chose on the shortlist is the client's word, passed on.
 */
const CLIENT_SAID_NO = `listing.status = 'reject' AND listing.shared_at IS NOT NULL
  AND NOT EXISTS (SELECT FROM activity move
    WHERE move.job_role_id = row.job_role_id AND move.candidate_id = row.candidate_id
      AND move.event = 'application.moved' AND move.actor_type = 'staff'
      AND move.created_at >= row.stage_changed_at)`;

/** Declining leaves them at Interviewing, where they would otherwise head the list. */
const SAID_NO_TO_OFFER = `(SELECT status FROM offers WHERE match_id = listing.id ORDER BY id DESC LIMIT 1) = 'declined'`;

const IS_FREE = `candidate.status NOT IN ('placed', 'unavailable') AND candidate.keep_revoked_at IS NULL
  AND (${placedElsewhere('row')}) IS NULL
  AND NOT EXISTS (SELECT FROM matches hire
    WHERE hire.candidate_id = row.candidate_id AND ${awaitsStartDate('hire')})`;

const people = (reached: string, wasTold: string, rest: string) => `
  SELECT * FROM (
    SELECT DISTINCT ON (row.id) row.candidate_id AS "candidateId", row.id AS "applicationId",
      candidate.full_name AS "fullName", ${newestSql('phone')} AS phone, row.stage,
      row.rejection_reason AS "rejectionReason", ${reached} AS reached, (${wasTold}) IS TRUE AS "wasTold",
      (${answerStatusOf('row')} = ANY($3)) IS TRUE AS "hasMailWaiting"
    FROM applications row JOIN candidates candidate ON candidate.id = row.candidate_id ${rest}
      AND row.job_role_id = $1 AND row.is_current) person
  WHERE reached IS NOT NULL ORDER BY array_position($2::text[], reached), "fullName", "applicationId"`;

const ELIGIBLE = people(
  HOW_FAR,
  isAnswered('row'),
  `LEFT JOIN matches listing
     ON listing.job_role_id = row.job_role_id AND listing.candidate_id = row.candidate_id
   LEFT JOIN phone_screens screen ON screen.application_id = row.id
   WHERE row.stage NOT IN ('hired', 'withdrawn') AND (${CLIENT_SAID_NO}) IS NOT TRUE AND ${IS_FREE}
     AND (${SAID_NO_TO_OFFER}) IS NOT TRUE
     AND NOT EXISTS (SELECT FROM placements
       WHERE job_role_id = row.job_role_id AND candidate_id = row.candidate_id)`,
);

const BROUGHT_BACK = people(
  'back.reached',
  'back.was_told',
  'JOIN runners_up back ON back.candidate_id = row.candidate_id WHERE back.job_role_id = $1',
);

const finder = (sql: string) => (tx: EntityManager, jobRoleId: number) =>
  tx.query<RunnerUpDto[]>(sql, [jobRoleId, Object.keys(REACHED), RECALLABLE]);

/** Those whom a claim would bring back now. */
export const findEligible = finder(ELIGIBLE);
export const findBroughtBack = finder(BROUGHT_BACK);
