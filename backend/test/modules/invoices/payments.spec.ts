import { useAgency } from '../../support/agency.js';
import {
  addSignedRole,
  goTo,
  place,
  setBank,
  setUpBilling,
  subjectsTo,
} from '../../support/billing.js';
import { textOfPdf } from '../../support/pdf.js';
import { addClient, atOnce, created, historyOf, newEmail } from '../../support/records.js';

const agency = useAgency();
const TODAY = '2027-02-22';

beforeAll(async () => {
  await goTo(agency, `${TODAY}T10:00+11:00`);
  await setUpBilling(agency);
});

const issue = (fields) => agency.staff.post('/api/admin/invoices', fields);

async function addInvoice(fields = {}) {
  const to = newEmail();
  const clientCompanyId = (await addClient(agency, { billingEmail: to })).id;
  const charge = { clientCompanyId, description: 'Advertising', amountCents: 3500_00, ...fields };
  const { id, number } = await created(issue(charge));
  const path = `/api/admin/invoices/${id}`;
  const post = (end, body = {}) => agency.staff.post(`${path}/${end}`, body);
  return {
    ...{ id, number, to, path, charge, post },
    read: async () => (await agency.staff.get(path)).body,
    pay: (amountCents, more) => post('payments', { amountCents, paidOn: TODAY, ...more }),
    refund: (amountCents) => post('refunds', { amountCents, paidOn: TODAY }),
    credit: (amountCents, more) => post('credit-notes', { amountCents, reason: 'Late', ...more }),
    alerts: async () =>
      (await agency.staff.list('/api/alerts', { q: number, isDismissed: false })).map(
        ({ message }) => message,
      ),
  };
}

const pdfAt = async (path) => textOfPdf((await agency.staff.get(path)).bytes);

test('part, early and over-payments are recorded as they were, each with a receipt', async () => {
  const { pay, read, to, alerts, refund, number } = await addInvoice();
  const first = await pay(1000_00, {
    paidOn: '2027-02-15',
    method: 'cheque',
    reference: '<b>7</b>',
  });
  expect([first.status, first.body]).toMatchObject([201, { kind: 'payment', source: 'staff' }]);
  expect(await read()).toMatchObject({ status: 'unpaid', balanceCents: 2500_00, paidOn: null });
  await pay(2600_00);
  expect(await read()).toMatchObject({ status: 'paid', balanceCents: -100_00, paidOn: TODAY });
  expect(await alerts()).toEqual([expect.stringContaining(`is owed $100 on ${number}`)]);

  expect(await subjectsTo(agency, to, /^Receipt/)).toHaveLength(2);
  const receipt = agency.mailbox.to(to).find(({ text }) => text.includes('Cheque'));
  expect(receipt.text).toMatch(/\$1,000\.00[^]*15 Feb 2027[^]*Still to pay: \$2,500\.00/);
  expect(receipt.html).toContain('&lt;b&gt;7');

  expect((await refund(100_01)).body.errors.amountCents).toContain('owed only $100');
  await created(refund(100_00));
  expect(await read()).toMatchObject({ status: 'paid', balanceCents: 0, paidCents: 3500_00 });
  expect([await alerts(), (await refund(1)).status]).toEqual([[], 409]);
});

test('a date to come, a slip in the year and an amount that is not one are refused', async () => {
  const { pay, read } = await addInvoice();
  expect((await pay(1, { paidOn: '2027-02-23' })).body.errors.paidOn).toContain('still to come');
  expect((await pay(1, { paidOn: '2026-02-22' })).body.errors.paidOn).toContain('Check the year');
  for (const amount of [0, -5, 10.5, '100', 1e12]) expect((await pay(amount)).status).toBe(400);
  expect((await read()).balanceCents).toBe(3500_00);
});

test('a repeat with its key records once, and a colleague’s payment makes a form stale', async () => {
  const { pay, read, credit, charge } = await addInvoice();
  const { updatedAt } = await read();
  const repeats = await atOnce(4, () => pay(1000_00, { idempotencyKey: 'a', updatedAt }));
  expect(new Set(repeats.map(({ body }) => body.id)).size).toBe(1);
  expect((await pay(999_00, { idempotencyKey: 'a' })).body.message).toContain(
    'a payment of $1,000',
  );
  expect((await pay(1000_00, { idempotencyKey: 'b', updatedAt })).status).toBe(409);
  await atOnce(3, () => credit(500_00, { idempotencyKey: 'a' }));
  await atOnce(2, () => pay(100_00));
  expect(await read()).toMatchObject({ paidCents: 1200_00, creditedCents: 500_00 });

  const invoices = await atOnce(3, () => issue({ ...charge, idempotencyKey: 'a' }));
  expect(new Set(invoices.map(({ body }) => body.number)).size).toBe(1);
});

