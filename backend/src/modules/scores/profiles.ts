/** Reads what a score goes by, and nothing else about a person. */
import type { EntityManager } from 'typeorm';
import { isFoundByWords, isInResume, isOnRecord } from '../candidates/skills/skill-sql.js';
import { spellingsOf } from '../candidates/skills/spellings.js';
import { indexedIdsOf, indexSkills } from './skill-index.js';
import type { Profile } from './scoring.js';

/** Someone to score, with the resume and the application that count. */
export interface Subject {
  candidateId: number;
  resumeId: number | null;
  applicationId: number | null;
  /** Whether the application's answers come before the record's, as staff have yet to compare them. */
  prefersAnswers?: boolean;
}

/** A letter for each skill: on the `c`andidate's record, in the `r`esume, in the `a`pplication, or not found. */
function skillLetters(
  skills: string[],
  indexed: (number | null)[],
  parameters: unknown[],
  hasApplication: boolean,
) {
  const letters = skills.map((skill, at) => {
    const spellings = `$${parameters.push(spellingsOf(skill))}::text[]`;
    const id = isFoundByWords(skill) && indexed[at];
    const inResume = id
      ? `resume.id IN (SELECT resume_id FROM skill_mentions WHERE skill_id = ${id})`
      : `EXISTS (SELECT FROM resumes whole WHERE id = resume.id AND ${isInResume('whole', skill, spellings)})`;
    const inApplication =
      hasApplication && isFoundByWords(skill)
        ? `WHEN applied.words @@ skill_query(${spellings}) THEN 'a'`
        : '';
    return `CASE WHEN ${isOnRecord('person', spellings)} THEN 'c' WHEN ${inResume} THEN 'r' ${inApplication} ELSE '-' END`;
  });
  return [`''::text`, ...letters].join(' || ');
}

const LISTS_SKILLS = `person.folded_skills IS NOT NULL OR resume.status = 'read' IS TRUE`;

/** The value that counts, and where it is from. */
function firstKnown(name: string, column: string, suggested: string) {
  const answerLeads = `applied.${column} IS NOT NULL AND (subject."prefersAnswers" OR person.${column} IS NULL)`;
  return `
    CASE WHEN ${answerLeads} THEN applied.${column} ELSE coalesce(person.${column}, resume.${suggested}) END AS ${name},
    CASE WHEN ${answerLeads} OR applied.${column} = person.${column} THEN 'application'
      WHEN person.${column} IS NOT NULL THEN 'record' ELSE 'resume' END AS "${name}Source"`;
}

/** One for each subject, in order. It is undefined for a candidate who has gone. */
export async function profilesOf(tx: EntityManager, skills: string[], subjects: Subject[]) {
  if (subjects.length === 0) return [];
  const given = subjects.map(({ candidateId, resumeId, applicationId, prefersAnswers }, at) => ({
    at,
    candidateId,
    resumeId,
    applicationId,
    prefersAnswers,
  }));
  const parameters: unknown[] = [JSON.stringify(given)];
  // A few resumes are checked sooner than the index of a large pool is read.
  const indexed = subjects.length > 25 ? await indexedIdsOf(tx, skills) : [];
  const rows = await tx.query<(Profile & { at: number })[]>(
    `SELECT subject.at, ${skillLetters(skills, indexed, parameters, true)} AS skills,
       ${LISTS_SKILLS} AS "listsSkills", person.expected_salary AS salary,
       ${firstKnown('years', 'years_experience', 'suggested_years')},
       ${firstKnown('location', 'location', 'suggested_location')}
     FROM json_to_recordset($1) subject
       (at integer, "candidateId" integer, "resumeId" integer, "applicationId" integer, "prefersAnswers" boolean)
     JOIN candidates person ON person.id = subject."candidateId"
     LEFT JOIN resumes resume ON resume.id = subject."resumeId"
     LEFT JOIN LATERAL (SELECT location, years_experience, resume_words(experience) AS words
       FROM applications WHERE id = subject."applicationId" OFFSET 0) applied ON true`,
    parameters,
  );
  const found = new Map(rows.map((row) => [row.at, row]));
  return subjects.map((_, at): Profile | undefined => found.get(at));
}

/** In columns, which cross from the database several times faster than as many rows. */
interface Pool {
  ids: number[] | null;
  skills: string[];
  listsSkills: boolean[];
  years: (number | null)[];
  locations: (string | null)[];
  salaries: (number | null)[];
}

/** Each `person` who meets a condition on `$1`, with their main resume and no application. */
export async function poolProfiles(
  db: EntityManager,
  skills: string[],
  where: string,
  value: unknown,
): Promise<(Profile & { candidateId: number })[]> {
  const parameters = [value];
  const letters = skillLetters(skills, await indexSkills(db, skills), parameters, false);
  const [pool] = await db.query<[Pool]>(
    `SELECT json_agg(person.id) AS ids, json_agg(${letters}) AS skills,
       json_agg(${LISTS_SKILLS}) AS "listsSkills", json_agg(person.expected_salary) AS salaries,
       json_agg(coalesce(person.years_experience, resume.suggested_years)) AS years,
       json_agg(coalesce(person.location, resume.suggested_location)) AS locations
     FROM candidates person LEFT JOIN (
       SELECT DISTINCT ON (candidate_id) candidate_id, id, status, suggested_location, suggested_years
       FROM resumes WHERE chosen_at IS NOT NULL ORDER BY candidate_id, chosen_at DESC, id DESC
     ) resume ON resume.candidate_id = person.id AND person.resume_url IS NULL
     WHERE ${where}`,
    parameters,
  );
  return (pool.ids ?? []).map((candidateId, at) => ({
    candidateId,
    skills: pool.skills[at] ?? '',
    listsSkills: pool.listsSkills[at] ?? false,
    years: pool.years[at] ?? null,
    location: pool.locations[at] ?? null,
    salary: pool.salaries[at] ?? null,
  }));
}
