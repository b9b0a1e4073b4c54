import type { BackupStore } from '../../../platform/config/backup-store.js';
import { messageOf, StartupError } from '../../../platform/config/startup-error.js';
import { LOCKS } from '../../../platform/database/locks.js';
import type { Progress } from '../backup-file.js';
import { type JobName, type Outcome, placeOf, recordJob } from '../backup-jobs.js';
import { NO_TIME_LIMITS } from '../catalogue.js';
import { withClient } from '../snapshot.js';
import { prune } from './prune.js';
import { DamagedObjects, readBack } from './read-back.js';
import { sendBackup } from './send.js';
import { Damaged, Store } from './store.js';

export type StoreJob = Exclude<JobName, 'checkNightly'>;

interface Run {
  url: string;
  settings: BackupStore;
  now: Date;
  force?: boolean;
  signal: AbortSignal;
  onProgress?: Progress;
}

/** Does a job and records it. Returns nothing if another process of this database is at the store. */
export function runStoreJob(job: StoreJob, run: Run): Promise<Outcome | undefined> {
  return withClient(run.url, async (holder) => {
    // The transaction only holds the lock, which a pooler would not keep outside one.
    await holder.query(`BEGIN; ${NO_TIME_LIMITS}`);
    const { rows } = await holder.query<{ isOurs: boolean }>(
      'SELECT pg_try_advisory_xact_lock($1) AS "isOurs"',
      [LOCKS.backupStore],
    );
    if (!rows[0]?.isOurs) return undefined;
    const lockLost = new AbortController();
    holder.on('error', (error) => lockLost.abort(error));
    const signal = AbortSignal.any([run.signal, lockLost.signal]);
    const outcome = await Store.use(run.settings, signal, (store) => perform(job, store, run));
    // Closing the connection would free it too, but not before the next job might ask.
    await holder.query('ROLLBACK');
    return outcome;
  });
}

async function perform(job: StoreJob, store: Store, run: Run, damaged?: string[]) {
  const { url, now, onProgress } = run;
  const outcome = await {
    send: () => sendBackup(store, url, { ...run, damaged }),
    check: () => checkAndRepair(store, run),
    prune: () => prune(store, url, now, onProgress),
  }[job]();
  const place = placeOf(store.settings);
  await withClient(url, (client) => recordJob(client, { job, place, doneAt: now, outcome }));
  return outcome;
}

/** Damage is still a failure once it is made good, since a store that loses things needs looking at. */
async function checkAndRepair(store: Store, run: Run): Promise<Outcome> {
  try {
    const latest = (await store.backups()).at(-1);
    if (!latest) throw new Damaged(`There are no backups at ${store.settings.address}.`);
    return await readBack(store, latest, run.onProgress);
  } catch (error) {
    if (!(error instanceof Damaged)) throw error;
    const names = error instanceof DamagedObjects ? error.names : [];
    const sequel = await perform('send', store, run, names).then(
      ({ backup }) => `A new backup, ${backup}, has been sent in its place.`,
      (cause: unknown) => `A new backup could not be sent in its place. ${messageOf(cause)}`,
    );
    throw new StartupError(`${error.message} ${sequel}`);
  }
}
