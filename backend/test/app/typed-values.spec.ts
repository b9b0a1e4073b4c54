import { parse } from 'csv-parse/sync';
import { DAY } from '../../src/shared/dates.js';
import { useAgency } from '../support/agency.js';
import {
  addSignedRole,
  callPathOf,
  goTo,
  place,
  runInvoicing,
  setUpBilling,
  subjectsTo,
} from '../support/billing.js';
import { drop, messagesOf } from '../support/conversations.js';
import { addCandidate, addClient, addLead, enquiry, newEmail } from '../support/records.js';
import { importFile } from '../support/spreadsheets.js';

const agency = useAgency();
const CLIENTS = '/api/admin/client-companies';

beforeAll(async () => {
  await goTo(agency, '2027-02-22T10:00+11:00');
  await setUpBilling(agency);
});

test('a salary may be written as on a payslip', async () => {
  const candidate = await addCandidate(agency, { expectedSalary: '85,000.00' });
  expect(candidate.expectedSalary).toBe(85_000);
});

test('"abc" is accepted as a phone, but nobody is promised a call on it', async () => {
  const { stranger, mailbox } = agency;
  const email = newEmail();
  const { body } = await stranger.post('/api/contact', enquiry({ email, phone: 'abc' }));
  const path = callPathOf(body.bookingUrl);
  const picker = (await stranger.get(path)).body;
  expect(picker).toMatchObject({ phone: 'abc', isPhoneDoubtful: true });
  const call = { kind: 'hiring', startsAt: picker.slots.hiring.at(-1), timeZone: 'Etc/Unknown' };
  expect((await stranger.put(path, call)).status).toBe(200);

  await agency.deliverMail();
  const texts = mailbox.to(email).map(({ text }) => text);
  expect(texts).toEqual(Array(2).fill(expect.stringContaining('doesn’t look right')));
  expect(texts.join()).not.toMatch(/ring you|will call you/);
  expect(texts.join()).toContain('AEDT');

  const corrected = await stranger.put(path, { ...call, phone: '0491 570 156' });
  expect(corrected.body.isPhoneDoubtful).toBe(false);
});

describe('two billing addresses', () => {
  test('both get the invoice and its reminder, and Xero gets the first', async () => {
    const both = [newEmail(), newEmail()];
    const role = await addSignedRole(agency, { billingEmail: ` ${both.join(',')};` });
    const { invoiceId } = await place(agency, role, '2027-02-22');
    await agency.deliverMail();
    await agency.wait(DAY + 1);
    await runInvoicing(agency);
    for (const address of both) expect(await subjectsTo(agency, address, /INV-/)).toHaveLength(2);

    const { staff } = agency;
    expect((await staff.get(`/api/admin/blank-drafts/invoice/${invoiceId}`)).body.to).toEqual(both);
    const xero = parse((await staff.get('/api/admin/invoices/xero')).bytes, { columns: true });
    expect(xero).toMatchObject([{ EmailAddress: both[0] }]);
  });

  test('mail from the second is filed under the client, and erasing it leaves the first', async () => {
    const [first, second] = [newEmail(), newEmail()];
    const { id } = await addClient(agency, { billingEmail: `${first}, ${second}` });
    await drop(agency.staff, `From: ${second}\r\nSubject: Paid\r\n\r\nPaid today.`);
    expect(await messagesOf(agency, { clientCompanyId: id })).toHaveLength(1);

    const lead = await addLead(agency, { fullName: 'Bea Ledger', email: second });
    await agency.staff.delete(`/api/leads/${lead.id}/personal-data`);
    expect((await agency.staff.get(`${CLIENTS}/${id}`)).body.billingEmail).toBe(first);
  });

  test('they import, and one that is no address is refused', async () => {
    const csv =
      'Company,Email,Billing email\nTwin Co,tw@example.com,"a@example.com; B@example.com"';
    await importFile(agency, 'clients', csv);
    const [client] = await agency.staff.list(CLIENTS, { q: 'Twin Co' });
    expect(client.billingEmail).toBe('a@example.com, b@example.com');

    const billingEmail = 'a@example.com, accounts';
    const { body } = await agency.staff.put(`${CLIENTS}/${client.id}`, { billingEmail });
    expect(body.errors).toEqual({ billingEmail: 'Please enter a valid email' });
  });
});
