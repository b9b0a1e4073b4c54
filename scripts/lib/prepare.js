// Runs before anything is installed, so it may use only what Node itself has.
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fail, npm, ROOT } from './shell.js';

const FRONT_END_INPUTS = ['backend/src/shared', 'package-lock.json', 'tsconfig.base.json'];
const BUILDS = {
  backend: { output: 'dist/app/main.js', inputs: ['package-lock.json', 'tsconfig.base.json'] },
  'public-site': { output: 'dist/server/entry-server.js', inputs: FRONT_END_INPUTS },
  'admin-console': { output: 'dist/index.html', inputs: FRONT_END_INPUTS },
};
const NOT_INPUTS = /^(node_modules|dist|test|interop|generated|templates)$|\.spec\.ts$/;

/** By content, since a checkout or a copy gives files new times. */
function fingerprint(paths) {
  const hash = createHash('sha256');
  const add = (path) => {
    const full = join(ROOT, path);
    if (statSync(full).isDirectory()) {
      const names = readdirSync(full).filter((name) => !NOT_INPUTS.test(name));
      for (const name of names.sort()) add(join(path, name));
    } else {
      hash.update(`${path}\0`).update(readFileSync(full));
    }
  };
  paths.forEach(add);
  return hash.digest('hex');
}

/** The stamp is written last, so that a step that was interrupted runs again. */
function unlessCurrent(stamp, output, expected, step) {
  const stampFile = join(ROOT, stamp);
  const isCurrent =
    existsSync(join(ROOT, output)) &&
    existsSync(stampFile) &&
    readFileSync(stampFile, 'utf8') === expected;
  if (isCurrent) return;
  rmSync(stampFile, { force: true });
  step();
  writeFileSync(stampFile, expected);
}

export function install() {
  const expected = `${fingerprint(['package-lock.json'])} ${process.platform} ${process.arch}`;
  unlessCurrent('node_modules/.installed', 'node_modules/@firstday/backend', expected, () => {
    console.log('Installing dependencies. This takes a few minutes, the first time only.');
    // Nothing here needs an install script, and the build tools are needed even in production.
    const flags = [
      '--include=dev',
      '--ignore-scripts',
      '--no-audit',
      '--no-fund',
      '--loglevel=error',
    ];
    if (!npm(['ci', '--global=false', ...flags]))
      fail('The dependencies could not be installed; npm says why above.');
  });
}

export function build(workspaces = Object.keys(BUILDS)) {
  for (const workspace of workspaces) {
    const { output, inputs } = BUILDS[workspace];
    const expected = fingerprint([workspace, ...inputs]);
    unlessCurrent(`${workspace}/dist/.built`, `${workspace}/${output}`, expected, () => {
      console.log(`Building ${workspace}.`);
      const env = { ...process.env, NODE_ENV: 'production' };
      // Inside `npm install --global`, npm would otherwise refuse to look at workspaces.
      if (!npm(['run', '--silent', '--global=false', 'build', '-w', workspace], { env })) {
        fail(`The build of ${workspace} failed; the reason is above.`);
      }
    });
  }
}

export function prepare(workspaces) {
  install();
  build(workspaces);
}
