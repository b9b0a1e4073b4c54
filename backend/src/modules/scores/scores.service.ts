import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { SettingsService } from '../../core/settings/settings.service.js';
import type { JobRole } from '../jobs/job-role.entity.js';
import { explain, type Texts } from './explain.js';
import { nearnessTo } from './nearness.js';
import { poolProfiles } from './pool-profiles.js';
import { profilesOf, type Subject } from './profiles.js';
import type { ScoreDto } from './score.dto.js';
import { type Brief, byRank, type Fit, fitOf, type Ranked } from './scoring.js';

/** Someone to score for a role. */
export type Entrant = Subject & { jobRole: JobRole };

const TEXTS = `
  SELECT resume.text AS resume, resume.suggestions -> 'quotes' AS quotes,
    coalesce(earlier.experience, applied.experience) AS application
  FROM unnest($1::integer[], $2::integer[], $3::integer[])
    WITH ORDINALITY subject (resume_id, application_id, earlier_id, place)
  LEFT JOIN resumes resume ON resume.id = subject.resume_id
  LEFT JOIN applications applied ON applied.id = subject.application_id
  LEFT JOIN earlier_submissions earlier ON earlier.id = subject.earlier_id
  ORDER BY place`;

/** No score is stored, so each follows the candidate and the role. */
@Injectable()
export class ScoresService {
  constructor(
    private readonly db: EntityManager,
    private readonly settings: SettingsService,
  ) {}

  /** The figures alone. Anyone who has since been deleted is left out. */
  async measure<T extends Entrant>(entrants: T[], tx = this.db): Promise<[T, Fit][]> {
    const read = await this.read(entrants, tx);
    return read.map(({ entrant, brief, profile }) => [entrant, fitOf(brief, profile)]);
  }

  /** The same, with the reasons. */
  async explain<T extends Entrant>(entrants: T[], tx = this.db): Promise<[T, ScoreDto][]> {
    const read = await this.read(entrants, tx);
    if (read.length === 0) return [];
    const texts = await tx.query<Texts[]>(TEXTS, [
      read.map(({ entrant }) => entrant.resumeId),
      read.map(({ entrant }) => entrant.applicationId),
      read.map(({ entrant }) => entrant.earlierId ?? null),
    ]);
    return read.map(({ entrant, brief, profile }, at) => [
      entrant,
      explain(brief, profile, texts[at] ?? {}),
    ]);
  }

  /** The best of each `person` who meets a condition on the role's id, `$1`, by record and main resume. */
  async bestInPool(role: JobRole, where: string, limit: number): Promise<Ranked[]> {
    const brief = (await this.briefing(this.db))(role);
    const { ids, profileAt } = await poolProfiles(this.db, role.skills, where, role.id);
    // The bare scores are sorted first, which leaves few to compare in full.
    const scores = new Int8Array(ids.map((_, at) => fitOf(brief, profileAt(at)).score ?? -1));
    const least = scores.toSorted().at(-limit) ?? -1;
    const best: Ranked[] = [];
    ids.forEach((candidateId, at) => {
      if ((scores[at] ?? -1) >= least) best.push({ candidateId, ...fitOf(brief, profileAt(at)) });
    });
    return best.sort(byRank).slice(0, limit);
  }

  /** Differs whenever a role would score the same person differently. */
  async keyOfBrief({
    id,
    skills,
    minYearsExperience,
    salaryMax,
    location,
    isRemote,
  }: JobRole): Promise<string> {
    const { state } = await this.settings.get('business');
    return JSON.stringify([id, skills, minYearsExperience, salaryMax, location, isRemote, state]);
  }

  /** One query for each role among them. */
  private async read<T extends Entrant>(entrants: T[], tx: EntityManager) {
    if (entrants.length === 0) return [];
    const briefOf = await this.briefing(tx);
    const read = [];
    for (const role of new Map(entrants.map(({ jobRole }) => [jobRole.id, jobRole])).values()) {
      const own = entrants.flatMap((entrant, at) =>
        entrant.jobRole.id === role.id ? { entrant, at } : [],
      );
      const brief = briefOf(role);
      const subjects = own.map(({ entrant }) => entrant);
      const profiles = await profilesOf(tx, role.skills, subjects);
      for (const [nth, one] of own.entries()) {
        const profile = profiles[nth];
        if (profile) read.push({ ...one, brief, profile });
      }
    }
    return read.sort((a, b) => a.at - b.at);
  }

  private async briefing(tx: EntityManager) {
    const { state } = await this.settings.get('business', tx);
    return ({ skills, minYearsExperience, salaryMax, location, isRemote }: JobRole): Brief => ({
      skills,
      minYearsExperience,
      salaryMax,
      nearnessOf: isRemote ? undefined : nearnessTo(location, state),
    });
  }
}
