/** Random work on invoices through the API, checked after each step against books kept here. */
import fc from 'fast-check';
import { addDays } from '../../../src/shared/dates.js';
import { useAgency } from '../../support/agency.js';
import { goTo, setUpBilling } from '../../support/billing.js';
import { addClient, created } from '../../support/records.js';

const RUNS = Number(process.env.FUZZ_RUNS ?? 6);
const agency = useAgency();

beforeAll(() => setUpBilling(agency));

const get = async (path) => (await agency.staff.get(`/api/admin/${path}`)).body;
const post = ({ id }, end, body) => agency.staff.post(`/api/admin/invoices/${id}/${end}`, body);
const sum = (rows, of) => rows.reduce((total, row) => total + of(row), 0);
const standing = (rows) => rows.filter(({ undoneOn }) => !undoneOn);
const eleventh = (cents) => Math.floor((2 * cents + 11) / 22);

const paidOf = ({ money }) => sum(standing(money), ({ cents }) => cents);
const creditedOf = ({ credits }) => sum(standing(credits), ({ cents }) => cents);
const chargedOf = (one) => (one.undoneOn ? 0 : one.cents - creditedOf(one));
const gstOf = (one) => (one.undoneOn ? 0 : one.gst - sum(standing(one.credits), ({ gst }) => gst));
const balanceOf = (one) => chargedOf(one) - paidOf(one);

/** All of what is there, an odd share of it, or a little too much. */
const partOf = (cents, percent) => Math.max(1, Math.round((Math.abs(cents) * percent) / 100));

const seen = new Set();

/** Holds the server to what the books allow. Returns its record, if it made one. */
async function attempt(name, isAllowed, request) {
  const { status, body } = await request;
  expect([name, status < 300, status < 500]).toEqual([name, isAllowed, true]);
  seen.add(`${name} ${isAllowed ? 'done' : 'refused'}`);
  return isAllowed && body;
}

const STEPS = {
  async issue(books, _, { cents }) {
    const body = { clientCompanyId: books.clientId, description: 'Adverts', amountCents: cents };
    const { id } = await created(agency.staff.post('/api/admin/invoices', body));
    books.invoices.push({
      id,
      cents,
      gst: eleventh(cents),
      on: books.today,
      money: [],
      credits: [],
    });
  },
  async pay({ today }, invoice, { percent, days }) {
    const [cents, on] = [partOf(balanceOf(invoice) || 100, percent), addDays(today, -(days % 9))];
    const request = post(invoice, 'payments', {
      amountCents: cents,
      paidOn: on,
      sendReceipt: false,
    });
    const made = await attempt('pay', !invoice.undoneOn, request);
    if (made) invoice.money.push({ id: made.id, cents, on });
  },
  async refund({ today }, invoice, { percent }) {
    const cents = partOf(balanceOf(invoice), percent);
    const request = post(invoice, 'refunds', { amountCents: cents, paidOn: today });
    const made = await attempt('refund', cents <= -balanceOf(invoice), request);
    if (made) invoice.money.push({ id: made.id, cents: -cents, on: today });
  },
  async reverse({ today }, invoice, { pick }) {
    const entry = invoice.money[pick % invoice.money.length];
    if (!entry) return;
    const isAllowed = Boolean(entry.undoneOn) || entry.cents <= paidOf(invoice);
    if (await attempt('reverse', isAllowed, post(invoice, `payments/${entry.id}/reverse`, {})))
      entry.undoneOn ??= today;
  },
  async credit({ today }, invoice, { percent }) {
    const cents = partOf(chargedOf(invoice), percent);
    const request = post(invoice, 'credit-notes', { amountCents: cents, reason: 'Goodwill' });
    const made = await attempt('credit', cents <= chargedOf(invoice), request);
    if (!made) return;
    // Each earlier note can leave half a cent of rounding to make up.
    const drift = Math.abs(made.gstCents - eleventh(cents));
    expect(drift).toBeLessThanOrEqual(Math.ceil(standing(invoice.credits).length / 2));
    invoice.credits.push({ id: made.id, cents, gst: made.gstCents, on: today });
  },
  async voidCredit({ today }, invoice, { pick }) {
    const note = invoice.credits[pick % invoice.credits.length];
    if (!note) return;
    await attempt(
      'voidCredit',
      true,
      post(invoice, `credit-notes/${note.id}/void`, { reason: 'No' }),
    );
    note.undoneOn ??= today;
  },
  async void({ today }, invoice) {
    const isAllowed = paidOf(invoice) === 0 && creditedOf(invoice) === 0;
    if (await attempt('void', isAllowed, post(invoice, 'void', { reason: 'No' })))
      invoice.undoneOn ??= today;
  },
  async wait(books, _, { days }) {
    books.today = addDays(books.today, days);
    await goTo(agency, `${books.today}T12:00+10:00`);
  },
};

function statusOf(invoice, today) {
  if (invoice.undoneOn) return 'void';
  if (balanceOf(invoice) > 0) return invoice.on < today ? 'overdue' : 'unpaid';
  return paidOf(invoice) > 0 ? 'paid' : 'credited';
}

