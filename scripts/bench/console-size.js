import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { ROOT } from '../lib/shell.js';

/** The gzipped kB of every script that the console's page loads or preloads. */
export function consoleKilobytes() {
  const read = (file) => readFileSync(join(ROOT, 'admin-console/dist', file));
  const scripts = String(read('index.html')).match(/assets\/[^"]+\.js/g);
  return Math.round(scripts.reduce((sum, file) => sum + gzipSync(read(file)).length, 0) / 1_000);
}
