import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parse } from 'csv-parse/sync';
import sdk from 'xero-node/dist/gen/api/accountingApi.js';
import { restoreBackup } from '../../../src/data-tools/backup/restore-backup.js';
import { takeBackup } from '../../../src/data-tools/backup/take-backup.js';
import { lockInvoice } from '../../../src/modules/invoices/invoice-locks.js';
import { Ledger } from '../../../src/modules/invoices/ledger.js';
import { StripeTask } from '../../../src/modules/stripe/stripe.task.js';
import { XeroSyncTask } from '../../../src/modules/xero/sync/sync.task.js';
import { findFreePort } from '../../../src/platform/config/ports.js';
import { inTransaction } from '../../../src/platform/database/transaction.js';
import { addDays, calendarDate, DAY, HOUR, MINUTE } from '../../../src/shared/dates.js';
import { createDatabase, OWNER, startApp, useAgency } from '../../support/agency.js';
import { addSignedRole, goTo, place, setUpBilling, subjectsTo } from '../../support/billing.js';
import { alteredBackup, at as releasedAt, account } from '../../support/first-release.js';
import { addClient, atOnce, created, everyTable, historyOf } from '../../support/records.js';
import { StripeStandIn } from '../../support/stripe.js';
import { departuresOf } from '../../support/xero/description.js';
import { XERO_APP } from '../../support/xero/identity.js';
import { XeroStandIn } from '../../support/xero/stand-in.js';

const XERO = '/api/admin/xero';
const ABN = '51824753556';
const folder = mkdtempSync(join(tmpdir(), 'firstday-'));
const env = {};
const xero = new XeroStandIn({ now: () => agency.clock.now(), in: (ms) => agency.clock.in(ms) });
beforeAll(async () => (env.XERO_URL = (await xero.start()).url));
const stripe = new StripeStandIn();
beforeAll(async () => (env.STRIPE_API_URL = (await stripe.start()).url));
const agency = useAgency(env);
let books;

beforeAll(async () => {
  await goTo(agency, '2027-03-01T09:00+11:00');
  await setUpBilling(agency);
  books = xero.addOrganisation('Firstday Hiring Pty Ltd');
});
beforeEach(() => {
  Object.assign(xero, { calls: [], callsPerMinute: 1_000 });
});
afterEach(() => expect(xero.departures.splice(0)).toEqual([]));
afterAll(() => Promise.all([xero.stop(), stripe.stop()]));
afterAll(() => rmSync(folder, { recursive: true }));

const today = () => calendarDate(agency.clock.now(), 'Australia/Melbourne');
const sync = ({ app } = agency) => app.get(XeroSyncTask).run();
const writes = () =>
  xero.calls.map(({ name }) => name).filter((name) => !/^GET|connect/.test(name));
const pathOf = ({ id }) => `/api/admin/invoices/${id}`;
const read = async (invoice, part = '', { staff } = agency) =>
  (await staff.get(pathOf(invoice) + part)).body;
const connection = async () => (await agency.staff.get(`${XERO}/connection`)).body;
const overview = async () => (await agency.staff.get(`${XERO}/overview`)).body;
const alerts = (alertType) => agency.staff.list('/api/alerts', { alertType, isDismissed: false });
const copiesOf = ({ number }, { Invoices } = books) =>
  Invoices.filter(({ InvoiceNumber }) => InvoiceNumber === number);
const theirs = ({ number }) => books.show('Invoices', books.invoice(number));
const creditsOf = ({ number }) =>
  books.CreditNotes.filter(({ CreditNoteNumber }) => CreditNoteNumber.startsWith(`${number}-`));
const standingPayments = async (invoice, through = agency) =>
  (await read(invoice, '/payments', through)).filter(({ reversedAt }) => !reversedAt);

async function poll(through = agency) {
  await through.staff.post(`${XERO}/sync`);
  await sync(through);
}

async function later(milliseconds) {
  await agency.wait(milliseconds);
  await sync();
}

async function consent(staff = agency.staff, app = XERO_APP) {
  const { url } = (await staff.post(`${XERO}/oauth`, app)).body;
  expect(url.startsWith(xero.url)).toBe(true);
  const back = new URL((await fetch(url, { redirect: 'manual' })).headers.get('location'));
  return back.pathname + back.search;
}

const choose = ({ staff } = agency, sendsFrom = '2027-03-02') =>
  staff.put(`${XERO}/options`, { placementAccount: '200', oneOffAccount: '260', sendsFrom });

const connect = async ({ staff } = agency) => staff.get(await consent(staff));

let serial = 0;
async function issue(amountCents = 1100_00, client = {}, { staff } = agency) {
  const { id } = client.id
    ? client
    : await addClient({ staff }, { companyName: `Client ${++serial}`, ...client });
  const body = { clientCompanyId: id, description: 'Advertising', amountCents };
  return created(staff.post('/api/admin/invoices', body));
}

async function sent(...args) {
  const invoice = await issue(...args);
  await sync();
  return invoice;
}

const credit = (invoice, amountCents, { staff } = agency) =>
  created(staff.post(`${pathOf(invoice)}/credit-notes`, { amountCents, reason: 'Goodwill' }));
const voidCredit = (invoice, { id }) =>
  agency.staff.post(`${pathOf(invoice)}/credit-notes/${id}/void`, { reason: 'Mistake' });
const voidInvoice = (invoice) =>
  agency.staff.post(`${pathOf(invoice)}/void`, { reason: 'Mistake' });
const type = (invoice, amountCents, paidOn = today()) =>
  created(agency.staff.post(`${pathOf(invoice)}/payments`, { amountCents, paidOn }));
