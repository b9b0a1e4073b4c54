import { createHash } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { DAY } from '../../backend/dist/shared/dates.js';
import { FIRST_MORNING } from './site.js';

/** A fault begins this often, if its target is free. Those with different targets overlap. */
const PACE = 2_000;
/** Time for work to begin again between two faults of one target. */
const REST = 1_500;
/** A fault that met no traffic is run again, up to this many times in all. */
const TRIES = 5;
/** A rare fault takes long, and is in only one round of this many. */
const RARELY = 10;
/** Days from the first Monday. The second is far enough on for reminders, and a business day follows each. */
const DAYS = [0, 3, 7, 8, 9, 10];
/** Of each flow on the first day. It gives every check something to look at. */
const STORIES = 3;

/** Rounds of every kind of fault, each round shuffled by the seed. */
export function orderOf(faults, count, seed) {
  const order = [];
  for (let round = 0; order.length < count && faults.length > 0; round++) {
    const place = ({ name }) => createHash('sha256').update(`${seed} ${round} ${name}`).digest();
    const dealt = faults.filter(({ isRare }) => !isRare || round % RARELY === 0);
    order.push(...dealt.sort((a, b) => place(a).compare(place(b))));
  }
  return order.slice(0, count);
}

/** Runs the faults, over several of the product's days. Returns how often each kind bit and missed. */
export async function harm(site, traffic, order) {
  const began = Date.now();
  const tally = Object.fromEntries(
    order.map(({ name }) => [name, { bit: 0, missed: 0, never: 0 }]),
  );
  const [targets, lingering] = [new Map(), []];
  let failure;

  async function run({ name, run: fault }, number) {
    const counts = tally[name];
    for (let tries = 0; tries < TRIES && !failure && !site.closing; tries++) {
      const seconds = Math.round((Date.now() - began) / 1_000);
      const line = `Fault ${number}${tries > 0 ? ' again' : ''}: ${name}.`;
      console.log(`${seconds} s, ${traffic.writes} writes, ${site.backlog} waiting. ${line}`);
      site.note('drill', line);
      const turn = counts.bit + counts.missed;
      const didBite = await fault({ site, traffic, turn, stays: (end) => lingering.push(end) });
      site.note('drill', `Fault ${number} is over.`);
      counts[didBite ? 'bit' : 'missed']++;
      await sleep(REST);
      if (didBite) return;
    }
    counts.never++;
  }

  const days = Math.min(DAYS.length, Math.max(2, Math.ceil(order.length / 30)));
  let day = 0;
  async function nextDay() {
    await traffic.untilTold(STORIES);
    const morning = FIRST_MORNING + DAYS[++day] * DAY;
    await traffic.whilePaused(() => site.tick(morning - site.now()));
  }

  for (const [at, fault] of order.entries()) {
    if (failure) break;
    if (Math.floor((at * days) / order.length) > day) await nextDay();
    const before = targets.get(fault.target) ?? Promise.resolve();
    const running = before.then(() => run(fault, at + 1));
    targets.set(
      fault.target,
      running.catch((error) => (failure ??= error)),
    );
    await sleep(PACE);
  }
  await Promise.all(targets.values());
  if (failure) throw failure;
  if (day === 0) await nextDay();
  await traffic.untilTold(STORIES + 2);

  const hasGivenUp = Promise.all(lingering).then(() => true);
  if (!(await Promise.race([hasGivenUp, sleep(120_000, false, { ref: false })]))) {
    traffic.surprises.push('Firstday is still waiting for a service that hangs');
    for (const line of Object.values(site.lines)) line.hangUp();
  }
  return Object.fromEntries(Object.entries(tally).sort(([a], [b]) => a.localeCompare(b)));
}
