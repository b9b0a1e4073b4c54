import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import express from 'express';
import Stripe from 'stripe';

const newId = (prefix) => `${prefix}_${randomBytes(12).toString('hex')}`;

class Refusal extends Error {
  constructor(status, message, details = {}) {
    super(message);
    Object.assign(this, { status, details });
  }
}

const missing = (id) => new Refusal(404, `No such object: '${id}'`, { code: 'resource_missing' });

const SESSION_PARAMETERS = `adaptive_pricing allowed_payment_method_types cancel_url
  client_reference_id expires_at line_items managed_payments metadata mode payment_intent_data
  submit_type success_url`.split(/\s+/);

/**
 * Stands in for Stripe on loopback: the part of its API that Firstday calls, a hosted checkout page,
 * and webhooks. What a payer, a bank or Stripe's dashboard would do is a method.
 */
export class StripeStandIn {
  /** Each API request, as `POST /v1/checkout/sessions`. */
  requests = [];
  /** Events wait here until `deliver` is called, unless `deliversAtOnce`. */
  events = [];
  deliversAtOnce = false;
  isDown = false;
  pageSize = 100;
  /** Awaited with a request's line once its work is done. Returning 'hang up' loses the answer. */
  beforeAnswering;
  now = () => new Date();

  keys = new Map();
  objects = new Map();
  answers = new Map();

  addAccount({ name = 'Firstday Hiring', isLive = true } = {}) {
    const account = { id: newId('acct'), name, isLive };
    return Object.assign(account, { key: this.addKey(account) });
  }

  /** With `denied`, it is a restricted key that may not use those paths. */
  addKey(account, denied) {
    const key = newId(`${denied ? 'rk' : 'sk'}_${account.isLive ? 'live' : 'test'}`);
    this.keys.set(key, { account, denied: denied ?? [] });
    return key;
  }

  all(type, account) {
    return [...this.objects.values()].filter(
      (one) => one.object === type && (!account || one.account === account.id),
    );
  }

  sessionAt = (url) => this.objects.get(url.split('/').at(-1));

  add(account, prefix, object, fields) {
    const made = { id: newId(prefix), object, account, created: this.seconds(), ...fields };
    this.objects.set(made.id, made);
    return made;
  }

  seconds = () => Math.floor(this.now().getTime() / 1000);

  /** The payer finishes Checkout. A card is charged at once, and a bank debit begins to clear. */
  async pay(session, type = 'card') {
    if (this.current(session).status !== 'open') throw new Error('The session is not open.');
    const { account, amount_total: amount } = session;
    const charge = this.add(account, 'ch', 'charge', { payment_method_details: { type } });
    const intent = this.add(account, 'pi', 'payment_intent', {
      amount,
      amount_received: 0,
      status: 'processing',
      latest_charge: charge.id,
    });
    Object.assign(session, { status: 'complete', url: null, payment_intent: intent.id });
    if (type === 'card') this.succeed(session);
    await this.emit('checkout.session.completed', session);
  }

  succeed(session) {
    const intent = this.objects.get(session.payment_intent);
    Object.assign(intent, { status: 'succeeded', amount_received: intent.amount });
    session.payment_status = 'paid';
  }

  clearDebit(session) {
    this.succeed(session);
    return this.emit('checkout.session.async_payment_succeeded', session);
  }

  failDebit(session) {
    this.objects.get(session.payment_intent).status = 'requires_payment_method';
    return this.emit('checkout.session.async_payment_failed', session);
  }

  async refund({ account, payment_intent }, amount, status = 'succeeded') {
    const refund = this.add(account, 're', 'refund', { payment_intent, amount, status });
    await this.emit('refund.created', refund);
    return refund;
  }

  async dispute({ account, payment_intent, amount_total: amount }) {
    const dispute = this.add(account, 'du', 'dispute', {
      payment_intent,
      amount,
      status: 'needs_response',
      balance_transactions: [{ amount: -amount }],
      evidence_details: { due_by: this.seconds() + 14 * 86_400 },
    });
    await this.emit('charge.dispute.created', dispute);
    return dispute;
  }

