/**
 * How well a candidate fits a role. It is SQL so that the whole pool can be ranked at once, and it
 * reads only their skills, years of experience, location and expected salary.
 */
import { formatSalary } from '../../shared/money.js';
import { count } from '../../shared/text.js';
import type { JobRole } from '../jobs/job-role.entity.js';
import { citiesOf, namesOf, placeOf, STATE_CODES } from '../jobs/places.js';

export const DEFAULT_SCORE = 85;

const WEIGHTS = { skills: 50, years: 20, place: 15, salary: 15 };
/** The share of a budget by which someone may be over it before their salary earns nothing. */
const MOST_OVER = 0.25;

export type Brief = Pick<
  JobRole,
  'skills' | 'minYearsExperience' | 'location' | 'isRemote' | 'salaryMax'
>;

const placeFor = ({ location, isRemote }: Brief) => (isRemote ? undefined : placeOf(location));

/** Each measure is null if the role does not ask for it or the candidate's is not known. */
export interface Fit {
  id: number;
  score: number | null;
  skills: number | null;
  years: number | null;
  place: 'city' | 'state' | 'elsewhere' | null;
  over: number | null;
}

/** Measures the candidates that `where` picks, best first. Its own values are `$1` and `$2`. */
export function fitQuery(brief: Brief, where: string, own: [unknown, limit: number]) {
  const parameters: unknown[] = [...own];
  const value = (given: unknown, type: string) => `$${parameters.push(given)}::${type}`;
  const anyOf = (phrases: string[]) =>
    [
      `folded_location && ${value(phrases, 'text[]')}`,
      ...phrases
        .filter((phrase) => phrase.includes(' '))
        .map((phrase) => `folded_location @> ${value(phrase.split(' '), 'text[]')}`),
    ].join(' OR ');
  const { city, state } = placeFor(brief) ?? {};
  const otherStates = STATE_CODES.filter((code) => state && code !== state).map((code) =>
    code.toLowerCase(),
  );

  const measures = {
    skills:
      brief.skills.length > 0 &&
      brief.skills
        .map((skill) => `(folded_skills ? search_fold(${value(skill, 'text')}))::integer`)
        .join(' + '),
    years: brief.minYearsExperience && 'years_experience',
    place:
      city !== undefined &&
      `CASE WHEN folded_location IS NULL THEN NULL
            WHEN ${anyOf(otherStates)} THEN 'elsewhere'
            WHEN ${anyOf(city ? [city] : [])} THEN 'city'
            WHEN ${anyOf(state ? [...namesOf(state), ...citiesOf(state)] : [])} THEN 'state'
            ELSE 'elsewhere' END`,
    over: brief.salaryMax && `expected_salary - ${brief.salaryMax}`,
  };
  // What is not known earns half, so that a thin record neither wins nor is ruled out. Skills earn none.
  const { skills, years, place, over } = measures;
  const shares = [
    skills && [
      WEIGHTS.skills,
      'folded_skills',
      `coalesce(${skills}, 0) / ${brief.skills.length}::float`,
    ],
    years && [
      WEIGHTS.years,
      years,
      `least(coalesce(${years} / ${brief.minYearsExperience ?? 1}::float, 0.5), 1)`,
    ],
    place && [
      WEIGHTS.place,
      'folded_location',
      `CASE (${place}) WHEN 'elsewhere' THEN 0::float WHEN 'city' THEN 1 WHEN 'state' THEN ${city ? 0.5 : 1} ELSE 0.5 END`,
    ],
    over && [
      WEIGHTS.salary,
      'expected_salary',
      `1 - least(greatest(coalesce((${over}) / ${(brief.salaryMax ?? 1) * MOST_OVER}::float, 0.5), 0), 1)`,
    ],
  ].filter(Boolean) as [weight: number, column: string, share: string][];
  const earned = ['0', ...shares.map(([weight, , share]) => `${weight} * (${share})`)].join(' + ');
  const possible = shares.reduce((sum, [weight]) => sum + weight, 0) || 1;
  const isKnown = [...shares.map(([, column]) => `${column} IS NOT NULL`), 'false'].join(' OR ');

  // The whole pool gets only its total. The measures behind it are read again for the few who are kept.
  const sql = `
    SELECT id, floor(100 * earned / ${possible} + 0.5)::integer AS score, ${Object.entries(measures)
      .map(([name, measure]) => `${measure || 'NULL::integer'} AS "${name}"`)
      .join(', ')}
    FROM (SELECT id, CASE WHEN ${isKnown} THEN ${earned} END AS earned FROM candidates
          WHERE ${where} ORDER BY earned DESC NULLS LAST, id DESC LIMIT $2) best
    JOIN candidates USING (id) ORDER BY earned DESC NULLS LAST, id DESC`;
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
    placeFor(brief) && (place ? PLACES[place] : 'location not known'),
    brief.salaryMax && (over === null ? 'salary not known' : budget(over)),
  ]
    .filter(Boolean)
    .join(', ');
  return reasons.charAt(0).toUpperCase() + reasons.slice(1);
}
