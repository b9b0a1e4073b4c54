import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { restoreBackup } from '../../../src/data-tools/backup/restore-backup.js';
import { takeBackup } from '../../../src/data-tools/backup/take-backup.js';
import { StripeTask } from '../../../src/modules/stripe/stripe.task.js';
import { calendarDate, DAY, HOUR, MINUTE } from '../../../src/shared/dates.js';
import { createDatabase, OWNER, startApp, useAgency } from '../../support/agency.js';
import { setBank, setUpBilling, subjectsTo } from '../../support/billing.js';
import { signInToPortal } from '../../support/hiring.js';
import { textOfPdf } from '../../support/pdf.js';
import { addClient, atOnce, created, everyTable, historyOf } from '../../support/records.js';
import { StripeStandIn } from '../../support/stripe.js';

const stripe = new StripeStandIn();
const env = {};
beforeAll(async () => {
  env.STRIPE_API_URL = (await stripe.start()).url;
});
afterAll(() => stripe.stop());

const agency = useAgency(env);
const account = stripe.addAccount();
beforeAll(async () => {
  stripe.now = () => agency.clock.now();
  await setUpBilling(agency);
});
afterEach(() => {
  Object.assign(stripe, { isDown: false, beforeAnswering: undefined, events: [], pageSize: 100 });
});

const SETTINGS = '/api/admin/settings/stripe';
const WEBHOOK = '/api/stripe/webhook';
const password = { currentPassword: OWNER.password };
const connect = (secretKey, fields) =>
  agency.staff.put(SETTINGS, { secretKey, ...password, ...fields });
const disconnect = () => agency.staff.post(`${SETTINGS}/disconnect`, password);
const settings = async () => (await agency.staff.get(SETTINGS)).body;

const runTasks = (of = agency) => of.app.get(StripeTask).run();
const today = () => calendarDate(agency.clock.now(), 'Australia/Melbourne');

/** Delivers the waiting webhooks, and does what they prompt. */
async function hear(events) {
  const statuses = await stripe.deliver(events);
  expect(statuses).not.toHaveLength(0);
  expect(new Set(statuses)).toEqual(new Set([200]));
  await runTasks();
}

async function wait(milliseconds) {
  await agency.wait(milliseconds);
  await runTasks();
}

async function addInvoice(amountCents = 3500_00, fields = {}) {
  const client = await addClient(agency);
  const body = { clientCompanyId: client.id, description: 'Advertising', amountCents, ...fields };
  const invoice = await created(agency.staff.post('/api/admin/invoices', body));
  const link = `/api/pay/${invoice.payUrl.split('/').at(-1)}`;
  return { ...invoice, client, link, admin: `/api/admin/invoices/${invoice.id}` };
}

const pageOf = async ({ link }, of = agency) => (await of.stranger.get(link)).body;
const clickPay = ({ link }, body = {}) => agency.stranger.post(`${link}/checkout`, body);
const credit = ({ admin }, amountCents) =>
  created(agency.staff.post(`${admin}/credit-notes`, { amountCents, reason: 'Goodwill' }));
const payByHand = ({ admin }, amountCents, fields) =>
  created(agency.staff.post(`${admin}/payments`, { amountCents, paidOn: today(), ...fields }));

async function sessionFor(invoice) {
  const { status, body } = await clickPay(invoice);
  expect([status, body.message]).toEqual([200, undefined]);
  return stripe.sessionAt(body.url);
}

const sessionsOf = ({ payUrl }) =>
  stripe.all('checkout.session').filter((one) => one.cancel_url === payUrl);

/** Oldest first, as `payment 3500` or `refund 500 reversed`. */
const entriesOf = async ({ admin }) =>
  (await agency.staff.get(`${admin}/payments`)).body
    .toSorted((a, b) => a.id - b.id)
    .map((one) => `${one.kind} ${one.amountCents / 100}${one.reversedAt ? ' reversed' : ''}`);

const openAlerts = async (alertType, words = '', staff = agency.staff) =>
  (await staff.list('/api/alerts', { alertType, isDismissed: false }))
    .map(({ message }) => message)
    .filter((message) => message.includes(words));
