/** The invoice, the guarantee and the expiry follow the contract. */
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { DEFAULT_BUSINESS } from '../../../src/core/settings/business.defaults.js';
import { restoreBackup } from '../../../src/data-tools/backup/restore-backup.js';
import { AskingTask } from '../../../src/modules/testimonials/asking.task.js';
import { MovableClock } from '../../../src/platform/clock.js';
import { DEFAULT_CONTRACT } from '../../../src/shared/contract-terms.js';
import { DAY } from '../../../src/shared/dates.js';
import { DEFAULT_LANDING } from '../../../src/shared/landing-copy.js';
import { createDatabase, startApp, useAgency } from '../../support/agency.js';
import {
  addSignedRole,
  addUnsignedRole,
  goTo,
  invoicesFor,
  place,
  setBusiness,
  setUpBilling,
  sign,
} from '../../support/billing.js';
import { textOfPdf } from '../../support/pdf.js';
import { addClient, addLead, addProposal, created, newEmail } from '../../support/records.js';
import { formOf } from '../../support/resumes.js';

const agency = useAgency();
const CLIENTS = '/api/admin/client-companies';
const TODAY = '2027-03-01';
const days = (amount) => ({ amount, unit: 'days' });
const OTHER = { paymentTime: days(14), guaranteeDays: 20, proposalValidityDays: 7 };
const LEGAL = { legalName: 'Quill Holdings Pty Ltd', abn: '53004085616', purchaseOrder: 'PO-4471' };

const read = async (path, { staff } = agency) => (await staff.get(`/api/${path}`)).body;
const business = (from) => read('admin/settings/business', from);
const prose = (clauses) => clauses.map(({ heading, text }) => `${heading}: ${text}`).join('\n');
const validityOf = ({ sentAt, expiresAt }) => (Date.parse(expiresAt) - Date.parse(sentAt)) / DAY;
const pdfText = async (path) => textOfPdf((await agency.staff.get(path)).bytes);
const withPayment = (text) => DEFAULT_BUSINESS.proposalTerms.with(1, { heading: 'Payment', text });
const warnings = async (from) =>
  (await read('admin/go-live', from)).filter(({ area }) => /proposals|landing/.test(area));

beforeAll(() => setUpBilling(agency));
beforeEach(async () => {
  await goTo(agency, `${TODAY}T10:00+11:00`);
  await setBusiness(agency, {
    ...DEFAULT_CONTRACT,
    proposalWording: DEFAULT_BUSINESS.proposalTerms,
  });
  await agency.staff.put('/api/admin/settings/landing', DEFAULT_LANDING);
});

