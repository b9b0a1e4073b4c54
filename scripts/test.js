import { execFile } from 'node:child_process';
import { build, install } from './lib/prepare.js';
import { fail, npm, ROOT } from './lib/shell.js';

const CHECKS = ['check:types', 'check:format', 'check:imports', 'check:api'];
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

install();
// It takes one core for about as long as the build and the other checks take the other.
const linting = check('lint');
build();
for (const script of CHECKS) await check(script);
await linting;
for (const script of SUITES) {
  console.log(`\n== npm run ${script}`);
  if (!npm(['run', '--silent', script])) failed.push(script);
}
if (failed.length > 0) fail(`\nFailed: ${failed.join(', ')}.`);
console.log('\nEvery check passed.');
