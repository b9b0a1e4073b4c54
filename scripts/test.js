import { execFile } from 'node:child_process';
import { prepare } from './lib/prepare.js';
import { fail, npm, ROOT } from './lib/shell.js';

/** Each of these uses one core, so two lines of them run side by side. */
const CHECKS = [['lint'], ['check:types', 'check:format', 'check:imports', 'check:api']];
const SUITES = ['test:backend', 'test:browser'];

// All of them run, so that one run shows everything that is wrong.
const failed = [];

const check = (script) =>
  new Promise((resolve) => {
    execFile(
      'npm',
      ['run', '--silent', script],
      { cwd: ROOT, maxBuffer: Infinity },
      (error, ...output) => {
        console.log(`\n== npm run ${script}\n${output.join('')}`.trimEnd());
        if (error) failed.push(script);
        resolve();
      },
    );
  });

prepare();
await Promise.all(
  CHECKS.map(async (line) => {
    for (const script of line) await check(script);
  }),
);
for (const script of SUITES) {
  console.log(`\n== npm run ${script}`);
  if (!npm(['run', '--silent', script])) failed.push(script);
}
if (failed.length > 0) fail(`\nFailed: ${failed.join(', ')}.`);
console.log('\nEvery check passed.');
