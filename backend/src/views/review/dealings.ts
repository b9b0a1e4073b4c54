/** What the agency has had to do with someone, apart from the application in hand. */
import type { EntityManager } from 'typeorm';
import type { StaffActor } from '../../core/access/actor.js';
import { activityFor } from '../../core/activity/activity-visibility.js';
import { toActivityDto } from '../../core/activity/activity.dto.js';
import type { Application } from '../../modules/applications/application.entity.js';
import { resumePathOf } from '../../modules/candidates/candidate.dto.js';
import { PLACEMENT_STATUS } from '../../modules/placements/placement.dto.js';
import type { EarlierApplicationDto, OtherRoleDto, PastPlacementDto } from './review.dto.js';

const ROLE = `row.job_role_id AS "jobRoleId", role.title AS "roleTitle", client.company_name AS "clientName"`;
const WITH_ROLE = `JOIN job_roles role ON role.id = row.job_role_id
  JOIN client_companies client ON client.id = role.client_company_id`;

const OTHER_ROLES = `
  SELECT row.id, ${ROLE}, row.stage, row.stage_changed_at AS "stageChangedAt",
    row.rejection_reason AS "rejectionReason"
  FROM applications row ${WITH_ROLE}
  WHERE row.candidate_id = $1 AND row.job_role_id <> $2 AND row.is_current
  ORDER BY row.stage_changed_at DESC, row.id DESC LIMIT 10`;

const EARLIER = `
  SELECT id, created_at AS "createdAt", experience, resume_id AS "resumeId" FROM applications
  WHERE candidate_id = $1 AND job_role_id = $2 AND NOT is_current
  UNION ALL SELECT row.id, sent.applied_at, sent.experience, sent.resume_id
  FROM earlier_submissions sent JOIN applications row ON row.id = sent.application_id
  WHERE row.candidate_id = $1 AND row.job_role_id = $2
  ORDER BY 2 DESC, 1 DESC LIMIT 10`;

const PLACEMENTS = `
  SELECT row.id, ${ROLE}, to_char(row.start_date, 'YYYY-MM-DD') AS "startDate", ${PLACEMENT_STATUS} AS status
  FROM placements row ${WITH_ROLE} WHERE row.candidate_id = $1 ORDER BY row.start_date DESC LIMIT 10`;

type Earlier = Omit<EarlierApplicationDto, 'resumeUrl'> & { resumeId: number | null };

export async function dealingsWith(
  db: EntityManager,
  { candidateId, jobRoleId }: Application,
  viewer: StaffActor,
) {
  const earlier = await db.query<Earlier[]>(EARLIER, [candidateId, jobRoleId]);
  // Automatic mail is left out, as every applicant has an acknowledgement.
  const contact = await activityFor(db, viewer)
    .andWhere({ candidateId })
    .andWhere(`(row.kind IN ('note', 'call') OR row.conversation_id IS NOT NULL)`)
    .orderBy('row.id', 'DESC')
    .limit(6)
    .getMany();
  return {
    otherRoles: await db.query<OtherRoleDto[]>(OTHER_ROLES, [candidateId, jobRoleId]),
    earlierApplications: earlier.map(({ resumeId, ...one }) => ({
      ...one,
      resumeUrl: resumeId ? resumePathOf(resumeId) : null,
    })),
    placements: await db.query<PastPlacementDto[]>(PLACEMENTS, [candidateId]),
    contact: contact.map(toActivityDto),
  };
}
