// Times the console in a slowed Chromium. Words after `--` choose journeys, such as `today`.
import { cpus } from 'node:os';
import { resolve } from 'node:path';
import { median } from './bench/figures.js';
import { findChromium } from './lib/chromium.js';
import { prepare } from './lib/prepare.js';

prepare();
const { withAgency } = await import('./bench/browser/agency.js');
const { today, records, queue, search } = await import('./bench/browser/journeys.js');
const { Visitor } = await import('./bench/browser/visitor.js');

const ROUNDS = Number(process.env.ROUNDS ?? 3);
const TARGETS = {
  'Today, cold': 2_000,
  'Today, warm': 1_000,
  // It includes the pause that shows that the typing has stopped.
  'Search results, from the last key': null,
};
const USUAL_TARGET = 200;

const words = process.argv.slice(2);
const journeys = [today, records, queue, search].filter(
  ({ name }) => words.length === 0 || words.includes(name),
);
if (journeys.length === 0) throw new Error('Choose from today, records, queue and search.');

const executablePath = await findChromium();
const timings = new Map();
const note = (name, times) => timings.set(name, [...(timings.get(name) ?? []), times]);

await withAgency(process.env.KEEP_IN && resolve(process.env.KEEP_IN), async (product, roleId) => {
  // The server has been running for a while when staff come to it.
  await product.call('GET', 'admin/today');
  for (let round = 0; round < ROUNDS; round++) {
    const visitor = await new Visitor().start(product.url, executablePath);
    try {
      for (const journey of journeys) await journey(visitor, note, { product, roleId });
    } finally {
      await visitor.stop();
    }
  }
});

const table = [...timings].map(([name, runs]) => {
  const of = (part) => runs.map((run) => Math.round(run[part]));
  return {
    name,
    runs: runs.length,
    'median ms': median(of('shown')),
    'slowest ms': Math.max(...of('shown')),
    target: name in TARGETS ? TARGETS[name] : USUAL_TARGET,
    'all parts, ms': median(of('whole')),
    'longest pause, ms': median(of('blocked')),
  };
});
console.log(`Node ${process.versions.node} on ${cpus().length} cores of ${cpus()[0].model}`);
console.table(table);

const missed = table.filter((line) => line.target && line['median ms'] >= line.target);
console.log(
  missed.length > 0
    ? `Missed: ${missed.map(({ name }) => name).join('; ')}.`
    : 'Every target was met.',
);
process.exitCode = Number(missed.length > 0);
