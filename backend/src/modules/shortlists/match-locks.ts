import type { EntityManager } from 'typeorm';
import { lockIds } from '../../platform/database/locks.js';
import { notFound } from '../../platform/http/errors.js';
import { withPair } from '../jobs/pairing.js';
import { lockRoles } from '../jobs/role-locks.js';
import { Match } from './match.entity.js';

export async function lockCandidates(tx: EntityManager, ids: number[]): Promise<void> {
  await lockIds(tx, 'candidates', ids);
}

/** For roles that are locked, before a change that reaches everyone on their shortlists. */
export async function lockShortlisted(tx: EntityManager, jobRoleIds: number[]): Promise<void> {
  await tx.query(
    `SELECT FROM candidates WHERE id IN (SELECT candidate_id FROM matches WHERE job_role_id = ANY($1))
     ORDER BY id FOR NO KEY UPDATE`,
    [jobRoleIds],
  );
}

/** Every change to a match or its interviews starts here. The role's lock keeps it from being filled meanwhile. */
export async function lockMatch(tx: EntityManager, id: number): Promise<Match> {
  const pair = await tx.findOne(Match, {
    select: { id: true, jobRoleId: true, candidateId: true },
    where: { id },
  });
  if (!pair) throw notFound('match');
  await lockRoles(tx, [pair.jobRoleId]);
  await lockCandidates(tx, [pair.candidateId]);
  await tx.query('SELECT FROM matches WHERE id = $1 FOR NO KEY UPDATE', [id]);
  const match = await withPair(tx, Match).where({ id }).getOne();
  if (!match) throw notFound('match');
  return match;
}
