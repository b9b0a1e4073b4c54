import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { chosenResumeOf } from '../../candidates/candidate.entity.js';
import type { JobRole } from '../../jobs/job-role.entity.js';
import type { Subject } from '../../scores/profiles.js';
import { ScoresService } from '../../scores/scores.service.js';
import type { Fit } from '../../scores/scoring.js';

/** About 10 MB. */
const MOST_REMEMBERED = 50_000;

export const RESUME_ID = `coalesce(row.resume_id, (${chosenResumeOf('candidate')}))`;

const FROM = `
  FROM applications row
  JOIN candidates candidate ON candidate.id = row.candidate_id
  LEFT JOIN resumes resume ON resume.id = ${RESUME_ID}`;

/** `xmin` changes with every write to a row, whichever code or process makes it. */
const VERSIONS = `
  SELECT row.id, concat_ws(' ', row.xmin, candidate.xmin, resume.id, resume.xmin) AS version
  ${FROM} WHERE row.id = ANY($1)`;

const SUBJECTS = `
  SELECT row.id AS "applicationId", row.candidate_id AS "candidateId", resume.id AS "resumeId",
    row.offers_details AS "prefersAnswers"
  ${FROM} WHERE row.id = ANY($1)`;

const OVERRIDES = `
  SELECT row.id, score_override AS score FROM matches JOIN applications row USING (candidate_id, job_role_id)
  WHERE job_role_id = $1 AND score_override IS NOT NULL`;

/** Sorting needs everyone's score, so each is remembered until something that it goes by changes. */
@Injectable()
export class PipelineScores {
  private remembered = new Map<number, { brief: string; version: string; fit: Fit }>();

  constructor(
    private readonly db: EntityManager,
    private readonly scores: ScoresService,
  ) {}

  /** By the application's id. */
  async of(jobRole: JobRole, ids: number[]): Promise<Map<number, Fit>> {
    if (this.remembered.size > MOST_REMEMBERED) this.remembered = new Map();
    const brief = await this.scores.keyOfBrief(jobRole);
    const fits = new Map<number, Fit>();
    const stale = new Map<number, string>();
    const versions = await this.db.query<{ id: number; version: string }[]>(VERSIONS, [ids]);
    for (const { id, version } of versions) {
      const held = this.remembered.get(id);
      if (held?.version === version && held.brief === brief) fits.set(id, held.fit);
      else stale.set(id, version);
    }
    for (const [{ applicationId }, fit] of await this.measure(jobRole, [...stale.keys()])) {
      this.remembered.set(applicationId, { brief, version: stale.get(applicationId) ?? '', fit });
      fits.set(applicationId, fit);
    }
    const overrides = await this.db.query<{ id: number; score: number }[]>(OVERRIDES, [jobRole.id]);
    for (const { id, score } of overrides) fits.set(id, { score, isEstimate: false, known: 100 });
    return fits;
  }

  private async measure(jobRole: JobRole, ids: number[]) {
    if (ids.length === 0) return [];
    const subjects = await this.db.query<(Subject & { applicationId: number })[]>(SUBJECTS, [ids]);
    return this.scores.measure(subjects.map((subject) => ({ ...subject, jobRole })));
  }
}
