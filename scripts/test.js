import { prepare } from './lib/prepare.js';
import { fail, npm } from './lib/shell.js';

const CHECKS = [
  'check:format',
  'lint',
  'check:types',
  'check:imports',
  'check:api',
  'test:backend',
  'test:browser',
];

prepare();
// All of them run, so that one run shows everything that is wrong.
const failed = CHECKS.filter((script) => {
  console.log(`\n== npm run ${script}`);
  return !npm(['run', '--silent', script]);
});
if (failed.length > 0) fail(`\nFailed: ${failed.join(', ')}.`);
console.log('\nEvery check passed.');