const reconcile = ({ number }, dollars, day = today()) =>
  books.pay(books.invoice(number), dollars, day, 'Bank feed');

/** As Stripe's module records one. */
const payByCard = ({ id }, amountCents, paidOn = today()) =>
  inTransaction(agency.db, async (tx) => {
    const entry = { kind: 'payment', method: 'card', source: 'stripe', externalId: `pi_${id}` };
    const actor = { type: 'system', name: 'Stripe' };
    const invoice = await lockInvoice(tx, id);
    const payment = { ...entry, amountCents, paidOn };
    return agency.app.get(Ledger).record(tx, invoice, payment, actor, { sendReceipt: true });
  });

/** As the bookkeeper enters one, or as Xero's import makes one from a row of the file. */
function enter(number, name, dollars, fields = {}, into = books) {
  const contact =
    into.Contacts.find(({ Name }) => Name === name) ?? into.addContact({ Name: name });
  const line = { Description: 'Advertising', Quantity: 1, UnitAmount: dollars, AccountCode: '200' };
  return into.addDocument('Invoices', {
    ...{ Type: 'ACCREC', InvoiceNumber: number, Date: today(), Status: 'AUTHORISED' },
    ...{ Contact: { ContactID: contact.ContactID }, LineAmountTypes: 'Inclusive' },
    LineItems: [line],
    ...fields,
  });
}

async function exportToday() {
  const file = await agency.staff.get(`/api/admin/invoices/xero?from=${today()}`);
  return parse(file.body, { columns: true }).map((row) => row['*InvoiceNumber']);
}

async function onRestored(file, work, clock = agency.clock) {
  const database = await createDatabase();
  await restoreBackup(database.url, file);
  const restored = await startApp(database.url, env, clock);
  try {
    await work(restored);
  } finally {
    await restored.app.close();
    await database.drop();
  }
}

describe('connecting', () => {
  let early;

  test('an answer with another state, a refusal and a wrong secret each connect nothing', async () => {
    const failure = async (path) => {
      const { headers } = await agency.staff.get(path);
      expect(headers.get('location')).toBe('/admin/settings?tab=xero&xero=failed');
      const { state, consentError } = await connection();
      expect(state).toBe('disconnected');
      return consentError;
    };
    const back = await consent();
    await (await agency.signIn()).get(back);
    expect(await failure(back.replace(/state=./, 'state=~'))).toContain(
      'not to your latest request',
    );
    expect(xero.calls.map(({ name }) => name)).not.toContain('POST /connect/token');
    expect(await failure(back.replace(/code=[^&]*/, 'error=access_denied'))).toContain(
      'not allowed',
    );
    const wrong = await consent(agency.staff, { ...XERO_APP, clientSecret: 'wrong' });
    expect(await failure(wrong)).toBe('Xero does not accept the client id and secret.');
  });

  test('the owner picks an organisation and income accounts, and nothing goes before that', async () => {
    early = await issue();
    const other = xero.addOrganisation('Demo Company');
    await connect();
    xero.organisations.pop();
    expect(await connection()).toMatchObject({
      state: 'needs_organisation',
      organisations: [{ name: books.name }, { name: other.name }],
    });
    expect((await choose()).status).toBe(409);
    const pick = (tenantId) => agency.staff.put(`${XERO}/organisation`, { tenantId });
    expect((await pick('someone-else')).status).toBe(400);
    expect((await pick(books.tenantId)).body).toMatchObject({
      state: 'needs_accounts',
      accounts: [
        { code: '200', name: 'Sales' },
        { code: '260', name: 'Other Revenue' },
      ],
    });
    const expense = { placementAccount: '400', oneOffAccount: '260', sendsFrom: today() };
    expect((await agency.staff.put(`${XERO}/options`, expense)).body.errors).toEqual({
      placementAccount: '400 is not an income account in Xero',
    });
    await sync();
    expect(writes()).toEqual([]);
  });

  test('a connection that is left unfinished is kept alive', async () => {
    for (const days of [40, 40]) await later(days * DAY);
    expect((await agency.staff.post(`${XERO}/accounts`)).status).toBe(200);
    expect((await choose()).body.state).toBe('connected');
  });

  test('an invoice from before the first date goes only when staff ask', async () => {
    await sync();
    expect(await read(early, '/xero')).toMatchObject({ state: 'held', hold: 'earlier' });
    expect(await overview()).toMatchObject({ held: 0, invoices: [] });
    await atOnce(2, () => agency.staff.post(`${pathOf(early)}/xero/send`));
    await sync();
    expect(copiesOf(early)).toHaveLength(1);
  });

  test('no secret or token is stored, shown or logged as it is', async () => {
    const everything = JSON.stringify([
      await everyTable(agency.db),
      agency.log,
      await connection(),
    ]);
    expect(everything).toContain(XERO_APP.clientId);
    for (const secret of [XERO_APP.clientSecret, ...xero.identity.tokens.keys()])
      expect(everything).not.toContain(secret);
  });
});

