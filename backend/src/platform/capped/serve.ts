/** The child's side of `runCapped`. */
import { buffer } from 'node:stream/consumers';
import { Worker } from 'node:worker_threads';
import type { Caps, Message } from './protocol.js';

const send = (message: Message<unknown>) =>
  new Promise((sent) => process.send?.(message, undefined, {}, sent));

/** Does the work that this process was started for, sends each result, and exits. */
export async function serve(
  work: (bytes: Buffer, job: never) => AsyncIterable<unknown> | Iterable<unknown>,
) {
  const [job, caps] = JSON.parse(process.argv[2] ?? '') as [never, Caps];
  // On another thread, as this one may be stuck. A heap limit would miss what a file unpacks to.
  new Worker(new URL('watchdog.js', import.meta.url), { workerData: caps });
  process.on('disconnect', () => process.exit());

  for await (const result of work(await buffer(process.stdin), job)) await send({ result });
  await send({ isDone: true });
  process.exit();
}