/** An invoice or a note counts on its own day, and again in reverse on the day that it is voided. */
const accrualsOf = (invoices) =>
  [
    ...invoices.map((one) => [one, 1]),
    ...invoices.flatMap(({ credits }) => credits.map((one) => [one, -1])),
  ].flatMap(([{ cents, gst, on, undoneOn }, sign]) => [
    { on, cents: sign * cents, gst: sign * gst },
    ...(undoneOn ? [{ on: undoneOn, cents: -sign * cents, gst: -sign * gst }] : []),
  ]);

async function check({ invoices, clientId, from, today }) {
  const period = `from=${from}&to=${today}`;
  const [listed, statement, aged, { quarters }, { months }] = await Promise.all([
    agency.staff.list(
      '/api/admin/invoices',
      { clientCompanyId: clientId },
      { sort: ['id', 'ASC'] },
    ),
    get(`clients/${clientId}/statement?${period}`),
    get('reports/aged-receivables'),
    get(`reports/gst?${period}`),
    get(`reports?${period}`),
  ]);
  expect(listed).toMatchObject(
    invoices.map((one) => ({
      gstCents: one.gst,
      paidCents: paidOf(one),
      creditedCents: creditedOf(one),
      balanceCents: balanceOf(one),
      status: statusOf(one, today),
    })),
  );
  for (const one of invoices) {
    expect(gstOf(one)).toBeGreaterThanOrEqual(0);
    expect(gstOf(one)).toBeLessThanOrEqual(chargedOf(one));
  }

  const balance = sum(invoices, balanceOf);
  expect([statement.closingBalanceCents, sum(statement.lines, (one) => one.amountCents)]).toEqual([
    balance,
    balance,
  ]);
  const row = aged.clients.find((one) => one.clientCompanyId === clientId);
  const owing = sum(invoices, (one) => Math.max(balanceOf(one), 0));
  const ages = ['notYetDue', 'days1To30', 'days31To60', 'days61To90', 'over90'];
  expect([sum(ages, (age) => row?.[age].totalCents ?? 0), row?.owedBack.totalCents ?? 0]).toEqual([
    owing,
    owing - balance,
  ]);

  const money = invoices.flatMap((one) => standing(one.money));
  for (const { month, invoiced, paid, overdue } of months) {
    const within = (rows) => rows.filter(({ on }) => on.startsWith(month));
    const late = within(invoices).filter((one) => statusOf(one, today) === 'overdue');
    expect([month, invoiced.totalCents, paid.totalCents, overdue.totalCents]).toEqual([
      month,
      sum(within(invoices), chargedOf),
      sum(within(money), ({ cents }) => cents),
      sum(late, balanceOf),
    ]);
  }

  for (const quarter of quarters) {
    const within = accrualsOf(invoices).filter(({ on }) => on >= quarter.from && on <= quarter.to);
    expect(quarter.accruals).toMatchObject({
      salesCents: sum(within, ({ cents }) => cents),
      gstCents: sum(within, ({ gst }) => gst),
    });
  }
  const total = (basis, field) => sum(quarters, (quarter) => quarter[basis][field]);
  expect(total('accruals', 'gstCents')).toBe(sum(invoices, gstOf));
  expect(total('cash', 'salesCents')).toBeLessThanOrEqual(sum(invoices, paidOf));
  // Once nothing is owing either way, the two bases have counted the same.
  if (invoices.every((one) => balanceOf(one) === 0))
    for (const field of ['salesCents', 'gstCents'])
      expect(total('cash', field)).toBe(total('accruals', field));
}

const WEIGHTS = {
  issue: 2,
  pay: 5,
  refund: 3,
  reverse: 3,
  credit: 4,
  voidCredit: 1,
  void: 2,
  wait: 3,
};

const step = fc.record({
  name: fc.constantFrom(...Object.entries(WEIGHTS).flatMap(([name, n]) => Array(n).fill(name))),
  pick: fc.nat(59),
  cents: fc.integer({ min: 1_00, max: 20_000_00 }),
  percent: fc.oneof(fc.constant(100), fc.integer({ min: 1, max: 140 })),
  // After just one, milliseconds would decide whether an invoice is overdue.
  days: fc.integer({ min: 2, max: 45 }),
});

test('under random payments, reversals, credits, refunds and voids, all figures agree to the cent', async () => {
  // Reports cover the whole agency, so each run has years of its own.
  let year = 2024;
  await fc.assert(
    fc.asyncProperty(fc.array(fc.noBias(step), { minLength: 24, maxLength: 24 }), async (steps) => {
      year += 3;
      const books = { from: `${year}-01-01`, today: `${year}-03-20`, invoices: [] };
      await goTo(agency, `${books.today}T12:00+10:00`);
      books.clientId = (await addClient(agency)).id;
      for (const one of [{ ...steps[0], name: 'issue' }, ...steps]) {
        await STEPS[one.name](books, books.invoices[one.pick % books.invoices.length], one);
        await check(books);
      }
      for (const invoice of books.invoices.filter(balanceOf))
        await STEPS[balanceOf(invoice) > 0 ? 'pay' : 'refund'](books, invoice, {
          percent: 100,
          days: 0,
        });
      expect(books.invoices.filter(balanceOf)).toEqual([]);
      await check(books);
    }),
    {
      seed: Number(process.env.FUZZ_SEED ?? 1),
      numRuns: RUNS,
      endOnFailure: true,
      includeErrorInReport: true,
    },
  );
  for (const name of ['pay', 'refund', 'reverse', 'credit', 'voidCredit', 'void'])
    expect([...seen]).toContain(`${name} done`);
}, 600_000);