describe('sending', () => {
  test('an invoice goes once, with its contact, purchase order and GST', async () => {
    const role = await addSignedRole(
      agency,
      {
        companyName: 'Sunward',
        legalName: 'Sun "Ward" & Sons Pty Ltd',
        abn: ABN,
        purchaseOrder: 'PO 4471',
        billingEmail: 'ap@example.com, boss@example.com',
      },
      4999.95,
    );
    const invoice = await read({ id: (await place(agency, role, today())).invoiceId });
    await sync();
    await poll();
    expect(writes()).toEqual(['PUT Contacts', 'PUT Invoices']);
    expect(books.Contacts.at(-1)).toMatchObject({
      Name: 'Sun "Ward" & Sons Pty Ltd',
      TaxNumber: ABN,
      EmailAddress: 'ap@example.com',
    });
    expect(books.invoice(invoice.number)).toMatchObject({
      ...{ Type: 'ACCREC', Status: 'AUTHORISED', Reference: 'PO 4471', Date: today() },
      DueDate: calendarDate(invoice.dueAt, 'Australia/Melbourne'),
      LineItems: [{ Description: invoice.description, AccountCode: '200', TaxType: 'OUTPUT' }],
    });
    expect(theirs(invoice)).toMatchObject({ Total: 4999.95, TotalTax: 454.54 });
    expect(await read(invoice, '/xero')).toMatchObject({ state: 'in_xero', differences: [] });
    const history = await historyOf(agency, { invoiceId: invoice.id });
    expect(history.filter(({ summary }) => summary.includes('Xero'))).toMatchObject([
      { summary: `Sent ${invoice.number} to Xero` },
    ]);
  });

  test('Xero’s own client reads the stand-in, which is held to the description', async () => {
    const invoice = await sent(1100_00);
    await credit(invoice, 100_00);
    await sync();
    reconcile(invoice, 250);
    const client = new sdk.AccountingApi(`${xero.url}/api.xro/2.0`);
    client.accessToken = [...xero.identity.tokens].findLast(([, one]) => one.kind === 'access')[0];
    const [since, none] = [agency.clock.in(-MINUTE), undefined];
    const numbers = [invoice.number];
    const filters = [since, none, none, none, numbers, none, none];
    const { body } = await client.getInvoices(books.tenantId, ...filters, 1);
    expect(body.invoices).toMatchObject([
      {
        ...{ total: 1100, totalTax: 100, amountDue: 750, date: new Date(today()) },
        lineItems: [{ accountCode: '260' }],
        payments: [{ amount: 250 }],
        creditNotes: [{ appliedAmount: 100 }],
      },
    ]);
    expect(
      departuresOf({ Invoices: [{ Status: 'VOID', Total: '1', Due: 1 }] }, 'Invoices'),
    ).toEqual([
      'Invoices.Invoices[0].Status is not a Invoice.StatusEnum: "VOID"',
      'Invoices.Invoices[0].Total is not a number: "1"',
      'Invoices.Invoices[0] has no Due',
    ]);
  });

  test('a contact that Xero has is reused, by name or ABN, and only its blanks are filled', async () => {
    const named = books.addContact({ Name: 'KESTREL', EmailAddress: 'theirs@example.com' });
    const numbered = books.addContact({ Name: 'Wren Holdings', TaxNumber: '53 004 085 616' });
    const first = await sent(100_00, { companyName: 'Kestrel', abn: '33102417032' });
    const second = await sent(100_00, { companyName: 'Wren', abn: '53004085616' });
    expect(theirs(first).Contact.ContactID).toBe(named.ContactID);
    expect(theirs(second).Contact.ContactID).toBe(numbered.ContactID);
    expect(named).toMatchObject({ TaxNumber: '33102417032', EmailAddress: 'theirs@example.com' });

    books.addContact({ Name: 'Heron', TaxNumber: '11111111111' });
    const namesake = await sent(100_00, { companyName: 'Heron', abn: '83914571673' });
    expect(theirs(namesake).Contact.Name).toBe('Heron (ABN 83 914 571 673)');
  });

  test('a contact is followed through a merge on either side', async () => {
    const [kept, other] = [await sent(), await sent()];
    const merge = { otherId: other.clientCompanyId };
    const merged = await agency.staff.post(
      `/api/admin/client-companies/${kept.clientCompanyId}/merge`,
      merge,
    );
    expect(merged.status).toBeLessThan(300);
    const client = { id: kept.clientCompanyId };
    const { ContactID } = theirs(kept).Contact;
    expect(theirs(await sent(100_00, client)).Contact.ContactID).toBe(ContactID);

    const survivor = books.addContact({ Name: 'The Group' });
    const old = books.Contacts.find((one) => one.ContactID === ContactID);
    books.touch(old, { ContactStatus: 'ARCHIVED', MergedToContactID: survivor.ContactID });
    expect(theirs(await sent(100_00, client)).Contact.Name).toBe('The Group');
  });

  test('credit notes and voids go across in order, and no more is allocated than is due', async () => {
    const invoice = await issue(1000_00);
    const first = await credit(invoice, 500_00);
    await sync();
    expect(books.show('CreditNotes', creditsOf(invoice)[0])).toMatchObject({
      ...{ CreditNoteNumber: first.number, Total: 500, TotalTax: 45.45, RemainingCredit: 0 },
    });
    const payment = reconcile(invoice, 400);
    const second = await credit(invoice, 300_00);
    await sync();
    expect(theirs(invoice)).toMatchObject({ Status: 'PAID', AmountCredited: 600 });
    expect(await read(invoice)).toMatchObject({ balanceCents: -200_00 });

    books.deletePayment(payment);
    await poll();
    expect(theirs(invoice)).toMatchObject({ AmountCredited: 800, AmountDue: 200 });
    for (const note of [first, second]) await voidCredit(invoice, note);
    await voidInvoice(invoice);
    await sync();
    await poll();
    const statuses = [...creditsOf(invoice), ...copiesOf(invoice)].map(({ Status }) => Status);
    expect(statuses).toEqual(['VOIDED', 'VOIDED', 'VOIDED']);
    expect(await read(invoice, '/xero')).toMatchObject({ state: 'in_xero', differences: [] });
  });

  test('one that was voided before it went is not sent', async () => {
    const invoice = await issue();
    await voidInvoice(invoice);
    await sync();
    expect(writes()).toEqual([]);
    expect(await read(invoice, '/xero')).toMatchObject({ state: 'not_sent' });
  });

  test('a void that comes while the invoice is on its way still follows it', async () => {
    const invoice = await issue();
    xero.holdNextReply(/^PUT Invoices/, () => voidInvoice(invoice));
    await sync();
    expect(copiesOf(invoice)).toMatchObject([{ Status: 'VOIDED' }]);
  });

  test('Xero’s own invoice with the same number is neither overwritten nor adopted', async () => {
    const invoice = await issue(1100_00);
    const own = enter(invoice.number, 'Someone Else', 1100);
    books.pay(own, 1100, today());
    const before = structuredClone(own);
    await sync();
    await poll();
    expect(own).toEqual(before);
    expect(await read(invoice)).toMatchObject({ balanceCents: 1100_00 });
    expect(await read(invoice, '/xero')).toMatchObject({
      state: 'failed',
      reason: expect.stringMatching(
        /different INV-\d+, to Someone Else for \$1,100.*another number/,
      ),
    });
    books.touch(own, { InvoiceNumber: 'OLD-1' });
    await agency.staff.post(`${pathOf(invoice)}/xero/retry`);
    await sync();
    expect(theirs(invoice).Contact.Name).toBe(invoice.clientName);
  });
});

