/** Reads a file in a process of its own, so that no file can stall or crash the server. */
import { fork } from 'node:child_process';
import { on } from 'node:events';
import type { Caps, Message } from './protocol.js';

export class CapExceeded extends Error {}

interface Run {
  /** A built file that calls `serve`. */
  script: string;
  bytes: Buffer;
  /** Anything small that JSON can hold. */
  job: object;
  caps: Caps;
  signal?: AbortSignal;
}

/** Yields the script's results as they come. Leaving the loop early ends the process. */
export async function* runCapped<Result>(run: Run): AsyncGenerator<Result> {
  const { script, bytes, job, caps, signal } = run;
  // With none of the server's environment, which holds its passwords.
  const child = fork(script, [JSON.stringify([job, caps])], {
    env: {},
    execArgv: caps.heapMegabytes
      ? [`--max-old-space-size=${caps.heapMegabytes}`, '--max-semi-space-size=8']
      : [],
    stdio: ['pipe', 'ignore', 'ignore', 'ipc'],
    signal,
  });
  // An abort between the last result and the exit is an error that the loop no longer hears.
  child.on('error', () => undefined);
  // A process that is stopped early closes its input.
  child.stdin?.on('error', () => undefined).end(bytes);
  try {
    const messages = on(child, 'message', { close: ['close'] });
    for await (const [message] of messages as AsyncIterable<[Message<Result>]>) {
      if ('isDone' in message) return;
      yield message.result;
    }
    // The watchdog kills it, and Node aborts when the heap is full.
    if (child.signalCode === 'SIGKILL' || child.signalCode === 'SIGABRT') throw new CapExceeded();
    throw new Error(`${script} ended without a result.`);
  } finally {
    child.kill('SIGKILL');
  }
}
