/** A process of its own that reads one resume, so that no file can stall or crash the server. */
import { buffer } from 'node:stream/consumers';
import { Worker } from 'node:worker_threads';
import { linesOf } from './extract.js';
import { type Caps, type Outcome, Unreadable } from './outcome.js';

const [mediaType = '', caps = ''] = process.argv.slice(2);

// On another thread, as this one may be stuck. A heap limit would miss what a file unpacks to.
new Worker(new URL('watchdog.js', import.meta.url), { workerData: JSON.parse(caps) as Caps });

const outcome: Outcome = await linesOf(await buffer(process.stdin), mediaType).then(
  (lines) => ({ text: lines.map(({ text }) => text).join('\n'), lines }),
  (error: unknown) => ({
    problem: error instanceof Unreadable ? error.message : 'The file is damaged.',
  }),
);
process.send?.(outcome, () => process.exit());
