import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { BusinessCalendar } from '../../core/settings/business-calendar.js';
import { SettingsService } from '../../core/settings/settings.service.js';
import { Clock } from '../../platform/clock.js';
import { notFound } from '../../platform/http/errors.js';
import { Page } from '../../platform/listing/page.js';
import { UNANSWERED, WAIT_BUSINESS_DAYS } from '../../shared/answers.js';
import { DAY } from '../../shared/dates.js';
import { OPEN_STAGES } from '../../shared/pipeline.js';
import { answerStatusOf } from '../applications/answer-status.js';
import { JobRole } from '../jobs/job-role.entity.js';
import type { RoleAnswersDto, WaitingApplicantDto } from './answer.dto.js';
import { hasHeardSince, hasInterview } from './dealings.js';

/** On a role that has ended, an older application is past answering on Today. */
const ENDED_ROLE_DAYS = 30;

const listed = (words: readonly string[]) => `('${words.join("', '")}')`;

const HAS_NO_ANSWER = `row.is_current AND (row.stage IN ${listed(OPEN_STAGES)}
  OR ${answerStatusOf('row')} IN ${listed(UNANSWERED)})`;

/** `$1` is when the wait must have begun by. Reaching a stage that takes a conversation is a word too. */
const WAITING = `applications row JOIN job_roles role ON role.id = row.job_role_id
  WHERE ${HAS_NO_ANSWER} AND row.applied_at < $1
    AND (role.status IN ('active', 'paused') OR row.applied_at > $2)
    AND NOT (row.stage IN ('screened', 'interviewing', 'offer') AND row.stage_changed_at >= $1)
    AND NOT ${hasHeardSince('$1')}
    AND NOT ${hasInterview('interview.starts_at >= $1 AND interview.cancelled_at IS NULL')}`;

const byRole = (source: string, most: number) => `
  SELECT role.id, role.title, client.company_name AS "clientName", count, since,
    (sum(count) OVER ())::integer AS total
  FROM (SELECT row.job_role_id, count(*)::integer, min(coalesce(row.applied_at, row.created_at)) AS since
    FROM ${source} GROUP BY 1) counted
  JOIN job_roles role ON role.id = job_role_id
  JOIN client_companies client ON client.id = role.client_company_id
  ORDER BY since, role.id LIMIT ${most}`;

export interface RoleCount {
  id: number;
  title: string;
  clientName: string;
  count: number;
  since: Date;
  total: number;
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
    const rows = await this.db.query<{ id: number; dueAt: Date | null }[]>(
      `SELECT id, answer_due_at AS "dueAt" FROM applications row
       WHERE job_role_id = $1 AND (${HAS_NO_ANSWER} OR row.is_current AND answer_due_at IS NOT NULL)
       ORDER BY answer_due_at, id`,
      [id],
    );
    return {
      remaining: rows.filter(({ dueAt }) => !dueAt).map((row) => ({ id: row.id })),
      scheduled: rows.filter(({ dueAt }) => dueAt).map((row) => ({ id: row.id })),
      nextDueAt: rows[0]?.dueAt ?? null,
    };
  }

  async waitingFor(id: number): Promise<WaitingApplicantDto[]> {
    await this.assertRole(id);
    return this.db.query(
      `SELECT row.id, row.candidate_id AS "candidateId", row.full_name AS "fullName", row.stage,
         row.applied_at AS "appliedAt", row.answer_due_at AS "answerDueAt",
         ${answerStatusOf('row')} AS "answerStatus"
       FROM ${WAITING} AND role.id = $3 ORDER BY row.applied_at, row.id`,
      [...(await this.limits()), id],
    );
  }

  async waitingByRole(most: number): Promise<Page<RoleCount>> {
    return this.countByRole(WAITING, await this.limits(), most);
  }

  /** Nobody is reviewed for a role that has ended. */
  newByRole(most: number): Promise<Page<RoleCount>> {
    const source = `applications row JOIN job_roles role ON role.id = row.job_role_id
      WHERE row.is_current AND row.stage = 'new' AND role.status IN ('active', 'paused')`;
    return this.countByRole(source, [], most);
  }

  /** The roles with the longest waits. The page's total is of people, on all roles. */
  private async countByRole(source: string, values: unknown[], most: number) {
    const rows = await this.db.query<RoleCount[]>(byRole(source, most), values);
    return new Page(rows, rows[0]?.total ?? 0, 0);
  }

  private async limits() {
    const calendar = await BusinessCalendar.of(await this.settings.get('business'));
    return [
      calendar.businessDaysBefore(this.clock.now(), WAIT_BUSINESS_DAYS),
      this.clock.in(-ENDED_ROLE_DAYS * DAY),
    ];
  }

  private async assertRole(id: number) {
    if (!(await this.db.existsBy(JobRole, { id }))) throw notFound('job role');
  }
}
