/**
 * Locks are taken in one order, so that two actions never wait for each other: the advisory locks
 * below, then rows of clients, leads, roles, candidates, proposals, and then the rows that belong
 * to those. Rows of one table are locked by ascending id.
 */
import type { EntityManager } from 'typeorm';

/** The keys of every advisory lock, in one place so that no two collide. */
export const LOCKS = {
  migrations: 7_101,
  embeddedOwner: 7_102,
  /** Whoever changes who has an account. */
  team: 7_103,
  clientBySignature: 7_104,
  nightlyBackup: 7_105,
  imports: 7_106,
  /** Whoever looks for one candidate, or one resume, to add it if it is new. Always with a key. */
  candidates: 7_107,
  portalLinks: 7_108,
  /** Whoever changes the calendar of calls. */
  bookings: 7_109,
  invoiceNumbers: 7_110,
} as const;

/** Waits for a lock, and holds it until the transaction ends. */
export async function takeTurn(tx: EntityManager, lock: keyof typeof LOCKS): Promise<void> {
  await tx.query('SELECT pg_advisory_xact_lock($1)', [LOCKS[lock]]);
}

/** The same for one key of a lock, so that work on other keys goes ahead. */
export async function lockKey(tx: EntityManager, lock: keyof typeof LOCKS, key: string) {
  await tx.query('SELECT pg_advisory_xact_lock($1, hashtext($2))', [LOCKS[lock], key]);
}
