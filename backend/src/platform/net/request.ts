/** Opens one request to an address that a user supplied. */
import { once } from 'node:events';
import { type IncomingMessage, request as requestPlain } from 'node:http';
import { request as requestSecure } from 'node:https';
import { PrivateAddress, resolveHost } from './public-address.js';

export class Unencrypted extends Error {}

interface Options {
  allowsPrivate: boolean;
  signal: AbortSignal;
  headers?: Record<string, string>;
  /** Makes it a POST, unless `method` says otherwise. */
  body?: string;
  method?: string;
}

/** For the user. It repeats no part of the address, which may be a secret. */
export function reasonFor(error: unknown): string {
  if (error instanceof PrivateAddress)
    return 'It leads to this machine or a private network. To allow that, the operator sets ALLOW_PRIVATE_URLS=true';
  if (error instanceof Unencrypted) return 'It must use https://';
  const { code = '' } = error as NodeJS.ErrnoException;
  if (code === 'ENOTFOUND') return 'There is no server with that name';
  if (/CERT|SIGNATURE/.test(code)) return 'Its server’s certificate is not valid';
  return 'Its server could not be reached';
}

/** Whether an error is the address's breaking a rule, which trying again will not mend. */
export const isRefusal = (error: unknown): boolean =>
  error instanceof PrivateAddress || error instanceof Unencrypted;

/**
 * Returns the IP address to connect to. Only on a private network, which the operator has allowed,
 * may a request travel unencrypted.
 */
export async function checkedAddressOf(url: URL, { allowsPrivate, signal }: Options) {
  const isSecure = url.protocol === 'https:';
  if (!isSecure && url.protocol !== 'http:') throw new Unencrypted();
  signal.throwIfAborted();
  // A look-up cannot be stopped, but need not be waited for.
  const { address, isPublic } = await Promise.race([
    resolveHost(url.hostname.replace(/^\[|\]$/g, ''), allowsPrivate),
    once(signal, 'abort').then(() => Promise.reject(new Error('The look-up was given up.'))),
  ]);
  if (!isSecure && isPublic) throw new Unencrypted();
  return address;
}

export async function open(url: URL, options: Options): Promise<IncomingMessage> {
  const { signal, headers, body } = options;
  const address = await checkedAddressOf(url, options);
  const request = (url.protocol === 'https:' ? requestSecure : requestPlain)(url, {
    method: options.method ?? (body === undefined ? 'GET' : 'POST'),
    signal,
    agent: false,
    headers: { ...headers, 'user-agent': 'Firstday' },
    // The address that was checked, as a second look-up could give another.
    lookup: (_host, _options, done) => {
      done(null, [{ address, family: address.includes(':') ? 6 : 4 }]);
    },
  });
  // An error after the response has begun is the response's to report.
  request.on('error', () => undefined).end(body);
  return ((await once(request, 'response', { signal })) as [IncomingMessage])[0];
}
