/** Fetches a small file from an address that a user supplied. */
import { once } from 'node:events';
import { get as getPlain, type IncomingMessage } from 'node:http';
import { get as getSecure } from 'node:https';
import { PrivateAddress, resolveHost } from './public-address.js';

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
    throw new DownloadFailure(
      signal.aborted ? `It did not answer within ${rules.seconds} seconds` : reasonFor(error),
    );
  }
}

function reasonFor(error: unknown): string {
  if (error instanceof PrivateAddress)
    return 'It leads to this machine or a private network. To allow that, the operator sets ALLOW_PRIVATE_URLS=true';
  const { code = '' } = error as NodeJS.ErrnoException;
  if (code === 'ENOTFOUND') return 'There is no server with that name';
  if (/CERT|SIGNATURE/.test(code)) return 'Its server’s certificate is not valid';
  return 'Its server could not be reached';
}

async function follow(first: URL, rules: DownloadRules, signal: AbortSignal): Promise<Buffer> {
  let url = first;
  for (let redirects = 0; redirects <= MOST_REDIRECTS; redirects++) {
    const response = await open(url, rules, signal);
    const { statusCode = 0, headers } = response;
    if (statusCode === 200) return bodyOf(response, rules.megabytes);
    response.destroy();
    if (!REDIRECTS.includes(statusCode) || !headers.location)
      throw new DownloadFailure(`Its server answered with error ${statusCode}`);
    url = new URL(headers.location, url);
  }
  throw new DownloadFailure('It redirects too many times');
}

/** Only on a private network, which the operator has allowed, may an address travel unencrypted. */
async function open(url: URL, rules: DownloadRules, signal: AbortSignal) {
  const host = url.hostname.replace(/^\[|\]$/g, '');
  const { address, isPublic } = await resolveHost(host, rules.allowsPrivate(url));
  const isSecure = url.protocol === 'https:';
  if (!isSecure && (isPublic || url.protocol !== 'http:'))
    throw new DownloadFailure('It must use https://, and so must anything that it redirects to');
  const request = (isSecure ? getSecure : getPlain)(url, {
    signal,
    agent: false,
    headers: { 'user-agent': 'Firstday' },
    // The address that was checked, as a second look-up could give another.
    lookup: (_host, _options, done) => {
      done(null, [{ address, family: address.includes(':') ? 6 : 4 }]);
    },
  });
  // An error after the response has begun is the response's to report.
  request.on('error', () => undefined);
  return ((await once(request, 'response')) as [IncomingMessage])[0];
}

async function bodyOf(response: IncomingMessage, megabytes: number): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of response as AsyncIterable<Buffer>) {
    size += chunk.length;
    if (size > megabytes * 1e6) throw new DownloadFailure(`It is larger than ${megabytes} MB`);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}