describe('the CSV file', () => {
  test('it leaves out what was sent, and what it holds is linked and never sent', async () => {
    await later(DAY);
    await sent();
    const [imported, forgotten] = [await issue(), await issue()];
    expect(await exportToday()).toEqual([imported.number, forgotten.number]);
    await credit(imported, 100_00);
    xero.calls = [];
    await sync();
    expect(writes()).toEqual([]);
    expect(await overview()).toMatchObject({ held: 2, invoices: [{ hold: 'exported' }, {}] });

    const draft = enter(imported.number, imported.clientName, 1100, { Status: 'DRAFT' });
    await poll();
    expect((await read(imported, '/xero')).differences).toEqual([
      'It is still to be approved in Xero.',
    ]);
    books.touch(draft, { Status: 'AUTHORISED' });
    reconcile(imported, 1000);
    await poll();
    expect(theirs(imported)).toMatchObject({ Status: 'PAID', AmountCredited: 100 });
    expect(await read(imported)).toMatchObject({ status: 'paid' });
    expect(await exportToday()).toEqual([forgotten.number]);

    await agency.staff.post(`${pathOf(forgotten)}/xero/send`);
    await sync();
    expect([imported, forgotten].map((one) => copiesOf(one).length)).toEqual([1, 1]);
    expect(await exportToday()).toEqual([]);
  });

  test('one that is deleted in Xero and imported again is linked again', async () => {
    const invoice = await issue();
    await exportToday();
    const draft = enter(invoice.number, invoice.clientName, 1100, { Status: 'DRAFT' });
    await sync();
    books.changeDocument(draft, { Status: 'DELETED' });
    await poll();
    expect(await alerts('xero_voided')).toHaveLength(1);
    enter(invoice.number, invoice.clientName, 1100);
    await poll();
    expect(await read(invoice, '/xero')).toMatchObject({
      xeroStatus: 'AUTHORISED',
      differences: [],
    });
    expect(await alerts('xero_voided')).toEqual([]);
  });

  test('of an export and a sending at the same moment, only one takes the invoice', async () => {
    const invoice = await issue();
    let inFile;
    xero.holdNextReply(/^PUT Contacts/, async () => (inFile = await exportToday()));
    await sync();
    expect([inFile, copiesOf(invoice)]).toEqual([[invoice.number], []]);

    enter(invoice.number, invoice.clientName, 1100, { Status: 'DRAFT' });
    await voidInvoice(invoice);
    await issue();
    xero.holdNextReply(/^PUT Invoices/, async () => (inFile = await exportToday()));
    await sync();
    expect(inFile).toEqual([]);
    expect(copiesOf(invoice)).toMatchObject([{ Status: 'DELETED' }]);
  });

  test('an earlier release’s export holds back all that it may have had', async () => {
    const file = join(folder, 'released.backup');
    alteredBackup(file, (tables) => {
      const rows = tables.activity;
      const unfiled = Object.keys(rows[0]).filter((name) => name.endsWith('_id'));
      rows.push({
        ...rows[0],
        ...Object.fromEntries(unfiled.map((name) => [name, '\\N'])),
        ...{ id: '999999', kind: 'exported', summary: 'Exported 2 invoices for Xero' },
        created_at: releasedAt,
      });
    });
    const own = xero.addOrganisation('Upgraded Agency');
    await onRestored(file, async (restored) => {
      restored.staff = await restored.signIn(account);
      await connect(restored);
      await restored.staff.put(`${XERO}/organisation`, { tenantId: own.tenantId });
      await choose(restored, '2020-01-01');
      const [old, ...others] = await restored.staff.list('/api/admin/invoices', {
        status: ['paid', 'unpaid', 'overdue'],
      });
      enter(old.number, old.clientName, old.totalCents / 100, { Date: old.issuedOn }, own);
      const fresh = await issue(100_00, {}, restored);
      await sync(restored);
      expect(own.Invoices.map((one) => one.InvoiceNumber)).toEqual([old.number, fresh.number]);
      expect(await read(old, '/xero', restored)).toMatchObject({ state: 'in_xero' });
      expect(await read(others[0], '/xero', restored)).toMatchObject({ hold: 'maybe_exported' });
    });
    xero.organisations.pop();
  });
});

