/** How well someone fits a role, by their skills, years of experience, location and expected salary. */
import type { JobRole } from '../jobs/job-role.entity.js';
import type { NearnessOf } from './nearness.js';

export const MEASURES = ['skills', 'experience', 'location', 'salary'] as const;
export type Measure = (typeof MEASURES)[number];

export const SOURCES = ['record', 'application', 'resume'] as const;
export type Source = (typeof SOURCES)[number];

const WEIGHTS: Record<Measure, number> = { skills: 50, experience: 20, location: 15, salary: 15 };
/** The share of a budget by which someone may be over it before their salary earns nothing. */
const MOST_OVER = 0.25;

export interface Brief extends Pick<JobRole, 'skills' | 'minYearsExperience' | 'salaryMax'> {
  /** Undefined if it does not matter where they live. */
  nearnessOf?: NearnessOf;
}

export interface Profile {
  /** A letter for each of the role's skills, which says where it was found. A hyphen is nowhere. */
  skills: string;
  /** Whether they have a list of skills or a readable resume, so that a skill's absence means something. */
  listsSkills: boolean;
  years: number | null;
  yearsSource?: Source;
  location: string | null;
  locationSource?: Source;
  salary: number | null;
}

export interface Fit {
  /** Null with nothing to score on. */
  score: number | null;
  /** Their skills are not known, and were counted as half. */
  isEstimate: boolean;
  /** The weight of what is known, which breaks a tie. */
  known: number;
}

export const skillsFoundIn = ({ skills }: Profile): number => skills.replaceAll('-', '').length;

/** Each measure's share of full marks: undefined if the role does not set it, and null if it is not known. */
export function sharesOf(
  brief: Brief,
  profile: Profile,
): Record<Measure, number | null | undefined> {
  const { skills, minYearsExperience: wanted, salaryMax: budget, nearnessOf } = brief;
  const { years, salary } = profile;
  const listed = profile.listsSkills || !profile.skills.includes('-');
  return {
    skills:
      skills.length === 0 ? undefined : listed ? skillsFoundIn(profile) / skills.length : null,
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
  for (const measure of MEASURES) {
    const share = shares[measure];
    if (typeof share !== 'number') continue;
    earned += WEIGHTS[measure] * share;
    known += WEIGHTS[measure];
  }
  if (shares.skills !== null)
    return {
      score: known > 0 ? Math.round((100 * earned) / known) : null,
      isEstimate: false,
      known,
    };

  const found = skillsFoundIn(profile) / brief.skills.length;
  if (known === 0 && found === 0) return { score: null, isEstimate: false, known };
  earned += (WEIGHTS.skills * (1 + found)) / 2;
  return { score: Math.round((100 * earned) / (known + WEIGHTS.skills)), isEstimate: true, known };
}

/** For sorting, best first. */
export const byFit = (a: Fit, b: Fit): number =>
  (b.score ?? -1) - (a.score ?? -1) || b.known - a.known;
