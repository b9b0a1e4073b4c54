import { parse } from 'csv-parse/sync';
import { HOUR } from '../../../src/shared/dates.js';
import { startApp, useAgency } from '../../support/agency.js';
import {
  addSignedRole,
  addUnsignedRole,
  goTo,
  invoicesFor,
  place,
  runInvoicing,
  setBank,
  setBusiness,
  subjectsTo,
} from '../../support/billing.js';
import { signInToPortal } from '../../support/hiring.js';
import { textOfPdf } from '../../support/pdf.js';
import { atOnce, historyOf, newEmail } from '../../support/records.js';

const agency = useAgency();

beforeEach(() => goTo(agency, '2027-02-22T10:00+11:00'));

const alertsOf = async (alertType) =>
  (await agency.staff.list('/api/alerts', { alertType })).map(({ message }) => message);
const numbers = async () =>
  (await agency.db.query('SELECT number FROM invoices ORDER BY 1')).map(({ number }) => number);

async function addInvoice(client = {}) {
  const billingEmail = newEmail();
  const role = await addSignedRole(agency, { billingEmail, ...client });
  const placement = await place(agency, role, '2027-02-22');
  return { role, placement, billingEmail, path: `/api/admin/invoices/${placement.invoiceId}` };
}

test('while the ABN or the bank details are missing it is held, and one alert says why', async () => {
  const placement = await place(agency, await addSignedRole(agency), '2027-02-22');
  await runInvoicing(agency);
  await setBusiness(agency, { abn: '51824753556' });
  await runInvoicing(agency);
  expect([placement.billing, await numbers()]).toEqual(['held', []]);
  expect(await alertsOf('invoice_held')).toEqual([
    expect.stringContaining('Add your ABN and bank details'),
  ]);
  await setBank(agency);
  await runInvoicing(agency);
  expect(await invoicesFor(agency, placement)).toMatchObject([{ number: 'INV-0001' }]);
});

test('changing the bank details takes the password, is recorded, and is mailed to all staff', async () => {
  const mia = await agency.addStaff('Mia', 'Tran');
  const change = { accountNumber: '99887766' };
  expect(
    (await setBank(agency, { ...change, currentPassword: 'wrong' })).body.errors,
  ).toHaveProperty('currentPassword');
  expect((await setBank(agency, { bsb: '12345' })).body.message).toBe('BSB must be 6 digits');
  await setBusiness(agency, change);
  expect((await agency.staff.get('/api/admin/settings/bank')).body).toMatchObject({
    bsb: '063-000',
    accountNumber: '12345678',
  });
  await setBank(agency, change);
  await setBank(agency, change);
  expect(await subjectsTo(agency, mia.email, /bank details/)).toHaveLength(1);
  expect((await historyOf(agency, { kind: 'edited' })).at(-1).summary).toBe(
    'Changed account number in Settings',
  );
  expect((await agency.stranger.get('/api/site-content')).bytes.toString()).not.toContain(
    '99887766',
  );
});