const alertsOn = ({ number }) => openAlerts('stripe_payment', number);
const receiptsOf = ({ client }) => subjectsTo(agency, client.email, /^Receipt/);
const underWay = async ({ admin }) =>
  (await agency.staff.get(`${admin}/stripe`)).body.items.map(({ type }) => type);

async function addPaidInvoice(type) {
  const invoice = await addInvoice();
  const session = await sessionFor(invoice);
  await stripe.pay(session, type);
  await hear();
  return { invoice, session };
}

describe('the pay page, with no Stripe', () => {
  test('shows the balance and how it came about, and nothing of staff’s', async () => {
    const invoice = await addInvoice();
    const mistake = await payByHand(invoice, 7_00);
    await agency.staff.post(`${invoice.admin}/payments/${mistake.id}/reverse`, {
      reason: 'PRIVATE',
    });
    await payByHand(invoice, 1000_00, { method: 'cheque', reference: 'PRIVATE' });
    const note = await credit(invoice, 500_00);

    const page = await pageOf(invoice);
    expect(page).toMatchObject({
      number: invoice.number,
      sellerAbn: '51 824 753 556',
      balanceCents: 2000_00,
      payments: [{ kind: 'payment', amountCents: 1000_00, method: 'cheque' }],
      creditNotes: [{ number: note.number, amountCents: 500_00 }],
      bank: { bsb: '063-000', accountNumber: '12345678', hasChanged: false },
      canPayOnline: false,
    });
    expect(JSON.stringify(page)).not.toContain('PRIVATE');
    expect((await clickPay(invoice)).status).toBe(409);
    const pdf = async (path) => textOfPdf((await agency.stranger.get(path)).bytes);
    expect(await pdf(`${invoice.link}/pdf`)).toContain(invoice.number);
    expect(await pdf(page.creditNotes[0].pdfUrl)).toContain(note.number);

    const other = await addInvoice();
    for (const path of [`${other.link}/credit-notes/${note.id}/pdf`, `/api/pay/${invoice.id}`])
      expect((await agency.stranger.get(path)).status).toBe(404);
    const { headers } = await agency.stranger.get(new URL(invoice.payUrl).pathname);
    expect(headers.get('x-robots-tag')).toContain('noindex');

    const portal = await signInToPortal(agency, invoice.client);
    expect((await portal.get('/api/portal/documents')).body.invoices).toMatchObject([
      { balanceCents: 2000_00, payUrl: invoice.payUrl, creditNotes: page.creditNotes },
    ]);
  });

  test('gives today’s bank details, and says when they are not the printed ones', async () => {
    const invoice = await addInvoice();
    await setBank(agency, { accountNumber: '87654321' });
    expect((await pageOf(invoice)).bank).toMatchObject({
      accountNumber: '87654321',
      hasChanged: true,
    });
    await payByHand(invoice, 3500_00);
    expect(await pageOf(invoice)).toMatchObject({ status: 'paid', bank: null });
  });

  test('a void invoice leads to its replacement only if that is the same client’s', async () => {
    const [kept, moved] = [await addInvoice(), await addInvoice()];
    for (const { admin } of [kept, moved])
      await agency.staff.post(`${admin}/void`, { reason: 'PRIVATE' });
    const { number, payUrl } = await addInvoice(100_00, {
      replacesId: kept.id,
      clientCompanyId: kept.client.id,
    });
    await addInvoice(100_00, { replacesId: moved.id });

    const page = await pageOf(kept);
    expect(page).toMatchObject({ status: 'void', bank: null, replacement: { number, payUrl } });
    expect(JSON.stringify(page)).not.toContain('PRIVATE');
    expect((await pageOf(moved)).replacement).toBeNull();
  });
});

