import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { findRow } from '../../../platform/database/editing.js';
import type { ListQuery } from '../../../platform/listing/list-query.js';
import { alphabetical, type ListSpec } from '../../../platform/listing/list-spec.js';
import { findAllIds, Page } from '../../../platform/listing/page.js';
import { type Stage, STAGES } from '../../../shared/pipeline.js';
import { JobRole } from '../../jobs/job-role.entity.js';
import { withPair } from '../../jobs/pairing.js';
import type { Fit } from '../../scores/scoring.js';
import { answerStatusOf } from '../answer-status.js';
import { APPLICATION_LIST, STAGE_ORDER, STANDING_FILTERS } from '../application-list.js';
import { Application } from '../application.entity.js';
import { EMAIL_SQL, newestSql } from '../reach.js';
import { PipelineScores, RESUME_ID } from './pipeline-scores.js';
import type { BoardColumnDto, PipelineEntryDto } from './pipeline.dto.js';

const CARDS = 20;

/** No score is stored, so this stands in for SQL. */
const BY_SCORE = 'score';

export const PIPELINE_LIST: ListSpec = {
  name: 'pipeline',
  sort: [
    ['score', BY_SCORE],
    alphabetical('fullName', 'candidate.full_name'),
    ['stage', STAGE_ORDER],
    'stageChangedAt',
    'source',
    ['lastAttemptAt', `coalesce(row.last_attempt_at, '-infinity')`],
  ],
  filters: STANDING_FILTERS,
  search: {
    ...APPLICATION_LIST.search,
    text: ['candidate.full_name', 'row.full_name', EMAIL_SQL, newestSql('location')],
    phones: ['row.phone', 'candidate.phone'],
  },
};

const ENTRIES = `
  SELECT row.id, row.created_at AS "createdAt", row.updated_at AS "updatedAt",
    row.candidate_id AS "candidateId", row.job_role_id AS "jobRoleId",
    row.stage, row.stage_changed_at AS "stageChangedAt", row.source, row.applied_at AS "appliedAt",
    row.misses_must_have AS "missesMustHave", row.rejection_reason AS "rejectionReason",
    row.answer_due_at AS "answerDueAt", row.answered_at AS "answeredAt",
    ${answerStatusOf('row')} AS "answerStatus",
    row.call_attempts AS "callAttempts", row.last_attempt_at AS "lastAttemptAt", row.notes,
    candidate.full_name AS "fullName", ${EMAIL_SQL} AS email,
    ${newestSql('phone')} AS phone, ${newestSql('location')} AS location,
    ${RESUME_ID} AS "resumeId", row.needs_identity_check AS "needsIdentityCheck",
    entry.id AS "matchId", entry.status AS "clientStatus", entry.shared_at IS NOT NULL AS "isShared",
    screen.recommendation, screen.finished_at AS "screenFinishedAt",
    booked.invited_at AS "screenInvitedAt",
    CASE WHEN booked.cancelled_at IS NULL THEN booked.starts_at END AS "screenStartsAt",
    to_char(due.due_on, 'YYYY-MM-DD') AS "callBackOn", due.due_time AS "callBackTime"
  FROM unnest($1::integer[]) WITH ORDINALITY wanted (id, place)
  JOIN applications row USING (id)
  JOIN candidates candidate ON candidate.id = row.candidate_id
  LEFT JOIN matches entry ON entry.candidate_id = row.candidate_id AND entry.job_role_id = row.job_role_id
  LEFT JOIN phone_screens screen ON screen.application_id = row.id
  LEFT JOIN screen_bookings booked ON booked.application_id = row.id
  LEFT JOIN call_backs call_back ON call_back.application_id = row.id
  LEFT JOIN follow_ups due ON due.id = call_back.follow_up_id AND due.done_at IS NULL
  ORDER BY place`;

const IDS_BY_STAGE = `
  SELECT stage, array_agg(id) AS ids FROM applications WHERE job_role_id = $1 AND is_current GROUP BY 1`;

/** Reads a role's pipeline as a table or a board. */
@Injectable()
export class PipelineService {
  constructor(
    private readonly db: EntityManager,
    private readonly scores: PipelineScores,
  ) {}

  async list(jobRoleId: number, query: ListQuery): Promise<Page<PipelineEntryDto>> {
    const { ids, read } = await this.inOrder(jobRoleId, query);
    const { offset, limit } = query;
    return new Page(await read(ids.slice(offset, offset + limit)), ids.length, offset);
  }

  async board(jobRoleId: number, query: ListQuery): Promise<BoardColumnDto[]> {
    const { ids, read } = await this.inOrder(jobRoleId, query);
    const groups = await this.db.query<{ stage: Stage; ids: number[] }[]>(IDS_BY_STAGE, [
      jobRoleId,
    ]);
    const columns = STAGES.map((stage) => {
      const own = new Set(groups.find((group) => group.stage === stage)?.ids);
      return { stage, ids: ids.filter((id) => own.has(id)) };
    });
    const entries = await read(columns.flatMap((column) => column.ids.slice(0, CARDS)));
    return columns.map(({ stage, ids: { length } }) => ({
      stage,
      total: length,
      entries: entries.filter((entry) => entry.stage === stage),
    }));
  }

  async idsInOrder(jobRoleId: number, query: ListQuery): Promise<number[]> {
    return (await this.inOrder(jobRoleId, query)).ids;
  }

  private async inOrder(jobRoleId: number, query: ListQuery) {
    const role = await findRow(this.db, JobRole, jobRoleId, 'job role', {
      select: {
        id: true,
        skills: true,
        minYearsExperience: true,
        salaryMax: true,
        location: true,
        isRemote: true,
      },
    });
    const rows = withPair(this.db, Application).where({ jobRoleId, isCurrent: true });
    const { sql, order } = query.sort;
    const sort = sql === BY_SCORE ? ({ sql: 'row.id', order: 'ASC' } as const) : query.sort;
    const ids = await findAllIds(rows, { ...query, sort });
    const fits = sql === BY_SCORE ? await this.scores.of(role, ids) : undefined;
    const read = async (wanted: number[]) =>
      this.entries(wanted, fits ?? (await this.scores.of(role, wanted)));
    return { ids: fits ? byScore(ids, fits, order) : ids, read };
  }

  private async entries(ids: number[], fits: Map<number, Fit>): Promise<PipelineEntryDto[]> {
    const rows = await this.db.query<PipelineEntryDto[]>(ENTRIES, [ids]);
    return rows.map((row) => {
      const { score = null, isEstimate = false } = fits.get(row.id) ?? {};
      return { ...row, score, isEstimate };
    });
  }
}

/** Of two equal scores, the one with more known is the higher. Ties stay in the order given. */
function byScore(ids: number[], fits: Map<number, Fit>, order: 'ASC' | 'DESC'): number[] {
  const sign = order === 'ASC' ? 1 : -1;
  return ids
    .map((id) => {
      const { score = null, known = 0 } = fits.get(id) ?? {};
      return { id, rank: (score ?? -1) * 1000 + known };
    })
    .sort((a, b) => sign * (a.rank - b.rank))
    .map(({ id }) => id);
}
