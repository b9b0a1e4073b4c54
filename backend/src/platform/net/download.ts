/** Fetches a small file from an address that a user supplied. */
import type { IncomingMessage } from 'node:http';
import { open, reasonFor, Unencrypted } from './request.js';

const MOST_REDIRECTS = 5;
const REDIRECTS = [301, 302, 303, 307, 308];

/** Its message is for the user, and repeats no part of the address, which may be a secret. */
export class DownloadFailure extends Error {}

export interface DownloadRules {
  seconds: number;
  megabytes: number;
  /** Asked of each host on the way. */
  allowsPrivate: (url: URL) => boolean;
}

export async function download(url: URL, rules: DownloadRules): Promise<Buffer> {
  const signal = AbortSignal.timeout(rules.seconds * 1000);
  try {
    return await follow(url, rules, signal);
  } catch (error) {
    if (error instanceof DownloadFailure) throw error;
    if (error instanceof Unencrypted)
      throw new DownloadFailure('It must use https://, and so must anything that it redirects to');
    throw new DownloadFailure(
      signal.aborted ? `It did not answer within ${rules.seconds} seconds` : reasonFor(error),
    );
  }
}

async function follow(first: URL, rules: DownloadRules, signal: AbortSignal): Promise<Buffer> {
  let url = first;
  for (let redirects = 0; redirects <= MOST_REDIRECTS; redirects++) {
    const response = await open(url, { allowsPrivate: rules.allowsPrivate(url), signal });
    const { statusCode = 0, headers } = response;
    if (statusCode === 200) return bodyOf(response, rules.megabytes);
    response.destroy();
    if (!REDIRECTS.includes(statusCode) || !headers.location)
      throw new DownloadFailure(`Its server answered with error ${statusCode}`);
    url = new URL(headers.location, url);
  }
  throw new DownloadFailure('It redirects too many times');
}

export async function bodyOf(response: IncomingMessage, megabytes: number): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of response as AsyncIterable<Buffer>) {
    size += chunk.length;
    if (size > megabytes * 1e6) throw new DownloadFailure(`It is larger than ${megabytes} MB`);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}
