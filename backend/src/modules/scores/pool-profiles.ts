/**
 * Reads the profiles of a whole pool. For speed, each column comes from the database as one JSON
 * array, and a person's skills as a bit mask.
 */
import type { EntityManager } from 'typeorm';
import { inTransaction } from '../../platform/database/transaction.js';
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
  /** Their main one, if it has been read. */
  resumeIds: (number | null)[];
}

const MAIN_RESUMES = `
  SELECT DISTINCT ON (candidate_id) candidate_id, id, status, suggested_location, suggested_years
  FROM resumes WHERE chosen_at IS NOT NULL ORDER BY candidate_id, chosen_at DESC, id DESC`;

/** Leaves out those that the search index says no record has. It cannot say for a short one. */
const IN_USE = `
  SELECT spelling FROM unnest($1::text[]) spelling
  WHERE CASE WHEN spelling !~ '[[:alnum:]]{3}' THEN true ELSE EXISTS (
    SELECT FROM (SELECT FROM candidates WHERE search_text LIKE '%' || search_fold(spelling) || '%' OFFSET 0) holder
    ) END`;

async function readPeople(db: EntityManager, groups: string[][], where: string, value: unknown) {
  // Testing every record for a spelling is most of the work, so unused synonyms are left out.
  const synonyms = groups.flat().flatMap((skill) => spellingsOf(skill).slice(1));
  const used = await inTransaction(db, async (tx) => {
    // The planner cannot know that most are absent, and would read every record for each.
    await tx.query('SET LOCAL enable_seqscan = off');
    return tx.query<{ spelling: string }[]>(IN_USE, [synonyms]);
  });
  const parameters = [value];
  const has = (skill: string) =>
    spellingsOf(skill)
      .filter((one, at) => at === 0 || used.some(({ spelling }) => spelling === one))
      .map((spelling) => `folded_skills ? search_fold($${parameters.push(spelling)}::text)`)
      .join(' OR ');
  const bits = groups.map((skills) =>
    skills.map((skill, bit) => `((${has(skill)})::integer << ${bit})`).join(' + '),
  );
  const [people] = await db.query<[People]>(
    `SELECT json_agg(person.id) AS ids, json_agg(expected_salary) AS salaries,
       json_build_array(${bits.map((sum) => `json_agg(${sum})`).join(', ')}) AS skills,
       json_agg(coalesce(years_experience, suggested_years)) AS years,
       json_agg(coalesce(location, suggested_location)) AS locations, json_agg(main.id) AS "resumeIds"
     FROM candidates person LEFT JOIN (${MAIN_RESUMES}) main
       ON main.candidate_id = person.id AND main.status = 'read' AND person.resume_url IS NULL
     WHERE ${where}`,
    parameters,
  );
  return people;
}

/** For each group, the skills that each resume mentions, by its id. */
async function readMentions(db: EntityManager, skills: string[]) {
  const indexed = await indexSkills(db, skills);
  const [{ last }] = await db.query<[{ last: number | null }]>(
    'SELECT max(id) AS last FROM resumes',
  );
  const groups: Int32Array[] = [];
  for (const [at, skill] of skills.entries()) {
    const [{ ids }] = await db.query<[{ ids: number[] | null }]>(
      indexed[at]
        ? 'SELECT json_agg(resume_id) AS ids FROM skill_mentions WHERE skill_id = $1'
        : `SELECT json_agg(id) AS ids FROM resumes WHERE ${isInResume('resumes', skill, '$1::text[]')}`,
      [indexed[at] ?? spellingsOf(skill)],
    );
    const bits = (groups[Math.floor(at / SKILLS_IN_A_GROUP)] ??= new Int32Array((last ?? 0) + 1));
    for (const id of ids ?? []) bits[id] = (bits[id] ?? 0) | (1 << (at % SKILLS_IN_A_GROUP));
  }
  return groups;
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
): Promise<{ ids: number[]; profileAt: (at: number) => Profile }> {
  const groups = Array.from({ length: Math.ceil(skills.length / SKILLS_IN_A_GROUP) }, (_, nth) =>
    skills.slice(nth * SKILLS_IN_A_GROUP, (nth + 1) * SKILLS_IN_A_GROUP),
  );
  const [people, mentions] = await Promise.all([
    readPeople(db, groups, where, value),
    readMentions(db, skills),
  ]);
  function profileAt(at: number): Profile {
    const resumeId = people.resumeIds[at] ?? 0;
    return {
      skillsFound: mentions.reduce(
        (sum, bits, group) =>
          sum + countBits((people.skills[group]?.[at] ?? 0) | (bits[resumeId] ?? 0)),
        0,
      ),
      listsSkills: typeof people.skills[0]?.[at] === 'number' || resumeId > 0,
      years: people.years[at] ?? null,
      location: people.locations[at] ?? null,
      salary: people.salaries[at] ?? null,
    };
  }
  return { ids: people.ids ?? [], profileAt };
}
