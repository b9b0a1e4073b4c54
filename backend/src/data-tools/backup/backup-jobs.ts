/** What each recurring job last achieved. Only successes are here, as the task queue has the failures. */
import type pg from 'pg';
import type { BackupStore } from '../../platform/config/backup-store.js';

export type JobName = 'send' | 'check' | 'prune' | 'checkNightly';

export interface Outcome {
  backup: string;
  /** Those that the backup has, or that were pruned. A nightly backup is one. */
  objects: number;
  bytes: number;
  /** What the store did not have already. */
  sentBytes?: number;
}

/** What was done for another address, or for other keys, says nothing about these. */
export const placeOf = ({ address, recipients }: BackupStore): string =>
  [address, ...recipients].join(' ');

export async function recordJob(
  client: pg.Client,
  done: { job: JobName; place: string; doneAt: Date; outcome: Outcome },
): Promise<void> {
  await client.query(
    `INSERT INTO backup_jobs (job, place, done_at, outcome) VALUES ($1, $2, $3, $4)
     ON CONFLICT (job) DO UPDATE SET place = $2, done_at = $3, outcome = $4`,
    [done.job, done.place, done.doneAt, done.outcome],
  );
}
