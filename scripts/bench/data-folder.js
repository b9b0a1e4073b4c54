// The seeded data that the benchmark runs on.
import { cpSync, existsSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';
import { startEmbeddedPostgres } from '../../backend/dist/platform/database/embedded/embedded-postgres.js';
import { Product } from '../lib/product.js';
import { seed } from './seed.js';

const HOUR = 3_600_000;

/** Connects to the database of a folder that the product is running on. */
export async function withDatabase(folder, work) {
  const { url } = await startEmbeddedPostgres(folder, { mayShare: true });
  const db = new pg.Client(url);
  await db.connect();
  return work(db, url).finally(() => db.end());
}

/** The schedules run on the minute, so this is as far from them as can be. */
export const untilHalfMinute = () => sleep(60_000 - ((Date.now() + 30_000) % 60_000));

async function untilNoTaskIsDue(db) {
  const due = `SELECT FROM firstday_tasks.job WHERE state = 'active' OR start_after < now() LIMIT 1`;
  while ((await db.query(due)).rowCount > 0) await sleep(1_000);
}

/** Waits for a run of the schedules, and for all that it found to be done. */
export async function catchUp(db) {
  await sleep(65_000 - (Date.now() % 60_000));
  await untilNoTaskIsDue(db);
}

/** Migrates the folder. What the seed leaves due, and the night's backup, would otherwise be done while timing. */
async function bringUpToDate(folder, env) {
  const stamp = join(folder, 'caught-up');
  const isRecent = Date.now() - statSync(stamp, { throwIfNoEntry: false })?.mtimeMs < HOUR;
  const product = new Product();
  try {
    await product.start({ ...env, DATA_DIR: folder });
    if (isRecent) return;
    await withDatabase(folder, async (db) => {
      await catchUp(db);
      await db.query('VACUUM ANALYZE');
    });
    writeFileSync(stamp, '');
  } finally {
    await product.remove();
  }
}

/** Fills `folder`. With `keep`, it is a copy of the one kept there, as a run adds enquiries. */
export async function makeDataFolder(folder, leads, env, keep) {
  const seeded = keep ? join(keep, String(leads)) : folder;
  if (!existsSync(seeded)) {
    console.log('Seeding.');
    const draft = `${seeded}.new`;
    rmSync(draft, { recursive: true, force: true });
    await seed(draft, leads);
    renameSync(draft, seeded);
  }
  await bringUpToDate(seeded, env);
  if (keep) cpSync(seeded, folder, { recursive: true });
}