test('a reversal stays on record, and corrects only a receipt that had left', async () => {
  const { pay, read, post, path, to, id } = await addInvoice();
  const mailed = await created(pay(3500_00));
  await agency.deliverMail();
  await atOnce(2, () => post(`payments/${mailed.id}/reverse`, { reason: 'Wrong client' }));
  await post(`payments/${(await created(pay(5_00))).id}/reverse`);
  expect(await read()).toMatchObject({ status: 'unpaid', balanceCents: 3500_00, paidOn: null });
  expect((await agency.staff.get(`${path}/payments`)).body).toMatchObject([
    { amountCents: 3500_00, reversalReason: 'Wrong client' },
    { amountCents: 5_00, reversedAt: expect.any(String) },
  ]);
  expect(await subjectsTo(agency, to, /^(Receipt|A correction)/)).toHaveLength(2);
  expect(agency.mailbox.to(to).at(-1).text).not.toContain('Wrong client');
  const history = await historyOf(agency, { invoiceId: id });
  expect(history.filter(({ event }) => event === 'payment.reversed')).toHaveLength(2);

  const other = await addInvoice();
  expect((await other.post(`payments/${mailed.id}/reverse`)).status).toBe(404);
});

test('setting paidOn pays the rest, moves the date or undoes it, and mails nothing', async () => {
  const { pay, path, to } = await addInvoice();
  const put = async (paidOn) => (await agency.staff.put(path, { paidOn })).body;
  await goTo(agency, '2027-02-25T10:00+11:00');
  await pay(1000_00, { paidOn: '2027-02-23', sendReceipt: false });
  expect(await put('2027-02-25')).toMatchObject({ paidOn: '2027-02-25', paidCents: 3500_00 });
  expect(await put('2027-02-24')).toMatchObject({ paidOn: '2027-02-24', paidCents: 3500_00 });
  expect((await put(TODAY)).errors.paidOn).toContain('has a payment on 23 Feb 2027');
  expect(await put(null)).toMatchObject({ paidOn: null, balanceCents: 2500_00 });
  expect(await subjectsTo(agency, to, /^(Receipt|A correction)/)).toEqual([]);
  await goTo(agency, `${TODAY}T11:00+11:00`);
});

test('a credit note is an adjustment note, is mailed, and can be voided', async () => {
  const { credit, read, path, post, to, number } = await addInvoice();
  const note = await created(credit(500_00, { reason: 'Shortlist was late' }));
  expect(note).toMatchObject({ number: `${number}-CN1`, gstCents: 45_45, issuedOn: TODAY });
  expect(await read()).toMatchObject({ totalCents: 3500_00, balanceCents: 3000_00 });
  const pdf = `${path}/credit-notes/${note.id}/pdf`;
  const text = await pdfAt(pdf);
  for (const words of [
    'Adjustment note',
    `lowers the price of tax invoice ${number}`,
    'ABN 51 824 753 556',
    (await read()).clientName,
    '22 Feb 2027',
    'Shortlist was late',
    'Decrease in GST $45.45',
    'Total credit $500.00',
  ])
    expect(text).toContain(words);
  await agency.deliverMail();
  const mail = agency.mailbox.to(to).find(({ subject }) => subject.startsWith('Credit note'));
  expect(await textOfPdf(mail.attachments[0].content)).toBe(text);

  await atOnce(2, () => post(`credit-notes/${note.id}/void`, { reason: 'Wrong amount' }));
  expect((await read()).balanceCents).toBe(3500_00);
  expect(await pdfAt(pdf)).toContain('no longer applies');
  expect(await pdfAt(`${pdf}?copy=original`)).toBe(text);
  expect(await subjectsTo(agency, to, /is cancelled/)).toHaveLength(1);
  for (const sql of ['UPDATE credit_notes SET gst_cents = 1', 'DELETE FROM payments'])
    await expect(agency.db.query(sql)).rejects.toThrow('never changes');
});

test('racing credits never exceed the invoice, and crediting all of it is not a payment', async () => {
  const { credit, read, post } = await addInvoice();
  const answers = await atOnce(4, () => credit(1500_00));
  expect(answers.map(({ status }) => status).sort()).toEqual([201, 201, 400, 400]);
  expect((await post('void', { reason: 'No' })).body.message).toContain('has a credit note');
  expect((await credit(500_00)).body.gstCents).toBe(318_18 - 2 * 136_36);
  expect(await read()).toMatchObject({ status: 'credited', balanceCents: 0, paidOn: null });
  expect([(await credit(1)).status, (await post('send')).status]).toEqual([409, 409]);
});

test('a void invoice says so on its page, keeps its original, and its reissue names it', async () => {
  const placement = await place(agency, await addSignedRole(agency), TODAY);
  const path = `/api/admin/invoices/${placement.invoiceId}`;
  const { number, payUrl } = (await agency.staff.get(path)).body;
  const original = (await agency.staff.get(`${path}/pdf`)).bytes;
  expect(await textOfPdf(original)).toContain(payUrl);
  await agency.staff.post(`${path}/void`, { reason: 'Private words' });
  const next = await created(issue({ placementId: placement.id }));

  const text = await pdfAt(`${path}/pdf`);
  expect(text).toMatch(new RegExp(`VOID.*Do not pay it. It is replaced by ${next.number}`));
  expect(text).not.toMatch(/Private words|BSB/);
  expect((await agency.staff.get(`${path}/pdf?copy=original`)).bytes).toEqual(original);
  expect(await pdfAt(`/api/admin/invoices/${next.id}/pdf`)).toContain(`Replaces ${number}`);
  expect(next).toMatchObject({ replacesId: placement.invoiceId, replacesNumber: number });
  const late = await agency.staff.post(`${path}/payments`, { amountCents: 1, paidOn: TODAY });
  expect(late.status).toBe(409);
});

