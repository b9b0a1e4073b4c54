import type { EntityManager } from 'typeorm';
import { findRow } from '../../platform/database/editing.js';
import { Client } from '../clients/client.entity.js';
import { Lead } from '../leads/lead.entity.js';
import type { Proposal } from './entities/proposal.entity.js';

/** A proposal belongs to whoever its client, or else its lead, is assigned to. */
export async function ownerOf(
  tx: EntityManager,
  { clientCompanyId, leadId }: Pick<Proposal, 'clientCompanyId' | 'leadId'>,
): Promise<number | null> {
  if (clientCompanyId) return (await findRow(tx, Client, clientCompanyId, 'client')).assignedTo;
  return leadId ? ((await tx.findOneBy(Lead, { id: leadId }))?.assignedTo ?? null) : null;
}