test('it is issued at midnight in the agency’s zone, with all that a tax invoice needs', async () => {
  const billingEmail = newEmail();
  const role = await addSignedRole(agency, { companyName: '李明 & Sons', billingEmail });
  const placement = await place(agency, role, '2027-03-01');
  await goTo(agency, '2027-02-28T12:59Z');
  await runInvoicing(agency);
  expect(await invoicesFor(agency, placement)).toEqual([]);
  await goTo(agency, '2027-02-28T13:00Z');
  await runInvoicing(agency);
  const [invoice] = await invoicesFor(agency, placement);
  expect(invoice).toMatchObject({
    issuedOn: '2027-03-01',
    netCents: 3181_82,
    gstCents: 318_18,
    totalCents: 3500_00,
    status: 'unpaid',
  });

  await agency.deliverMail();
  const [{ content }] = agency.mailbox.to(billingEmail)[0].attachments;
  const text = await textOfPdf(content);
  for (const words of [
    'Tax invoice',
    invoice.number,
    'Firstday Hiring ABN 51 824 753 556',
    '李明 & Sons',
    'Issue date 1 Mar 2027',
    'Due 2 Mar 2027, 12:00 am AEDT',
    'Placement fee: Sam Okafor',
    '1 $3,181.82',
    'GST (10%) $318.18',
    'Total including GST $3,500.00',
    'BSB 063-000',
    '16 Mar 2027',
  ])
    expect(text).toContain(words);
  expect(text).not.toContain('Example Street');

  await setBank(agency, { bsb: '013000' });
  const client = { id: role.clientCompanyId, email: role.clientCompany.email };
  await agency.staff.put(`/api/admin/client-companies/${client.id}`, { companyName: 'Renamed' });
  const portal = await signInToPortal(agency, client);
  expect((await portal.get('/api/portal')).body.invoices).toMatchObject([
    { number: invoice.number },
  ]);
  expect((await portal.get(`/api/portal/invoices/${invoice.id}/pdf`)).bytes.equals(content)).toBe(
    true,
  );
  for (const sql of ['UPDATE invoices SET total_cents = 1', 'DELETE FROM invoices'])
    await expect(agency.db.query(sql)).rejects.toThrow('never changes');
});

test('after days off, two servers issue one each, and a failure leaves no gap in the numbers', async () => {
  const role = await addUnsignedRole(agency, { places: 5 });
  const placements = [];
  for (const feeCents of [100_00, 666_00, 200_00, 300_00])
    placements.push(await place(agency, role, '2027-03-01', { feeCents }));
  await agency.db.query('ALTER TABLE invoices ADD CONSTRAINT fault CHECK (total_cents <> 66600)');
  await goTo(agency, '2027-03-04T09:00+11:00');
  const other = await startApp(agency.database.url, {}, agency.clock);
  const counts = async () => {
    await Promise.all([agency, other, agency, other].map(runInvoicing));
    return Promise.all(placements.map(async (one) => (await invoicesFor(agency, one)).length));
  };
  expect(await counts()).toEqual([1, 0, 1, 1]);
  expect((await alertsOf('invoice_held')).filter((message) => /failed/.test(message))).toHaveLength(
    1,
  );
  await agency.db.query('ALTER TABLE invoices DROP CONSTRAINT fault');
  expect(await counts()).toEqual([1, 1, 1, 1]);
  await other.app.close();
  expect(await numbers()).toEqual([1, 2, 3, 4, 5, 6]);
});

test('an overdue one raises one alert and one reminder, and a paid one neither', async () => {
  const [late, prompt] = [await addInvoice({ companyName: 'Late Co' }), await addInvoice()];
  for (const paidOn of ['2027-02-21', '2027-02-23'])
    expect((await agency.staff.put(prompt.path, { paidOn })).status).toBe(400);
  await agency.staff.put(prompt.path, { paidOn: '2027-02-22' });
  const reminders = async (hours) => {
    await agency.wait(hours * HOUR);
    await atOnce(2, () => runInvoicing(agency));
    return [
      (await subjectsTo(agency, late.billingEmail, /reminder/)).length,
      (await subjectsTo(agency, prompt.billingEmail, /reminder/)).length,
    ];
  };
  expect([await reminders(23.9), await reminders(0.2), await reminders(48)]).toEqual([
    [0, 0],
    [1, 0],
    [1, 0],
  ]);
  expect(
    (await alertsOf('invoice_overdue')).filter((message) => /Late Co/.test(message)),
  ).toHaveLength(1);
  expect((await agency.staff.get('/api/admin/today')).body.overdue).toContainEqual(
    expect.objectContaining({ clientName: 'Late Co' }),
  );
});

