/**
 * How well a candidate fits a role. It is SQL so that the whole pool can be ranked at once, and it
 * reads only their skills, years of experience, location and expected salary.
 */
import { formatSalary } from '../common/money.js';
import { count } from '../common/text.js';
import type { JobRole } from '../jobs/job-role.entity.js';
import { citiesOf, namesOf, placeOf, STATE_CODES } from '../jobs/places.js';

export const DEFAULT_SCORE = 85;

const WEIGHTS = { skills: 50, years: 20, place: 15, salary: 15 };
/** The share of a budget by which someone may be over it before their salary earns nothing. */
const MOST_OVER = 0.25;

export type Brief = Pick<JobRole, 'skills' | 'minYearsExperience' | 'location' | 'salaryMax'>;

/** Each measure is null if the role does not ask for it or the candidate's is not known. */
export interface Fit {
  id: number;
  score: number | null;
  skills: number | null;
  years: number | null;
  place: 'city' | 'state' | 'elsewhere' | null;
  over: number | null;
}

const asWord = (phrase: string) => `% ${phrase} %`;

/** Measures the candidates that `where` picks, best first. Its own values are `$1` and `$2`. */
export function fitQuery(brief: Brief, where: string, own: [unknown, limit: number]) {
  const parameters: unknown[] = [...own];
  const value = (given: unknown, type: string) => `$${parameters.push(given)}::${type}`;
  const anyOf = (phrases: string[]) =>
    `folded_location LIKE ANY(${value(phrases.map(asWord), 'text[]')})`;
  const { city, state } = placeOf(brief.location) ?? {};
  const otherStates = STATE_CODES.filter((code) => state && code !== state).map((code) =>
    code.toLowerCase(),
  );

  const measures = {
    skills:
      brief.skills.length > 0 &&
      brief.skills
        .map(
          (skill) =>
            `(strpos(folded_skills, chr(10) || search_fold(${value(skill, 'text')}) || chr(10)) > 0)::integer`,
        )
        .join(' + '),
    years: brief.minYearsExperience && 'years_experience',
    place:
      city !== undefined &&
      `CASE WHEN folded_location IS NULL THEN NULL
            WHEN ${anyOf(city ? [city] : [])} AND NOT ${anyOf(otherStates)} THEN 'city'
            WHEN ${anyOf(state ? [...namesOf(state), ...citiesOf(state)] : [])} AND NOT ${anyOf(otherStates)} THEN 'state'
            ELSE 'elsewhere' END`,
    over: brief.salaryMax && `expected_salary - ${brief.salaryMax}`,
  };
  // What is not known earns half, so that a thin record neither wins nor is ruled out. Skills earn none.
  const shares = [
    measures.skills && [WEIGHTS.skills, `coalesce(skills, 0) / ${brief.skills.length}::float`],
    measures.years && [
      WEIGHTS.years,
      `CASE WHEN years IS NULL THEN 0.5 ELSE least(years / ${brief.minYearsExperience ?? 1}::float, 1) END`,
    ],
    measures.place && [
      WEIGHTS.place,
      `CASE place WHEN 'city' THEN 1 WHEN 'state' THEN ${city ? 0.5 : 1} WHEN 'elsewhere' THEN 0 ELSE 0.5 END::float`,
    ],
    measures.over && [
      WEIGHTS.salary,
      `CASE WHEN "over" IS NULL THEN 0.5 ELSE 1 - least(greatest("over", 0) / ${(brief.salaryMax ?? 1) * MOST_OVER}::float, 1) END`,
    ],
  ].filter(Boolean) as [weight: number, share: string][];
  const earned = ['0', ...shares.map(([weight, share]) => `${weight} * (${share})`)].join(' + ');
  const possible = shares.reduce((sum, [weight]) => sum + weight, 0) || 1;

  // OFFSET 0 has each measure worked out once for a row, and not again wherever it is used.
  const sql = `
    SELECT *, CASE WHEN num_nonnulls(skills, years, place, "over") > 0
      THEN floor(100 * (${earned}) / ${possible} + 0.5)::integer END AS score
    FROM (
      SELECT id, ${Object.entries(measures)
        .map(([name, measure]) => `${measure || 'NULL::integer'} AS "${name}"`)
        .join(', ')}
      FROM candidates WHERE ${where} OFFSET 0) measured
    ORDER BY score DESC NULLS LAST, skills DESC NULLS LAST, id DESC LIMIT $2`;
  return { sql, parameters };
}

const PLACES = { city: 'same city', state: 'same state', elsewhere: 'lives elsewhere' };

/** "4 of 5 skills, same city, $5,000 over budget" */
export function explain(brief: Brief, { score, skills, years, place, over }: Fit): string {
  if (score === null) return 'Nothing to score on';
  const wanted = brief.minYearsExperience ?? 0;
  const experience = (had: number) =>
    had >= wanted
      ? `${count(had, 'year’s', 'years’')} experience`
      : `${had} of ${count(wanted, 'year’s', 'years’')} experience`;
  const budget = (by: number) => (by > 0 ? `${formatSalary(by)} over budget` : 'within budget');
  const reasons = [
    brief.skills.length > 0 &&
      (skills === null
        ? 'no skills listed'
        : `${skills} of ${count(brief.skills.length, 'skill')}`),
    wanted > 0 && (years === null ? 'experience not known' : experience(years)),
    placeOf(brief.location) && (place ? PLACES[place] : 'location not known'),
    brief.salaryMax && (over === null ? 'salary not known' : budget(over)),
  ]
    .filter(Boolean)
    .join(', ');
  return reasons.charAt(0).toUpperCase() + reasons.slice(1);
}
