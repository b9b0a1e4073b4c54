import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { succeeds } from './shell.js';

const INSTALLS = {
  'apt-get': [['update'], ['install', '-y', '--no-install-recommends']],
  dnf: [['install', '-y']],
  zypper: [['--non-interactive', 'install']],
  pacman: [['-Sy', '--noconfirm']],
};

export const onPath = (name) =>
  (process.env.PATH ?? '')
    .split(delimiter)
    .map((folder) => join(folder, name))
    .filter(existsSync);

/** Does nothing unless it is root. `namesByManager` is for a system that calls it something else. */
export function installFromSystem(name, namesByManager = {}) {
  const manager = Object.keys(INSTALLS).find((one) => onPath(one).length > 0);
  if (!manager || process.getuid?.() !== 0) return;
  console.log(`Installing ${name} with ${manager}.`);
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  const steps = INSTALLS[manager];
  for (const step of steps) {
    const packages = step === steps.at(-1) ? [namesByManager[manager] ?? name] : [];
    succeeds(manager, [...step, ...packages], { env });
  }
}
