// Keeps two processes busy through repeated faults, then checks that nothing was lost or doubled.
import { randomInt } from 'node:crypto';
import { register } from 'node:module';
import { parseArgs } from 'node:util';
import { prepare } from './lib/prepare.js';
import { fail } from './lib/shell.js';

function readOptions() {
  const [text, flag] = [{ type: 'string' }, { type: 'boolean' }];
  const options = { faults: text, seed: text, callers: text, only: text, skip: text };
  try {
    const { values } = parseArgs({ options: { ...options, short: flag, keep: flag } });
    for (const name of ['faults', 'seed', 'callers'].filter((one) => one in values)) {
      if (!/^[1-9]\d*$/.test(values[name]))
        throw new Error(`--${name} takes a whole number from 1.`);
      values[name] = Number(values[name]);
    }
    for (const name of ['only', 'skip']) values[name] &&= new RegExp(values[name], 'i');
    return values;
  } catch (error) {
    return fail(error.message);
  }
}

const { short, only, skip, keep, seed = randomInt(1, 1e6), callers = 6, ...given } = readOptions();
prepare();
// The stand-ins for outside services are the tests' own.
register('../backend/test/support/typescript-hooks.js', import.meta.url);
const { catchUp } = await import('./drill/catch-up.js');
const { check } = await import('./drill/checks.js');
const { FAULTS } = await import('./drill/faults.js');
const { FLOWS } = await import('./drill/flows/index.js');
const { harm, orderOf } = await import('./drill/harm.js');
const { Site } = await import('./drill/site.js');
const { Traffic } = await import('./drill/traffic.js');

const wanted = FAULTS.filter(({ name }) => (only?.test(name) ?? true) && !skip?.test(name));
if (wanted.length === 0)
  fail('No fault is left to run. Their names are in scripts/drill/faults.js.');

const site = new Site();
const traffic = new Traffic(site, FLOWS);
let hasFailed = true;
for (const signal of ['SIGINT', 'SIGTERM'])
  process.on(signal, () => void site.close({ isKept: false }).finally(() => process.exit(130)));

try {
  await site.open();
  const possible = wanted.filter(({ needs }) => !site.lacks[needs]);
  const count = given.faults ?? (short ? possible.length : 200);
  const order = orderOf(possible, count, seed);
  console.log(`${order.length} faults, in the order of --seed ${seed}.`);

  await traffic.start(callers);
  const tally = await harm(site, traffic, order);
  await traffic.stop();
  const caughtUp = await catchUp(site);
  const { made, results } = await check(site, traffic, tally);

  console.table(tally);
  console.table({
    fault: order.length,
    'acknowledged write': traffic.writes,
    'retried request': traffic.retries,
    ...made,
    'repeat under the same Message-ID': site.mailbox.repeats,
    ...caughtUp,
  });
  for (const [rule, records] of Object.entries(results)) {
    console.log(
      records.length === 0
        ? `ok       ${rule}`
        : `FAILED   ${rule}: ${records.length}, such as ${JSON.stringify(records.slice(0, 3))}`,
    );
  }
  for (const fault of FAULTS.filter(({ name }) => !tally[name])) {
    const why = (wanted.includes(fault) && site.lacks[fault.needs]) || 'it was not asked for';
    console.log(`NOT RUN  ${fault.name}: ${why}`);
  }
  hasFailed = Object.values(results).flat().length > 0;
  const isWhole = possible.length === wanted.length;
  if (!isWhole) console.log('This machine cannot run every fault. To do without, use --skip.');
  process.exitCode = hasFailed ? 1 : isWhole ? 0 : 2;
} catch (error) {
  console.error(error);
  process.exitCode = 1;
}
await site.close({ isKept: hasFailed || keep });
// A story that was under way when the drill itself failed would go on trying.
process.exit();
