import type { EntityManager } from 'typeorm';
import { Client } from '../clients/client.entity.js';
import { Lead } from '../leads/lead.entity.js';
import type { Proposal } from './entities/proposal.entity.js';
import { contactAddressOf } from './recipients.js';

export interface SigningParty {
  address: string | null;
  /** Null if signing must add the client. */
  clientId: number | null;
  /** Those that signing joins to the client. The one that it was written from is first. */
  leads: Lead[];
}

/** Which records stand for the business that a proposal is addressed to. */
export async function findSigningParty(
  tx: EntityManager,
  proposal: Proposal,
): Promise<SigningParty> {
  const address = await contactAddressOf(tx, proposal);
  const origin = proposal.leadId ? await tx.findOneBy(Lead, { id: proposal.leadId }) : null;
  const atAddress = address ? await tx.findOneBy(Lead, { email: address }) : null;
  const clientId =
    proposal.clientCompanyId ??
    origin?.clientCompanyId ??
    (await findClient(tx, proposal.clientName, [address, origin?.email], atAddress));

  // Joining a client admits a lead to its portal, so a chosen client takes in no one new unasked.
  const mayJoin =
    atAddress?.id !== origin?.id &&
    (proposal.clientCompanyId === null ||
      (await tx.existsBy(Client, { id: proposal.clientCompanyId, email: address ?? '' })));
  const leads = [origin, mayJoin ? atAddress : null]
    .filter((lead) => lead !== null)
    .filter(({ clientCompanyId }) => clientCompanyId === null || clientCompanyId === clientId);
  return { address, clientId, leads };
}

/**
 * The client at one of these addresses, or the lead's. One person may run two businesses, so it is
 * passed over if it and the agreement name different companies. A person's own name is no company.
 */
async function findClient(
  tx: EntityManager,
  name: string,
  [address, ...others]: (string | null | undefined)[],
  lead: Lead | null,
): Promise<number | null> {
  const [client] = await tx.query<{ id: number }[]>(
    `SELECT id FROM client_companies
     WHERE (email = ANY($2) OR id = $3 OR id IN (SELECT client_company_id FROM portal_contacts
         WHERE email = ANY($2) AND full_name IS NOT NULL AND NOT is_withdrawn)) AND (
       name_key(company_name) = name_key($1)
       OR email <> '' AND name_key(contact_name) IN (name_key(company_name), name_key($1))
       OR id = $3 AND name_key($4) = name_key($1))
     ORDER BY name_key(company_name) = name_key($1) DESC, id LIMIT 1`,
    [name, [address ?? '', ...others], lead?.clientCompanyId, lead?.companyName],
  );
  return client?.id ?? null;
}
