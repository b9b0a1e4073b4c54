import { execFileSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const tsc = fileURLToPath(import.meta.resolve('typescript/bin/tsc'));

rmSync('dist', { recursive: true, force: true });
// Types are checked by `npm test`; leaving that out here makes a first start quicker.
execFileSync(process.execPath, [tsc, '--noCheck'], { stdio: 'inherit' });
