import { spawnSync } from 'node:child_process';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = join(dirname(fileURLToPath(import.meta.url)), '..', '..');

export function fail(sentence) {
  console.error(sentence);
  process.exit(1);
}

/** Runs a program in the project's root, and returns whether it succeeded. */
export function succeeds(command, args, options = {}) {
  const { status, signal } = spawnSync(command, args, { cwd: ROOT, stdio: 'inherit', ...options });
  if (signal === 'SIGINT') process.exit(130);
  return status === 0;
}

export const npm = (args, options) => succeeds('npm', args, options);
