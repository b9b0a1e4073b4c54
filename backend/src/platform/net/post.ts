/** Posts JSON to an address that a user supplied. It follows no redirect. */
import type { IncomingMessage } from 'node:http';
import { open, reasonFor } from './request.js';

export interface PostRules {
  seconds: number;
  /** The rest of the answer is not waited for. */
  bytesRead: number;
  allowsPrivate: boolean;
  signal: AbortSignal;
}

export interface PostResult {
  /** Null if there was no answer. `failure` then says why, in words for the user. */
  statusCode: number | null;
  failure: string | null;
  text: string;
  retryAfter?: string;
}

export async function post(
  url: URL,
  body: string,
  headers: Record<string, string>,
  { seconds, bytesRead, allowsPrivate, signal: stopping }: PostRules,
): Promise<PostResult> {
  // Not `AbortSignal.any`, which leaves a reference on the long-lived signal for each call.
  const ending = new AbortController();
  const end = () => ending.abort();
  const timer = setTimeout(end, seconds * 1_000);
  stopping.addEventListener('abort', end);
  if (stopping.aborted) end();
  try {
    const response = await open(url, {
      allowsPrivate,
      signal: ending.signal,
      body,
      headers: { ...headers, 'content-type': 'application/json' },
    });
    return {
      statusCode: response.statusCode ?? 0,
      failure: null,
      text: await startOf(response, bytesRead),
      retryAfter: response.headers['retry-after'],
    };
  } catch (error) {
    const failure = ending.signal.aborted
      ? `It did not answer within ${seconds} seconds`
      : reasonFor(error);
    return { statusCode: null, failure, text: '' };
  } finally {
    clearTimeout(timer);
    stopping.removeEventListener('abort', end);
  }
}

async function startOf(response: IncomingMessage, bytes: number): Promise<string> {
  let read = Buffer.alloc(0);
  try {
    for await (const chunk of response as AsyncIterable<Buffer>) {
      read = Buffer.concat([read, chunk]);
      if (read.length >= bytes) break;
    }
  } catch {
    // The status has come, and stands whatever becomes of the body.
  }
  return read.subarray(0, bytes).toString();
}
