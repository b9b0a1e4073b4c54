// Measures the built product at `--leads` and a tenth of that. Words after `--` choose what to run,
// such as `today`. `--keep <folder>` keeps the seeded data there, for the next run.
import { mkdtempSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { prepare } from './lib/prepare.js';
import { fail } from './lib/shell.js';

const { values: options, positionals: words } = parseArgs({
  options: { leads: { type: 'string', default: '100000' }, keep: { type: 'string' } },
  allowPositionals: true,
});
if (!['100000', '1000000'].includes(options.leads))
  fail('There are targets for --leads 100000 and --leads 1000000 only.');

prepare();
const { OWNER, Product } = await import('./lib/product.js');
const { consoleKilobytes } = await import('./bench/console-size.js');
const { makeDataFolder, withDatabase } = await import('./bench/data-folder.js');
const { median } = await import('./bench/figures.js');
const { measureIdle } = await import('./bench/idle.js');
const { measureLatency } = await import('./bench/latency.js');
const { measureThroughput } = await import('./bench/throughput.js');

const SIZES = [options.leads / 10, Number(options.leads)];
const isMillion = options.leads === '1000000';
/** Its CPU times vary by this much from one run to the next. */
const IDLE_MAY_GROW = 1.2;
const keep = options.keep && resolve(process.env.INIT_CWD ?? '', options.keep);
const isWanted = ({ name }) =>
  words.length === 0 || words.some((word) => name.toLowerCase().includes(word));

/** On the embedded PostgreSQL, as `npm start` runs it, so that a restart includes that one's. */
async function measure(leads) {
  const scratch = mkdtempSync(join(tmpdir(), 'firstday-'));
  const DATA_DIR = join(scratch, 'data');
  // Every enquiry mails its alert, as the baseline's does.
  const env = {
    DATA_DIR,
    QUIET_ALERTS: 'false',
    PUBLIC_RATE_LIMIT: '100000000',
    LOG_LEVEL: 'info',
  };
  const product = new Product();
  try {
    await makeDataFolder(DATA_DIR, leads, env, keep);
    await product.start(env);
    await product.signIn(OWNER);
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
    return await withDatabase(DATA_DIR, async (db, url) => ({
      idle:
        isMillion && isWanted({ name: 'idle minute' })
          ? await measureIdle(product, db, DATA_DIR)
          : [],
      latency: await measureLatency(product, db, isWanted, isMillion),
      throughput: isMillion ? [] : await measureThroughput(product, db, url, isWanted),
      process: [
        { name: 'Idle, MB', value: idle, target: 200 },
        { name: 'Peak under load, MB', value: product.megabytes().peak, target: 350 },
        { name: 'Ready after a restart, s', value: Number(median(starts).toFixed(1)), target: 3 },
      ],
    }));
  } finally {
    await product.remove();
    rmSync(scratch, { recursive: true });
  }
}

console.log(`Node ${process.versions.node} on ${cpus().length} cores of ${cpus()[0].model}`);
const results = [];
for (const leads of SIZES) {
  console.log(`\n${leads.toLocaleString('en-AU')} leads`);
  results.push(await measure(leads));
  for (const table of Object.values(results.at(-1))) if (table.length > 0) console.table(table);
}
const [small, large] = results;
const script = {
  name: 'Console’s first script, gzipped kB',
  value: consoleKilobytes(),
  target: 300,
};
console.table([script]);

const missed = [
  ...large.throughput.filter(({ ratio, target }) => ratio < target),
  ...large.latency.filter(
    ({ 'p95 ms': p95, target, mayGrow = Infinity }, at) =>
      p95 >= target || p95 > mayGrow * small.latency[at]['p95 ms'],
  ),
  ...large.idle.filter(({ value }, at) => value > IDLE_MAY_GROW * small.idle[at].value),
  ...[...large.process, script].filter(({ value, target }) => value > target),
];
console.log(
  missed.length > 0
    ? `Missed: ${missed.map(({ name }) => name).join('; ')}.`
    : 'Every target was met.',
);
process.exitCode = Number(missed.length > 0);
