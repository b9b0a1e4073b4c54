/**
 * A database may add to the store, or prune it, only if the store's latest backup is its own: one
 * that it sent, or was told to carry on from. Otherwise an empty server, an out-of-date one or a
 * trial copy that was given the real one's settings would bury that one's backups.
 */
import { randomBytes } from 'node:crypto';
import type pg from 'pg';
import { StartupError } from '../../../platform/config/startup-error.js';
import { keyedHash } from './manifest.js';
import type { StoredBackup } from './store.js';

/** More than one, in case the store loses its latest. */
const NAMES_KEPT = 200;

export interface Identity {
  secret: string;
  database: string;
}

export async function identityOf(client: pg.Client): Promise<Identity> {
  await client.query(`INSERT INTO secrets VALUES ('backups', $1) ON CONFLICT DO NOTHING`, [
    randomBytes(32).toString('base64url'),
  ]);
  const sql = `SELECT value FROM secrets WHERE name = 'backups'`;
  const [{ value: secret }] = (await client.query(sql)).rows as [{ value: string }];
  return { secret, database: keyedHash(secret, 'database').slice(0, 8) };
}

/** `force` lets an earlier copy of the same database carry on. Nothing lets another database. */
export async function assertOwner(
  client: pg.Client,
  { database }: Identity,
  backups: StoredBackup[],
  force = false,
): Promise<void> {
  const latest = backups.at(-1);
  if (!latest) return;
  if (latest.database !== database) {
    throw new StartupError(
      `The store holds another database’s backups, up to ${latest.name}, so it was left untouched. If this server replaces that one, stop it and run: firstday store restore --key FILE --take-over --force. If not, give it another BACKUP_S3_PREFIX.`,
    );
  }
  const own = await client.query('SELECT FROM own_backups WHERE name = $1', [latest.name]);
  if (own.rowCount || force) return;
  throw new StartupError(
    `The store’s latest backup, ${latest.name}, came from another copy of this database, which may be in use or have newer work, so the store was left untouched. If this copy is the one to keep, stop any other and run: firstday store send --force`,
  );
}

/** Call it before the backup is written, so that a crash just after does not disown it. */
export async function claimName(client: pg.Client, name: string): Promise<void> {
  await client.query('INSERT INTO own_backups VALUES ($1)', [name]);
}

/** Call it only after a success, or failed attempts would push out the name that counts. */
export async function forgetOldNames(client: pg.Client, sent: string): Promise<void> {
  await client.query(
    `DELETE FROM own_backups WHERE name IN
       (SELECT name FROM own_backups WHERE name <> $1 ORDER BY name DESC OFFSET $2)`,
    [sent, NAMES_KEPT],
  );
}