  /** A refund or a dispute comes to an end. */
  settle(object, status) {
    object.status = status;
    const ofRefund = status === 'failed' ? 'refund.failed' : 'refund.updated';
    return this.emit(object.object === 'refund' ? ofRefund : 'charge.dispute.closed', object);
  }

  async emit(type, object) {
    const data = { object: structuredClone(object) };
    this.events.push({ id: newId('evt'), object: 'event', type, created: this.seconds(), data });
    if (this.deliversAtOnce) await this.deliver();
  }

  /** Signs events as Stripe does, and posts them to each endpoint that asked. Returns the statuses. */
  async deliver(events = this.events.splice(0)) {
    const statuses = [];
    for (const event of events)
      for (const endpoint of this.all('webhook_endpoint', { id: event.data.object.account }))
        if (endpoint.enabled_events.includes(event.type)) {
          const { body, headers } = this.sign(event, endpoint.secret);
          statuses.push((await fetch(endpoint.url, { method: 'POST', body, headers })).status);
        }
    return statuses;
  }

  sign(event, secret, timestamp = this.seconds()) {
    const body = JSON.stringify(event, null, 2);
    const header = Stripe.webhooks.generateTestHeaderString({ payload: body, secret, timestamp });
    return { body, headers: { 'content-type': 'application/json', 'stripe-signature': header } };
  }

  current(object) {
    if (object.status === 'open' && object.expires_at <= this.seconds())
      Object.assign(object, { status: 'expired', url: null });
    return object;
  }

  find({ id: account }, id) {
    const found = this.objects.get(id);
    if (found?.account !== account) throw missing(id);
    return this.current(found);
  }

  /** Newest first. */
  list(type, account, { created, payment_intent, starting_after }) {
    const rows = this.all(type, account)
      .filter((one) => one.created >= (created?.gte ?? 0))
      .filter((one) => !payment_intent || one.payment_intent === payment_intent)
      .reverse();
    const rest = rows.slice(rows.findIndex(({ id }) => id === starting_after) + 1);
    const data = rest.slice(0, this.pageSize).map((one) => this.current(one));
    return { object: 'list', data, has_more: rest.length > data.length };
  }

  createSession(account, body) {
    const unknown = Object.keys(body).find((name) => !SESSION_PARAMETERS.includes(name));
    if (unknown) throw new Refusal(400, `Received unknown parameter: ${unknown}`);
    const minutes = (body.expires_at - this.seconds()) / 60;
    if (minutes < 30 || minutes > 24 * 60) throw new Refusal(400, 'Invalid expires_at');
    const [{ quantity, price_data: price }] = body.line_items;
    const session = this.add(account.id, 'cs', 'checkout.session', {
      ...body,
      expires_at: Number(body.expires_at),
      amount_total: quantity * price.unit_amount,
      currency: price.currency,
      livemode: account.isLive,
      status: 'open',
      payment_status: 'unpaid',
      payment_intent: null,
    });
    return Object.assign(session, { url: `${this.url}/pay/${session.id}` });
  }

  routes = {
    'get /account': ({ id, name }) => ({ id, object: 'account', business_profile: { name } }),
    'post /checkout/sessions': (account, { body }) => this.createSession(account, body),
    'get /checkout/sessions/:id': (account, { params, query }) => {
      const session = this.find(account, params.id);
      if (!session.payment_intent || query.expand?.[0] !== 'payment_intent.latest_charge')
        return session;
      const intent = this.find(account, session.payment_intent);
      const latest_charge = this.find(account, intent.latest_charge);
      return { ...session, payment_intent: { ...intent, latest_charge } };
    },
    'post /checkout/sessions/:id/expire': (account, { params }) => {
      const session = this.find(account, params.id);
      if (session.status !== 'open') throw new Refusal(400, 'Only an open session can be expired.');
      return Object.assign(session, { status: 'expired', url: null });
    },
    'post /webhook_endpoints': (account, { body }) =>
      this.add(account.id, 'we', 'webhook_endpoint', { ...body, secret: newId('whsec') }),
    'delete /webhook_endpoints/:id': (account, { params: { id } }) => ({
      id,
      deleted: this.objects.delete(this.find(account, id).id),
    }),
    ...Object.fromEntries(
      ['checkout.session', 'payment_intent', 'charge', 'refund', 'dispute', 'webhook_endpoint'].map(
        (type) => [
          `get /${type.replace('.', '/')}s`,
          (account, { query }) => this.list(type, account, query),
        ],
      ),
    ),
  };

