import type { IncomingHttpHeaders } from 'node:http';
import { Injectable } from '@nestjs/common';
import { Config } from '../../../platform/config/config.js';
import { bodyOf, DownloadFailure } from '../../../platform/net/download.js';
import { open, reasonFor } from '../../../platform/net/request.js';
import { Unavailable } from './failures.js';

export const CALL_SECONDS = 20;
const MEGABYTES = 20;

export interface Call {
  method: 'GET' | 'PUT' | 'POST' | 'DELETE';
  headers: Record<string, string>;
  body?: string;
}

export interface Reply {
  status: number;
  headers: IncomingHttpHeaders;
  /** Undefined unless it is JSON. */
  body: unknown;
}

/** One request to one of Xero's hosts, within limits of time and size. It follows no redirect. */
@Injectable()
export class XeroHttp {
  constructor(private readonly config: Config) {}

  urlOf(host: 'login' | 'identity' | 'api', path: string, query: Record<string, string> = {}): URL {
    const url = new URL(path, this.config.xeroUrl ?? `https://${host}.xero.com`);
    // A space as %20, as Xero's own examples have it.
    url.search = new URLSearchParams(query).toString().replaceAll('+', '%20');
    return url;
  }

  async send(url: URL, { headers, ...call }: Call): Promise<Reply> {
    const signal = AbortSignal.timeout(CALL_SECONDS * 1_000);
    try {
      const response = await open(url, {
        ...call,
        signal,
        headers: { accept: 'application/json', ...headers },
        allowsPrivate: this.config.xeroUrl !== undefined || this.config.allowsPrivateUrls,
      });
      const body = jsonIn(await bodyOf(response, MEGABYTES));
      return { status: response.statusCode ?? 0, headers: response.headers, body };
    } catch (error) {
      if (signal.aborted)
        throw new Unavailable(`Xero did not answer within ${CALL_SECONDS} seconds.`);
      if (error instanceof DownloadFailure)
        throw new Unavailable(`Xero’s answer is larger than ${MEGABYTES} MB.`);
      throw new Unavailable(`Xero did not answer. ${reasonFor(error)}.`);
    }
  }
}

function jsonIn(bytes: Buffer): unknown {
  try {
    // PostgreSQL cannot store a NUL, and some of this text is stored.
    return JSON.parse(bytes.toString(), (_, value: unknown) =>
      typeof value === 'string' ? value.replaceAll('\0', '').toWellFormed() : value,
    );
  } catch {
    return undefined;
  }
}
