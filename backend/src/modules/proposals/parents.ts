import { isDeepStrictEqual } from 'node:util';
import type { EntityManager } from 'typeorm';
import { lockIds } from '../../platform/database/locks.js';
import type { Proposal } from './entities/proposal.entity.js';

/** The ids of the records that an action on a proposal refers to, by table, in lock order. */
export type Parents = Record<(typeof TABLES)[number], (number | null)[]>;

export type Strength = 'KEY SHARE' | 'NO KEY UPDATE';

const TABLES = ['client_companies', 'leads', 'job_roles'] as const;

export const parentsOf = (proposal: Proposal): Parents => ({
  client_companies: [proposal.clientCompanyId],
  leads: [proposal.leadId],
  job_roles: [proposal.jobRoleId],
});

/**
 * Locks the records that come before a proposal in the lock order. `KEY SHARE` only holds off a
 * merge or a deletion. One of those may finish during the wait, so `find` is then asked again.
 */
export async function lockParents(
  tx: EntityManager,
  strength: Strength,
  find: () => Promise<Parents>,
): Promise<void> {
  const lockAll = async (parents: Parents): Promise<void> => {
    for (const table of TABLES) {
      const ids = parents[table].filter((id) => id !== null);
      if (ids.length === 0) continue;
      await lockIds(tx, table, ids, strength);
      const current = await find();
      if (!isDeepStrictEqual(current, parents)) return lockAll(current);
    }
  };
  await lockAll(await find());
}
