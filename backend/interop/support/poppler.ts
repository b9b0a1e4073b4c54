import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** What one of Poppler's programs prints. In `args`, a buffer stands for a file with its bytes. */
export function poppler(program, ...args) {
  const folder = mkdtempSync(join(tmpdir(), 'firstday-'));
  const file = join(folder, 'file.pdf');
  writeFileSync(file, args.find(Buffer.isBuffer));
  const { stdout, error } = spawnSync(
    program,
    args.map((arg) => (Buffer.isBuffer(arg) ? file : arg)),
    { encoding: 'utf8' },
  );
  rmSync(folder, { recursive: true });
  if (error) throw error;
  return stdout;
}

export const signaturesOf = (pdf) => poppler('pdfsig', '-no-ocsp', pdf);
