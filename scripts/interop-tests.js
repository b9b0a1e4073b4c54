// Tests against other people's programs, which `npm test` does without.
import { delimiter } from 'node:path';
import { prepare } from './lib/prepare.js';
import { findSeaweed } from './lib/seaweed.js';
import { fail, npm } from './lib/shell.js';
import { installFromSystem, onPath } from './lib/system-packages.js';

const PROGRAMS = [
  {
    program: 'pdfsig',
    name: 'poppler-utils',
    namesByManager: { zypper: 'poppler-tools', pacman: 'poppler' },
  },
  { program: 'pgbouncer', name: 'pgbouncer' },
  {
    program: 'dovecot',
    name: 'dovecot-imapd',
    namesByManager: { dnf: 'dovecot', zypper: 'dovecot', pacman: 'dovecot' },
  },
];

// Debian keeps servers there, off an ordinary user's path.
process.env.PATH += `${delimiter}/usr/sbin`;
const missing = () => PROGRAMS.filter(({ program }) => onPath(program).length === 0);

for (const { name, namesByManager } of missing()) installFromSystem(name, namesByManager);
if (missing().length > 0) {
  const list = missing().map(({ program, name }) => `${program} (in the package ${name})`);
  fail(`These tests need ${list.join(' and ')}. Install what is missing, or run them as root.`);
}

prepare();
findSeaweed();
const args = ['--roots=interop', ...process.argv.slice(2)];
process.exit(npm(['run', '--silent', 'test:backend', '--', ...args]) ? 0 : 1);