describe('connecting', () => {
  test('a wrong password or an unfit key is refused with its reason, and nothing is stored', async () => {
    const errorsOf = async (...given) => (await connect(...given)).body.errors;
    expect(await errorsOf(account.key, { currentPassword: 'not my password' })).toHaveProperty(
      'currentPassword',
    );
    expect(stripe.requests).toEqual([]);
    expect((await errorsOf('pk_live_abc')).secretKey).toContain('must start with sk_live_');
    expect((await errorsOf('sk_live_abc')).secretKey).toBe('Stripe does not accept the key');
    expect((await errorsOf(stripe.addKey(account, ['checkout', 'disputes']))).secretKey).toBe(
      'The key needs permission to write Checkout Sessions and read Disputes',
    );
    const oversized = stripe.addAccount({ name: 'x'.repeat(5_000_000) });
    expect((await errorsOf(oversized.key)).secretKey).toBe('Stripe could not be reached');
    expect((await settings()).account).toBeNull();
  });

  test('makes one webhook endpoint, tells all staff, and keeps the secrets to itself', async () => {
    const recruiter = await agency.addStaff('Robin', 'Lee', 'recruiter');
    const privacy = async () => (await agency.stranger.get('/privacy')).body;
    expect(await privacy()).not.toContain('When you pay an invoice online');
    await connect(account.key);
    const { body } = await connect(account.key);

    expect(body.account).toMatchObject({
      name: `Firstday Hiring (${account.id})`,
      isLive: true,
      hasWebhook: true,
    });
    const endpoints = stripe.all('webhook_endpoint');
    expect(endpoints).toMatchObject([{ url: agency.url + WEBHOOK }]);
    expect(await subjectsTo(agency, recruiter.email, /Stripe account/)).toHaveLength(2);
    expect((await historyOf(agency, { q: 'Stripe' })).map(({ summary }) => summary)).toEqual(
      expect.arrayContaining(['Connected Stripe', 'Replaced the Stripe key']),
    );
    const everything = JSON.stringify([body, agency.log, await everyTable(agency.db)]);
    for (const secret of [account.key, endpoints[0].secret])
      expect(everything).not.toContain(secret);
    expect(await privacy()).toContain('When you pay an invoice online');
  });
});

describe('Checkout', () => {
  test('asks for the balance in dollars, once, however many clicks there are', async () => {
    const invoice = await addInvoice();
    await credit(invoice, 500_00);
    const stale = await clickPay(invoice, { amountCents: 3500_00 });
    expect([stale.status, stale.body.message]).toEqual([409, 'The balance is now $3,000.00.']);

    const clicks = [...(await atOnce(3, () => clickPay(invoice))), await clickPay(invoice)];
    const sessions = sessionsOf(invoice);
    expect(sessions).toMatchObject([
      { amount_total: 3000_00, currency: 'aud', adaptive_pricing: { enabled: 'false' } },
    ]);
    expect(clicks.map(({ body }) => body.url)).toEqual(Array(4).fill(sessions[0].url));

    await agency.wait(110 * MINUTE);
    await clickPay(invoice);
    expect(sessionsOf(invoice).map(({ status }) => status)).toEqual(['expired', 'open']);
  });

  test('a lost answer makes no second session', async () => {
    const invoice = await addInvoice();
    stripe.beforeAnswering = (asked) => asked === 'POST /v1/checkout/sessions' && 'hang up';
    expect((await clickPay(invoice)).status).toBe(503);
    stripe.beforeAnswering = undefined;
    expect([await sessionFor(invoice)]).toEqual(sessionsOf(invoice));
  });

  test('staff are told, once, when Stripe refuses to take a payment', async () => {
    const invoice = await addInvoice();
    const key = stripe.keys.get(account.key);
    key.denied = ['checkout'];
    for (let click = 0; click < 2; click++) expect((await clickPay(invoice)).status).toBe(503);
    key.denied = [];
    expect(await alertsOn(invoice)).toEqual([expect.stringContaining('Stripe refused')]);
    expect((await sessionFor(invoice)).status).toBe('open');
  });

  test.each([
    ['a part payment', (invoice) => payByHand(invoice, 1000_00)],
    ['a credit', (invoice) => credit(invoice, 1_00)],
    ['a void', ({ admin }) => agency.staff.post(`${admin}/void`, { reason: 'Wrong fee' })],
  ])('%s expires the open session', async (_name, change) => {
    const invoice = await addInvoice();
    const session = await sessionFor(invoice);
    await change(invoice);
    await runTasks();
    expect(session.status).toBe('expired');
  });

  test('nobody is sent to a session that went stale while Stripe was making it', async () => {
    const invoice = await addInvoice();
    stripe.beforeAnswering = (asked) =>
      asked === 'POST /v1/checkout/sessions' && payByHand(invoice, 3500_00);
    expect((await clickPay(invoice)).status).toBe(409);
    await runTasks();
    expect(sessionsOf(invoice)).toMatchObject([{ status: 'expired' }]);
  });

  test('coming back asks Stripe, and proves nothing by itself', async () => {
    const invoice = await addInvoice();
    const session = await sessionFor(invoice);
    const comeBack = async () => (await agency.stranger.post(`${invoice.link}/check`)).body;
    expect(await comeBack()).toMatchObject({ status: 'unpaid', isConfirmed: true });
    await stripe.pay(session);
    stripe.isDown = true;
    expect(await comeBack()).toMatchObject({ status: 'unpaid', isConfirmed: false });
    expect((await clickPay(invoice)).status).toBe(503);
    expect((await settings()).account.failure).toBe('Stripe answered with error 503');
    stripe.isDown = false;
    expect(await comeBack()).toMatchObject({ status: 'paid', paidOn: today(), isConfirmed: true });
    expect((await settings()).account.failure).toBeNull();
  });

  test('paying twice: a second click finds the first payment, with no webhook', async () => {
    const invoice = await addInvoice();
    await stripe.pay(await sessionFor(invoice));
    expect((await clickPay(invoice)).body.message).toBe('There is nothing to pay.');
    expect(sessionsOf(invoice)).toHaveLength(1);
    expect(await entriesOf(invoice)).toEqual(['payment 3500']);
  });

  test('paying twice: money that arrives for a paid invoice is an overpayment', async () => {
    const invoice = await addInvoice();
    await stripe.pay(await sessionFor(invoice));
    await payByHand(invoice, 3500_00);
    await hear();
    expect(await pageOf(invoice)).toMatchObject({ status: 'paid', balanceCents: -3500_00 });
  });
});

