/** What a recruiter and a bookkeeper get from the operations that are open to both. */
import { OWNER, useAgency } from '../support/agency.js';
import {
  addSignedRole,
  goTo,
  invoicesFor,
  place,
  runInvoicing,
  setUpBilling,
} from '../support/billing.js';
import {
  addAdvert,
  addMatch,
  applicant,
  apply,
  inDays,
  signInToPortal,
} from '../support/hiring.js';
import {
  addCandidate,
  addClient,
  addLead,
  addProposal,
  created,
  enquiry,
  newEmail,
} from '../support/records.js';
import { formOf } from '../support/resumes.js';

const agency = useAgency();
let recruiter, bookkeeper, role, client, placement, invoice, lead, proposal, match;

const total = ({ headers }) => Number(headers.get('content-range').split('/')[1]);
const distinct = (rows, field) => [...new Set(rows.map((row) => row[field]))].sort();
const mailedTo = async (q) =>
  distinct(await agency.staff.list('/api/admin/outbox', { isAlert: true, q }), 'recipient');

// Every name that a bookkeeper must not see has "Quill" in it.
beforeAll(async () => {
  await goTo(agency, '2027-03-01T00:00:00Z');
  recruiter = await agency.addStaff('Rae', 'Lin', 'recruiter');
  bookkeeper = await agency.addStaff('Ben', 'Walsh', 'bookkeeper');
  role = await addSignedRole(agency, { companyName: 'Harbour Solar', assignedTo: recruiter.id });
  client = (await agency.staff.get(`/api/admin/client-companies/${role.clientCompanyId}`)).body;
  await agency.sealDue();
  match = await addMatch(
    agency,
    role,
    await addCandidate(agency, { fullName: 'Cass Quill Harbour' }),
  );
  placement = await place(agency, role, '2027-03-01');
  await runInvoicing(agency);
  await setUpBilling(agency);
  await runInvoicing(agency);
  [invoice] = await invoicesFor(agency, placement);
  await goTo(agency, '2027-03-04T00:00:00Z');
  await runInvoicing(agency);
  for (const one of [recruiter, bookkeeper])
    one.caller = await agency.signIn({ ...OWNER, email: one.email });

  await agency.stranger.post(
    '/api/contact',
    enquiry({ fullName: 'Lee Quill', companyName: 'Harbour Quill' }),
  );
  [lead] = await agency.staff.list('/api/leads');
  await agency.staff.post('/api/admin/bookings', {
    leadId: lead.id,
    kind: 'discovery',
    startsAt: inDays(agency, 1),
  });
  proposal = await addProposal(agency, { clientCompanyId: client.id, roleTitle: 'Quill Maker' });
  const advert = await addAdvert(agency);
  await agency.staff.put(`/api/clients/${advert.clientCompanyId}/assign`, {
    assignedTo: bookkeeper.id,
  });
  await apply(agency, advert, applicant({ fullName: 'Abe Quill' }));
  const portal = await signInToPortal(agency, client);
  await portal.post('/api/portal/help', { message: 'Is Quill still free?' });
  await agency.staff.delete(`/api/leads/${(await addLead(agency, { fullName: 'Del Quill' })).id}`);
  await agency.staff.post(`/api/admin/client-companies/${client.id}/notes`, { body: 'Pays late.' });
  await agency.staff.post('/api/admin/invitations', { email: 'quill@example.com' });
  await agency.staff.post('/api/alerts', { message: 'The office is closed on Friday.' });
});

test('search covers only the kinds that they may open', async () => {
  const kinds = async ({ caller }, q) =>
    distinct((await caller.get(`/api/admin/search?q=${q}`)).body, 'type');
  expect(await kinds(recruiter, 'harbour')).toEqual([
    'candidate',
    'client',
    'job_role',
    'lead',
    'proposal',
  ]);
  expect(await kinds(bookkeeper, 'harbour')).toEqual(['client']);
  expect(await kinds(bookkeeper, 'quill')).toEqual([]);
});

test('search finds an invoice by its number, for those who may open it', async () => {
  const [{ id, number }] = await agency.staff.list('/api/admin/invoices');
  const found = async ({ caller }, q) =>
    (await caller.get(`/api/admin/search?q=${q}&also=invoices`)).body.find(
      ({ type }) => type === 'invoice',
    )?.hits;
  for (const q of [number.toLowerCase(), number.replace('-', ' '), `"${number}"`])
    expect(await found(bookkeeper, q)).toMatchObject([{ id, title: number }]);
  expect(await found(bookkeeper, number.replace('INV', 'XYZ'))).toBeUndefined();
  expect(await found(recruiter, number)).toBeUndefined();
  // A program that does not ask gets no kind that it does not know.
  expect(
    (await bookkeeper.caller.get(`/api/admin/search?q=${number}`)).body.map(({ type }) => type),
  ).not.toContain('invoice');
});