describe('Settings', () => {
  test('the terms and the site read as the values say', async () => {
    const words = async () => {
      const { document } = await addProposal(agency);
      const pages = await Promise.all(
        ['/', '/booking'].map(async (path) => (await fetch(agency.url + path)).text()),
      );
      return [prose(document.terms), prose(document.process), ...pages].join('\n');
    };
    const before = await words();
    for (const phrase of [
      'payable within 24 hours of issue',
      '14-day placement guarantee: If your hire leaves or is let go within 10 business days (two weeks) of',
      'valid for 30 days from',
      'A 14-day replacement guarantee: if your hire leaves within 10 business days of',
      'Ten business days to see them',
    ])
      expect(before).toContain(phrase);

    await setBusiness(agency, OTHER);
    const after = await words();
    for (const phrase of [
      'within 14 days of issue',
      '20 business days (four weeks)',
      'valid for 7 days',
      'Twenty business days to see',
      '28-day replacement guarantee<',
    ])
      expect(after).toContain(phrase);
    expect(after).not.toMatch(/14-day|10 business days|24 hours of issue|30 days|\{\{\w+\}\}/);
    expect(await warnings()).toEqual([]);
  });

  test('a program reads filled terms, and writing them back keeps them following', async () => {
    const page = { ...(await business()), updatedAt: undefined, proposalWording: undefined };
    expect(prose(page.proposalTerms)).toContain('payable within 24 hours');
    const added = { heading: 'Privacy', text: 'We keep {{this}} quiet.' };
    await setBusiness(agency, { ...page, ...OTHER, proposalTerms: [...page.proposalTerms, added] });
    const saved = await business();
    expect(saved.proposalWording).toEqual([...DEFAULT_BUSINESS.proposalTerms, added]);
    expect(prose(saved.proposalTerms)).toContain('payable within 14 days');
    expect((await setBusiness(agency, saved)).body).toEqual(saved);

    const proposalTerms = saved.proposalTerms.slice(0, 2);
    const { body } = await setBusiness(agency, { ...saved, proposalTerms });
    expect(body.proposalWording).toEqual(DEFAULT_BUSINESS.proposalTerms.slice(0, 2));
  });

  test.each([
    [{ guaranteeDays: 0 }, 'Guarantee length must be at least 1'],
    [{ proposalValidityDays: 366 }, 'Proposal validity must be at most 365'],
    [{ paymentTime: null }, 'Payment time must be an object'],
    [{ paymentTime: { amount: 7, unit: 'weeks' } }, 'must be one of: hours, days'],
    [{ proposalWording: withPayment('In {{paymentTme}}.') }, '{{paymentTme}} is not a field'],
  ])('refuses %#', async (body, message) => {
    expect((await setBusiness(agency, body)).body).toMatchObject({
      statusCode: 400,
      message: expect.stringContaining(message),
    });
  });

  test('a program can send back the whole page with terms that nearly fill a request', async () => {
    const proposalTerms = Array(9).fill({
      heading: 'More',
      text: 'Long words. '.repeat(800).trim(),
    });
    await setBusiness(agency, { proposalTerms });
    const answer = await setBusiness(agency, { ...(await business()), phone: '03 9000 0000' });
    expect(answer.body).toMatchObject({ phone: '03 9000 0000', proposalTerms });
  });

  test('an owner is told of words that part from the values, and the client gets what they read', async () => {
    const proposalWording = withPayment('The invoice is payable within 21 days.').slice(0, -1);
    await setBusiness(agency, { proposalWording });
    await agency.staff.put('/api/admin/settings/landing', { promise3: 'A 90-day guarantee' });
    const told = await warnings();
    expect(told).toEqual([
      { area: 'proposals', text: expect.stringContaining('do not use your proposal validity') },
      {
        area: 'proposals',
        text: expect.stringContaining(
          'Term 2 says “21 days”, but your payment time is 24 hours. New proposals will go by the wording.',
        ),
      },
      { area: 'landing', text: expect.stringContaining('Promise 3 says “90-day”') },
    ]);
    expect((await read('admin/settings/gaps')).termsWarnings).toEqual(
      told.slice(0, 2).map(({ text }) => text),
    );
    expect((await place(agency, await addSignedRole(agency), TODAY)).paymentTime).toEqual(days(21));
  });
});

test('only sending or renewing sets the validity, and an edit goes on stating it', async () => {
  const draft = await addProposal(agency, { status: 'draft' });
  await setBusiness(agency, OTHER);
  const edit = async (body) => (await agency.staff.put(`/api/proposals/${draft.id}`, body)).body;
  expect(validityOf(await edit({ status: 'sent' }))).toBe(7);

  await setBusiness(agency, { paymentTime: days(3), proposalValidityDays: 60 });
  expect((await read(`proposals/${draft.id}`)).values).toEqual(OTHER);
  const edited = await edit({ investmentAmount: 4000 });
  expect([validityOf(edited), edited.values]).toEqual([7, { ...OTHER, paymentTime: days(3) }]);
  expect(prose(edited.document.terms)).toContain('valid for 7 days');
  expect((await edit({})).version).toBe(edited.version);

  await agency.wait(7 * DAY);
  const { body: renewed } = await agency.staff.post(`/api/admin/proposals/${draft.id}/renew`);
  expect(validityOf(renewed)).toBe(60);
  expect(prose(renewed.document.terms)).toContain('valid for 60 days');
});