describe('webhooks', () => {
  const secret = () => stripe.all('webhook_endpoint', account)[0].secret;
  const post = ({ body, headers }) => agency.stranger.with(headers).post(WEBHOOK, body);

  test('one that is forged, altered, stale or unsigned is refused, and prompts nothing', async () => {
    const invoice = await addInvoice();
    await stripe.pay(await sessionFor(invoice));
    const [event] = stripe.events;
    const good = stripe.sign(event, secret());
    for (const bad of [
      stripe.sign(event, 'whsec_guessed'),
      stripe.sign(event, secret(), stripe.seconds() - 301),
      { ...good, body: `${good.body} ` },
      { ...good, headers: {} },
      { headers: good.headers },
    ])
      expect((await post(bad)).status).toBe(400);
    await runTasks();
    expect(await entriesOf(invoice)).toEqual([]);

    const headers = { ...good.headers, origin: 'https://stripe.example' };
    expect((await post({ ...good, headers })).status).toBe(200);
    await runTasks();
    expect(await entriesOf(invoice)).toEqual(['payment 3500']);
  });

  test('even a signed one is not believed until Stripe says the same', async () => {
    const invoice = await addInvoice();
    const session = await sessionFor(invoice);
    await stripe.emit('checkout.session.completed', {
      ...session,
      status: 'complete',
      payment_status: 'paid',
    });
    await hear();
    expect(await entriesOf(invoice)).toEqual([]);
  });

  test('repeated, and racing the payer’s return, it records and thanks once', async () => {
    const invoice = await addInvoice();
    await stripe.pay(await sessionFor(invoice));
    await Promise.all([
      atOnce(3, () => hear(stripe.events)),
      atOnce(2, () => agency.stranger.post(`${invoice.link}/check`)),
    ]);
    await hear();
    expect((await agency.staff.get(`${invoice.admin}/payments`)).body).toMatchObject([
      { amountCents: 3500_00, method: 'card', source: 'stripe' },
    ]);
    expect(await receiptsOf(invoice)).toHaveLength(1);
  });

  test('out of order, they come to the same books', async () => {
    const invoice = await addInvoice();
    const session = await sessionFor(invoice);
    await stripe.pay(session, 'au_becs_debit');
    await stripe.clearDebit(session);
    await stripe.settle(await stripe.refund(session, 500_00, 'pending'), 'succeeded');
    for (const event of stripe.events.toReversed()) await hear([event]);
    expect(await entriesOf(invoice)).toEqual(['payment 3500', 'refund 500']);
    expect(await pageOf(invoice)).toMatchObject({ balanceCents: 500_00, clearingCents: 0 });
  });

  test('a slow answer from Stripe does not undo a newer one', async () => {
    const invoice = await addInvoice();
    const session = await sessionFor(invoice);
    await stripe.pay(session, 'au_becs_debit');
    const ask = () => agency.staff.post(`${invoice.admin}/stripe/check`);
    stripe.beforeAnswering = async () => {
      stripe.beforeAnswering = undefined;
      await stripe.clearDebit(session);
      await ask();
    };
    await ask();
    expect(await pageOf(invoice)).toMatchObject({ status: 'paid', clearingCents: 0 });
  });

  test('when they go missing, the schedule finds payments, refunds and disputes', async () => {
    const invoice = await addInvoice();
    const session = await sessionFor(invoice);
    await stripe.pay(session);
    await wait(2 * MINUTE);
    expect(await entriesOf(invoice)).toEqual(['payment 3500']);

    await agency.wait(50 * DAY);
    for (const cents of [100_00, 200_00, 300_00]) await stripe.refund(session, cents);
    await stripe.dispute(session);
    stripe.pageSize = 2;
    await runTasks();
    expect((await entriesOf(invoice)).slice(1)).toEqual(['refund 100', 'refund 200', 'refund 300']);
    expect(await underWay(invoice)).toEqual(['dispute']);
  });

  test('those about other things in the account are taken, and change nothing', async () => {
    const invoice = await addInvoice();
    const shop = stripe.createSession(account, {
      line_items: [{ quantity: 1, price_data: { currency: 'aud', unit_amount: 3500_00 } }],
      client_reference_id: invoice.number,
      metadata: {},
      expires_at: stripe.seconds() + 3600,
    });
    await stripe.pay(shop);
    await stripe.refund(shop, 1_00);
    await hear();
    await wait(11 * MINUTE);
    expect([await entriesOf(invoice), await alertsOn(invoice)]).toEqual([[], []]);
  });
});

