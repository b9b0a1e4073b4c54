import { parse } from 'csv-parse/sync';
import { OWNER, useAgency } from '../support/agency.js';
import { goTo, setUpBilling } from '../support/billing.js';
import { textOfPdf } from '../support/pdf.js';
import { addClient, atOnce, created } from '../support/records.js';

const agency = useAgency();
const INVOICES = '/api/admin/invoices';
const at = (day, time = '10:00') => goTo(agency, `${day}T${time}+10:00`);
const get = async (path) => (await agency.staff.get(`/api/admin/${path}`)).body;
const post = ({ id }, path, body) => agency.staff.post(`${INVOICES}/${id}/${path}`, body);
const pay = (invoice, amountCents, paidOn, path = 'payments') =>
  created(post(invoice, path, { amountCents, paidOn, reference: 'EFT 7' }));
const credit = (invoice, amountCents) =>
  created(post(invoice, 'credit-notes', { amountCents, reason: 'Goodwill' }));
const issue = ({ id }, amountCents) =>
  created(
    agency.staff.post(INVOICES, { clientCompanyId: id, description: 'Adverts', amountCents }),
  );
const listed = async ({ filter }) =>
  (await agency.staff.list(INVOICES, filter)).map(({ number }) => number).sort();
const csvOf = async (path) =>
  parse((await agency.staff.get(`/api/admin/reports/${path}`)).bytes, { bom: true });

let sunward, formula, closedQuarter, part;

/** Each invoice is due 24 hours after it is issued. */
beforeAll(async () => {
  await at('2027-05-10');
  await setUpBilling(agency);
  sunward = await addClient(agency, {
    companyName: 'Sunward',
    legalName: 'Sunward Solar Pty Ltd',
    billingEmail: 'accounts@example.com, boss@example.com',
  });
  formula = await addClient(agency, { companyName: '=Formula' });
  part = await issue(sunward, 3500_00);
  const mistake = await issue(sunward, 1100_00);
  const refunded = await issue(formula, 2200_00);
  await pay(part, 1000_00, '2027-05-10');
  await pay(refunded, 2200_00, '2027-05-10');
  const bounced = await pay(part, 50_00, '2027-05-10');
  await post(part, `payments/${bounced.id}/reverse`, {});
  await at('2027-06-30', '23:50');
  const note = await credit(part, 500_00);
  await credit(refunded, 1100_00);
  [closedQuarter] = (await get('reports/gst?from=2027-06-30')).quarters;

  // Still June in UTC.
  await at('2027-07-01', '00:10');
  await post(mistake, 'void', { reason: 'A private note' });
  await at('2027-07-01', '00:11');
  await post(part, `credit-notes/${note.id}/void`, { reason: 'A private note' });
  await at('2027-07-20');
  await pay(refunded, 1100_00, '2027-07-20', 'refunds');
  await pay(await issue(sunward, 110_00), 150_00, '2027-07-20');
  await credit(await issue(formula, 330_00), 330_00);
  await at('2027-08-10');
  await issue(formula, 440_00);
});

describe('aged receivables', () => {
  const amounts = (figures) =>
    Object.fromEntries(
      Object.entries(figures).flatMap(([key, one]) => (one.count ? [[key, one.totalCents]] : [])),
    );

  test('ages balances by due date, keeps what is owed back apart, and leads to the invoices', async () => {
    const { on, clients, total } = await get('reports/aged-receivables');
    expect([on, ...clients.map((one) => [one.clientName, amounts(one)])]).toEqual([
      '2027-08-10',
      ['Sunward', { over90: 2500_00, owing: 2500_00, owedBack: 40_00 }],
      ['=Formula', { notYetDue: 440_00, owing: 440_00 }],
    ]);
    expect(await listed(total.owing)).toEqual(['INV-0001', 'INV-0006']);
    expect((await csvOf('aged-receivables/export')).slice(2)).toEqual([
      ["'=Formula", '440.00', '0.00', '0.00', '0.00', '0.00', '440.00', '0.00'],
      ['Total', '440.00', '0.00', '0.00', '0.00', '2500.00', '2940.00', '40.00'],
    ]);
  });

  test.each([
    ['2027-05-09', {}],
    ['2027-05-11', { notYetDue: 3600_00, owing: 3600_00 }],
    ['2027-05-12', { days1To30: 3600_00, owing: 3600_00 }],
    ['2027-06-10', { days1To30: 3600_00, owing: 3600_00 }],
    ['2027-06-11', { days31To60: 3600_00, owing: 3600_00 }],
    ['2027-06-30', { days31To60: 3100_00, owing: 3100_00, owedBack: 1100_00 }],
    ['2027-07-10', { days31To60: 2500_00, owing: 2500_00, owedBack: 1100_00 }],
    ['2027-07-11', { days61To90: 2500_00, owing: 2500_00, owedBack: 1100_00 }],
    ['2027-08-09', { days61To90: 2500_00, owing: 2500_00, owedBack: 40_00 }],
  ])('reads as it stood on %s', async (on, expected) => {
    expect(amounts((await get(`reports/aged-receivables?on=${on}`)).total)).toEqual(expected);
  });

  test('refuses a day that is still to come', async () => {
    expect((await get('reports/aged-receivables?on=2027-08-11')).errors).toHaveProperty('on');
  });
});

