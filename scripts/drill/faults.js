import { setTimeout as sleep } from 'node:timers/promises';

async function killAndRestart(site, which) {
  await site.kill(which);
  await site.start(which);
}

async function whileMailIs(mood, { mailbox }, work) {
  mailbox.mood = mood;
  await work();
  mailbox.mood = 'well';
}

/** Each does its harm, and ends with everything running again. */
export const FAULTS = {
  'kill -9 of a process': (site, round) => killAndRestart(site, round % 2),
  'PostgreSQL restarts': (site) => site.restartDatabase('SIGINT'),
  'the mail server refuses': (site) => whileMailIs('refusing', site, () => sleep(5_000)),
  'kill -9 of PostgreSQL': (site) => site.restartDatabase('SIGKILL'),
  'the mail server vanishes': async ({ mailbox }) => {
    await mailbox.close();
    await sleep(5_000);
    await mailbox.open();
  },
  'the mail server stalls, and a process is killed holding messages': (site, round) =>
    whileMailIs('stalling', site, () =>
      sleep(3_000).then(() => killAndRestart(site, (round + 1) % 2)),
    ),
};