describe('a bank debit', () => {
  test('invites no other payment while it clears, and pays the invoice when it has', async () => {
    const { invoice, session } = await addPaidInvoice('au_becs_debit');
    expect(await pageOf(invoice)).toMatchObject({
      balanceCents: 3500_00,
      clearingCents: 3500_00,
      canPayOnline: false,
      bank: null,
    });
    expect((await clickPay(invoice)).status).toBe(409);
    expect(await underWay(invoice)).toEqual(['clearing']);
    const voiding = await agency.staff.post(`${invoice.admin}/void`, { reason: 'Wrong fee' });
    expect(voiding.body.message).toContain('still clearing');
    const sending = await agency.staff.post(`${invoice.admin}/send`);
    expect(sending.body.message).toContain('still clearing');
    await credit(invoice, 100_00);
    const [{ text }] = await agency.db.query(
      'SELECT text FROM mail_messages WHERE recipient = $1 ORDER BY id DESC LIMIT 1',
      [invoice.client.email],
    );
    expect(text).toContain('Your debit, still clearing: $3,500.00\nStill to pay: Nothing');
    expect(text).not.toContain('View and pay');
    expect(await receiptsOf(invoice)).toEqual([]);

    await wait(3 * DAY);
    await stripe.clearDebit(session);
    await wait(31 * MINUTE);
    expect(await pageOf(invoice)).toMatchObject({
      status: 'paid',
      clearingCents: 0,
      payments: [{ method: 'direct_debit', paidOn: today() }],
    });
    expect(await receiptsOf(invoice)).toHaveLength(1);
  });

  test('that fails is told to staff and shown to the payer, who can pay again', async () => {
    const { invoice, session } = await addPaidInvoice('au_becs_debit');
    await stripe.failDebit(session);
    await hear([...stripe.events, ...stripe.events.splice(0)]);
    expect(await pageOf(invoice)).toMatchObject({
      clearingCents: 0,
      hasFailedDebit: true,
      canPayOnline: true,
      payments: [],
    });
    expect(await alertsOn(invoice)).toEqual([expect.stringMatching(/^A bank debit .* failed$/)]);
    expect(await subjectsTo(agency, invoice.client.email, /did not go through/)).toHaveLength(1);

    await stripe.pay(await sessionFor(invoice));
    await hear();
    expect(await pageOf(invoice)).toMatchObject({ status: 'paid', hasFailedDebit: false });
    expect(await alertsOn(invoice)).toEqual([]);
  });
});