test('a void one is replaced only when staff say, once, and is never mailed afterwards', async () => {
  const { role, placement, path, billingEmail } = await addInvoice();
  const voidIt = (reason = 'Wrong company') => agency.staff.post(`${path}/void`, { reason });
  await agency.staff.put(path, { paidOn: '2027-02-22' });
  expect((await voidIt()).status).toBe(409);
  await agency.staff.put(path, { paidOn: null });
  expect((await voidIt(' ')).status).toBe(400);
  await atOnce(2, () => voidIt());
  await runInvoicing(agency);
  expect(await subjectsTo(agency, billingEmail, /./)).toEqual([
    `Invoice ${placement.invoiceNumber} is cancelled`,
  ]);
  expect([
    (await agency.staff.put(path, { paidOn: '2027-02-22' })).status,
    (await agency.staff.post(`${path}/send`)).status,
  ]).toEqual([409, 409]);

  await agency.staff.put(`/api/admin/client-companies/${role.clientCompanyId}`, {
    companyName: 'Right Co',
  });
  await atOnce(3, () => agency.staff.post('/api/admin/invoices', { placementId: placement.id }));
  expect(await invoicesFor(agency, placement)).toMatchObject([
    { status: 'void', voidReason: 'Wrong company', clientName: 'Sunward Solar' },
    { status: 'unpaid', clientName: 'Right Co' },
  ]);
});

test('the export for Xero has its columns and dates, no void invoice, and at most 500', async () => {
  await goTo(agency, '2027-05-03T10:00+10:00');
  const role = await addSignedRole(
    agency,
    { companyName: '=Sun, "Ward"', email: 'ap@example.com' },
    4999.95,
  );
  const placement = await place(agency, role, '2027-05-03');
  await agency.staff.post(`/api/admin/invoices/${placement.invoiceId}/void`, { reason: 'Test' });
  const { number, id } = (
    await agency.staff.post('/api/admin/invoices', { placementId: placement.id })
  ).body;
  const xero = () =>
    agency.staff.get('/api/admin/invoices/xero?from=2027-05-03&to=2027-05-03&accountCode=260');
  expect(parse((await xero()).body, { columns: true })).toEqual([
    {
      '*ContactName': `'=Sun, "Ward"`,
      EmailAddress: 'ap@example.com',
      '*InvoiceNumber': number,
      Reference: expect.stringMatching(/^Proposal #/),
      '*InvoiceDate': '03/05/2027',
      '*DueDate': '04/05/2027',
      '*Description': 'Placement fee: Sam Okafor as Sales Representative, starting 3 May 2027',
      '*Quantity': '1',
      '*UnitAmount': '4999.95',
      '*AccountCode': '260',
      '*TaxType': 'GST on Income',
      TaxAmount: '454.54',
      Currency: 'AUD',
    },
  ]);
  expect((await agency.staff.get('/api/admin/invoices/export')).body).toContain(
    '4545.41,454.54,4999.95',
  );

  const copies = (table, changes) =>
    agency.db.query(
      `INSERT INTO ${table} SELECT (jsonb_populate_record(one, jsonb_build_object('id', n, ${changes}))).*
      FROM ${table} one, generate_series(1001, 1500) n WHERE id = $1`,
      [table === 'invoices' ? id : placement.id],
    );
  await copies('placements', `'candidate_id', null`);
  await copies('invoices', `'number', n, 'placement_id', n, 'token', n, 'replaces_id', null`);
  expect((await xero()).body.message).toContain('at most 500');
});

test('a client’s history has the hire, then the filled role, then the invoice', async () => {
  await setBusiness(agency, { abn: '51824753556' });
  await setBank(agency);
  const { placement } = await addInvoice();
  const entries = await historyOf(agency, { clientCompanyId: placement.clientCompanyId });
  expect(entries.slice(-4).map(({ event }) => event)).toEqual([
    'placement.confirmed',
    'role.updated',
    'invoice.issued',
    'mail.queued',
  ]);
});