  /** Returns the status and the JSON. A repeated idempotency key gets its first answer again. */
  answer(request, route) {
    try {
      if (this.isDown) throw new Refusal(503, 'Try again later.', { type: 'api_error' });
      const key = request.get('authorization').replace('Bearer ', '');
      const quoted = `${key.slice(0, 8)}****${key.slice(-4)}`;
      const { account, denied } = this.keys.get(key) ?? {};
      if (!account) throw new Refusal(401, `Invalid API Key provided: ${quoted}`);
      if (denied.some((path) => request.path.startsWith(`/v1/${path}`)))
        throw new Refusal(403, `The key '${quoted}' lacks permission on account '${account.id}'.`);

      const once = request.get('idempotency-key') && account.id + request.get('idempotency-key');
      const asked = JSON.stringify([request.path, request.body]);
      const earlier = this.answers.get(once);
      if (earlier && earlier.asked !== asked)
        throw new Refusal(400, 'That key had other parameters.', { type: 'idempotency_error' });
      const json = earlier?.json ?? JSON.stringify(route(account, request));
      if (once) this.answers.set(once, { asked, json });
      return [200, json];
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const { status, message, details } = error;
      const body = { error: { type: 'invalid_request_error', message, ...details } };
      return [status, JSON.stringify(body)];
    }
  }

  async start() {
    const app = express().set('query parser', 'extended');
    app.use(express.urlencoded({ extended: true }));
    for (const [line, route] of Object.entries(this.routes)) {
      const [method, path] = line.split(' ');
      app[method](`/v1${path}`, async (request, response) => {
        const asked = `${request.method} ${request.path}`;
        this.requests.push(asked);
        const [status, json] = this.answer(request, route);
        if ((await this.beforeAnswering?.(asked)) === 'hang up') return response.destroy();
        // Which spares the tests the SDK's wait before it tries again.
        response.set('stripe-should-retry', 'false').status(status).type('json').send(json);
      });
    }
    app.get('/pay/:id', ({ params }, response) => {
      response.send(checkoutPage(this.current(this.objects.get(params.id))));
    });
    app.post('/pay/:id', async ({ params, body }, response) => {
      const session = this.objects.get(params.id);
      await this.pay(session, body.type);
      response.redirect(303, session.success_url);
    });
    this.server = createServer(app);
    await once(this.server.listen(0, '127.0.0.1'), 'listening');
    this.url = `http://127.0.0.1:${this.server.address().port}`;
    return this;
  }

  async stop() {
    this.server.closeAllConnections();
    await once(this.server.close(), 'close');
  }
}

const checkoutPage = ({ status, amount_total, currency, line_items, cancel_url }) => `
<!doctype html><html lang="en"><title>Checkout</title><link rel="icon" href="data:,">
<h1>${line_items[0].price_data.product_data.name}</h1>
<p>${currency.toUpperCase()} ${(amount_total / 100).toFixed(2)}</p>
${
  status === 'open'
    ? `<form method="post"><button name="type" value="card">Pay by card</button>
       <button name="type" value="au_becs_debit">Pay by bank debit</button></form>`
    : `<p>This session is ${status}.</p>`
}
<a href="${cancel_url}">Back</a>`;
