import type { EntityManager } from 'typeorm';
import { sha256 } from '../hashing.js';

/**
 * The schema of pg-boss's tables. Two Firstdays in different schemas of one database get one each.
 * A migration calls this, so a test pins this file.
 */
export async function taskSchemaOf(db: EntityManager): Promise<string> {
  const [{ own }] = await db.query<[{ own: string }]>('SELECT current_schema() AS own');
  return own === 'public' ? 'firstday_tasks' : `firstday_tasks_${sha256(own).slice(0, 8)}`;
}
