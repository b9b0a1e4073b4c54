/** Checking a phrase in every resume is slow, so it is done once for each skill that is ranked by. */
import type { EntityManager } from 'typeorm';
import { takeLock } from '../../platform/database/locks.js';
import { inTransaction } from '../../platform/database/transaction.js';
import { isFoundByWords } from '../candidates/skills/skill-sql.js';
import { spellingsOf } from '../candidates/skills/spellings.js';

const FIND = `
  SELECT id FROM jsonb_array_elements($1) WITH ORDINALITY skill (spellings, place)
  LEFT JOIN indexed_skills ON query = skill_query(ARRAY(SELECT jsonb_array_elements_text(spellings)))
  ORDER BY place`;

const ADD = `
  WITH added AS (
    INSERT INTO indexed_skills (query) SELECT skill_query($1) WHERE skill_query($1) IS NOT NULL
    ON CONFLICT DO NOTHING RETURNING id)
  INSERT INTO skill_mentions SELECT added.id, resume.id FROM added, resumes resume
  WHERE coalesce(resume.claims, resume.words) @@ skill_query($1)`;

/** Each skill's id in the index, if it is there. */
export async function indexedIdsOf(db: EntityManager, skills: string[]) {
  if (skills.length === 0) return [];
  const rows = await db.query<{ id: number | null }[]>(FIND, [
    JSON.stringify(skills.map(spellingsOf)),
  ]);
  return rows.map(({ id }) => id);
}

/** The same, having added those that were missing. */
export async function indexSkills(db: EntityManager, skills: string[]) {
  const ids = await indexedIdsOf(db, skills);
  const missing = skills.filter((skill, at) => ids[at] === null && isFoundByWords(skill));
  for (const skill of missing) {
    await inTransaction(db, async (tx) => {
      await takeLock(tx, 'skillIndex');
      await tx.query(ADD, [spellingsOf(skill)]);
    });
  }
  return missing.length > 0 ? indexedIdsOf(db, skills) : ids;
}
