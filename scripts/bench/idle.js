// What a minute costs with nobody using the product: its schedules, and the worker's polling.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { catchUp, untilHalfMinute } from './data-folder.js';
import { median } from './figures.js';

const MINUTES = 3;

/** Linux only. It includes children that have ended. A tick is 10 ms. */
function cpuMilliseconds(pid) {
  if (process.platform !== 'linux') return NaN;
  const fields = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1].split(' ');
  return fields.slice(11, 15).reduce((sum, ticks) => sum + ticks * 10, 0);
}

/** The server's first process, and all of its others. */
function postgresMilliseconds(folder) {
  if (process.platform !== 'linux') return NaN;
  const [pid] = readFileSync(join(folder, 'postgres/postmaster.pid'), 'utf8').split('\n');
  const children = readFileSync(`/proc/${pid}/task/${pid}/children`, 'utf8').trim().split(' ');
  try {
    return [pid, ...children].reduce((sum, one) => sum + cpuMilliseconds(one), 0);
  } catch (error) {
    if (!['ENOENT', 'ESRCH'].includes(error.code)) throw error;
    // One has just ended, and is now counted in the first.
    return postgresMilliseconds(folder);
  }
}

const READ = `
  SELECT (SELECT sum(heap_blks_hit + heap_blks_read + coalesce(idx_blks_hit + idx_blks_read, 0)) FROM pg_statio_user_tables)::float AS pages,
    ((SELECT sum(seq_tup_read) FROM pg_stat_user_tables) + (SELECT sum(idx_tup_read) FROM pg_stat_user_indexes))::float AS rows`;

export async function measureIdle(product, db, folder) {
  async function totals() {
    const { pages, rows } = (await db.query(READ)).rows[0];
    return {
      'Idle minute, Node’s CPU ms': cpuMilliseconds(product.process.pid),
      'Idle minute, PostgreSQL’s CPU ms': postgresMilliseconds(folder),
      'Idle minute, pages read': pages,
      'Idle minute, rows read': rows,
    };
  }
  await catchUp(db);
  await untilHalfMinute();
  const readings = [await totals()];
  while (readings.length <= MINUTES) {
    await sleep(60_000);
    readings.push(await totals());
  }
  // Some schedules search only after a change, so one minute of that is shown beside the others.
  await product.call('POST', 'admin/candidates', { fullName: 'Sam Okafor' });
  await sleep(60_000);
  const last = await totals();
  return Object.keys(last).map((name) => ({
    name,
    value: median(readings.slice(1).map((reading, at) => reading[name] - readings[at][name])),
    'after a change': last[name] - readings.at(-1)[name],
  }));
}
