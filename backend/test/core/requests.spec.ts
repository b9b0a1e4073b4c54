import { randomUUID } from 'node:crypto';
import { KEY_REUSED } from '../../src/core/requests/once.js';
import { DAY, MINUTE } from '../../src/shared/dates.js';
import { useAgency } from '../support/agency.js';
import { addUnsignedRole, invoicesFor, place, setUpBilling } from '../support/billing.js';
import { inDays } from '../support/hiring.js';
import { addClient, addLead, addProposal, atOnce, newEmail } from '../support/records.js';

const agency = useAgency({ ALLOW_PRIVATE_URLS: 'true' });

const keyed = (key = randomUUID(), caller = agency.staff) =>
  caller.with({ 'Idempotency-Key': key });
const count = async (rows) => (await agency.db.query(`SELECT count(*)::int FROM ${rows}`))[0].count;
const ofLead = async (action) => `/api/leads/${(await addLead(agency)).id}/${action}`;

/** Nothing here causes its event. */
const WEBHOOK = { url: 'http://127.0.0.1:9/hook', events: ['lead.restored'] };

const REQUESTS = {
  client_companies: () => [
    '/api/admin/client-companies',
    { companyName: 'Sunward Solar', contactName: 'Jo Citizen', email: newEmail() },
  ],
  candidates: () => ['/api/admin/candidates', { fullName: 'Sam Okafor' }],
  job_roles: async () => [
    '/api/admin/job-roles',
    { title: 'Closer', location: 'Geelong', clientCompanyId: (await addClient(agency)).id },
  ],
  proposals: async () => ['/api/proposals', { clientCompanyId: (await addClient(agency)).id }],
  drafts: async () => [
    '/api/admin/drafts',
    { about: { type: 'lead', id: (await addLead(agency)).id } },
  ],
  webhooks: () => ['/api/admin/webhooks', WEBHOOK],
  "activity WHERE body = 'Noted'": async () => [await ofLead('notes'), { body: 'Noted' }],
  "activity WHERE body = 'Rang'": async () => [
    await ofLead('log-contact'),
    { channel: 'call', notes: 'Rang' },
  ],
};

test.each(Object.keys(REQUESTS))('a key that is repeated or raced adds one of %s', async (rows) => {
  const request = await REQUESTS[rows]();
  const [before, caller] = [await count(rows), keyed()];
  const answers = [
    ...(await atOnce(3, () => caller.post(...request))),
    await caller.post(...request),
  ];
  expect(answers[0].status).toBeLessThan(300);
  for (const { status, body } of answers)
    expect([status, body]).toEqual([answers[0].status, answers[0].body]);
  expect(await count(rows)).toBe(before + 1);

  await keyed().post(...request);
  await agency.staff.post(...request);
  expect(await count(rows)).toBe(before + 3);
});

test('a proposal that is sent again under its key is not mailed again', async () => {
  const { id, contactEmail } = await addProposal(agency);
  const [path, caller] = [`/api/admin/proposals/${id}/send-email`, keyed()];
  await caller.post(path, {});
  await agency.deliverMail();
  expect((await caller.post(path, {})).body).toMatchObject({ success: true, proposal: { id } });
  await agency.deliverMail();
  expect(agency.mailbox.to(contactEmail)).toHaveLength(1);
});

test('nor is an invoice', async () => {
  await setUpBilling(agency);
  const role = await addUnsignedRole(agency);
  const hire = await place(agency, role, inDays(agency, -1).slice(0, 10), { feeCents: 3500_00 });
  const [{ id }] = await invoicesFor(agency, hire);
  const caller = keyed();
  for (const message of [/^Sending to/, /already/]) {
    await agency.deliverMail();
    expect((await caller.post(`/api/admin/invoices/${id}/send`)).body.message).toMatch(message);
  }
  expect(await count(`mail_messages WHERE template = 'invoice'`)).toBe(2);
});

test('a repeat returns its sequence, and never a webhook’s later secret', async () => {
  const steps = [{ kind: 'follow_up', waitDays: 3, description: 'Call again' }];
  const sequence = { name: 'Nudge', audience: 'lead', steps };
  const caller = keyed();
  const [first, second] = await atOnce(2, () => caller.post('/api/admin/sequences', sequence));
  expect([first.status, second.body]).toEqual([201, first.body]);

  const adder = keyed();
  const { id } = (await adder.post('/api/admin/webhooks', WEBHOOK)).body;
  await agency.staff.post(`/api/admin/webhooks/${id}/secret`);
  expect((await adder.post('/api/admin/webhooks', WEBHOOK)).status).toBe(409);
});

test('a key serves one request, of one caller, and a refusal does not use it up', async () => {
  const [path, key] = ['/api/admin/candidates', randomUUID()];
  const email = newEmail();
  await agency.staff.post(path, { fullName: 'Known', email });
  expect((await keyed(key).post(path, { fullName: 'Known', email })).status).toBe(409);
  const first = await keyed(key).post(path, { fullName: 'Sam' });
  expect(first.status).toBe(201);
  expect((await keyed(key).post(path, { fullName: 'Alex' })).body).toEqual({
    statusCode: 409,
    message: KEY_REUSED,
  });

  const made = await agency.staff.post('/api/admin/api-keys', { name: 'Sync', role: 'admin' });
  const program = agency.visitor().with({ authorization: `Bearer ${made.body.key}` });
  const theirs = await keyed(key, program).post(path, { fullName: 'Sam' });
  expect([theirs.status, theirs.body.id]).toEqual([201, first.body.id + 1]);
  expect((await keyed('x'.repeat(101)).post(path, { fullName: 'Sam' })).body.message).toBe(
    'Idempotency-Key can be at most 100 characters.',
  );
});

test('keys are dropped after a day', async () => {
  await agency.wait(DAY + MINUTE);
  await keyed().post('/api/admin/candidates', { fullName: 'Sam' });
  expect(await count('request_keys')).toBe(1);
});
