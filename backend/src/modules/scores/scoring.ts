/** How well someone fits a role, by their skills, years of experience, location and expected salary. */
import type { JobRole } from '../jobs/job-role.entity.js';
import type { NearnessOf } from './nearness.js';

export const MEASURES = ['skills', 'experience', 'location', 'salary'] as const;
export type Measure = (typeof MEASURES)[number];

const WEIGHTS: Record<Measure, number> = { skills: 50, experience: 20, location: 15, salary: 15 };
/** The share of a budget by which someone may be over it before their salary earns nothing. */
const MOST_OVER = 0.25;

export interface Brief extends Pick<JobRole, 'skills' | 'minYearsExperience' | 'salaryMax'> {
  /** Undefined if it does not matter where they live. */
  nearnessOf?: NearnessOf;
}

export interface Profile {
  /** How many of the role's skills they are known to have. */
  skillsFound: number;
  /** Whether they have a list of skills or a readable resume, so that a skill's absence means something. */
  listsSkills: boolean;
  years: number | null;
  location: string | null;
  salary: number | null;
}

export interface Fit {
  /** Null with nothing to score on. */
  score: number | null;
  /** Their skills are not known and were counted as half, or neither skills nor experience were measured. */
  isEstimate: boolean;
  /** The weight of what is known, which breaks a tie. */
  known: number;
}

/** Each measure's share of full marks: undefined if the role does not set it, and null if it is not known. */
export function sharesOf(
  brief: Brief,
  profile: Profile,
): Record<Measure, number | null | undefined> {
  const { skills, minYearsExperience: wanted, salaryMax: budget, nearnessOf } = brief;
  const { years, salary } = profile;
  const listed = profile.listsSkills || profile.skillsFound === skills.length;
  return {
    skills: skills.length === 0 ? undefined : listed ? profile.skillsFound / skills.length : null,
    experience: wanted ? years && Math.min(years / wanted, 1) : undefined,
    location: nearnessOf?.(profile.location).share,
    salary: budget
      ? salary === null
        ? null
        : 1 - Math.min(Math.max((salary - budget) / (budget * MOST_OVER), 0), 1)
      : undefined,
  };
}

/**
 * What is not known is left out. Skills are too much of a score for that, as a bare address would
 * top the ranking, so each that is not known earns half.
 */
export function fitOf(brief: Brief, profile: Profile): Fit {
  const shares = sharesOf(brief, profile);
  let [earned, known] = [0, 0];
  function weigh(share: number | null | undefined, weight: number) {
    if (typeof share !== 'number') return;
    earned += weight * share;
    known += weight;
  }
  weigh(shares.skills, WEIGHTS.skills);
  weigh(shares.experience, WEIGHTS.experience);
  weigh(shares.location, WEIGHTS.location);
  weigh(shares.salary, WEIGHTS.salary);
  if (shares.skills !== null) {
    if (known === 0) return { score: null, isEstimate: false, known };
    const isEstimate = shares.skills === undefined && typeof shares.experience !== 'number';
    return { score: Math.round((100 * earned) / known), isEstimate, known };
  }

  const found = profile.skillsFound / brief.skills.length;
  if (known === 0 && found === 0) return { score: null, isEstimate: false, known };
  earned += (WEIGHTS.skills * (1 + found)) / 2;
  return { score: Math.round((100 * earned) / (known + WEIGHTS.skills)), isEstimate: true, known };
}

export type Ranked = Fit & { candidateId: number };

/** Best first. Of two equal scores, the one with more behind it leads, and then the newer. */
export const byRank = (a: Ranked, b: Ranked): number =>
  (b.score ?? -1) - (a.score ?? -1) || b.known - a.known || b.candidateId - a.candidateId;