test('Today leaves empty the lists that they may not read', async () => {
  const filled = async (caller) =>
    Object.entries((await caller.get('/api/admin/today')).body)
      .filter(([name, value]) =>
        name.endsWith('Total') ? value : Array.isArray(value) && value.length,
      )
      .map(([name]) => name);
  const all = await filled(agency.staff);
  expect(all).toEqual(expect.arrayContaining(['calls', 'unsigned', 'toReview', 'overdue']));
  expect(await filled(recruiter.caller)).toEqual(all.filter((name) => !name.startsWith('overdue')));
  expect(await filled(bookkeeper.caller)).toEqual([
    'overdue',
    'overdueTotal',
    'newClients',
    'newClientsTotal',
  ]);
});

test('reports give a recruiter the funnel and a bookkeeper the money', async () => {
  await agency.staff.put(`/api/admin/invoices/${invoice.id}`, { paidOn: '2027-03-04' });
  const [all, funnel, money] = await Promise.all(
    [agency.staff, recruiter.caller, bookkeeper.caller].map(
      async (one) => (await one.get('/api/admin/reports')).body,
    ),
  );
  await agency.staff.put(`/api/admin/invoices/${invoice.id}`, { paidOn: null });
  const sums = ({ sources, campaigns }) =>
    [...sources, ...campaigns].reduce(
      ([count, cents], { leads, paid }) => [count + leads.count, cents + paid.totalCents],
      [0, 0],
    );
  expect(sums(all)).toEqual([2, 3500_00]);
  expect(funnel).toMatchObject({ funnel: all.funnel, toHire: all.toHire, months: [] });
  expect(sums(funnel)).toEqual([2, 0]);
  expect(money).toMatchObject({
    funnel: [],
    toSignature: { medianHours: null, bands: [] },
    months: all.months,
  });
  expect(sums(money)).toEqual([0, 3500_00]);
});

describe.each(['/api/admin/activity', '/api/alerts', '/api/admin/outbox'])('%s', (path) => {
  test.each([
    ['bookkeeper', /quill/i],
    ['recruiter', /INV-|invoice to|quill@|Settings/],
  ])('hides from a %s what is not theirs, and counts only the rest', async (level, barred) => {
    const { caller } = { recruiter, bookkeeper }[level];
    expect(JSON.stringify(await agency.staff.list(path))).toMatch(barred);
    const rows = await caller.list(path);
    expect(JSON.stringify(rows)).not.toMatch(barred);
    expect(rows.length).toBeGreaterThan(1);
    expect(total(await caller.get(`${path}?range=[0,0]`))).toBe(rows.length);
  });

  test('is filtered alike when it is searched or exported', async () => {
    expect(await bookkeeper.caller.list(path, { q: 'quill' })).toEqual([]);
    expect((await agency.staff.get(`${path}/export`)).body).toMatch(/quill/i);
    const { body } = await bookkeeper.caller.get(`${path}/export`);
    expect(body).toMatch(/INV-/);
    expect(body).not.toMatch(/quill/i);
  });
});

test('a client’s history takes in only what they may open', async () => {
  const events = async ({ caller }) =>
    distinct(await caller.list('/api/admin/activity', { clientCompanyId: client.id }), 'event');
  expect(await events(bookkeeper)).toEqual([
    'client.created',
    'client.noted',
    'invoice.issued',
    'invoice.marked_unpaid',
    'invoice.paid',
    'mail.queued',
    'payment.recorded',
    'payment.reversed',
    'placement.confirmed',
  ]);
  const theirs = await events(recruiter);
  expect(theirs).toEqual(
    expect.arrayContaining(['portal.help_requested', 'proposal.signed', 'shortlist.added']),
  );
  expect(theirs.join()).not.toMatch(/invoice/);
  expect(await bookkeeper.caller.list('/api/admin/activity', { leadId: lead.id })).toEqual([]);
});

test('of the entries about no record, they see their own account’s and their records’ deletions', async () => {
  await recruiter.caller.post('/api/admin/calendar-feed');
  await agency.staff.delete('/api/admin/calendar-feed');
  const unfiled = async ({ caller }) =>
    distinct(
      (await caller.list('/api/admin/activity')).filter(({ subject }) => !subject),
      'event',
    );
  expect(await unfiled(recruiter)).toEqual(['lead.deleted', 'staff.feed_started']);
  expect(await unfiled(bookkeeper)).toEqual(['list.exported']);
});

