import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { NOT_FOR_KEYS } from '../../src/modules/auth/staff.guard.js';
import { RACE_LOST } from '../../src/platform/database/transaction.js';
import { MINUTE } from '../../src/shared/dates.js';
import { OWNER, useAgency } from '../support/agency.js';
import { place, setUpBilling } from '../support/billing.js';
import { exampleOf } from '../support/examples.js';
import { addAdvert, addSearch, applicant, apply, inDays, present } from '../support/hiring.js';
import {
  addLead,
  addProposal,
  created,
  everyTable,
  historyOf,
  newEmail,
} from '../support/records.js';
import { formOf } from '../support/resumes.js';

const agency = useAgency();
const PATH = '/api/admin/api-keys';

const bearing = (key, caller = agency.visitor()) => caller.with({ authorization: `Bearer ${key}` });

async function addKey(role = 'admin', maker = agency.staff, name = 'Accounts sync') {
  const key = await created(maker.post(PATH, { name, role }));
  return { ...key, caller: bearing(key.key) };
}

const operations = () =>
  ['get', 'put', 'patch', 'post', 'delete'].flatMap((method) =>
    Object.entries(agency.document.paths).flatMap(([path, item]) =>
      item[method] ? { ...item[method], method: method.toUpperCase(), path } : [],
    ),
  );

test('a key is shown once, stored as a hash, named in history and revoked at once', async () => {
  const { id, key, prefix, caller } = await addKey('recruiter');
  expect(key).toMatch(/^fdk_[\w-]{43}$/);
  expect(key.startsWith(prefix)).toBe(true);

  const lead = await addLead({ staff: caller });
  expect(await historyOf(agency, { leadId: lead.id })).toMatchObject([
    { actorName: 'Accounts sync (API key)' },
  ]);
  expect((await caller.get('/api/admin/invoices')).status).toBe(403);
  expect(caller.cookie).toBe('');

  const listed = await agency.staff.list(PATH, { id });
  expect(listed).toMatchObject([{ prefix, role: 'recruiter', createdByName: OWNER.email }]);
  const stored = JSON.stringify([listed, await everyTable(agency.db), agency.log]);
  expect(stored).not.toContain(key.slice(prefix.length));

  expect((await agency.staff.delete(`${PATH}/${id}`)).status).toBe(200);
  expect((await caller.get('/api/leads')).status).toBe(401);
  expect((await agency.staff.delete(`${PATH}/${id}`)).status).toBe(404);
  expect((await historyOf(agency, {})).at(-1).summary).toBe(
    `Revoked the API key “Accounts sync” (${prefix}…)`,
  );
});

test.each([
  [{ role: 'admin' }, 'name'],
  [{ name: 'Sync' }, 'role'],
  [{ name: 'Sync', role: 'owner' }, 'role'],
])('%j is refused, naming the %s', async (body, field) => {
  expect(Object.keys((await agency.staff.post(PATH, body)).body.errors)).toEqual([field]);
});

test('beside a cookie, the key alone counts', async () => {
  const { key } = await addKey('bookkeeper');
  const statusWith = async (authorization) =>
    (await agency.staff.with({ authorization }).get('/api/leads')).status;
  expect(await statusWith(`bearer ${key}`)).toBe(403);
  expect(await statusWith(`Bearer ${key}x`)).toBe(401);
  expect(await statusWith('Bearer a-token-of-a-proxy')).toBe(200);
  expect(await statusWith('Basic cHJveHk6cGFzcw==')).toBe(200);
});

test('last use is written down once a minute', async () => {
  const { id, caller, lastUsedAt } = await addKey();
  const useAndRead = async () => {
    await caller.get('/api/leads');
    return (await agency.staff.get(`${PATH}/${id}`)).body.lastUsedAt;
  };
  expect(lastUsedAt).toBeNull();
  const first = await useAndRead();
  agency.clock.advance(MINUTE / 4);
  expect(await useAndRead()).toBe(first);
  agency.clock.advance(MINUTE);
  expect(Date.parse(await useAndRead())).toBeGreaterThan(Date.parse(first) + MINUTE);
});

test.each([
  ['Dana', { isActive: false }],
  ['Ravi', { role: 'recruiter' }],
])('the keys that %s made end with %j, and admins are told', async (name, change) => {
  const maker = await agency.addStaff(name, 'Lee');
  const [theirs, other] = [await addKey('admin', maker.caller, `${name}’s`), await addKey()];
  await agency.staff.put(`/api/admin/staff/${maker.id}`, change);
  await agency.staff.put(`/api/admin/staff/${maker.id}`, { isActive: true, role: 'admin' });
  expect((await theirs.caller.get('/api/leads')).status).toBe(401);
  expect((await other.caller.get('/api/leads')).status).toBe(200);
  const [alert] = await agency.staff.list('/api/alerts', { alertType: 'api_key_revoked' });
  expect(alert.message).toContain(`“${name}’s”`);
});