describe('money that goes back', () => {
  test('a refund counts once it succeeds, and is reversed if it then fails', async () => {
    const { invoice, session } = await addPaidInvoice();
    await credit(invoice, 500_00);
    const refund = await stripe.refund(session, 500_00, 'pending');
    await hear();
    expect([await entriesOf(invoice), await underWay(invoice)]).toEqual([
      ['payment 3500'],
      ['refund'],
    ]);

    await stripe.settle(refund, 'succeeded');
    await hear();
    expect((await pageOf(invoice)).balanceCents).toBe(0);

    await wait(20 * DAY);
    await stripe.settle(refund, 'failed');
    await wait(DAY + HOUR);
    expect(await entriesOf(invoice)).toEqual(['payment 3500', 'refund 500 reversed']);
    expect((await pageOf(invoice)).balanceCents).toBe(-500_00);
    expect(await alertsOn(invoice)).toEqual([expect.stringContaining('still have the money')]);
  });

  test.each([
    ['won', ['payment'], []],
    ['lost', ['payment', 'chargeback'], [expect.stringContaining('was lost')]],
  ])('staff hear of a dispute, and when it is %s the books agree', async (end, kinds, alerts) => {
    const { invoice, session } = await addPaidInvoice();
    const dispute = await stripe.dispute(session);
    await hear();
    expect(await alertsOn(invoice)).toEqual([expect.stringContaining('is disputed')]);
    expect((await pageOf(invoice)).status).toBe('paid');

    await stripe.settle(dispute, end);
    await hear();
    expect((await pageOf(invoice)).payments.map(({ kind }) => kind)).toEqual(kinds);
    expect(await alertsOn(invoice)).toEqual(alerts);
    expect(await subjectsTo(agency, invoice.client.email, /refund/)).toEqual([]);
  });
});

test('a restored backup catches up with Stripe, where two sessions may both be paid', async () => {
  const [twice, refunded] = [await addInvoice(), await addPaidInvoice()];
  const folder = await mkdtemp(join(tmpdir(), 'firstday-stripe-'));
  const file = join(folder, 'older.backup');
  await takeBackup(agency.database.url, file, { takenAt: agency.clock.now() });
  await agency.wait(DAY);
  const later = await addInvoice();
  for (const invoice of [twice, later]) await stripe.pay(await sessionFor(invoice));
  await stripe.refund(refunded.session, 700_00);

  const database = await createDatabase();
  await restoreBackup(database.url, file);
  const restored = await startApp(
    database.url,
    { ...env, PUBLIC_URL: agency.url, PUBLIC_RATE_LIMIT: '2' },
    agency.clock,
  );
  try {
    const again = await restored.stranger.post(`${twice.link}/checkout`, {});
    await stripe.pay(stripe.sessionAt(again.body.url));
    // More than an anonymous form may send, and some about sessions that it has never had.
    const [{ secret }] = stripe.all('webhook_endpoint', account);
    for (const { body, headers } of stripe.events.map((event) => stripe.sign(event, secret)))
      expect((await restored.stranger.with(headers).post(WEBHOOK, body)).status).toBe(200);
    for (let round = 0; round < 2; round++) {
      agency.clock.advance(11 * MINUTE);
      await runTasks(restored);
    }
    expect(await pageOf(twice, restored)).toMatchObject({ paidCents: 7000_00, status: 'paid' });
    expect((await pageOf(refunded.invoice, restored)).paidCents).toBe(2800_00);
    expect(await openAlerts('stripe_payment', later.number, await restored.signIn())).toEqual([
      expect.stringContaining('record it by hand'),
    ]);
  } finally {
    await restored.app.close();
    await database.drop();
    await rm(folder, { recursive: true });
    await wait(11 * MINUTE);
  }
});

