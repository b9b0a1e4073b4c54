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
  /** Whoever deletes, restores, merges or erases records. It is taken first. */
  bin: 7_100,
  /** Whoever changes who has an account, or a mailbox. */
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
  /** Whoever stores a message in a conversation. */
  messages: 7_111,
  /** A staff member who is sending a message that may be a repeat. Always with a key. */
  writers: 7_112,
  /** Whoever connects or disconnects a Stripe account. */
  stripeAccounts: 7_115,
  /** Whoever sends backups to the store, checks them or prunes them. */
  backupStore: 7_116,
  /** Whoever adds a skill to the index of resumes. A trigger on `resumes` shares it. */
  skillIndex: 7_120,
  /** Whoever gives a staff member a call. It is taken last, as the trigger `keep_host_free` does. */
  hosts: 7_130,
  /** Whoever finds the sender's account blocked, or open again. */
  mailQueue: 7_150,
  /** Whoever takes a task from a lane with one limit for all processes. Always with a key. */
  taskLane: 7_151,
  /** Whoever mails a staff member one kind of alert. Always with a key. An action only tries it. */
  alertMail: 7_152,
  /** The trigger `refuse_interview_overlap` takes these two last, each with a key. */
  interviewer: 7_160,
  interviewee: 7_161,
  campaignSpend: 7_187,
} as const;

/** Waits for a lock, and holds it until the transaction ends. */
export async function takeLock(tx: EntityManager, lock: keyof typeof LOCKS): Promise<void> {
  await tx.query('SELECT pg_advisory_xact_lock($1)', [LOCKS[lock]]);
}

/** The same for one key of a lock, so that work on other keys goes ahead. */
export async function takeKeyLock(tx: EntityManager, lock: keyof typeof LOCKS, key: string) {
  await tx.query('SELECT pg_advisory_xact_lock($1, hashtext($2))', [LOCKS[lock], key]);
}

/** Takes a lock until the transaction ends if it is free, and returns whether it was. */
export async function tryLock(tx: EntityManager, lock: keyof typeof LOCKS): Promise<boolean> {
  const sql = 'SELECT pg_try_advisory_xact_lock($1) AS "isOurs"';
  return (await tx.query<[{ isOurs: boolean }]>(sql, [LOCKS[lock]]))[0].isOurs;
}

/** The id of a database process that holds a lock. */
export async function holderOf(db: EntityManager, lock: keyof typeof LOCKS) {
  const [holder] = await db.query<{ pid: number }[]>(
    `SELECT pid FROM pg_locks JOIN pg_database ON pg_database.oid = database
     WHERE locktype = 'advisory' AND objid = $1 AND granted AND datname = current_database()`,
    [LOCKS[lock]],
  );
  return holder?.pid;
}

export type LockStrength = 'KEY SHARE' | 'NO KEY UPDATE' | 'UPDATE';

/** Locks rows of one table, by ascending id. */
export async function lockIds(
  tx: EntityManager,
  table: string,
  ids: number[],
  strength: LockStrength = 'NO KEY UPDATE',
): Promise<void> {
  await tx.query(`SELECT FROM ${table} WHERE id = ANY($1) ORDER BY id FOR ${strength}`, [ids]);
}
