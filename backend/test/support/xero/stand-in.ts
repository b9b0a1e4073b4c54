/** A stand-in for all of Xero's hosts, on loopback. */
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { operate } from './accounting.js';
import { Books, Invalid } from './books.js';
import { departuresOf } from './description.js';
import { Identity } from './identity.js';

const MINUTE = 60_000;
const API = '/api.xro/2.0/';

const SCOPES = {
  Accounts: 'accounting.settings',
  Contacts: 'accounting.contacts',
  CreditNotes: 'accounting.invoices',
  Invoices: 'accounting.invoices',
  Payments: 'accounting.payments',
};

export class XeroStandIn {
  organisations = [];
  /** Each as `PUT Invoices`, with its status and idempotency key. */
  calls = [];
  /** Where a request or a response has left the description. */
  departures = [];
  callsPerMinute = 60;
  largestPage = 1_000;
  private faults = [];
  private recent = [];
  private readonly replies = new Map();

  private readonly server = createServer((request, response) => {
    this.handle(request, response).catch((error) => {
      this.departures.push(error.stack);
      response.writeHead(500).end();
    });
  });

  constructor(private readonly clock) {
    this.identity = new Identity(clock);
  }

  async start() {
    await once(this.server.listen(0, '127.0.0.1'), 'listening');
    this.url = `http://127.0.0.1:${this.server.address().port}`;
    return this;
  }

  async stop() {
    this.server.closeAllConnections();
    await once(this.server.close(), 'close');
  }

  addOrganisation(name) {
    this.organisations.push(new Books(name, this.clock));
    return this.organisations.at(-1);
  }

  /** The next such call is not carried out, and gets this reply. */
  answerNext(pattern, reply) {
    this.faults.push({ pattern, reply });
  }

  /** The next such call is carried out, `meanwhile` is awaited, and the line is dropped. */
  loseNextReply(pattern, meanwhile = () => undefined) {
    this.faults.push({ pattern, meanwhile });
  }

  /** The next such call is carried out, and its reply waits for `meanwhile`. */
  holdNextReply(pattern, meanwhile) {
    this.faults.push({ pattern, meanwhile, isAnswered: true });
  }

  private async handle(request, response) {
    const { pathname, searchParams } = new URL(request.url, this.url);
    const { method, headers } = request;
    const [path, query] = [pathname.replace(API, ''), Object.fromEntries(searchParams)];
    const asked = { method, headers, path, query, url: request.url, text: await text(request) };
    const call = { name: `${method} ${path}`, key: headers['idempotency-key'] };
    this.calls.push(call);
    const fault = this.faults.find(({ pattern }) => pattern.test(call.name));
    this.faults = this.faults.filter((one) => one !== fault);

    const reply = fault?.reply ?? (pathname.startsWith(API) ? this.api(asked) : this.signIn(asked));
    call.status = reply.status;
    await fault?.meanwhile?.();
    if (fault?.meanwhile && !fault.isAnswered) return response.destroy();
    response.writeHead(reply.status, {
      date: this.clock.now().toUTCString(),
      'content-type': 'application/json',
      ...reply.headers,
    });
    response.end(JSON.stringify(reply.body));
  }

  private signIn({ path, query, text, headers: { authorization } }) {
    const form = Object.fromEntries(new URLSearchParams(text));
    if (path === '/identity/connect/authorize')
      return { status: 302, headers: { location: this.identity.consent(query) } };
    if (path === '/connect/token') return this.identity.grant(authorization, form);
    if (path === '/connect/revocation') return this.identity.revoke(authorization, form);
    if (path !== '/connections') return { status: 404 };
    if (!this.identity.scopesOf(authorization)) return { status: 401 };
    const body = this.organisations.map(({ tenantId, name }) => ({
      ...{ id: randomUUID(), tenantId, tenantName: name },
      tenantType: 'ORGANISATION',
    }));
    return { status: 200, body };
  }

  private api(asked) {
    const { method, path, headers } = asked;
    const scope = SCOPES[path.split('/')[0]];
    const enough = method === 'GET' ? [scope, `${scope}.read`] : [scope];
    if (!this.identity.scopesOf(headers.authorization)?.some((one) => enough.includes(one)))
      return { status: 401, body: { Title: 'Unauthorized', Status: 401 } };
    const books = this.organisations.find(({ tenantId }) => tenantId === headers['xero-tenant-id']);
    if (!books) return { status: 403, body: { Title: 'Forbidden', Status: 403 } };
    if (!headers.accept?.includes('application/json')) throw new Error('Xero would answer in XML');

    const now = this.clock.now().getTime();
    this.recent = this.recent.filter(({ at }) => at > now - MINUTE);
    const used = this.recent.filter((one) => one.books === books);
    if (used.length >= this.callsPerMinute) {
      const wait = String(Math.ceil((used[0].at + MINUTE - now) / 1_000));
      return { status: 429, headers: { 'retry-after': wait, 'x-rate-limit-problem': 'minute' } };
    }
    this.recent.push({ books, at: now });
    const left = String(this.callsPerMinute - used.length - 1);
    return { ...this.once(books, asked), headers: { 'x-minlimit-remaining': left } };
  }

  /** A key's reply, even a refusal, is kept for six minutes. */
  private once(books, asked) {
    const key = asked.headers['idempotency-key'];
    if (!key) return this.carryOut(books, asked);
    const request = [asked.method, asked.url, asked.text].join(' ');
    const kept = this.replies.get(key);
    const isKept = kept?.endsAt > this.clock.now();
    if (key.length > 128 || (isKept && kept.request !== request))
      throw new Error(`Xero would refuse the idempotency key of ${request}`);
    if (isKept) return kept.reply;
    const reply = this.carryOut(books, asked);
    this.replies.set(key, { request, reply, endsAt: this.clock.in(6 * MINUTE) });
    return reply;
  }

  private carryOut(books, { method, path, query, headers, text }) {
    const body = text ? JSON.parse(text) : undefined;
    const [kind, , part] = path.split('/');
    this.departures.push(...departuresOf(body, part ?? kind));
    const since = headers['if-modified-since'] && new Date(headers['if-modified-since']);
    let reply;
    try {
      const { largestPage } = this;
      reply = operate(books, { method, path, query, body, since, largestPage });
    } catch (error) {
      if (!(error instanceof Invalid)) throw error;
      const Elements = [{ ValidationErrors: [{ Message: error.message }] }];
      const problem = { ErrorNumber: 10, Type: 'ValidationException', Elements };
      const Message = 'A validation exception occurred';
      reply =
        method === 'PUT' && query.summarizeErrors !== 'true'
          ? { schema: part ?? kind, body: { [part ?? kind]: Elements } }
          : { status: 400, schema: 'ModelError', body: { ...problem, Message } };
    }
    if (!reply) return { status: 404 };
    this.departures.push(...departuresOf(reply.body, reply.schema));
    return { status: reply.status ?? 200, body: structuredClone(reply.body) };
  }
}