test('the operations closed to keys are those of the list, and each refuses an admin’s key', async () => {
  const { caller } = await addKey();
  const pinned = readFileSync(join(import.meta.dirname, 'closed-to-keys.txt'), 'utf8')
    .split('\n')
    .filter((line) => line && !line.startsWith('#'));
  const closed = operations().filter((one) => one['x-closed-to-keys']);
  expect(closed.map(({ method, path }) => `${method} ${path}`).sort()).toEqual(pinned.sort());
  for (const { method, path, security = [] } of closed) {
    const url = path.replace(/\{\w+\}/g, '1');
    const { body } = await caller.send(method, url, method === 'GET' ? undefined : OWNER);
    expect([url, body]).toEqual([url, { statusCode: 403, message: NOT_FOR_KEYS }]);
    expect(security).not.toContainEqual({ apiKey: [] });
  }
  expect(caller.cookie).toBe('');
});

test('a key cannot read or discard mail about accounts', async () => {
  const { caller } = await addKey();
  const email = newEmail();
  await agency.staff.post('/api/admin/invitations', { email });
  const [{ id }] = await agency.staff.list('/api/admin/outbox', { q: email });
  expect(await caller.list('/api/admin/outbox', { q: email })).toEqual([]);
  expect((await caller.delete(`/api/admin/outbox/${id}`)).status).toBe(404);
});

test('a key cannot discard the warning of new bank details, even once its alert is deleted', async () => {
  const { caller } = await addKey();
  const bank = { accountName: 'Someone Else', bsb: '063-111', accountNumber: '87654321' };
  await agency.staff.put('/api/admin/settings/bank', { ...bank, currentPassword: OWNER.password });
  const [alert] = await agency.staff.list('/api/alerts', { alertType: 'bank_changed' });
  const [{ id }] = await agency.staff.list('/api/admin/outbox', { q: 'bank details' });
  expect(await caller.list('/api/alerts', { alertType: 'bank_changed' })).toEqual([]);
  expect((await caller.delete(`/api/alerts/${alert.id}`)).status).toBe(404);
  expect((await agency.staff.delete(`/api/alerts/${alert.id}`)).status).toBe(200);
  expect((await caller.delete(`/api/admin/outbox/${id}`)).status).toBe(404);
});

test('where a staff member would be stored, a key leaves nobody, and a repeat is still one', async () => {
  const { caller } = await addKey();
  const lead = await addLead(agency);
  const about = { type: 'lead', id: lead.id };
  const message = { about, to: [lead.email], subject: 'Your enquiry', text: 'Thanks, Jo.' };
  const sent = await created(caller.post('/api/admin/messages', message));
  expect((await caller.post('/api/admin/messages', message)).body.id).toBe(sent.id);
  await agency.deliverMail();
  const [mail] = agency.mailbox.to(lead.email);
  expect(mail.from.value[0].name).toBe('Firstday Hiring');
  expect(mail.text).not.toMatch(/Accounts sync|owner@/);

  const call = { about, outcome: 'spoke' };
  expect((await caller.post('/api/admin/calls', call)).body.isRepeat).toBe(false);
  expect((await caller.post('/api/admin/calls', call)).body.isRepeat).toBe(true);

  const file = formOf({}, `Name,Email\nIda Byron,${newEmail()}`, 'leads.csv');
  expect((await caller.post('/api/leads/import', file)).body).toMatchObject({ created: 1 });

  // Each call takes whoever is free, until nobody is.
  const booking = { kind: 'hiring', phone: '0491 570 006', startsAt: inDays(agency, 3) };
  const book = async () =>
    (await caller.post('/api/admin/bookings', { ...booking, leadId: (await addLead(agency)).id }))
      .body;
  const hosts = await agency.staff.list('/api/admin/staff');
  for (let calls = 0; calls < hosts.length; calls++)
    expect(await book()).toMatchObject({ hostId: expect.any(Number) });
  expect(Object.keys((await book()).errors)).toEqual(['hostId']);

  const { role, candidate } = await addSearch(agency);
  const presented = await present({ staff: caller }, role, candidate, { consent: 'email' });
  expect(presented.status).toBe(200);
});

test('every other staff operation takes a key, and none acts in a person’s name', async () => {
  const { caller } = await addKey();
  const { match } = await addSearch(agency);
  await agency.staff.post('/api/admin/interviews', { matchId: 1, startsAt: inDays(agency, 2) });
  await addProposal(agency, { clientCompanyId: 1 });
  await apply(agency, await addAdvert(agency), applicant());
  await setUpBilling(agency);
  await place(agency, { id: match.jobRoleId }, inDays(agency, -1).slice(0, 10), {
    feeCents: 100_00,
  });
  const [{ last }] = await agency.db.query('SELECT max(id) AS last FROM activity');

  const open = operations().filter((one) => one.security?.some((way) => 'apiKey' in way));
  const wrong = [];
  let accepted = 0;
  for (const { method, path, requestBody } of open) {
    const schema = requestBody?.content['application/json']?.schema;
    const body = schema && exampleOf(agency.document, schema);
    const answer = await caller.send(method, path.replace(/\{\w+\}/g, '1'), body);
    // A reference to a staff member who does not exist is reported as a lost race.
    if ([401, 403, 500].includes(answer.status) || answer.body.message === RACE_LOST)
      wrong.push(`${method} ${path} returned ${answer.status}`);
    if (answer.status < 300) accepted++;
  }
  expect(wrong).toEqual([]);
  expect(accepted).toBeGreaterThan(open.length / 2);
  const inOthersNames = 'SELECT summary FROM activity WHERE id > $1 AND actor_id IS NOT NULL';
  expect(await agency.db.query(inOthersNames, [last])).toEqual([]);
}, 120_000);
