import { Injectable } from '@nestjs/common';
import { EntityManager, In } from 'typeorm';
import { toCandidateDto } from '../candidates/candidate.dto.js';
import { Candidate } from '../candidates/candidate.entity.js';
import type { JobRole } from '../jobs/job-role.entity.js';
import type { RankedCandidateDto, ScoreDto } from './match.dto.js';
import { awaitsStartDate, type Match } from './match.entity.js';
import { DEFAULT_SCORE, explain, type Fit, fitQuery } from './scoring.js';

export type ScoredMatch = Match & ScoreDto;

const IN_POOL = `status IN ('available', 'interviewing') AND id <> ALL(ARRAY(
  SELECT candidate_id FROM matches WHERE job_role_id = $1
  UNION SELECT candidate_id FROM matches hire WHERE ${awaitsStartDate('hire')}
  UNION SELECT candidate_id FROM applications WHERE job_role_id = $1 GROUP BY 1
    HAVING bool_and(qualified IS FALSE)))`;

function scoreOf(role: JobRole, fit: Fit, override: number | null): ScoreDto {
  return {
    matchScore: override ?? fit.score ?? DEFAULT_SCORE,
    scoreSource: override !== null ? 'staff' : fit.score === null ? 'default' : 'computed',
    computedScore: fit.score,
    explanation: explain(role, fit),
  };
}

@Injectable()
export class RankingService {
  constructor(private readonly db: EntityManager) {}

  /** The best of those who are looking, less the shortlist, anyone just hired, and applicants marked not qualified. */
  async rank(role: JobRole, limit: number): Promise<RankedCandidateDto[]> {
    const fits = await this.measure(this.db, role, IN_POOL, [role.id, limit]);
    const candidates = await this.db.findBy(Candidate, { id: In(fits.map(({ id }) => id)) });
    return fits.flatMap((fit) => {
      const candidate = candidates.find(({ id }) => id === fit.id);
      if (!candidate) return [];
      return {
        candidate: toCandidateDto(candidate),
        score: fit.score,
        explanation: explain(role, fit),
      };
    });
  }

  /** One query for each role among them. */
  async score(matches: Match[], tx = this.db): Promise<ScoredMatch[]> {
    const fits = new Map<number, Fit[]>();
    for (const { jobRole } of matches) {
      if (fits.has(jobRole.id)) continue;
      const ids = matches
        .filter(({ jobRoleId }) => jobRoleId === jobRole.id)
        .map(({ candidateId }) => candidateId);
      fits.set(jobRole.id, await this.measure(tx, jobRole, 'id = ANY($1)', [ids, ids.length]));
    }
    return matches.flatMap((match) => {
      const fit = fits.get(match.jobRoleId)?.find(({ id }) => id === match.candidateId);
      return fit ? Object.assign(match, scoreOf(match.jobRole, fit, match.scoreOverride)) : [];
    });
  }

  private measure(tx: EntityManager, ...query: Parameters<typeof fitQuery>): Promise<Fit[]> {
    const { sql, parameters } = fitQuery(...query);
    return tx.query(sql, parameters);
  }
}
