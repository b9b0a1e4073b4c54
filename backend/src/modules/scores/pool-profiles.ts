/**
 * What a score goes by, for a whole pool. It crosses from the database in columns, which is several
 * times faster than in rows, and the skills that someone has are bits.
 */
import type { EntityManager } from 'typeorm';
import { isInResume } from '../candidates/skills/skill-sql.js';
import { spellingsOf } from '../candidates/skills/spellings.js';
import type { Profile } from './scoring.js';
import { indexSkills } from './skill-index.js';

/** As many as an integer has bits for. */
const SKILLS_IN_A_GROUP = 30;

interface People {
  ids: number[] | null;
  /** Null for a record with no skills. There is a column for each group. */
  skills: (number | null)[][];
  years: (number | null)[];
  locations: (string | null)[];
  salaries: (number | null)[];
}

interface MainResumes {
  candidateIds: number[] | null;
  ids: number[];
  areRead: boolean[];
  years: (number | null)[];
  locations: (string | null)[];
}

const MAIN_RESUMES = `
  SELECT json_agg(candidate_id) AS "candidateIds", json_agg(id) AS ids, json_agg(status = 'read') AS "areRead",
    json_agg(suggested_years) AS years, json_agg(suggested_location) AS locations
  FROM (SELECT DISTINCT ON (candidate_id) candidate_id, id, status, suggested_location, suggested_years
    FROM resumes WHERE chosen_at IS NOT NULL ORDER BY candidate_id, chosen_at DESC, id DESC) main`;

/** Their link comes before any stored file. */
const WITH_LINKS = `SELECT coalesce(json_agg(id), '[]') AS ids FROM candidates WHERE resume_url IS NOT NULL`;

async function readPeople(db: EntityManager, groups: string[][], where: string, value: unknown) {
  const parameters = [value];
  // A test for each spelling, as that is many times quicker than one for a list of them.
  const has = (skill: string) =>
    spellingsOf(skill)
      .map((spelling) => `folded_skills ? search_fold($${parameters.push(spelling)}::text)`)
      .join(' OR ');
  const bits = groups.map((skills) =>
    skills.map((skill, bit) => `((${has(skill)})::integer << ${bit})`).join(' + '),
  );
  const [people] = await db.query<[People]>(
    `SELECT json_agg(id) AS ids, json_build_array(${bits.map((sum) => `json_agg(${sum})`).join(', ')}) AS skills,
       json_agg(years_experience) AS years, json_agg(location) AS locations, json_agg(expected_salary) AS salaries
     FROM candidates person WHERE ${where}`,
    parameters,
  );
  return people;
}

/** For each group, the skills that each resume mentions. */
async function readMentions(db: EntityManager, skills: string[]) {
  const indexed = await indexSkills(db, skills);
  const groups: Map<number, number>[] = [];
  for (const [at, skill] of skills.entries()) {
    const [{ ids }] = await db.query<[{ ids: number[] | null }]>(
      indexed[at]
        ? 'SELECT json_agg(resume_id) AS ids FROM skill_mentions WHERE skill_id = $1'
        : `SELECT json_agg(id) AS ids FROM resumes WHERE ${isInResume('resumes', skill, '$1::text[]')}`,
      [indexed[at] ?? spellingsOf(skill)],
    );
    const bits = (groups[Math.floor(at / SKILLS_IN_A_GROUP)] ??= new Map<number, number>());
    for (const id of ids ?? []) bits.set(id, (bits.get(id) ?? 0) | (1 << (at % SKILLS_IN_A_GROUP)));
  }
  return groups;
}

async function readResumes(db: EntityManager, skills: string[]) {
  const [resumes] = await db.query<[MainResumes]>(MAIN_RESUMES);
  const places = new Map<number, number>();
  resumes.candidateIds?.forEach((id, at) => places.set(id, at));
  const [{ ids: linked }] = await db.query<[{ ids: number[] }]>(WITH_LINKS);
  for (const id of linked) places.delete(id);
  return { resumes, places, mentions: await readMentions(db, skills) };
}

function countBits(bits: number) {
  let count = 0;
  for (let rest = bits; rest > 0; rest &= rest - 1) count++;
  return count;
}

/**
 * Each `person` who meets a condition on `$1`, with their main resume. A profile is made when
 * it is asked for, as holding them all at once keeps the garbage collector busy.
 */
export async function poolProfiles(
  db: EntityManager,
  skills: string[],
  where: string,
  value: unknown,
): Promise<{ ids: number[]; profileOf: (candidateId: number, at: number) => Profile }> {
  const groups = Array.from({ length: Math.ceil(skills.length / SKILLS_IN_A_GROUP) }, (_, nth) =>
    skills.slice(nth * SKILLS_IN_A_GROUP, (nth + 1) * SKILLS_IN_A_GROUP),
  );
  const [people, { resumes, places, mentions }] = await Promise.all([
    readPeople(db, groups, where, value),
    readResumes(db, skills),
  ]);
  function profileOf(candidateId: number, at: number): Profile {
    const place = places.get(candidateId);
    const ofResume = <T>(column: T[]) => (place === undefined ? null : (column[place] ?? null));
    const resumeId = ofResume(resumes.ids) ?? 0;
    return {
      skillsFound: mentions.reduce(
        (sum, bits, group) =>
          sum + countBits((people.skills[group]?.[at] ?? 0) | (bits.get(resumeId) ?? 0)),
        0,
      ),
      listsSkills: typeof people.skills[0]?.[at] === 'number' || ofResume(resumes.areRead) === true,
      years: people.years[at] ?? ofResume(resumes.years),
      location: people.locations[at] ?? ofResume(resumes.locations),
      salary: people.salaries[at] ?? null,
    };
  }
  return { ids: people.ids ?? [], profileOf };
}
