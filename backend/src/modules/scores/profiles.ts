/** Reads what a score goes by, and nothing else about a person. */
import type { EntityManager } from 'typeorm';
import { withoutDenialsSql } from '../candidates/skills/denials.js';
import { isFoundByWords, isInResume, isOnRecord } from '../candidates/skills/skill-sql.js';
import { spellingsOf } from '../candidates/skills/spellings.js';
import { indexedIdsOf } from './skill-index.js';
import type { Profile } from './scoring.js';

/** Someone to score, with the resume and the application that count. */
export interface Subject {
  candidateId: number;
  resumeId: number | null;
  applicationId: number | null;
  /** In place of an application, what one held before its applicant applied again. */
  earlierId?: number | null;
  /** Whether the application's answers come before the record's, as staff have yet to compare them. */
  prefersAnswers?: boolean;
}

export const SOURCES = ['record', 'application', 'resume'] as const;
export type Source = (typeof SOURCES)[number];

export interface SourcedProfile extends Profile {
  /** For each of the role's skills. Null is nowhere. */
  skillSources: (Source | null)[];
  yearsSource: Source;
  locationSource: Source;
}

function skillSources(skills: string[], indexed: (number | null)[], parameters: unknown[]) {
  const sources = skills.map((skill, at) => {
    const spellings = `$${parameters.push(spellingsOf(skill))}::text[]`;
    const id = isFoundByWords(skill) && indexed[at];
    const inResume = id
      ? `resume.id IN (SELECT resume_id FROM skill_mentions WHERE skill_id = ${id})`
      : isInResume('resume', skill, spellings);
    const inApplication = isFoundByWords(skill) && `applied.words @@ skill_query(${spellings})`;
    return `CASE WHEN ${isOnRecord('person', spellings)} THEN 'record' WHEN ${inResume} THEN 'resume'
      WHEN ${inApplication} THEN 'application' END`;
  });
  return `ARRAY[${sources.join(', ')}]::text[]`;
}

const LISTS_SKILLS = `person.folded_skills IS NOT NULL OR resume.status = 'read' IS TRUE`;

/** Their latest answer to the library's question on pay. Nought is no answer. */
const ANSWERED_PAY = `(jsonb_path_query_array(answers,
  '$[*] ? (@.topic == "pay").answer ? (@ like_regex "^[1-9][0-9.]*$")') ->> -1)::numeric::integer`;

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
  const given = subjects.map(
    ({ candidateId, resumeId, applicationId, earlierId, prefersAnswers }, at) => ({
      at,
      candidateId,
      resumeId,
      applicationId,
      earlierId,
      prefersAnswers,
    }),
  );
  const parameters: unknown[] = [JSON.stringify(given)];
  // A few resumes are checked sooner than the index of a large pool is read.
  const indexed = subjects.length > 25 ? await indexedIdsOf(tx, skills) : [];
  const rows = await tx.query<(Omit<SourcedProfile, 'skillsFound'> & { at: number })[]>(
    `SELECT subject.at, ${skillSources(skills, indexed, parameters)} AS "skillSources",
       ${LISTS_SKILLS} AS "listsSkills", coalesce(person.expected_salary, applied.pay) AS salary,
       ${firstKnown('years', 'years_experience', 'suggested_years')},
       ${firstKnown('location', 'location', 'suggested_location')}
     FROM json_to_recordset($1) subject
       (at integer, "candidateId" integer, "resumeId" integer, "applicationId" integer,
        "earlierId" integer, "prefersAnswers" boolean)
     JOIN candidates person ON person.id = subject."candidateId"
     LEFT JOIN resumes resume ON resume.id = subject."resumeId"
     LEFT JOIN LATERAL (SELECT location, years_experience, resume_words(${withoutDenialsSql('experience')}) AS words,
         ${ANSWERED_PAY} AS pay
       FROM (SELECT location, years_experience, experience, answers FROM applications WHERE id = subject."applicationId"
         UNION ALL SELECT location, years_experience, experience, answers FROM earlier_submissions
         WHERE id = subject."earlierId") sent OFFSET 0) applied ON true`,
    parameters,
  );
  const found = new Map(
    rows.map((row) => [row.at, { ...row, skillsFound: row.skillSources.filter(Boolean).length }]),
  );
  return subjects.map((_, at): SourcedProfile | undefined => found.get(at));
}
