import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { BusinessCalendar } from '../../core/settings/business-calendar.js';
import { SettingsService } from '../../core/settings/settings.service.js';
import { isOwnedBy, type Whose, roleOwnerIn } from '../../core/staff/owners.js';
import { staffNameIn } from '../../core/staff/staff.entity.js';
import { Clock } from '../../platform/clock.js';
import { notFound } from '../../platform/http/errors.js';
import { Page } from '../../platform/listing/page.js';
import {
  type AnswerStatus,
  RECALLABLE,
  UNANSWERED,
  WAIT_BUSINESS_DAYS,
} from '../../shared/answers.js';
import { DAY } from '../../shared/dates.js';
import { OPEN_STAGES } from '../../shared/pipeline.js';
import { answerStatusOf } from '../applications/answer-status.js';
import { JobRole } from '../jobs/job-role.entity.js';
import type { RoleAnswersDto, WaitingApplicantDto } from './answer.dto.js';
import { bookedInterviews, contactsSince } from './dealings.js';

/** Today leaves out a role that has ended and has not been edited for this long. */
const ENDED_ROLE_DAYS = 30;

const listed = (words: readonly string[]) => `('${words.join("', '")}')`;

const IS_OPEN = `role.status IN ('active', 'paused')`;

const IS_HELD = `row.answered_at IS NOT NULL AND row.answer_mail_id IS NOT NULL
  AND (SELECT status = 'held' FROM mail_messages WHERE id = row.answer_mail_id)`;

/** Applying again does not start the wait afresh. */
const FIRST_APPLIED = `CASE WHEN row.id IN (SELECT application_id FROM earlier_submissions)
  THEN least(row.applied_at, (SELECT min(applied_at) FROM earlier_submissions WHERE application_id = row.id))
  ELSE row.applied_at END`;

/**
 * The roles are listed first, so that only their part of an index is read. The planner cannot tell
 * how many rows that gives, so join nothing to them.
 */
const inRoles = (applications: string, roles: string) => `${applications} row
  WHERE row.job_role_id = ANY(ARRAY(SELECT role.id FROM job_roles role
    LEFT JOIN client_companies client ON client.id = role.client_company_id WHERE ${roles}))`;

const HAS_NO_ANSWER = `row.is_current AND (row.stage IN ${listed(OPEN_STAGES)}
  OR ${answerStatusOf('row')} IN ${listed(UNANSWERED)})`;

const COLUMNS = 'id, job_role_id, candidate_id, applied_at, created_at, stage_changed_at, stage';

/**
 * Those with no answer, or one that is held. The first part is the condition of
 * `applications_untold_idx`, and the second starts from the few emails that have not gone.
 */
const UNTOLD = `(
  SELECT ${COLUMNS} FROM applications WHERE is_current AND (stage IN ${listed(OPEN_STAGES)}
    OR stage = 'rejected' AND answer_due_at IS NULL AND answered_at IS NULL
      AND coalesce(answer_obstacle, 'owed') IN ${listed(UNANSWERED)})
  UNION ALL
  SELECT ${COLUMNS} FROM applications row
  WHERE answered_at IS NOT NULL AND stage NOT IN ${listed(OPEN_STAGES)}
    AND answer_mail_id IS NOT NULL AND answer_mail_id IN (SELECT id FROM mail_messages WHERE status <> 'sent')
    AND (${HAS_NO_ANSWER} OR row.is_current AND ${IS_HELD}))`;

/**
 * `$1` is when the wait must have begun by. Reaching a stage that takes a conversation counts as contact too.
 * NOT IN reads the week's few contacts once, where NOT EXISTS may be planned as a look-up for each person.
 */
const waitingIn = (roles: string) => `${inRoles(UNTOLD, roles)}
    AND (row.applied_at < $1 OR ${FIRST_APPLIED} < $1)
    AND NOT (row.stage_changed_at >= $1 AND row.stage IN ('screened', 'interviewing', 'offer'))
    AND row.candidate_id NOT IN (SELECT contact.candidate_id ${contactsSince('$1')})
    AND (row.job_role_id, row.candidate_id) NOT IN (SELECT entry.job_role_id, entry.candidate_id
      ${bookedInterviews('interview.starts_at >= $1 AND interview.cancelled_at IS NULL')})`;

const isFor = (whose: Whose) => isOwnedBy(roleOwnerIn('role', 'client'), whose);