describe('alerts', () => {
  test('are listed by type', async () => {
    const types = async ({ caller }) => distinct(await caller.list('/api/alerts'), 'alertType');
    expect(await types(bookkeeper)).toEqual([
      'bank_changed',
      'invoice_held',
      'invoice_overdue',
      'manual',
    ]);
    expect(await types(recruiter)).toEqual([
      'bank_changed',
      'call_booked',
      'help_requested',
      'manual',
      'new_application',
      'new_lead',
      'proposal_signed',
    ]);
  });

  test('that they may not read cannot be read, edited or deleted by id', async () => {
    const [alert] = await agency.staff.list('/api/alerts', { alertType: 'help_requested' });
    const path = `/api/alerts/${alert.id}`;
    const { caller } = bookkeeper;
    const responses = [
      await caller.get(path),
      await caller.put(path, { isDismissed: true }),
      await caller.delete(path),
    ];
    expect(responses.map(({ status }) => status)).toEqual([404, 404, 404]);
    expect((await recruiter.caller.get(path)).body.isDismissed).toBe(false);
    expect((await recruiter.caller.put(path, { isDismissed: true })).body.isDismissed).toBe(true);
  });

  test('are mailed to their owner, or else to all who may read them', async () => {
    expect(await mailedTo('asked for help')).toEqual([recruiter.email]);
    expect(await mailedTo('enquiry from')).toEqual([OWNER.email, recruiter.email]);
    // Each of these clients is assigned to someone who may not read the alert.
    expect(await mailedTo('applied for')).toEqual([OWNER.email, recruiter.email]);
    expect(await mailedTo('is overdue')).toEqual([bookkeeper.email]);
    expect(await mailedTo('changed the bank details')).toEqual([
      bookkeeper.email,
      OWNER.email,
      recruiter.email,
    ]);
  });

  test('keep their mail hidden once they are deleted', async () => {
    const [alert] = await agency.staff.list('/api/alerts', { alertType: 'help_requested' });
    await agency.staff.delete(`/api/alerts/${alert.id}`);
    expect(await mailedTo('asked for help')).toHaveLength(1);
    expect(await bookkeeper.caller.list('/api/admin/outbox', { q: 'asked for help' })).toEqual([]);
  });
});

test('a sealed agreement is not mailed to a bookkeeper who owns the client', async () => {
  await addSignedRole(agency, { companyName: 'Ledger Lane', assignedTo: bookkeeper.id });
  await agency.sealDue();
  const copies = (await agency.staff.list('/api/admin/outbox', { q: 'Ledger Lane' })).filter(
    ({ template }) => template === 'proposal-sealed',
  );
  expect(distinct(copies, 'recipient')).toEqual([OWNER.email, recruiter.email]);
});

describe('the Outbox', () => {
  test.each([
    ['invoice', 'recruiter', 'bookkeeper'],
    ['proposal-signed', 'bookkeeper', 'recruiter'],
  ])('keeps %s mail and its attachment from a %s', async (template, barred, allowed) => {
    const { id } = (await agency.staff.list('/api/admin/outbox')).find(
      (one) => one.template === template,
    );
    const path = `/api/admin/outbox/${id}`;
    const { caller } = { recruiter, bookkeeper }[barred];
    const responses = [
      await caller.get(path),
      await caller.get(`${path}/attachment`),
      await caller.post(`${path}/retry`),
      await caller.delete(path),
    ];
    expect(responses.map(({ status }) => status)).toEqual([404, 404, 404, 404]);
    expect((await { recruiter, bookkeeper }[allowed].caller.get(`${path}/attachment`)).status).toBe(
      200,
    );
  });

  test('counts and retries only the failures that they may read', async () => {
    await agency.db
      .query(`UPDATE mail_messages SET status = 'failed', last_error = '550 No such user'
      WHERE template IN ('invoice', 'enquiry-received', 'invitation')`);
    const troubled = async (caller) =>
      (await caller.get('/api/admin/outbox/summary')).body.troubled;
    expect(
      await Promise.all([agency.staff, recruiter.caller, bookkeeper.caller].map(troubled)),
    ).toEqual([3, 1, 1]);
    expect((await bookkeeper.caller.get('/api/admin/today')).body.failedMail).toMatchObject([
      { template: 'invoice' },
    ]);
    expect((await bookkeeper.caller.post('/api/admin/outbox/retry-all')).body.retried).toBe(1);
    expect(
      distinct(await agency.staff.list('/api/admin/outbox', { status: 'failed' }), 'template'),
    ).toEqual(['enquiry-received', 'invitation']);
  });
});

test('a portal link that bounces alerts those who can send another, and not a bookkeeper', async () => {
  const { id, email } = await addClient(agency);

  await agency.staff.put(`/api/clients/${id}/assign`, { assignedTo: bookkeeper.id });
  await agency.stranger.post('/api/portal/request-link', { email });
  agency.mailbox.refusals.set(email, 550);
  await agency.deliverMail();
  const alerts = ({ caller }) => caller.list('/api/alerts', { alertType: 'mail_failed' });
  expect([(await alerts(recruiter)).length, (await alerts(bookkeeper)).length]).toEqual([1, 0]);
  expect(await mailedTo('was not delivered')).toEqual([OWNER.email, recruiter.email]);
});