describe('changing the connection', () => {
  test('a revoked key is told once, and a new one picks up what was missed', async () => {
    const invoice = await addInvoice();
    await stripe.pay(await sessionFor(invoice));
    stripe.keys.delete(account.key);
    for (let round = 0; round < 2; round++) await wait(11 * MINUTE);
    expect(await openAlerts('stripe_failed')).toHaveLength(1);

    account.key = stripe.addKey(account, ['account']);
    expect((await connect(account.key)).body).toMatchObject({
      account: { name: `Firstday Hiring (${account.id})` },
      former: [],
    });
    await runTasks();
    expect(await entriesOf(invoice)).toEqual(['payment 3500']);
    expect(await openAlerts('stripe_failed')).toEqual([]);
  });

  test('a key that cannot make a webhook works without one, or with one made by hand', async () => {
    const other = stripe.addAccount({ name: 'Other' });
    const { body } = await connect(stripe.addKey(other, ['webhook_endpoints']));
    expect(body.account.hasWebhook).toBe(false);
    expect(body.account.endpointFailure).toMatch(/^Stripe said: The key '…' lacks permission/);

    const signingSecret = 'whsec_pasted';
    await agency.staff.put(`${SETTINGS}/signing-secret`, { signingSecret, ...password });
    stripe.add(other.id, 'we', 'webhook_endpoint', {
      url: body.webhookUrl,
      enabled_events: ['checkout.session.completed'],
      secret: signingSecret,
    });
    const { invoice, session } = await addPaidInvoice();
    expect([session.account, await entriesOf(invoice)]).toEqual([other.id, ['payment 3500']]);
    expect((await settings()).account.webhookAt).not.toBeNull();
  });

  test('disconnecting closes open sessions, follows a debit to its end, then forgets the key', async () => {
    const leaving = stripe.addAccount({ name: 'Leaving' });
    const former = async () => (await settings()).former.filter(({ name }) => /Leaving/.test(name));
    await connect(leaving.key);
    const { invoice, session } = await addPaidInvoice('au_becs_debit');
    const unpaid = await addInvoice();
    const open = await sessionFor(unpaid);

    await disconnect();
    await runTasks();
    expect([open.status, (await pageOf(unpaid)).canPayOnline]).toEqual(['expired', false]);
    expect(await former()).toMatchObject([{ unsettled: [invoice.number] }]);

    await stripe.clearDebit(session);
    await hear();
    expect(await entriesOf(invoice)).toEqual(['payment 3500']);
    await wait(11 * MINUTE);
    expect([await former(), stripe.all('webhook_endpoint', leaving)]).toEqual([[], []]);
  });

  test('staff are told of a debit that a former account’s revoked key cannot follow', async () => {
    const leaving = stripe.addAccount();
    await connect(leaving.key);
    const { invoice, session } = await addPaidInvoice('au_becs_debit');
    stripe.keys.delete(leaving.key);
    await connect(account.key);
    await runTasks();
    expect(await alertsOn(invoice)).toEqual([expect.stringContaining('can no longer be followed')]);
    expect((await pageOf(invoice)).clearingCents).toBe(0);

    await stripe.clearDebit(session);
    await connect(stripe.addKey(leaving));
    await runTasks();
    expect(await entriesOf(invoice)).toEqual(['payment 3500']);
  });

  test('test mode is marked, and leaving it reverses its payments', async () => {
    await connect(stripe.addAccount({ isLive: false }).key);
    const { invoice, session } = await addPaidInvoice();
    expect(await pageOf(invoice)).toMatchObject({ isTest: true, status: 'paid' });
    const [{ reference }] = (await agency.staff.get(`${invoice.admin}/payments`)).body;
    expect(reference).toMatch(/^Test, no money moved/);
    const pausedAt = async () => (await agency.staff.get(invoice.admin)).body.chasingPausedAt;
    await stripe.refund(session, 500_00);
    await hear();
    expect(await pausedAt()).not.toBeNull();

    await connect(account.key);
    await runTasks();
    expect(await pageOf(invoice)).toMatchObject({ isTest: false, balanceCents: 3500_00 });
    expect(await entriesOf(invoice)).toEqual(['payment 3500 reversed', 'refund 500 reversed']);
    expect(await pausedAt()).toBeNull();
  });
});
