import { Injectable } from '@nestjs/common';
import { EntityManager, In } from 'typeorm';
import { toCandidateDto } from '../candidates/candidate.dto.js';
import { Candidate, chosenResumeOf } from '../candidates/candidate.entity.js';
import type { JobRole } from '../jobs/job-role.entity.js';
import type { Subject } from '../scores/profiles.js';
import { ScoresService } from '../scores/scores.service.js';
import { byRank } from '../scores/scoring.js';
import { RESUME_SENT_AT } from './match-resumes.service.js';
import type { MatchScoreDto, RankedCandidateDto } from './match.dto.js';
import { awaitsStartDate, type Match, resumeOf } from './match.entity.js';

export type ScoredMatch = Match & MatchScoreDto;

/** The specification's figure for a match with nothing to score on. Only the API has it. */
const DEFAULT_SCORE = 85;

const IS_LOOKING = `person.status IN ('available', 'interviewing') AND person.id NOT IN (
  SELECT candidate_id FROM matches WHERE job_role_id = $1
  UNION SELECT candidate_id FROM matches hire WHERE ${awaitsStartDate('hire')})`;

const HAS_APPLIED = 'person.id IN (SELECT candidate_id FROM applications WHERE job_role_id = $1)';

/** Each with their latest application, and the resume that a shortlist entry would get. */
const APPLICANTS = `
  SELECT person.id AS "candidateId", applied.id AS "applicationId",
    CASE WHEN applied.resume_id IS NULL OR applied.sent_at < main.chosen_at THEN main.id
      ELSE applied.resume_id END AS "resumeId"
  FROM (SELECT candidate_id, max(id) FILTER (WHERE is_current) AS id, max(resume_id) AS resume_id,
          max(${RESUME_SENT_AT}) FILTER (WHERE resume_id IS NOT NULL) AS sent_at
        FROM applications WHERE job_role_id = $1
        GROUP BY 1 HAVING NOT bool_and(qualified IS FALSE OR stage IN ('rejected', 'withdrawn'))) applied
  JOIN candidates person ON person.id = applied.candidate_id
  LEFT JOIN resumes main ON main.id = (${chosenResumeOf('person')})
  WHERE ${IS_LOOKING}`;

/** Anyone can apply from an address, so nothing sent after sharing changes what the client sees. */
const APPLICATIONS = `
  SELECT DISTINCT ON (entry.id) entry.id, "applicationId", "earlierId" FROM matches entry
  JOIN applications applied USING (candidate_id, job_role_id),
  LATERAL (SELECT applied.id, NULL::integer, applied.applied_at
    UNION ALL SELECT NULL, id, applied_at FROM earlier_submissions WHERE application_id = applied.id)
    sent ("applicationId", "earlierId", at)
  WHERE entry.id = ANY($1) AND sent.at <= coalesce(entry.shared_at, 'infinity')
  ORDER BY entry.id, sent.at DESC, applied.id DESC, "earlierId" DESC NULLS FIRST`;

const toShow = ({ scoreOverride }: Match, fit: { score: number | null; isEstimate: boolean }) =>
  scoreOverride ?? (fit.isEstimate ? null : fit.score);

@Injectable()
export class RankingService {
  constructor(
    private readonly db: EntityManager,
    private readonly scores: ScoresService,
  ) {}

  /** The best of those who are looking, less the shortlist, anyone just hired, and applicants who are out. */
  async rank(jobRole: JobRole, limit: number, isPoolOnly = false): Promise<RankedCandidateDto[]> {
    const others = await this.scores.bestInPool(
      jobRole,
      `${IS_LOOKING} AND NOT ${HAS_APPLIED} AND person.keep_revoked_at IS NULL`,
      limit,
    );
    const applicants = isPoolOnly ? [] : await this.db.query<Subject[]>(APPLICANTS, [jobRole.id]);
    const applied = await this.scores.measure(applicants.map((one) => ({ ...one, jobRole })));
    const fits = others.concat(applied.map(([{ candidateId }, fit]) => ({ ...fit, candidateId })));
    const best = fits
      .sort(byRank)
      .slice(0, limit)
      .map(({ candidateId }) => candidateId);

    const candidates = await this.db.findBy(Candidate, { id: In(best) });
    const entrants = best.flatMap((candidateId) => {
      const candidate = candidates.find(({ id }) => id === candidateId);
      if (!candidate) return [];
      const subject = applicants.find((one) => one.candidateId === candidateId);
      const { resumeId } = candidate;
      return { candidateId, resumeId, applicationId: null, ...subject, candidate, jobRole };
    });
    return (await this.scores.explain(entrants)).map(([{ candidate }, score]) => ({
      candidate: toCandidateDto(candidate),
      ...score,
    }));
  }

  async score(matches: Match[], tx = this.db): Promise<ScoredMatch[]> {
    const scored = await this.scores.explain(await this.entrantsOf(matches, tx), tx);
    return scored.map(([{ match }, { score, ...reasons }]) => {
      const { scoreOverride } = match;
      const scoreSource =
        scoreOverride !== null ? 'staff' : score === null ? 'default' : 'computed';
      const matchScore = scoreOverride ?? score ?? DEFAULT_SCORE;
      return Object.assign(match, reasons, {
        matchScore,
        scoreSource,
        computedScore: score,
      } as const);
    });
  }

  /** The figure that a client may be shown for each, by id. They see none that is only an estimate. */
  async scoresToShow(matches: Match[], tx = this.db): Promise<Map<number, number | null>> {
    const scored = await this.scores.measure(await this.entrantsOf(matches, tx), tx);
    return new Map(scored.map(([{ match }, fit]) => [match.id, toShow(match, fit)]));
  }

  /** The same for one entry, which need not be saved yet, with the role's skills that they have. */
  async fitToShow(tx: EntityManager, match: Match, applicationId: number) {
    const entrants = (await this.entrantsOf([match], tx)).map((one) =>
      match.id ? one : { ...one, applicationId },
    );
    const fit = (await this.scores.explain(entrants, tx))[0]?.[1];
    const met = fit?.scoreReasons.filter(
      ({ measure, verdict }) => measure === 'skills' && verdict === 'met',
    );
    return { score: fit ? toShow(match, fit) : null, skills: met?.map(({ text }) => text) ?? [] };
  }

  private async entrantsOf(matches: Match[], tx: EntityManager) {
    if (matches.length === 0) return [];
    const applied = await tx.query<
      (Pick<Subject, 'applicationId' | 'earlierId'> & { id: number })[]
    >(APPLICATIONS, [matches.map(({ id }) => id)]);
    const sentFor = new Map(applied.map(({ id, ...sent }) => [id, sent]));
    return matches.map((match) => ({
      match,
      jobRole: match.jobRole,
      candidateId: match.candidateId,
      resumeId: resumeOf(match).resumeId,
      applicationId: null,
      ...sentFor.get(match.id),
    }));
  }
}
