/** The role, proposal and invoice that a message from each kind of record is about. */
import { type EntityManager, type FindOptionsWhere, MoreThan } from 'typeorm';
import { findRow } from '../../platform/database/editing.js';
import type { AboutType } from '../../shared/about.js';
import { ROLE_FAMILIES } from '../../shared/enquiry-options.js';
import type { Permission } from '../../shared/permissions.js';
import { Client } from '../clients/client.entity.js';
import { Invoice } from '../invoices/invoice.entity.js';
import { Proposal } from '../proposals/entities/proposal.entity.js';

export interface Matter {
  role?: string | null;
  feeCents?: number;
  proposal?: Proposal | null;
  invoice?: Invoice | null;
}

interface Context {
  tx: EntityManager;
  now: Date;
  defaultFeeCents: number;
  /** Whether the writer's access level can open a neighbouring record. */
  may: (permission: Permission) => boolean;
}

async function firstValue(tx: EntityManager, sql: string, id: number) {
  const [row] = await tx.query<{ value: string | null }[]>(sql, [id]);
  return row?.value;
}

const ENQUIRED_ROLE = `SELECT answers ->> 'roles' AS value FROM submissions
  WHERE lead_id = $1 AND kind = 'contact' ORDER BY id DESC LIMIT 1`;

const ONLY_OPEN_ROLE = `SELECT min(title) AS value FROM job_roles
  WHERE client_company_id = $1 AND status = 'active' HAVING count(DISTINCT title) = 1`;

const LATEST_ROLE = `SELECT job.title AS value FROM job_roles job JOIN (
    SELECT job_role_id, created_at FROM applications WHERE candidate_id = $1
    UNION ALL SELECT job_role_id, created_at FROM matches WHERE candidate_id = $1
    UNION ALL SELECT job_role_id, created_at FROM placements
      WHERE candidate_id = $1 AND withdrawn_at IS NULL) pairing ON pairing.job_role_id = job.id
  ORDER BY pairing.created_at DESC, job.id DESC LIMIT 1`;

const roleOfRowIn = (table: string) => `SELECT job.title AS value FROM ${table} pairing
  JOIN job_roles job ON job.id = pairing.job_role_id WHERE pairing.id = $1`;

/** The site's choices as they read within a sentence. "Other" names no role. */
const FAMILIES = new Map(
  Object.entries(ROLE_FAMILIES).map(([key, label]) => [
    key,
    key === 'other' ? null : label.toLowerCase(),
  ]),
);

async function enquiredRole(tx: EntityManager, leadId: number) {
  const answer = await firstValue(tx, ENQUIRED_ROLE, leadId);
  return answer && FAMILIES.has(answer) ? FAMILIES.get(answer) : answer;
}

/** The latest that can still be signed. */
async function openProposal({ tx, now, may }: Context, party: FindOptionsWhere<Proposal>) {
  if (!may('proposals.manage')) return null;
  return tx.findOne(Proposal, {
    where: { ...party, status: 'sent', expiresAt: MoreThan(now) },
    order: { sentAt: 'DESC', id: 'DESC' },
  });
}

async function oldestUnpaid({ tx, may }: Context, clientCompanyId: number) {
  if (!may('invoices.manage')) return null;
  return tx.findOne(Invoice, {
    where: { clientCompanyId, balanceCents: MoreThan(0) },
    order: { number: 'ASC' },
  });
}

const ofProposal = (proposal: Proposal): Matter => ({
  proposal,
  role: proposal.roleTitle,
  feeCents: proposal.feeCents,
});

export const MATTERS: Record<AboutType, (context: Context, id: number) => Promise<Matter>> = {
  async lead(context, id) {
    const proposal = await openProposal(context, { leadId: id });
    if (proposal) return ofProposal(proposal);
    return { role: await enquiredRole(context.tx, id), feeCents: context.defaultFeeCents };
  },
  async client(context, id) {
    const { tx, may, defaultFeeCents } = context;
    const invoice = await oldestUnpaid(context, id);
    const proposal = await openProposal(context, { clientCompanyId: id });
    if (proposal) return { ...ofProposal(proposal), invoice };
    const client = await findRow(tx, Client, id, 'client');
    const openRole = may('hiring.manage') ? await firstValue(tx, ONLY_OPEN_ROLE, id) : null;
    const feeCents = client.customPrice ?? defaultFeeCents;
    return { role: openRole ?? client.roleTitle, feeCents, invoice };
  },
  candidate: async ({ tx }, id) => ({ role: await firstValue(tx, LATEST_ROLE, id) }),
  application: async ({ tx }, id) => ({
    role: await firstValue(tx, roleOfRowIn('applications'), id),
  }),
  proposal: async ({ tx }, id) => ofProposal(await findRow(tx, Proposal, id, 'proposal')),
  async invoice({ tx }, id) {
    const invoice = await findRow(tx, Invoice, id, 'invoice');
    const { placementId } = invoice;
    const role = placementId ? await firstValue(tx, roleOfRowIn('placements'), placementId) : null;
    return { invoice, role, feeCents: invoice.totalCents };
  },
};