test('the invoice and the guarantee are as signed, and name the legal buyer', async () => {
  await setBusiness(agency, OTHER);
  const client = await addClient(agency, LEGAL);
  const proposal = await addProposal(agency, { clientCompanyId: client.id });
  await setBusiness(agency, DEFAULT_CONTRACT);
  const placement = await place(agency, await sign(agency, proposal), TODAY);
  // Labour Day and Easter fall within it.
  expect(placement).toMatchObject({ paymentTime: days(14), guaranteeEndsOn: '2027-04-01' });

  const [invoice] = await invoicesFor(agency, placement);
  expect(invoice).toMatchObject({ dueAt: '2027-03-15T12:59:59.999Z', dueOn: '2027-03-15' });
  const [printed, agreement] = [
    await pdfText(`/api/admin/invoices/${invoice.id}/pdf`),
    await pdfText(`/api/proposals/${proposal.token}/pdf`),
  ];
  for (const line of [LEGAL.legalName, 'Trading as Sunward Solar', 'ABN 53 004 085 616'])
    for (const text of [printed, agreement]) expect(text).toContain(line);
  for (const line of ['Payable within 14 days of issue', '15 Mar 2027', 'Purchase order PO-4471'])
    expect(printed).toContain(line);
  await agency.deliverMail();
  const mail = agency.mailbox
    .to(client.email)
    .find(({ subject }) => subject.includes(invoice.number));
  expect(mail.text).toContain('15 Mar 2027');
  expect(printed + mail.text).not.toContain('11:59');

  await goTo(agency, '2027-03-15T23:59+11:00');
  expect((await read(`admin/invoices/${invoice.id}`)).status).toBe('unpaid');
  await goTo(agency, '2027-03-16T00:00+11:00');
  expect((await read(`admin/invoices/${invoice.id}`)).status).toBe('overdue');

  await goTo(agency, '2027-04-02T10:00+11:00');
  await agency.app.get(AskingTask).run();
  await agency.deliverMail();
  expect(agency.mailbox.to(client.email).at(-1).text).toContain('has now had a month in the job');
});

test('with no proposal, a placement keeps the Settings of its day, and a one-off takes today’s', async () => {
  await setBusiness(agency, { paymentTime: days(7), guaranteeDays: 5 });
  const role = await addUnsignedRole(agency);
  const { id } = await place(agency, role, '2027-03-15', { feeCents: 3000_00 });
  await setBusiness(agency, OTHER);
  const { body } = await agency.staff.put(`/api/admin/placements/${id}`, { startDate: TODAY });
  expect(body.guaranteeEndsOn).toBe('2027-03-09');
  expect(await invoicesFor(agency, body)).toMatchObject([{ dueOn: '2027-03-08' }]);
  const oneOff = {
    clientCompanyId: role.clientCompanyId,
    description: 'Advert',
    amountCents: 440_00,
  };
  expect((await created(agency.staff.post('/api/admin/invoices', oneOff))).dueOn).toBe(
    '2027-03-15',
  );
});