describe('payments', () => {
  const receiptsFor = ({ billingEmail }) => subjectsTo(agency, billingEmail, /receipt/i);

  test('one comes back once, with a receipt, and its deletion reverses it', async () => {
    const invoice = await sent(1100_00);
    const payment = reconcile(invoice, 1100);
    await later(11 * MINUTE);
    await later(11 * MINUTE);
    expect(await read(invoice, '/payments')).toMatchObject([
      { amountCents: 1100_00, paidOn: today(), source: 'xero', reference: 'Bank feed' },
    ]);
    expect(await receiptsFor(invoice)).toHaveLength(1);

    // Only the payment is stamped, and not its invoice.
    books.touch(payment, { Status: 'DELETED' });
    await agency.wait(HOUR);
    books.touch(payment);
    await sync();
    expect(await read(invoice, '/payments')).toMatchObject([{ reversalReason: 'Deleted in Xero' }]);
    expect(await read(invoice)).toMatchObject({ balanceCents: 1100_00 });
  });

  test('a quiet poll is two calls, and a long one reads every page', async () => {
    await later(11 * MINUTE);
    xero.calls = [];
    await later(5 * MINUTE);
    await later(6 * MINUTE);
    expect(xero.calls.map(({ name }) => name).filter((name) => name.startsWith('GET'))).toEqual([
      'GET Invoices',
      'GET Payments',
    ]);
    const invoices = [await issue(), await issue(), await sent()];
    for (const { number } of invoices)
      books.allocate({ PrepaymentID: number }, books.invoice(number), 1100, today());
    xero.largestPage = 1;
    await poll();
    xero.largestPage = 1_000;
    for (const invoice of invoices) expect(await read(invoice)).toMatchObject({ status: 'paid' });
  });

  test('a first reading mails no receipt', async () => {
    const invoice = await issue();
    books.pay(enter(invoice.number, invoice.clientName, 1100), 1100, today());
    await sync();
    expect(await read(invoice)).toMatchObject({ status: 'paid' });
    expect(await receiptsFor(invoice)).toEqual([]);
  });

  test('an allocated overpayment counts while it stands, and a credit’s refund comes back', async () => {
    const invoice = await sent(1100_00);
    const allocation = books.allocate(
      { OverpaymentID: 'a' },
      books.invoice(invoice.number),
      300,
      today(),
    );
    await poll();
    expect(await read(invoice)).toMatchObject({ balanceCents: 800_00 });
    expect(await receiptsFor(invoice)).toEqual([]);
    books.unallocate(allocation);
    reconcile(invoice, 1100);
    await credit(invoice, 200_00);
    await poll();
    expect(await read(invoice)).toMatchObject({ balanceCents: -200_00 });
    books.pay(creditsOf(invoice)[0], 200, today());
    await poll();
    expect(await read(invoice)).toMatchObject({ balanceCents: 0, paidCents: 900_00 });
  });

  test('one that staff typed or Stripe took is matched, and outlives its match', async () => {
    const [typed, card] = [await issue(1100_00), await sent(1100_00)];
    await type(typed, 500_00);
    await payByCard(card, 1100_00);
    expect(await read(typed, '/xero')).toMatchObject({ unmatchedCents: 500_00 });
    await agency.wait(3 * DAY);
    const match = reconcile(typed, 500);
    reconcile(typed, 200);
    // The payout, and then Stripe's fee.
    reconcile(card, 1081);
    await poll();
    reconcile(card, 19);
    await poll();
    expect(await read(typed)).toMatchObject({ paidCents: 700_00 });
    expect(await read(typed, '/xero')).toMatchObject({ unmatchedCents: 0 });
    expect(await read(card, '/payments')).toMatchObject([{ source: 'stripe' }]);

    books.deletePayment(match);
    await poll();
    expect(await standingPayments(typed)).toMatchObject([{ source: 'staff' }, { source: 'xero' }]);
  });

  test('a transfer from before a card payment is a second payment', async () => {
    const invoice = await sent(1100_00);
    await payByCard(invoice, 1100_00);
    reconcile(invoice, 1100, addDays(today(), -2));
    await poll();
    expect(await read(invoice)).toMatchObject({ balanceCents: -1100_00 });
  });

  test('in the opposite order it also counts once, and a second payment still counts', async () => {
    const [typed, card, twice] = [await issue(), await issue(), await sent()];
    for (const invoice of [typed, card, twice]) reconcile(invoice, 1100);
    await poll();
    const yesterday = today();
    await agency.wait(DAY);
    await type(typed, 1100_00);
    await payByCard(card, 1100_00, yesterday);
    await payByCard(twice, 1100_00);
    await poll();
    expect(await read(typed, '/payments')).toMatchObject([{ source: 'staff' }]);
    expect(await read(card, '/payments')).toMatchObject([{ source: 'stripe', method: 'card' }]);
    expect(await receiptsFor(typed)).toHaveLength(1);
    expect(await read(twice)).toMatchObject({ balanceCents: -1100_00 });
    await type(typed, 1100_00);
    expect(await read(typed)).toMatchObject({ balanceCents: -1100_00 });
  });

  test('marking it paid pays the rest, though Xero has as much on that day', async () => {
    const invoice = await sent(1100_00);
    reconcile(invoice, 550);
    await poll();
    await agency.staff.put(pathOf(invoice), { paidOn: today() });
    expect(await read(invoice)).toMatchObject({ status: 'paid', paidOn: today() });
  });

  describe('through Stripe', () => {
    const password = { currentPassword: OWNER.password };
    beforeAll(() => {
      stripe.now = () => agency.clock.now();
      const secretKey = stripe.addAccount().key;
      return agency.staff.put('/api/admin/settings/stripe', { secretKey, ...password });
    });
    afterAll(() => agency.staff.post('/api/admin/settings/stripe/disconnect', password));

    async function hear() {
      await stripe.deliver();
      await agency.app.get(StripeTask).run();
    }
    async function checkOut({ payUrl }) {
      const path = `/api/pay/${payUrl.split('/').at(-1)}/checkout`;
      return stripe.sessionAt((await agency.stranger.post(path, {})).body.url);
    }
    async function pay(session) {
      await stripe.pay(session);
      await hear();
      return session;
    }

    test('its payout and its refund come back from Xero, and each counts once', async () => {
      const invoice = await sent(1100_00);
      const session = await pay(await checkOut(invoice));
      await agency.wait(2 * DAY);
      reconcile(invoice, 1100);
      await credit(invoice, 200_00);
      await stripe.refund(session, 200_00);
      await hear();
      await poll();
      books.pay(creditsOf(invoice)[0], 200, today());
      await poll();
      expect(await standingPayments(invoice)).toMatchObject([
        { source: 'stripe', kind: 'payment' },
        { source: 'stripe', kind: 'refund' },
      ]);
      expect(await read(invoice, '/xero')).toMatchObject({ unmatchedCents: 0, differences: [] });
      expect(await receiptsFor(invoice)).toHaveLength(1);
    });

    test('a card on the day of an equal transfer is a second payment', async () => {
      const [halves, twice] = [await issue(1100_00), await sent(1100_00)];
      const open = await checkOut(twice);
      reconcile(halves, 550);
      reconcile(twice, 1100);
      await poll();
      await pay(open);
      await pay(await checkOut(halves));
      expect(await read(halves)).toMatchObject({ balanceCents: 0 });
      expect(await read(twice)).toMatchObject({ balanceCents: -1100_00 });
    });

    test('a transfer that follows a refunded card pays the invoice', async () => {
      const invoice = await sent(1100_00);
      await stripe.refund(await pay(await checkOut(invoice)), 1100_00);
      await hear();
      await agency.wait(DAY);
      reconcile(invoice, 1100);
      await poll();
      expect(await read(invoice)).toMatchObject({ balanceCents: 0 });
      expect(await read(invoice, '/xero')).toMatchObject({ unmatchedCents: 0 });
    });

    test('a refund that Xero does not have is pointed out', async () => {
      const invoice = await sent(1100_00);
      const session = await pay(await checkOut(invoice));
      reconcile(invoice, 1100);
      await poll();
      await stripe.refund(session, 300_00);
      await hear();
      expect((await overview()).invoices).toContainEqual(
        expect.objectContaining({
          invoiceId: invoice.id,
          differences: ['It is paid in Xero, but money is still owing here.'],
        }),
      );
    });
  });

  test('reversing a typed payment leaves Xero’s, and reversing Xero’s is pointed out', async () => {
    const invoice = await sent(1100_00);
    const reverse = ({ id }) =>
      agency.staff.post(`${pathOf(invoice)}/payments/${id}/reverse`, { reason: 'Mistake' });
    const typed = await type(invoice, 400_00);
    reconcile(invoice, 400);
    await poll();
    await reverse(typed);
    await sync();
    const [fromXero] = await standingPayments(invoice);
    expect(fromXero).toMatchObject({ source: 'xero', amountCents: 400_00 });
    await reverse(fromXero);
    await sync();
    expect(await standingPayments(invoice)).toEqual([]);
    expect((await read(invoice, '/xero')).differences).toEqual([
      'Xero still has $400 that was reversed here.',
    ]);
  });

  test('the invoice says when it was changed or voided in Xero', async () => {
    const invoice = await sent(1100_00);
    const copy = books.invoice(invoice.number);
    books.changeDocument(copy, { LineItems: [{ ...copy.LineItems[0], UnitAmount: 1000 }] });
    await poll();
    expect((await read(invoice, '/xero')).differences).toEqual([
      'Its total in Xero is $1,000, not $1,100.',
    ]);
    // Xero does not stamp every change.
    await later(HOUR);
    await later(HOUR);
    copy.DueDate = addDays(copy.DueDate, 30);
    await later(DAY);
    expect((await read(invoice, '/xero')).differences[1]).toMatch(/^Its due date in Xero is/);

    books.changeDocument(copy, { Status: 'VOIDED' });
    await poll();
    await poll();
    expect((await overview()).invoices).toContainEqual(
      expect.objectContaining({ differences: ['It was voided in Xero, but not here.'] }),
    );
    expect(await alerts('xero_voided')).toHaveLength(1);
    expect((await read(invoice, '/reminders')).state).toBe('paused');
    await voidInvoice(invoice);
    await sync();
    expect(await alerts('xero_voided')).toEqual([]);
    expect(await read(invoice, '/xero')).toMatchObject({ state: 'in_xero', differences: [] });
  });
});

