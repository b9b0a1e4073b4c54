import { fork } from 'node:child_process';
import { once } from 'node:events';
import { paths } from '../../../platform/config/paths.js';
import type { Caps, Outcome } from './reader/outcome.js';

export const CAPS: Caps = { seconds: 20, megabytes: 400 };

/** Reads a file in a process of its own. It throws only for a fault that is not the file's. */
export async function readInChildProcess(
  { bytes, mediaType }: { bytes: Buffer; mediaType: string },
  caps = CAPS,
  signal?: AbortSignal,
): Promise<Outcome> {
  // With none of the server's environment, which holds its passwords.
  const reader = fork(paths.resumeReader, [mediaType, JSON.stringify(caps)], {
    env: {},
    execArgv: [],
    stdio: ['pipe', 'ignore', 'ignore', 'ipc'],
    signal,
  });
  let outcome: Outcome | undefined;
  reader.on('message', (message: Outcome) => (outcome = message));
  // A reader that is stopped early closes its input.
  reader.stdin?.on('error', () => undefined).end(bytes);
  const [, endedBy] = (await once(reader, 'close')) as [unknown, string | null];
  if (outcome) return outcome;
  if (endedBy !== 'SIGKILL') throw new Error('The reader ended without a result.');
  return { problem: `Reading it took more than ${caps.seconds} seconds or ${caps.megabytes} MB.` };
}
