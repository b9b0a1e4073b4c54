/** What the pool is filtered by. A location or years that a record lacks are its main resume's. */
import type { EntityManager } from 'typeorm';
import { OWNED_PLACES } from '../../../core/staff/owners.js';
import { BY_TAGS } from '../../../core/tags/tags.js';
import { FieldErrors } from '../../../platform/http/errors.js';
import type { ListQuery } from '../../../platform/listing/list-query.js';
import { byChoice, byInteger, byText, type Filter } from '../../../platform/listing/list-spec.js';
import { likelyTownsOf, nearestOf, placeOf } from '../../../platform/places/places.js';
import { LIMITS } from '../../../shared/limits.js';
import { CANDIDATE_STATUSES } from '../candidate.entity.js';
import { isInResume, isOnRecord } from '../skills/skill-sql.js';
import { spellingsOf } from '../skills/spellings.js';

const orSuggested = (column: string, suggested: string) => `coalesce(row.${column}, (
  SELECT ${suggested} FROM resumes
  WHERE candidate_id = row.id AND chosen_at IS NOT NULL AND row.resume_url IS NULL
  ORDER BY chosen_at DESC, id DESC LIMIT 1))`;

const YEARS = orSuggested('years_experience', 'suggested_years');
const LOCATION = orSuggested('location', 'suggested_location');

const compared = (sql: string, operator: '>=' | '<='): Filter => ({
  ...byInteger(sql),
  condition: (values) => `${sql} ${operator} ANY(${values})`,
});

const byWords = (sql: string, expects: string): Filter => ({
  sql,
  expects,
  accepts: (value) => byText(sql).accepts(value) && String(value).length <= LIMITS.search,
});

/** `candidateOwnerOf` for the whole pool, in one pass over the open roles. Its `sql` only tells null from not. */
const BY_OWNER: Filter = {
  ...byInteger(`nullif(row.id IN (SELECT candidate_id FROM (${OWNED_PLACES}) owned), false)`),
  condition: (ids) => `row.id IN (SELECT candidate_id FROM (
    SELECT DISTINCT ON (candidate_id) * FROM (${OWNED_PLACES}) owned ORDER BY candidate_id, id DESC) latest
    WHERE owner_id = ANY(${ids}))`,
};

export const CANDIDATE_FILTERS: Record<string, Filter> = {
  status: byChoice('row.status', CANDIDATE_STATUSES),
  assignedTo: BY_OWNER,
  tags: BY_TAGS,
  skills: byWords('row.folded_skills', 'skills, all of which are on their record or in a resume'),
  near: byWords(LOCATION, 'an Australian town, suburb or state'),
  withinKm: {
    ...byInteger(LOCATION),
    expects: `a whole number of kilometres from the place, ${LIMITS.nearKmDefault} by default`,
  },
  minYears: compared(YEARS, '>='),
  maxYears: compared(YEARS, '<='),
  minSalary: compared('row.expected_salary', '>='),
  maxSalary: compared('row.expected_salary', '<='),
};

type Applied = ListQuery['filters'][number];

const bySkill = (skill: string, at: number): Applied => ({
  name: `skill${at}`,
  values: spellingsOf(skill),
  filter: {
    ...byText('row.folded_skills'),
    condition: (values) => `${isOnRecord('row', values)} OR row.id IN (
      SELECT candidate_id FROM resumes resume WHERE ${isInResume('resume', skill, values)})`,
  },
});

const LOCATIONS = `
  SELECT array_agg(location) AS locations FROM (
    SELECT location FROM candidates WHERE location IS NOT NULL
    UNION SELECT suggested_location FROM resumes
      WHERE chosen_at IS NOT NULL AND suggested_location IS NOT NULL) known`;

/** The locations on record that are within reach of any of some places. */
async function byDistance(db: EntityManager, names: string[], km: number): Promise<Applied> {
  const places = names.map((name) => {
    const place = placeOf(name);
    if (place) return place;
    throw new FieldErrors({ filter: `“${name}” is not an Australian town that Firstday knows` });
  });
  const centres = places.flatMap(({ towns }) => towns[0] ?? []);
  const states = places.flatMap(({ towns, state }) => (towns.length === 0 && state) || []);
  function isNear(location: string) {
    const place = placeOf(location);
    if (!place) return false;
    const towns = likelyTownsOf(place);
    const isInState = [place, ...towns].some(({ state }) => state && states.includes(state));
    return isInState || Math.round(nearestOf(towns, centres)?.km ?? Infinity) <= km;
  }
  const [{ locations }] = await db.query<[{ locations: string[] | null }]>(LOCATIONS);
  return {
    name: 'near',
    values: (locations ?? []).filter(isNear),
    filter: { ...byText(LOCATION), condition: (values) => `${LOCATION} = ANY(${values})` },
  };
}

/** Turns the filters that SQL cannot work out by itself into ones that it can. */
export async function resolveFilters(db: EntityManager, query: ListQuery): Promise<ListQuery> {
  const given = (name: string) =>
    (query.filters.find((one) => one.name === name)?.values ?? [])
      .flatMap((value) => (value === null ? [] : `${value as string | number}`.trim()))
      .filter(Boolean);
  const [skills, near, [km = LIMITS.nearKmDefault]] = [
    given('skills'),
    given('near'),
    given('withinKm'),
  ];
  if (skills.length > LIMITS.filterSkills)
    throw new FieldErrors({ filter: `Filter by at most ${LIMITS.filterSkills} skills` });
  const filters = [
    ...query.filters.filter(({ name }) => !['skills', 'near', 'withinKm'].includes(name)),
    ...skills.map(bySkill),
    ...(near.length > 0 ? [await byDistance(db, near, Number(km))] : []),
  ];
  return { ...query, filters };
}