describe('failures', () => {
  test('refusals show Xero’s reason, raise one alert, and a bookkeeper can retry them', async () => {
    const { caller } = await agency.addStaff('Bea', 'Books', 'bookkeeper');
    const income = books.Accounts.find(({ Code }) => Code === '260');
    income.Status = 'ARCHIVED';
    const invoices = [await issue(), await issue(), await sent()];
    await poll();
    const reason = "Xero says: Account code '260' is not a valid code for this document.";
    expect(await read(invoices[0], '/xero')).toMatchObject({ state: 'failed', reason });
    expect(await overview()).toMatchObject({ failed: 3 });
    expect(await alerts('xero_failed')).toHaveLength(1);
    expect(await connection()).toMatchObject({ isFailing: false });

    // Within the six minutes for which Xero would repeat its refusal.
    income.Status = 'ACTIVE';
    expect((await caller.post(`${pathOf(invoices[0])}/xero/retry`)).body.state).toBe('waiting');
    await sync();
    expect(await overview()).toMatchObject({ failed: 2 });
    expect(await alerts('xero_failed')).toHaveLength(1);
    await poll({ ...agency, staff: caller });
    expect(invoices.map((one) => copiesOf(one).length)).toEqual([1, 1, 1]);
    expect(await alerts('xero_failed')).toEqual([]);
  });

  test('a void that Xero cannot take says why, and the payment there still comes back', async () => {
    const invoice = await sent();
    const payment = reconcile(invoice, 100);
    await voidInvoice(invoice);
    await sync();
    expect((await read(invoice, '/xero')).reason).toContain('has a payment or a credit');
    expect(await read(invoice)).toMatchObject({ balanceCents: -100_00 });
    books.deletePayment(payment);
    await poll();
    expect(theirs(invoice).Status).toBe('VOIDED');
  });

  test('a 429 is waited out as told, even by Retry, and is no failure', async () => {
    const { lastFailureAt } = await connection();
    xero.answerNext(/^PUT Invoices/, { status: 429, headers: { 'retry-after': '3600' } });
    const invoice = await sent();
    xero.calls = [];
    await agency.wait(55 * MINUTE);
    await poll();
    expect(xero.calls).toEqual([]);
    expect(await read(invoice, '/xero')).toMatchObject({
      state: 'waiting',
      reason: expect.stringContaining('wait'),
    });
    expect(await connection()).toMatchObject({ lastFailureAt, limitedUntil: expect.any(String) });
    await later(6 * MINUTE);
    expect(copiesOf(invoice)).toHaveLength(1);
    expect([...(await alerts('xero_failed')), ...(await alerts('xero_stopped'))]).toEqual([]);
  });

  test('a backlog stays within the calls allowed each minute', async () => {
    await agency.wait(2 * MINUTE);
    xero.callsPerMinute = 8;
    const invoices = [await issue(), await issue(), await sent()];
    expect(copiesOf(invoices[2])).toEqual([]);
    for (let minute = 0; minute < 3; minute++) await later(MINUTE + 1_000);
    expect(invoices.map((one) => copiesOf(one).length)).toEqual([1, 1, 1]);
    expect(xero.calls.map(({ status }) => status)).not.toContain(429);
  });

  test('an expired token is renewed once, however many want it', async () => {
    await agency.wait(HOUR);
    const before = xero.identity.refreshes;
    const answers = await atOnce(4, () => agency.staff.post(`${XERO}/accounts`));
    expect(answers.map(({ status }) => status)).toEqual([200, 200, 200, 200]);
    expect(xero.identity.refreshes).toBe(before + 1);

    // Sooner than Xero said.
    xero.identity.expire('access');
    expect(await read(await sent(), '/xero')).toMatchObject({ state: 'in_xero' });
    expect(xero.identity.refreshes).toBe(before + 2);
  });

  test('a refresh whose reply is lost is repeated in time', async () => {
    xero.loseNextReply(/connect\/token/);
    await later(HOUR);
    expect(await connection()).toMatchObject({ isFailing: true });
    await later(MINUTE);
    await later(2 * HOUR);
    expect(await connection()).toMatchObject({ isFailing: false });
  });

  test.each([
    ['at once', 0],
    ['once the idempotency key has lapsed', 7 * MINUTE],
  ])('each write whose reply is lost is made once, when retried %s', async (_, pause) => {
    async function losing(pattern) {
      xero.loseNextReply(pattern);
      await poll();
      expect(await read(invoice, '/xero')).toMatchObject({
        state: 'failed',
        reason: expect.stringContaining('not answer'),
      });
      await agency.wait(pause);
    }
    const invoice = await issue(1100_00);
    const note = await credit(invoice, 100_00);
    for (const write of [
      /^PUT Contacts/,
      /^PUT Invoices/,
      /^PUT CreditNotes$/,
      /^PUT .*Allocations/,
    ])
      await losing(write);
    await poll();
    expect(theirs(invoice)).toMatchObject({ AmountCredited: 100, AmountDue: 1000 });
    await voidCredit(invoice, note);
    await voidInvoice(invoice);
    for (const write of [/^DELETE/, /^POST CreditNotes/, /^POST Invoices/]) await losing(write);
    await poll();
    expect(writes()).toHaveLength(7);
    expect([...copiesOf(invoice), ...creditsOf(invoice)]).toMatchObject([
      { Status: 'VOIDED' },
      { Status: 'VOIDED' },
    ]);
    expect(await read(invoice, '/xero')).toMatchObject({ state: 'in_xero' });
  });

  test('a write that is repeated has the same idempotency key', async () => {
    xero.answerNext(/^PUT Invoices/, { status: 503 });
    await sent();
    await later(2 * MINUTE);
    const [first, second] = xero.calls.filter(({ name }) => name === 'PUT Invoices');
    expect([first.key, second.status]).toEqual([expect.stringMatching(/^\w{64}$/), 200]);
    expect(second.key).toBe(first.key);
  });

  test('a process that is killed between sending and recording doubles nothing', async () => {
    const invoice = await issue();
    const support = (file) => new URL(`../../support/${file}`, import.meta.url);
    const hooks = `import { register } from 'node:module'; register('${support('typescript-hooks.js')}');`;
    const script = fileURLToPath(support('xero/product-process.ts'));
    const product = spawn(process.execPath, ['--import', `data:text/javascript,${hooks}`, script], {
      cwd: folder,
      timeout: 100_000,
      stdio: ['ignore', 'ignore', 'inherit'],
      env: {
        ...env,
        DATABASE_URL: agency.database.url,
        SMTP_URL: agency.mailbox.url,
        PORT: String(await findFreePort()),
        NOW: agency.clock.in(MINUTE).toISOString(),
      },
    });
    const ended = once(product, 'exit');
    xero.loseNextReply(/^PUT Invoices/, () => product.kill('SIGKILL') && ended);
    expect(await ended).toEqual([null, 'SIGKILL']);
    expect(copiesOf(invoice)).toHaveLength(1);
    expect(await read(invoice, '/xero')).toMatchObject({ state: 'waiting' });
    expect(await exportToday()).not.toContain(invoice.number);

    // As if it had been renewing the token too.
    await agency.db.query('UPDATE xero_connection SET refreshing_until = $1', [
      agency.clock.in(MINUTE),
    ]);
    await later(HOUR);
    expect(writes()).toEqual(['PUT Contacts', 'PUT Invoices']);
    expect(await read(invoice, '/xero')).toMatchObject({ state: 'in_xero' });
  });

  test('a long outage raises one alert, which closes when Xero is back', async () => {
    for (const minutes of [11, 10, 25, 10]) {
      xero.answerNext(/^GET Invoices/, { status: 503 });
      await later(minutes * MINUTE);
      if (minutes === 11) expect(await alerts('xero_stopped')).toEqual([]);
    }
    expect(await alerts('xero_stopped')).toHaveLength(1);
    await later(6 * MINUTE);
    expect(await alerts('xero_stopped')).toEqual([]);
  });

  test('a dead connection raises one alert, and connecting again catches up', async () => {
    xero.identity.expire('access', 'refresh');
    const invoice = await sent();
    await later(2 * HOUR);
    expect(await alerts('xero_stopped')).toHaveLength(1);
    const reason = 'Xero’s permission has lapsed or been withdrawn.';
    expect(await overview()).toMatchObject({ stoppedBecause: reason });
    expect(await read(invoice, '/xero')).toMatchObject({ state: 'failed', reason });
    await agency.staff.get(await consent(agency.staff, { clientId: XERO_APP.clientId }));
    await sync();
    expect(copiesOf(invoice)).toHaveLength(1);
    expect(await alerts('xero_stopped')).toEqual([]);
  });
});

