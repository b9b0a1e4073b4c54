// Measures the built product at two sizes. Words after `--` choose what to run, such as `today`.
import { mkdtempSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { prepare } from './lib/prepare.js';

prepare();
const { default: pg } = await import('pg');
const { startEmbeddedPostgres } =
  await import('../backend/dist/platform/database/embedded/embedded-postgres.js');
const { Product } = await import('./lib/product.js');
const { consoleKilobytes } = await import('./bench/console-size.js');
const { median } = await import('./bench/figures.js');
const { measureLatency } = await import('./bench/latency.js');
const { seed } = await import('./bench/seed.js');
const { measureThroughput } = await import('./bench/throughput.js');

const SIZES = [10_000, 100_000];
const words = process.argv.slice(2);
const isWanted = ({ name }) =>
  words.length === 0 || words.some((word) => name.toLowerCase().includes(word));

/** On the embedded PostgreSQL, as `npm start` runs it, so that a restart includes that one's. */
async function measure(leads) {
  const DATA_DIR = mkdtempSync(join(tmpdir(), 'firstday-'));
  // Every enquiry mails its alert, as the baseline's does.
  const env = {
    DATA_DIR,
    QUIET_ALERTS: 'false',
    PUBLIC_RATE_LIMIT: '100000000',
    LOG_LEVEL: 'info',
  };
  const product = new Product();
  async function withDatabase(work) {
    const { url } = await startEmbeddedPostgres(DATA_DIR, { mayShare: true });
    const db = new pg.Client(url);
    await db.connect();
    return work(db, url).finally(() => db.end());
  }
  try {
    await product.startWithOwner(env);
    await withDatabase((db) => seed(db, leads));
    const starts = [];
    while (starts.length < 3) {
      await product.stop();
      const began = performance.now();
      await product.start(env);
      starts.push((performance.now() - began) / 1_000);
    }
    // Long enough for each of its schedules to have run.
    await product.call('GET', 'admin/today');
    await fetch(product.url);
    await sleep(isWanted({ name: 'memory' }) ? 62_000 : 0);
    const idle = product.megabytes().now;
    return await withDatabase(async (db, url) => ({
      latency: await measureLatency(product, db, isWanted),
      throughput: await measureThroughput(product, db, url, isWanted),
      process: [
        { name: 'Idle, MB', value: idle, target: 200 },
        { name: 'Peak under load, MB', value: product.megabytes().peak, target: 350 },
        { name: 'Ready after a restart, s', value: Number(median(starts).toFixed(1)), target: 3 },
      ],
    }));
  } finally {
    await product.remove();
    rmSync(DATA_DIR, { recursive: true });
  }
}

console.log(`Node ${process.versions.node} on ${cpus().length} cores of ${cpus()[0].model}`);
const results = [];
for (const leads of SIZES) {
  console.log(`\n${leads.toLocaleString('en-AU')} leads`);
  results.push(await measure(leads));
  for (const table of Object.values(results.at(-1))) console.table(table);
}
const [small, large] = results;
const script = {
  name: 'Console’s first script, gzipped kB',
  value: consoleKilobytes(),
  target: 400,
};
console.table([script]);

const missed = [
  ...large.throughput.filter(({ ratio, target }) => ratio < target),
  ...large.latency.filter(
    ({ 'p95 ms': p95, target, mayGrow = Infinity }, at) =>
      p95 >= target || p95 > mayGrow * small.latency[at]['p95 ms'],
  ),
  ...[...large.process, script].filter(({ value, target }) => value > target),
];
console.log(
  missed.length > 0
    ? `Missed: ${missed.map(({ name }) => name).join('; ')}.`
    : 'Every target was met.',
);
process.exitCode = Number(missed.length > 0);
