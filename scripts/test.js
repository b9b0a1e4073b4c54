import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { constants, setPriority } from 'node:os';
import { build, install } from './lib/prepare.js';
import { fail, ROOT } from './lib/shell.js';

const CHECKS = ['check:types', 'check:format', 'check:imports', 'check:api'];
const SUITES = ['test:backend', 'test:browser'];

// All of them run, so that one run shows everything that is wrong.
const failed = [];

const start = (script, stdio) => spawn('npm', ['run', '--silent', script], { cwd: ROOT, stdio });

async function finish(script, child) {
  const [status] = await once(child, 'close');
  if (status !== 0) failed.push(script);
}

/** At the lowest priority, so that it takes only the processor time that the suites leave idle. */
async function check(script) {
  const child = start(script, 'pipe');
  setPriority(child.pid, constants.priority.PRIORITY_LOW);
  let output = '';
  for (const stream of [child.stdout, child.stderr])
    stream.setEncoding('utf8').on('data', (text) => (output += text));
  await finish(script, child);
  console.log(`\n== npm run ${script}\n${output}`.trimEnd());
}

async function runSuite(script) {
  console.log(`\n== npm run ${script}`);
  await finish(script, start(script, 'inherit'));
}

async function inTurn(scripts, run) {
  for (const script of scripts) await run(script);
}

install();
const linting = check('lint');
build();
await Promise.all([linting, inTurn(CHECKS, check), inTurn(SUITES, runSuite)]);
if (failed.length > 0) fail(`\nFailed: ${failed.join(', ')}.`);
console.log('\nEvery check passed.');