const byRole = (source: string, since: string, most: number) => `
  SELECT role.id, role.title, client.company_name AS "clientName", count, since, total,
    (${staffNameIn(roleOwnerIn('role', 'client'))}) AS "assignedToName"
  FROM (SELECT row.job_role_id, count(*)::integer, min(coalesce(${since}, row.created_at)) AS since,
      (sum(count(*)) OVER ())::integer AS total
    FROM ${source} GROUP BY 1 ORDER BY since, 1 LIMIT ${most}) counted
  JOIN job_roles role ON role.id = job_role_id
  JOIN client_companies client ON client.id = role.client_company_id
  ORDER BY since, role.id`;

export interface RoleCount {
  id: number;
  title: string;
  clientName: string;
  assignedToName: string | null;
  count: number;
  since: Date;
  total: number;
}

interface Untold {
  id: number;
  dueAt: Date | null;
  status: AnswerStatus | null;
  isHeld: boolean;
}

/** Finds those who are still to be answered. */
@Injectable()
export class WaitingService {
  constructor(
    private readonly db: EntityManager,
    private readonly clock: Clock,
    private readonly settings: SettingsService,
  ) {}

  async ofRole(id: number): Promise<RoleAnswersDto> {
    await this.assertRole(id);
    const rows = await this.db.query<Untold[]>(
      `SELECT id, answer_due_at AS "dueAt", ${answerStatusOf('row')} AS status, ${IS_HELD} AS "isHeld"
       FROM applications row WHERE job_role_id = $1
         AND (${HAS_NO_ANSWER} OR row.is_current AND ${answerStatusOf('row')} IN ${listed(RECALLABLE)})
       ORDER BY answer_due_at, id`,
      [id],
    );
    const having = (...statuses: Untold['status'][]) =>
      rows.filter(({ status }) => statuses.includes(status)).map((row) => ({ id: row.id }));
    return {
      remaining: having(null, ...UNANSWERED),
      scheduled: having('scheduled'),
      nextDueAt: rows.find(({ status }) => status === 'scheduled')?.dueAt ?? null,
      inOutbox: having('in_outbox'),
      heldCount: rows.filter(({ isHeld }) => isHeld).length,
    };
  }

  async waitingFor(id: number): Promise<WaitingApplicantDto[]> {
    await this.assertRole(id);
    return this.db.query(
      `SELECT row.id, row.candidate_id AS "candidateId", row.full_name AS "fullName", row.stage,
         waiting."appliedAt", row.answer_due_at AS "answerDueAt",
         ${answerStatusOf('row')} AS "answerStatus"
       FROM (SELECT row.id, ${FIRST_APPLIED} AS "appliedAt" FROM ${waitingIn('role.id = $2')}) waiting
       JOIN applications row USING (id) ORDER BY "appliedAt", row.id`,
      [await this.waitLimit(), id],
    );
  }

  async waitingByRole(most: number, whose?: Whose): Promise<Page<RoleCount>> {
    const sql = byRole(waitingIn(`${IS_OPEN} AND ${isFor(whose)}`), FIRST_APPLIED, most);
    return this.count(sql, [await this.waitLimit()]);
  }

  /** However briefly they have waited, since there is nothing left to decide. */
  remainingByRole(most: number, whose?: Whose): Promise<Page<RoleCount>> {
    const source = inRoles(UNTOLD, `NOT ${IS_OPEN} AND role.updated_at > $1 AND ${isFor(whose)}`);
    return this.count(byRole(source, FIRST_APPLIED, most), [this.clock.in(-ENDED_ROLE_DAYS * DAY)]);
  }

  /** Nobody is reviewed for a role that has ended. */
  newByRole(most: number, whose?: Whose): Promise<Page<RoleCount>> {
    const source = `applications row JOIN job_roles role ON role.id = row.job_role_id
      LEFT JOIN client_companies client ON client.id = role.client_company_id
      WHERE row.is_current AND row.stage = 'new' AND ${IS_OPEN} AND ${isFor(whose)}`;
    return this.count(byRole(source, 'row.applied_at', most), []);
  }

  /** The roles with the longest waits. The page's total is of people, on all roles. */
  private async count(sql: string, values: unknown[]) {
    const rows = await this.db.query<RoleCount[]>(sql, values);
    return new Page(rows, rows[0]?.total ?? 0, 0);
  }

  private async waitLimit() {
    const calendar = await BusinessCalendar.of(await this.settings.get('business'));
    return calendar.businessDaysBefore(this.clock.now(), WAIT_BUSINESS_DAYS);
  }

  private async assertRole(id: number) {
    if (!(await this.db.existsBy(JobRole, { id }))) throw notFound('job role');
  }
}
