import { setTimeout as sleep } from 'node:timers/promises';
import type { EntityManager } from 'typeorm';
import { codeOf, messageOf } from '../config/startup-error.js';

export const DATABASE_AWAY = 'The database is not answering. Please try again in a moment.';

const PATIENCE = 3_000;

export async function isAnswering(db: EntityManager): Promise<boolean> {
  const answer = db.query('SELECT 1').then(
    () => true,
    () => false,
  );
  return Promise.race([answer, sleep(PATIENCE, false, { ref: false })]);
}

export const DATABASE_BUSY =
  'That took too long, perhaps because other work is using the same records. Nothing was changed. Please try again in a moment.';

/** The server cancelled a statement that ran, or waited for a lock, past its limit. */
export const isTimeOut = (error: unknown): boolean =>
  ['57014', '55P03'].includes(String(codeOf(error)));

export const DATABASE_FULL = 'There is no room to save that just now. Please try again later.';

export const isDiskFull = (error: unknown): boolean => codeOf(error) === '53100';

/** PostgreSQL's codes for a lost session, a socket's errors, and the driver's own, which have no code. */
export const isConnectionFailure = (error: unknown): boolean =>
  /^(08|57P|25P03|53300|ECONN|EPIPE|ETIMEDOUT|EHOSTUNREACH)/.test(String(codeOf(error))) ||
  /^(Connection terminated|Query read timeout|timeout exceeded when|Query runner already released|Database connection provided by a query runner|Client has encountered a connection error|Client was closed)/.test(
    messageOf(error),
  );
