/** Whose an address is: the agency's own, or someone's on record. */
import { Injectable } from '@nestjs/common';
import parseAddresses from 'nodemailer/lib/addressparser';
import type { EntityManager } from 'typeorm';
import { spellingsOf } from '../../core/records/old-spellings.js';
import type { SubjectType } from '../../core/records/subject.js';
import { SettingsService } from '../../core/settings/settings.service.js';
import { Config } from '../../platform/config/config.js';
import { addressArrayOf, cleanEmail } from '../../platform/email-address.js';
import type { Link } from './message-link.entity.js';

export interface Holder extends Link {
  address: string;
  ownerId: number | null;
}

const HOLDERS = `
  WITH former AS (SELECT * FROM former_identities WHERE kind = 'email' AND value = ANY($1)),
  lead AS (
    SELECT email AS address, id, client_company_id, assigned_to FROM leads WHERE email = ANY($1)
    UNION SELECT value, leads.id, client_company_id, assigned_to FROM former JOIN leads ON leads.id = lead_id),
  proposal AS (SELECT * FROM proposals WHERE contact_email = ANY($1)),
  client (address, id) AS (
    SELECT email, id FROM client_companies WHERE email = ANY($1)
    UNION SELECT billed, id FROM client_companies, unnest(${addressArrayOf('billing_email')}) billed
      WHERE billing_email IS NOT NULL AND billed = ANY($1)
    UNION SELECT email, client_company_id FROM portal_contacts WHERE email = ANY($1)
    UNION SELECT contact_email, client_company_id FROM proposal
    UNION SELECT address, client_company_id FROM lead)
  SELECT *, true AS "isByAddress" FROM (
    SELECT address, 'lead' AS type, id, assigned_to AS "ownerId" FROM lead
    UNION SELECT address, 'client', id, assigned_to FROM client JOIN client_companies USING (id)
    UNION SELECT contact_email, 'lead', leads.id, assigned_to FROM proposal JOIN leads ON leads.id = lead_id
      WHERE proposal.client_company_id IS NULL
    UNION SELECT contact_email, 'proposal', id, NULL FROM proposal
      WHERE client_company_id IS NULL AND lead_id IS NULL
    UNION SELECT email, 'candidate', id, NULL FROM candidates WHERE email = ANY($1)
    UNION SELECT email, 'candidate', candidate_id, NULL FROM applications WHERE email = ANY($1)
    UNION SELECT value, 'candidate', candidate_id, NULL FROM former WHERE candidate_id IS NOT NULL
  ) holder ORDER BY array_position($1, address), id`;

/** In the order of the addresses. A lead's address is its client's too. */
export async function holdersOf(tx: EntityManager, addresses: string[]): Promise<Holder[]> {
  const holders = await tx.query<Holder[]>(HOLDERS, [await spellingsOf(tx, ...addresses)]);
  return holders.map((holder) => ({ ...holder, address: cleanEmail(holder.address) }));
}

/** A candidate comes first, so that mail which involves one is not shown to a bookkeeper. */
const TOPICS = ['candidate', 'client', 'lead', 'proposal'] as const;

export const topicOf = (links: Link[]): SubjectType | null =>
  TOPICS.find((topic) => links.some(({ type }) => type === topic)) ?? null;

/** For the same reason, a client's conversation is about hiring once a candidate is in it. */
export function narrowed(topic: SubjectType | null, holders: Holder[]): SubjectType | null {
  const isClients = (address: string) =>
    holders.some((one) => one.type === 'client' && one.address === address);
  const hasCandidate = holders.some((one) => one.type === 'candidate' && !isClients(one.address));
  return topic === 'client' && hasCandidate ? 'job_role' : topic;
}

/** The id of the staff member whose address it is, or null for one of the agency's. */
export type OwnAddresses = Map<string, number | null>;

@Injectable()
export class AgencyAddresses {
  constructor(
    private readonly config: Config,
    private readonly settings: SettingsService,
  ) {}

  async all(tx: EntityManager): Promise<OwnAddresses> {
    const { email } = await this.settings.get('business', tx);
    const agency = parseAddresses(`${email}, ${this.config.smtp?.from ?? ''}`, { flatten: true });
    const staff = await tx.query<{ address: string; id: number | null }[]>(
      'SELECT address, staff_id AS id FROM mailboxes UNION ALL SELECT email, id FROM staff',
    );
    return new Map([
      ...agency.map(({ address }) => [cleanEmail(address), null] as const),
      ...staff.map(({ address, id }) => [cleanEmail(address), id] as const),
    ]);
  }
}