describe('starting again', () => {
  test('a restored backup sends nothing twice, and adopts no other invoice', async () => {
    const invoice = await issue(1100_00);
    await credit(invoice, 100_00);
    const file = join(folder, 'older.backup');
    await takeBackup(agency.database.url, file, { takenAt: new Date() });
    await sync();
    reconcile(invoice, 1000);
    const lost = await sent(1100_00);
    await later(HOUR);
    await later(HOUR);

    xero.calls = [];
    await onRestored(file, async (restored) => {
      restored.staff = await restored.signIn();
      const reusing = await issue(1100_00, {}, restored);
      expect(reusing.number).toBe(lost.number);
      await sync(restored);
      expect((await restored.staff.get(`${XERO}/overview`)).body.stoppedBecause).toContain(
        'lapsed',
      );
      await connect(restored);
      await sync(restored);
      expect(await standingPayments(invoice, restored)).toMatchObject([{ amountCents: 1000_00 }]);
      expect(await read(invoice, '/xero', restored)).toMatchObject({ differences: [] });
      expect(await read(reusing, '/xero', restored)).toMatchObject({ state: 'failed' });
    });
    expect(writes()).toEqual([]);
  });

  test('disconnecting forgets the secrets, and connecting again sends only what is new', async () => {
    const invoice = await sent();
    expect((await agency.staff.delete(`${XERO}/connection`)).body.message).toBe(
      'Xero disconnected',
    );
    expect(xero.calls.at(-1)).toMatchObject({ name: 'POST /connect/revocation', status: 200 });
    const secrets = 'SELECT client_secret, refresh_token, access_token FROM xero_connection';
    expect(Object.values((await agency.db.query(secrets))[0])).toEqual([null, null, null]);
    xero.calls = [];
    await credit(invoice, 100_00);
    await sync();
    expect(xero.calls).toEqual([]);
    expect((await agency.staff.post(`${pathOf(invoice)}/xero/retry`)).status).toBe(409);

    await connect();
    await sync();
    expect(writes()).toEqual(['PUT CreditNotes', expect.stringMatching(/Allocations$/)]);
  });

  test('another organisation gets nothing that the first has, and its payments are matched', async () => {
    await later(DAY);
    const [moved, left] = [await issue(), await sent()];
    reconcile(moved, 600);
    await poll();
    const other = xero.addOrganisation('New Books');
    xero.organisations.shift();
    other.pay(enter(moved.number, moved.clientName, 1100, {}, other), 600, today());
    await connect();
    expect(await connection()).toMatchObject({ state: 'needs_accounts', tenantId: other.tenantId });
    await choose(agency, today());
    const fresh = await sent();
    expect(other.Invoices.map((one) => one.InvoiceNumber)).toEqual([moved.number, fresh.number]);
    expect(await read(moved)).toMatchObject({ paidCents: 600_00 });
    expect(await read(left, '/xero')).toMatchObject({ state: 'held', hold: 'other_organisation' });
  });
});
