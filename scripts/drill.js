// Keeps two processes busy through repeated faults, then checks that nothing was lost or doubled.
import { setTimeout as sleep } from 'node:timers/promises';
import { prepare } from './lib/prepare.js';

prepare();
const { HOUR, MINUTE } = await import('../backend/dist/shared/dates.js');
const { backlog, check } = await import('./drill/checks.js');
const { FAULTS } = await import('./drill/faults.js');
const { Site } = await import('./drill/site.js');
const { Traffic } = await import('./drill/traffic.js');

const isShort = process.argv.includes('--short');
/** A short drill has one step in which to reach the reminders, three days on. */
const STEP = (isShort ? 73 : 25) * HOUR;
const AT_LEAST = isShort
  ? { rounds: 2, faults: 12, writes: 100 }
  : { rounds: 5, faults: 20, writes: 5_000 };
const AT_MOST = { faulting: 8 * MINUTE, recovering: 6 * MINUTE };
const CALLERS = 6;

const site = new Site();
const traffic = new Traffic(site);
const secondsSince = (time) => Math.round((Date.now() - time) / 1_000);

async function harm() {
  const began = Date.now();
  let faults = 0;
  for (let round = 0; round < AT_LEAST.rounds || traffic.writes < AT_LEAST.writes; round++) {
    if (Date.now() > began + AT_MOST.faulting) break;
    // A new day, before its faults and never after, as that would cut short the waits that they cause.
    if (round > 0) site.tick(STEP);
    for (const [name, fault] of Object.entries(FAULTS)) {
      await sleep(3_000);
      await fault(site, round);
      console.log(
        `${secondsSince(began)} s, ${traffic.writes} writes. Fault ${++faults}: ${name}.`,
      );
    }
  }
  return faults;
}

try {
  await site.open();
  await traffic.setUp();
  const callers = Array.from({ length: CALLERS }, () => traffic.run());
  const faults = await harm().finally(() => (traffic.isStopping = true));
  const recovered = Date.now();
  await Promise.all(callers);
  while ((await backlog(site, traffic.day(0))) > 0 && Date.now() < recovered + AT_MOST.recovering)
    await sleep(1_000);
  const caughtUpIn = secondsSince(recovered);

  const { faults: broken, made } = await check(site, traffic);
  broken['It ran long enough'] =
    faults >= AT_LEAST.faults && traffic.writes >= AT_LEAST.writes ? [] : ['No'];
  console.table({
    fault: faults,
    'acknowledged write': traffic.writes,
    'retried request': traffic.retries,
    ...made,
    'seconds to catch up': caughtUpIn,
  });
  for (const [rule, records] of Object.entries(broken)) {
    console.log(
      records.length === 0
        ? `ok      ${rule}`
        : `FAILED  ${rule}: ${records.length}, such as ${JSON.stringify(records.slice(0, 3))}`,
    );
  }
  for (const line of site.serverErrors.slice(0, 3)) console.log(line);
  process.exitCode = Number(Object.values(broken).flat().length > 0);
} finally {
  await site.remove();
}
