import type { EntityManager } from 'typeorm';
import { findRow } from '../../platform/database/editing.js';
import { lockIds } from '../../platform/database/locks.js';
import { JobRole } from './job-role.entity.js';

/** Locks roles, after keeping their clients from being merged or deleted. */
export async function lockRoles(tx: EntityManager, ids: number[]): Promise<void> {
  await tx.query(
    `SELECT FROM client_companies
     WHERE id IN (SELECT client_company_id FROM job_roles WHERE id = ANY($1))
     ORDER BY id FOR KEY SHARE`,
    [ids],
  );
  await lockIds(tx, 'job_roles', ids);
}

/** Reads it afterwards, as a statement that waited for a lock would count its hires as they were. */
export async function lockRole(tx: EntityManager, id: number): Promise<JobRole> {
  await lockRoles(tx, [id]);
  return findRow(tx, JobRole, id, 'job role');
}
