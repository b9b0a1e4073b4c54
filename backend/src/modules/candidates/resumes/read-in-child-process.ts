import type { Caps } from '../../../platform/capped/protocol.js';
import { CapExceeded, runCapped } from '../../../platform/capped/run-capped.js';
import { paths } from '../../../platform/config/paths.js';
import type { Outcome } from './reader/outcome.js';

export const CAPS: Caps = { seconds: 20, megabytes: 400 };

/** Reads a file in a process of its own. It throws only for a fault that is not the file's. */
export async function readInChildProcess(
  { bytes, mediaType }: { bytes: Buffer; mediaType: string },
  caps = CAPS,
  signal?: AbortSignal,
): Promise<Outcome> {
  const run = { script: paths.resumeReader, bytes, job: { mediaType }, caps, signal };
  try {
    for await (const outcome of runCapped<Outcome>(run)) return outcome;
  } catch (error) {
    if (!(error instanceof CapExceeded)) throw error;
  }
  return { problem: `Reading it took more than ${caps.seconds} seconds or ${caps.megabytes} MB.` };
}
