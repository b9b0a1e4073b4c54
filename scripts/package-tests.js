// Installs Firstday as an operator would, each way into an empty folder, and tests that copy.
import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { prepare } from './lib/prepare.js';
import { fail, npm, ROOT } from './lib/shell.js';

prepare();
const folder = mkdtempSync(join(tmpdir(), 'firstday-package-'));
process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
if (!npm(['pack', '--loglevel=error', '--pack-destination', folder])) fail('npm pack failed.');

const SOURCES = {
  tarball: join(folder, readdirSync(folder)[0]),
  // This one has what is committed, and no more.
  git: `git+${pathToFileURL(ROOT).href}`,
};
for (const [kind, source] of Object.entries(SOURCES)) {
  console.log(`\n== Installing from ${source}`);
  const cwd = mkdtempSync(join(folder, kind));
  const flags = ['--prefix', cwd, '--no-audit', '--no-fund', '--loglevel=error'];
  if (!npm(['install', ...flags, source], { cwd })) fail(`Installing from ${kind} failed.`);
  const env = { ...process.env, FIRSTDAY_COMMAND: join(cwd, 'node_modules/.bin/firstday') };
  if (!npm(['run', '--silent', 'test:browser', '--', 'main-job', 'command'], { env })) {
    fail(`The copy from ${kind} failed its tests.`);
  }
}
