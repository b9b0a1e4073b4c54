import type { EntityManager } from 'typeorm';
import { CLIENT_RECORD } from '../../../modules/clients/client.record.js';
import { type Occasion, Writer } from '../writer.js';
import { STORED_ROLE } from './role-import.js';
import type { RolePlan } from './role-plan.js';

/** Writes the new clients, then the roles, then which row each role was. */
export async function writeRoles(
  tx: EntityManager,
  plan: RolePlan,
  occasion: Occasion,
  onProgress: (share: number) => void,
): Promise<void> {
  const clients = { created: plan.createdClients, updated: [], unsubscribed: [] };
  await new Writer(tx, CLIENT_RECORD, occasion).write(clients, () => undefined);
  for (const { draft, client } of plan.rows)
    draft.values.clientCompanyId = 'id' in client ? client.id : client.draft.createdId;

  // A colleague may have published one, or given it a salary, since the plan was made.
  const open = await tx.query<{ id: number; hasSalary: boolean }[]>(
    `SELECT id, coalesce(salary_min, salary_max) IS NOT NULL AS "hasSalary" FROM job_roles
     WHERE id = ANY($1) AND published_at IS NULL ORDER BY id FOR NO KEY UPDATE`,
    [plan.updated.map(({ id }) => id)],
  );
  const hasSalary = new Map(open.map((role) => [role.id, role.hasSalary]));
  const updated = plan.updated.filter(
    ({ id, fills }) =>
      hasSalary.has(id) && !(hasSalary.get(id) && (fills?.salaryMin ?? fills?.salaryMax)),
  );
  const roles = { created: plan.created, updated, unsubscribed: [] };
  await new Writer(tx, STORED_ROLE, occasion).write(roles, onProgress);

  await tx.query(
    `INSERT INTO imported_roles (job_role_id, key)
     SELECT id, key FROM unnest($1::integer[], $2::text[]) AS given (id, key)
     WHERE EXISTS (SELECT FROM job_roles WHERE id = given.id FOR KEY SHARE) ON CONFLICT DO NOTHING`,
    [
      plan.rows.map(({ draft, knownId }) => knownId ?? draft.createdId),
      plan.rows.map(({ key }) => key),
    ],
  );
}
