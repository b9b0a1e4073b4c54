/** The only ways that the portal reaches roles, matches and agreements. */
import { type EntityManager, IsNull, Not } from 'typeorm';
import type { Contact } from '../../modules/clients/contacts/contacts.service.js';
import { JobRole } from '../../modules/jobs/job-role.entity.js';
import { withPair } from '../../modules/jobs/pairing.js';
import { lockMatch } from '../../modules/shortlists/match-locks.js';
import { Match } from '../../modules/shortlists/match.entity.js';
import { notFound } from '../../platform/http/errors.js';

export const rolesOf = ({ clientCompanyId }: Contact) => ({
  clientCompanyId,
  status: Not('closed' as const),
});

export const matchesOf = (tx: EntityManager, contact: Contact) =>
  withPair(tx, Match).where({ sharedAt: Not(IsNull()), jobRole: rolesOf(contact) });

export const agreementsOf = ({ clientCompanyId }: Contact) => ({
  clientCompanyId,
  status: 'signed' as const,
});

/** The same for SQL, with the client's id in `$1`. */
export const IS_THEIR_ROLE = `role.client_company_id = $1 AND role.status <> 'closed'`;

/** A match that is not theirs to see is one that does not exist. */
export async function lockTheirMatch(
  tx: EntityManager,
  contact: Contact,
  id: number,
): Promise<Match> {
  if (!(await matchesOf(tx, contact).andWhere({ id }).getExists())) throw notFound('match');
  return lockMatch(tx, id);
}

export async function assertTheirRole(
  tx: EntityManager,
  contact: Contact,
  id: number,
): Promise<void> {
  if (!(await tx.existsBy(JobRole, { id, ...rolesOf(contact) }))) throw notFound('role');
}