test('with a proposal’s link, a bookkeeper gets what its client gets', async () => {
  const path = `/api/proposals/${proposal.token}`;
  const read = async (caller) => (await caller.get(path)).body;
  expect(await read(bookkeeper.caller)).toEqual(await read(agency.stranger));
  expect(await read(recruiter.caller)).toEqual(await read(agency.staff));
  expect(await read(recruiter.caller)).not.toEqual(await read(agency.stranger));
});

test('a bookkeeper edits a client, but not the address that opens its portal', async () => {
  const path = `/api/admin/client-companies/${client.id}`;
  const refused = await bookkeeper.caller.put(path, { email: bookkeeper.email });
  expect([refused.status, refused.body.errors.email]).toEqual([
    403,
    expect.stringMatching(/portal/),
  ]);
  const edit = { email: client.email, billingEmail: newEmail() };
  expect((await bookkeeper.caller.put(path, edit)).body).toMatchObject(edit);
  expect((await recruiter.caller.put(path, { email: newEmail() })).status).toBe(200);
});

describe('placements', () => {
  test('name the hire to a bookkeeper, and the invoice only to those who may open it', async () => {
    const path = `/api/admin/placements/${placement.id}`;
    expect((await bookkeeper.caller.get(path)).body).toMatchObject({
      candidateName: 'Sam Okafor',
      invoiceId: invoice.id,
    });
    const hidden = { billing: 'invoiced', invoiceId: null, invoiceNumber: null };
    expect((await recruiter.caller.get(path)).body).toMatchObject(hidden);
    expect((await recruiter.caller.put(path, {})).body).toMatchObject(hidden);
    expect(await recruiter.caller.list('/api/admin/placements')).toMatchObject([hidden]);
  });

  test('are confirmed by a recruiter, and by a bookkeeper only for someone already hired', async () => {
    await agency.staff.put(`/api/admin/job-roles/${role.id}`, { places: 3, status: 'active' });
    const confirm = ({ caller }, { id }) =>
      caller.post('/api/admin/placements', { matchId: id, startDate: '2027-04-01' });
    expect((await confirm(bookkeeper, match)).status).toBe(403);
    expect((await confirm(recruiter, match)).status).toBe(201);
    const hired = await addMatch(agency, role, await addCandidate(agency));
    await agency.staff.put(`/api/admin/matches/${hired.id}`, { status: 'hired' });
    expect((await confirm(bookkeeper, hired)).status).toBe(201);
  });
});

describe('a lead', () => {
  test.each(['assignedTo', 'followUpOwner'])(
    'refuses a bookkeeper as %s, though a client takes one',
    async (field) => {
      const body = { [field]: bookkeeper.id };
      for (const {
        status,
        body: { errors },
      } of [
        await agency.staff.put(`/api/leads/${lead.id}`, body),
        await agency.staff.post('/api/leads', { fullName: 'Jo', email: newEmail(), ...body }),
      ]) {
        expect([status, errors]).toEqual([
          400,
          { [field]: 'Ben Walsh is a bookkeeper, and cannot open this record' },
        ]);
      }
      expect(await addClient(agency, body)).toMatchObject(body);
    },
  );

  test('is not assigned to a bookkeeper by an import', async () => {
    const file =
      'Name,Email,Assigned to\nIda Import,ida@example.com,Ben Walsh\nIvo Import,ivo@example.com,Rae Lin\n';
    await recruiter.caller.post('/api/leads/import', formOf({}, file, 'leads.csv'));
    const leads = await agency.staff.list(
      '/api/leads',
      { q: 'Import' },
      { sort: ['fullName', 'ASC'] },
    );
    expect(leads.map(({ assignedTo }) => assignedTo)).toEqual([null, recruiter.id]);
  });

  test('whose owner became a bookkeeper has its call go to whoever books it, and to their feed', async () => {
    const former = await agency.addStaff('Fay', 'Ng', 'recruiter');
    const { id: leadId } = await addLead(agency, {
      fullName: 'Orla Orphan',
      phone: '0491 570 006',
      assignedTo: former.id,
    });
    await agency.staff.put(`/api/admin/staff/${former.id}`, { role: 'bookkeeper' });
    const startsAt = inDays(agency, 5);
    await created(
      recruiter.caller.post('/api/admin/bookings', { leadId, kind: 'discovery', startsAt }),
    );
    expect(await mailedTo('Orla Orphan')).toEqual([recruiter.email]);
    const { url } = (await recruiter.caller.post('/api/admin/calendar-feed')).body;
    expect((await agency.stranger.get(new URL(url).pathname)).body).toMatch(/Orla Orphan/);
  });
});