describe('a client’s legal details', () => {
  test('a bookkeeper edits them, and they are searched, exported and merged', async () => {
    const [{ id }, kept] = [await addClient(agency), await addClient(agency)];
    const { caller } = await agency.addStaff('Bo', 'Keeper', 'bookkeeper');
    const edit = async (body) => (await caller.put(`${CLIENTS}/${id}`, body)).body;
    expect((await edit({ abn: '51 824 753 557' })).errors).toEqual({
      abn: 'ABN must be 11 digits that pass the ABN check',
    });
    const details = { legalName: 'Zephyr Trust', abn: '51 824 753 556', purchaseOrder: 'ZX-9' };
    expect(await edit(details)).toMatchObject(details);
    for (const q of ['zephyr', '51824753556', '824 753', 'zx-9'])
      expect(await caller.list(CLIENTS, { q })).toMatchObject([{ id }]);
    expect(await read('admin/client-companies/export')).toContain(
      'Zephyr Trust,51 824 753 556,ZX-9',
    );
    await agency.staff.post(`${CLIENTS}/${kept.id}/merge`, { otherId: id });
    expect(await read(`admin/client-companies/${kept.id}`)).toMatchObject(details);
  });

  test('an import takes them, but not an ABN that fails the check', async () => {
    const csv = `Company,Email,Entity name,ABN,PO number
Ibex One,${newEmail()},Ibex Pty Ltd,53004085616,77
Ibex Two,${newEmail()},,53004085617,`;
    await agency.staff.post(`${CLIENTS}/import`, formOf({}, csv, 'clients.csv'));
    expect(
      await agency.staff.list(CLIENTS, { q: 'Ibex' }, { sort: ['companyName', 'ASC'] }),
    ).toMatchObject([
      { legalName: 'Ibex Pty Ltd', abn: '53004085616', purchaseOrder: '77' },
      { legalName: null, abn: null },
    ]);
  });

  test('erasing a sole trader takes their legal name and ABN, and leaves a company’s', async () => {
    const { id, email, fullName } = await addLead(agency, { fullName: 'Una Vance' });
    const theirs = { ...LEGAL, email, contactName: fullName };
    const [trader, company] = [
      await addClient(agency, { ...theirs, legalName: fullName }),
      await addClient(agency, theirs),
    ];
    expect((await agency.staff.delete(`/api/leads/${id}/personal-data`)).status).toBe(200);
    expect(await read(`admin/client-companies/${trader.id}`)).toMatchObject({
      legalName: null,
      abn: null,
    });
    expect(await read(`admin/client-companies/${company.id}`)).toMatchObject(LEGAL);
  });
});

test('an upgrade takes the figures of edited terms, for Settings and for what was signed', async () => {
  const release = (name) =>
    gunzipSync(
      readFileSync(join(import.meta.dirname, '../../fixtures/release-1', name)),
    ).toString();
  const { at, account } = JSON.parse(release('served.json.gz'));
  const stock = (await business()).proposalTerms;
  const proposalTerms = stock.with(1, { heading: 'Payment', text: 'Pay within 21 days, please.' });
  const folder = mkdtempSync(join(tmpdir(), 'terms-'));
  const file = join(folder, 'edited.backup');
  const backup = release('demo.backup')
    .replaceAll('payable within 24 hours', 'payable within 14 days')
    .replace('\nbusiness\t{', `\nbusiness\t{"proposalTerms": ${JSON.stringify(proposalTerms)}, `);
  writeFileSync(file, gzipSync(backup));
  const database = await createDatabase();
  await restoreBackup(database.url, file).finally(() => rmSync(folder, { recursive: true }));
  const clock = new MovableClock();
  clock.set(new Date(at));
  const old = await startApp(database.url, {}, clock);
  try {
    old.staff = await old.signIn(account);
    expect(await business(old)).toMatchObject({
      ...DEFAULT_CONTRACT,
      paymentTime: days(21),
      proposalTerms,
      proposalWording: withPayment('Pay within {{paymentTime}}, please.'),
    });
    expect(await warnings(old)).toEqual([]);
    const placed = await old.staff.list('/api/admin/placements');
    expect(placed.map(({ paymentTime }) => paymentTime)).toEqual(Array(4).fill(days(14)));

    const [sent] = await old.staff.list('/api/proposals', { status: 'sent' });
    const [invoice] = await invoicesFor(old, await place(old, await sign(old, sent), '2026-12-26'));
    expect(invoice).toMatchObject({ issuedOn: '2026-12-26', dueOn: '2027-01-09' });
  } finally {
    await old.app.close();
    await database.drop();
  }
});
