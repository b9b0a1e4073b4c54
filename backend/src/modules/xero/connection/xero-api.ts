import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { Clock } from '../../../platform/clock.js';
import { sha256 } from '../../../platform/hashing.js';
import { DAY, MINUTE } from '../../../shared/dates.js';
import { excerpt } from '../../../shared/text.js';
import { findConnection, XeroConnection } from './connection.entity.js';
import { AccessRefused, Disconnected, Limited, Refused, Unavailable } from './failures.js';
import type { Lists } from './shapes.js';
import { TokenKeeper } from './token-keeper.js';
import { type Call, type Reply, XeroHttp } from './xero-http.js';

const PAGE_SIZE = 500;

type Query = Record<string, string>;

interface Write {
  /** What follows `/api.xro/2.0/`, if more than the kind's name. */
  path?: string;
  /** Tells this write from another with the same content. A repeat of it must give the same. */
  occasion: string;
}

/** Xero's accounting API. Each call names its organisation, and fails if that is no longer the one. */
@Injectable()
export class XeroApi {
  constructor(
    private readonly db: EntityManager,
    private readonly clock: Clock,
    private readonly http: XeroHttp,
    private readonly tokens: TokenKeeper,
  ) {}

  async list<Kind extends keyof Lists>(tenantId: string, kind: Kind, query: Query = {}) {
    return listIn(await this.call(tenantId, kind, query, { method: 'GET', headers: {} }), kind);
  }

  async get<Kind extends keyof Lists>(tenantId: string, kind: Kind, id: string) {
    const reply = await this.call(tenantId, `${kind}/${id}`, {}, { method: 'GET', headers: {} });
    return firstIn(reply, kind);
  }

  /** Yields each page of what has changed, with the time by Xero's clock. */
  async *pages<Kind extends keyof Lists>(tenantId: string, kind: Kind, query: Query, since?: Date) {
    const headers: Query = since ? { 'if-modified-since': since.toISOString() } : {};
    for (let page = 1; ; page++) {
      const paged = { ...query, page: String(page), pageSize: String(PAGE_SIZE) };
      const reply = await this.call(tenantId, kind, paged, { method: 'GET', headers });
      const items = reply.status === 304 ? [] : listIn(reply, kind);
      yield { items, at: new Date(Date.parse(reply.headers.date ?? '') || this.clock.now()) };
      const { pagination } = (reply.body ?? {}) as { pagination?: { pageCount: number } };
      if (items.length === 0 || page >= (pagination?.pageCount ?? Infinity)) return;
    }
  }

  /** By PUT, as a POST would overwrite whatever has the same number or name. */
  create<Kind extends keyof Lists>(tenantId: string, kind: Kind, item: object, write: Write) {
    return this.write(tenantId, 'PUT', kind, item, write);
  }

  update<Kind extends keyof Lists>(
    tenantId: string,
    kind: Kind,
    item: object,
    write: Required<Write>,
  ) {
    return this.write(tenantId, 'POST', kind, item, write);
  }

  async delete(tenantId: string, path: string): Promise<void> {
    await this.call(tenantId, path, {}, { method: 'DELETE', headers: {} });
  }

  private async write<Kind extends keyof Lists>(
    tenantId: string,
    method: 'PUT' | 'POST',
    kind: Kind,
    item: object,
    { path = kind, occasion }: Write,
  ) {
    const body = JSON.stringify({ [kind]: [item] });
    // Xero refuses a key that comes again with another request, so the request is part of it.
    const key = sha256([tenantId, occasion, method, path, body].join('\n'));
    const headers = { 'content-type': 'application/json', 'idempotency-key': key };
    // By Xero's description, a record that it refuses otherwise comes back with a 200.
    const query: Query = method === 'PUT' ? { summarizeErrors: 'true' } : {};
    return firstIn(await this.call(tenantId, path, query, { method, headers, body }), kind);
  }

  private async call(tenantId: string, path: string, query: Query, call: Call): Promise<Reply> {
    const connection = await findConnection(this.db);
    if (connection?.tenantId !== tenantId) throw new Disconnected();
    if (connection.limitedUntil && connection.limitedUntil > this.clock.now()) throw new Limited();

    const send = (token: string) =>
      this.http.send(this.http.urlOf('api', `/api.xro/2.0/${path}`, query), {
        ...call,
        headers: { ...call.headers, authorization: `Bearer ${token}`, 'xero-tenant-id': tenantId },
      });
    const token = await this.tokens.accessToken();
    let reply = await send(token);
    if (reply.status === 401) reply = await send(await this.tokens.accessToken(token));

    const wait = waitAfter(reply);
    if (wait)
      await this.db.update(XeroConnection, { tenantId }, { limitedUntil: this.clock.in(wait) });
    if (reply.status === 200 || reply.status === 204 || reply.status === 304) return reply;
    throw failureOf(reply);
  }
}

/** As long as a 429 says, or a minute once the minute's calls are used up. */
function waitAfter({ status, headers }: Reply): number {
  if (status !== 429) return headers['x-minlimit-remaining'] === '0' ? MINUTE : 0;
  const seconds = Number(headers['retry-after']);
  return seconds > 0 ? Math.min(seconds * 1_000, DAY) : MINUTE;
}

interface Problem {
  Message?: string;
  Elements?: { ValidationErrors?: { Message: string }[] }[];
}

function failureOf({ status, body }: Reply) {
  if (status === 429) return new Limited();
  if (status === 401 || status === 403)
    return new AccessRefused('Xero no longer lets Firstday into this organisation.');
  if (status === 404) return new Refused('Xero no longer has a record that this needs.');
  if (status !== 400) return new Unavailable(`Xero answered with error ${status}.`);
  const { Message = 'It gave no reason', Elements = [] } = (body ?? {}) as Problem;
  const messages = Elements.flatMap((one) => one.ValidationErrors ?? []).map((one) => one.Message);
  const sentences = [...new Set(messages.length > 0 ? messages : [Message])];
  const reason = sentences.map((sentence) => sentence.trim().replace(/\.?$/, '.')).join(' ');
  return new Refused(`Xero says: ${excerpt(reason, 600)}`);
}

function listIn<Kind extends keyof Lists>({ body }: Reply, kind: Kind): Lists[Kind][] {
  const list = (body as Partial<Record<Kind, unknown>> | undefined)?.[kind];
  if (!Array.isArray(list)) throw new Unavailable('Firstday cannot read Xero’s answer.');
  return list as Lists[Kind][];
}

function firstIn<Kind extends keyof Lists>(reply: Reply, kind: Kind): Lists[Kind] {
  const [first] = listIn(reply, kind);
  if (!first) throw new Unavailable('Xero’s answer is empty.');
  return first;
}
