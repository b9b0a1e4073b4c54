import { setTimeout as sleep } from 'node:timers/promises';
import { RACE_LOST } from '../../backend/dist/platform/database/transaction.js';
import { IDEMPOTENCY_HEADER } from '../../backend/dist/shared/session.js';
import { OWNER } from '../lib/product.js';

/** A request is tried for this long, which is more than any run of faults lasts. */
const PATIENCE = 180_000;
/** Between two of a caller's requests, and as long again for each `BACKLOG` of work that waits. */
const THINKING = 200;
const BACKLOG = 300;

/** Visitors, clients and staff who try again, at either process, until they are answered. */
export class Traffic {
  writes = 0;
  retries = 0;
  /** Responses that no fault excuses. */
  surprises = [];
  /** What must be in the database once, for each write that was acknowledged. */
  ledger = [];
  /** How many writes each process is dealing with. */
  writing = [0, 0];
  /** How many of the next requests or events are to go wrong, by kind. */
  mishaps = {};
  stories = new Set();
  serial = 0;
  requests = 0;

  constructor(site, flows) {
    this.site = site;
    this.flows = flows.map((Flow) => new Flow(site, this));
  }

  async start(callers) {
    await this.signIn();
    for (const flow of this.flows) await flow.setUp?.();
    const telling = this.flows.filter((flow) => flow.story);
    const turns = telling.flatMap((flow) => Array(flow.share ?? 1).fill(flow));
    this.round = turns.length;
    this.callers = Array.from({ length: callers }, () => this.tell(turns));
  }

  async tell(turns) {
    while (!this.isStopping) {
      const flow = turns[this.serial % turns.length];
      const story = flow.story(++this.serial, flow.turn++).catch((error) => {
        this.site.note('drill', error.stack);
        this.surprises.push(error.message);
      });
      this.stories.add(story);
      await story;
      this.stories.delete(story);
      await sleep(THINKING);
      await this.pause;
    }
  }

  /** Waits until every flow has begun so many stories, which is longer than a few faults last. */
  async untilTold(stories) {
    while (this.serial < stories * this.round) await sleep(200);
  }

  /** Runs `work` between stories, as none expects a day to pass between a try and its retry. */
  async whilePaused(work) {
    this.pause = Promise.all(this.stories)
      .then(work)
      .then(() => sleep(300));
    await this.pause;
  }

  async stop() {
    this.isStopping = true;
    await Promise.all(this.callers);
  }

  /** Whether this one is to go wrong in that way. */
  meets(mishap) {
    return this.mishaps[mishap] > 0 && this.mishaps[mishap]-- > 0;
  }

  signIn() {
    return (this.signingIn ??= this.call('POST', 'admin/login', OWNER).finally(
      () => (this.signingIn = undefined),
    ));
  }

  /** `dress` gives the headers of one try. A status of 503 stands for no answer too. */
  async send(method, path, body, dress) {
    const which = this.requests++ % 2;
    const isWrite = Number(method !== 'GET');
    this.writing[which] += isWrite;
    try {
      const response = await fetch(`http://127.0.0.1:${this.site.ports[which]}/api/${path}`, {
        method,
        body: body instanceof FormData ? body : JSON.stringify(body),
        redirect: 'manual',
        signal: AbortSignal.timeout(60_000),
        ...dress(),
      });
      const { status, headers } = response;
      const text = await response.text();
      const isJson = headers.get('content-type')?.includes('json');
      return { status, headers, answer: isJson ? JSON.parse(text) : text };
    } catch ({ name }) {
      return name === 'TimeoutError' ? { status: 'nothing in a minute' } : { status: 503 };
    } finally {
      this.writing[which] -= isWrite;
    }
  }

  /** Only a first try meets a mishap, so that a fault reaches many requests. */
  async sendFirst(method, path, body, dress) {
    const send = () => this.send(method, path, body, dress);
    if (method === 'GET' || path === 'admin/login') return send();
    if (this.meets('lostAnswers'))
      return send().then((got) => (got.status < 400 ? { status: 503 } : got));
    if (!this.meets('doubleClicks')) return send();
    // Either may be refused for the other's sake. The caller then asks again, and is told why.
    const both = await Promise.all([send(), send()]);
    return (
      both.find(({ status }) => status === 500) ??
      both.find(({ status }) => status < 400) ?? { status: 503 }
    );
  }

  /**
   * Returns the answer, or nothing after a refusal that is allowed:
   * - `done` matches one that means that an earlier, unanswered try went through;
   * - `refused` matches one that may come at any try.
   * `look` is asked before each retry, and returns the record if it has been made.
   */
  async call(method, path, body, { done, refused, look, sign } = {}) {
    // As the console does, it gives a request one key, however often it is sent.
    const key = { [IDEMPOTENCY_HEADER]: crypto.randomUUID() };
    const dress = sign ?? (() => ({ headers: { cookie: this.cookie ?? '', ...key } }));
    const deadline = Date.now() + PATIENCE;
    for (let tries = 0; Date.now() < deadline; tries++) {
      await sleep(tries > 0 ? 300 : THINKING * (1 + this.site.backlog / BACKLOG));
      const found = tries > 0 && (await look?.());
      if (found) return found;
      const send = tries === 0 ? this.sendFirst : this.send;
      const { status, headers, answer } = await send.call(this, method, path, body, dress);
      if (status < 400) {
        if (path === 'admin/login') this.cookie = headers.get('set-cookie').split(';')[0];
        else if (method !== 'GET') this.writes++;
        return answer;
      }
      const message = answer?.message ?? '';
      if (status < 500 && (refused?.test(message) || (tries > 0 && done?.test(message))))
        return undefined;
      if (status === 401) await this.signIn();
      else if (status === 503 || message === RACE_LOST) this.retries++;
      else throw new Error(`${method} ${path} answered ${status} at try ${tries + 1}: ${message}`);
    }
    throw new Error(`${method} ${path} was never answered`);
  }

  get = (path) => this.call('GET', path);
  list = (path, filter) => this.get(`${path}?filter=${JSON.stringify(filter)}`);
  post = (...args) => this.call('POST', ...args);
  put = (...args) => this.call('PUT', ...args);

  /** Notes that exactly one row, or else `count` rows, must have these values at the end. */
  expect(table, fields, count = 1) {
    this.ledger.push({ table, fields, count });
  }
}