test('a hire who was paid for, and did not start, is credited, refunded and withdrawn', async () => {
  const { id, invoiceId } = await place(agency, await addSignedRole(agency), TODAY);
  const post = (end, body) =>
    created(agency.staff.post(`/api/admin/invoices/${invoiceId}/${end}`, body));
  const withdraw = () => agency.staff.post(`/api/admin/placements/${id}/withdraw`);
  await post('payments', { amountCents: 3500_00, paidOn: TODAY });
  await post('credit-notes', { amountCents: 3000_00, reason: 'Did not start' });
  expect((await withdraw()).status).toBe(409);
  await post('credit-notes', { amountCents: 500_00, reason: 'Did not start' });
  await post('refunds', { amountCents: 3500_00, paidOn: TODAY });
  expect((await withdraw()).body).toMatchObject({ status: 'withdrawn', isFeeCredited: true });
  expect((await agency.staff.get(`/api/admin/invoices/${invoiceId}`)).body.status).toBe('credited');
});

test('a one-off invoice needs no placement, is replaced once, and keeps its client', async () => {
  const { id, charge, post, pay, read } = await addInvoice({ purchaseOrder: 'PO-7' });
  expect(await read()).toMatchObject({
    placementId: null,
    gstCents: 318_18,
    purchaseOrder: 'PO-7',
  });
  expect(Object.keys((await issue({})).body.errors)).toHaveLength(3);
  expect((await issue({ ...charge, replacesId: id })).body.message).toMatch(/^Void .* first/);
  const payment = await created(pay(1_00));
  expect((await post('void', { reason: 'No' })).body.message).toContain('has a payment');
  await post(`payments/${payment.id}/reverse`);
  await post('void', { reason: 'No' });
  const answers = await atOnce(2, () => issue({ ...charge, replacesId: id }));
  expect(answers.map(({ status }) => status).sort()).toEqual([201, 409]);
  const deletion = await agency.staff.delete(
    `/api/admin/client-companies/${charge.clientCompanyId}`,
  );
  expect(deletion.body.message).toContain('has an invoice');
});

test('staff can give one placement another payment time, until it is invoiced', async () => {
  const { id } = await place(agency, await addSignedRole(agency), '2027-02-23');
  const change = (fields) => agency.staff.put(`/api/admin/placements/${id}`, fields);
  await change({ paymentTime: { amount: 9, unit: 'days' } });
  const { invoiceId, jobRoleId } = (await change({ startDate: TODAY })).body;
  expect((await agency.staff.get(`/api/admin/invoices/${invoiceId}`)).body.dueOn).toBe(
    '2027-03-03',
  );
  expect((await change({ paymentTime: { amount: 2, unit: 'days' } })).status).toBe(409);
  expect(await historyOf(agency, { jobRoleId })).toContainEqual(
    expect.objectContaining({ body: 'The payment time is now 9 days.' }),
  );
});

test('once the bank details change, an invoice’s mail gives the new ones and says so', async () => {
  const { post, to } = await addInvoice();
  await agency.deliverMail();
  await setBank(agency, { accountNumber: '55556666' });
  await post('send');
  await agency.deliverMail();
  const [first, second] = agency.mailbox.to(to).map(({ text }) => text);
  expect(first).not.toMatch(/55556666|differs/);
  expect(second).toMatch(/55556666[^]*differs from the one on the PDF/);
});

test('the owner sets the prefix and a next number that can only go up', async () => {
  const set = async (fields) =>
    (await agency.staff.put('/api/admin/settings/numbering', fields)).body;
  const before = await addInvoice();
  expect((await set({ nextNumber: 1 })).errors.nextNumber).toContain('can only go up');
  expect((await set({ prefix: 'FD2' })).errors.prefix).toContain('cannot end in a digit');
  expect((await set({ prefix: '=1+' })).errors.prefix).toContain('letters, digits and hyphens');
  expect(await set({ prefix: 'FD-', nextNumber: 20_400 })).toMatchObject({ nextNumber: 20_400 });
  expect((await set({ nextNumber: 20_399 })).errors.nextNumber).toContain('20400 or more');

  const issued = await atOnce(3, () => issue(before.charge));
  expect(issued.map(({ body }) => body.number).sort()).toEqual([
    'FD-20400',
    'FD-20401',
    'FD-20402',
  ]);
  expect((await before.read()).number).toMatch(/^INV-00/);
  expect(await agency.staff.list('/api/admin/invoices', { q: 'FD-20401' })).toHaveLength(1);
  expect(await set({ prefix: '' })).toMatchObject({ prefix: '', nextNumber: 20_403 });
});