test('GST counts a void in its own quarter, a credit in cash when refunded, and no overpayment', async () => {
  const [june, september] = (await get('reports/gst?from=2027-06-30&to=2028-06-30')).quarters;
  expect(june).toEqual({ ...closedQuarter, hasEnded: true });
  expect([june, september]).toMatchObject([
    { financialYear: '2026–27', quarter: 4 },
    { financialYear: '2027–28', quarter: 1 },
  ]);
  expect(await listed(september.cash)).toEqual(['INV-0003', 'INV-0004']);
  expect((await csvOf('gst/export?from=2027-05-20')).slice(1)).toEqual([
    ['Apr–Jun 2027', '2027-04-01', '2027-06-30', 'Yes', '5200.00', '472.73', '3200.00', '290.91'],
    ['Jul–Sep 2027', '2027-07-01', '2027-09-30', 'No', '-50.00', '-4.55', '-990.00', '-90.00'],
  ]);
  expect(await get('reports/gst?from=2028-01-01&to=2028-02-01')).toEqual({ quarters: [] });
});

test('months and sources are net of credits and refunds, and list the invoices behind them', async () => {
  const { months, sources } = await get('reports?from=2027-05-01');
  const figures = months.map(({ invoiced, paid, overdue }) => [invoiced, paid, overdue]);
  expect(figures.map((month) => month.map(({ totalCents }) => totalCents))).toEqual([
    [4600_00, 3200_00, 2500_00],
    [0, 0, 0],
    [110_00, -950_00, 0],
    [440_00, 0, 0],
  ]);
  expect(sources).toMatchObject([{ name: 'none', paid: { count: 3, totalCents: 2250_00 } }]);
  for (const figure of [...figures.flat(), sources[0].paid])
    expect(await listed(figure)).toHaveLength(figure.count);
});

describe('a statement', () => {
  const pathOf = ({ id }) => `/api/admin/clients/${id}/statement`;
  const pdfOf = async (client, query = '') =>
    textOfPdf((await agency.staff.get(`${pathOf(client)}/pdf${query}`)).bytes);

  test('runs from its opening balance to its closing one, and says how to pay', async () => {
    const { body } = await agency.staff.get(`${pathOf(sunward)}?from=2027-06-01&to=2027-12-31`);
    expect(body.lines.map((one) => [one.date, one.title, one.balanceCents])).toEqual([
      ['2027-06-30', 'Credit note INV-0001-CN1', 3100_00],
      ['2027-07-01', 'Invoice INV-0002 cancelled', 2000_00],
      ['2027-07-01', 'Credit note INV-0001-CN1 cancelled', 2500_00],
      ['2027-07-20', 'Invoice INV-0004', 2610_00],
      ['2027-07-20', 'Payment on INV-0004', 2460_00],
    ]);
    expect(body).toMatchObject({
      to: '2027-08-10',
      openingBalanceCents: 3600_00,
      closingBalanceCents: 2460_00,
      ageing: { over90Cents: 2500_00, owedBackCents: 40_00 },
      toPay: [{ number: 'INV-0001', balanceCents: 2500_00, payUrl: part.payUrl }],
    });
    const text = await pdfOf(sunward);
    for (const words of ['Sunward Solar Pty Ltd', '$2,460.00', '−$1,000.00', part.payUrl])
      expect(text).toContain(words);
    expect(text).not.toMatch(/private note|\$50\.00/);
  });

  test('is mailed once to each billing address, and a recruiter sees nothing of it', async () => {
    await atOnce(3, () => agency.staff.post(`${pathOf(sunward)}/send`, {}));
    await agency.deliverMail();
    for (const address of ['accounts@example.com', 'boss@example.com']) {
      const mails = agency.mailbox.to(address).filter(({ subject }) => /statement/.test(subject));
      expect(mails).toHaveLength(1);
      expect(mails[0].text).toContain(part.payUrl);
      expect(await textOfPdf(mails[0].attachments[0].content)).toContain('$2,460.00');
    }
    const seenBy = async ({ caller }) => {
      const lists = ['/api/admin/outbox', '/api/admin/activity'].map((path) => caller.list(path));
      return (await Promise.all(lists)).map((rows) => /Your statement/.test(JSON.stringify(rows)));
    };
    expect(await seenBy(await agency.addStaff('Bo', 'Books', 'bookkeeper'))).toEqual([true, true]);
    expect(await seenBy(await agency.addStaff('Ray', 'Hire', 'recruiter'))).toEqual([false, false]);
  });

  test('that is refused alerts those who manage invoices', async () => {
    agency.mailbox.refusals.set(formula.email, 550);
    await agency.staff.post(`${pathOf(formula)}/send`, {});
    await agency.deliverMail();
    const alertsOf = async (name) => {
      const caller = await agency.signIn({ ...OWNER, email: `${name}@example.com` });
      return caller.list('/api/alerts', { q: 'Your statement' });
    };
    expect([await alertsOf('bo'), await alertsOf('ray')]).toMatchObject([
      [{ email: formula.email }],
      [],
    ]);
  });

  test('of a client with nothing can be read, but not mailed', async () => {
    const client = await addClient(agency);
    expect(await pdfOf(client)).toContain('There is nothing to pay');
    expect((await agency.staff.post(`${pathOf(client)}/send`, {})).status).toBe(409);
    expect((await agency.staff.get(`${pathOf(client)}?from=2027-09-01`)).status).toBe(400);
  });

  test('of many pages repeats its headings, and loses no line', async () => {
    const client = await addClient(agency);
    const invoice = await issue(client, 100_00);
    for (let cents = 1; cents <= 40; cents++)
      await post(invoice, 'payments', {
        amountCents: cents,
        paidOn: '2027-08-10',
        sendReceipt: false,
      });
    const text = await pdfOf(client);
    expect(text.match(/Payment on/g)).toHaveLength(40);
    expect(text.match(/Details/g).length).toBeGreaterThan(1);
    expect(text).toContain('$91.80');
  });
});
