import type { EntityManager } from 'typeorm';
import { takeLock } from '../../platform/database/locks.js';

/**
 * Locks the clients that these leads belong to, made or could join. Clients come before leads in
 * the order of locks, so call it before locking a lead whose client may change.
 */
export async function lockClientsOf(
  tx: EntityManager,
  leadIds: number[],
  strength: 'KEY SHARE' | 'UPDATE',
  chosenId: number | null = null,
): Promise<void> {
  await tx.query(
    `SELECT FROM client_companies WHERE id IN (
       SELECT client_company_id FROM leads WHERE id = ANY($1)
       UNION SELECT id FROM client_companies WHERE converted_from_lead_id = ANY($1)
       UNION SELECT client.id FROM client_companies client JOIN leads USING (email) WHERE leads.id = ANY($1)
       UNION SELECT contact.client_company_id FROM portal_contacts contact JOIN leads USING (email) WHERE leads.id = ANY($1)
       UNION SELECT $2::integer)
     ORDER BY id FOR ${strength}`,
    [leadIds, chosenId],
  );
}

/** What comes before locking leads that are about to be deleted, or merged away with their calls. */
export async function prepareToRemove(tx: EntityManager, leadIds: number[]): Promise<void> {
  await takeLock(tx, 'bin');
  await takeLock(tx, 'bookings');
  await lockClientsOf(tx, leadIds, 'UPDATE');
}
