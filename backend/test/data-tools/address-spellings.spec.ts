/** One address is one person, however it is typed, and however an earlier release stored it. */
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { restoreBackup } from '../../src/data-tools/backup/restore-backup.js';
import { MovableClock } from '../../src/platform/clock.js';
import { sha256 } from '../../src/platform/hashing.js';
import { createDatabase, startApp } from '../support/agency.js';
import { drop, messagesOf } from '../support/conversations.js';
import { account, alteredBackup, at, NULL } from '../support/first-release.js';
import { addLead, enquiry, everyTable, leadsOf, tokenIn } from '../support/records.js';

const OLD = {
  staff: 'mia.o’hara@example.com',
  unsubscribed: 'jo\u200b@example.com',
  twin: 'jo@example.com\u202c',
  subscribed: 'kai@xn--mller-kva.example',
  contact: 'ann.d’arcy@example.com',
  deleted: 'gone.o’neil@example.com',
};
const LINK = 'a'.repeat(40);
const ids = {};
let database, agency, staff;

beforeAll(async () => {
  const folder = mkdtempSync(join(tmpdir(), 'firstday-'));
  alteredBackup(join(folder, 'old'), (tables) => {
    tables.staff.find(({ email }) => email === account.email).email = OLD.staff;
    const leads = tables.leads.filter((lead) => lead.client_company_id === NULL);
    for (const [place, key] of ['unsubscribed', 'twin', 'subscribed'].entries())
      ids[key] = Number(Object.assign(leads[place], { email: OLD[key] }).id);
    const client = tables.client_companies.find(({ status }) => status === 'active');
    ids.client = Number(Object.assign(client, { email: OLD.contact }).id);
    const preference = (key, token, time) => ({
      ...tables.mail_preferences[0],
      email_hash: sha256(OLD[key]),
      token,
      unsubscribed_at: time,
    });
    tables.mail_preferences.push(
      preference('subscribed', LINK, NULL),
      preference('unsubscribed', 'b'.repeat(40), at),
      preference('deleted', 'c'.repeat(40), at),
    );
  });
  database = await createDatabase();
  await restoreBackup(database.url, join(folder, 'old'));
  rmSync(folder, { recursive: true });
  const clock = new MovableClock();
  clock.set(new Date(at));
  agency = await startApp(database.url, {}, clock);
  staff = agency.staff = await agency.signIn({ ...account, email: OLD.staff });
});
afterAll(async () => {
  await agency.app.close();
  await database.drop();
});

const leadOf = async (id) => (await staff.get(`/api/leads/${id}`)).body;
const mailFrom = (address) =>
  `From: ${address}\r\nTo: hello@example.com\r\nSubject: Hello\r\nMessage-ID: <${sha256(address)}@example.com>\r\n\r\nAny news?`;

test('five spellings on a form make one lead, whom mail and a search in any of them find', async () => {
  const clean = "lee.o'dea@müller.example";
  const spellings = [
    clean,
    `\ufeff${clean}\u200b`,
    'Lee.O’Dea@müller.example',
    "lee.o'dea@xn--mller-kva.example",
    "lee.o'\u00addea@mu\u0308ller.example",
  ];
  for (const email of spellings) await agency.stranger.post('/api/contact', enquiry({ email }));
  const found = await Promise.all(spellings.map((email) => leadsOf(agency, email)));
  expect(found.flat().map(({ email }) => email)).toEqual(spellings.map(() => clean));

  await drop(staff, mailFrom('lee.o’dea@xn--mller-kva.example'));
  expect(await messagesOf(agency, { leadId: found[0][0].id })).toMatchObject([{ from: clean }]);
});

test('a staff account with an old spelling signs in, and is sent a reset link', async () => {
  const email = "mia.o'hara@example.com";
  await agency.signIn({ ...account, email });
  await agency.stranger.post('/api/admin/forgot-password', { email });
  expect(await staff.list('/api/admin/outbox', { q: 'hara' })).toContainEqual(
    expect.objectContaining({ recipient: OLD.staff, subjectLine: expect.stringMatching(/reset/i) }),
  );
});

test('a contact with an old spelling opens the portal, until their access is withdrawn', async () => {
  const path = `/api/admin/client-companies/${ids.client}`;
  await agency.stranger.post('/api/portal/request-link', { email: OLD.contact });
  expect(await staff.list('/api/admin/outbox', { q: 'arcy@' })).toHaveLength(1);
  const { url } = (await staff.post(`${path}/portal-link`, { email: OLD.contact })).body;
  const contact = agency.visitor();
  await contact.post('/api/portal/sign-in', { token: tokenIn(url) });
  expect((await contact.get('/api/portal')).status).toBe(200);
  await staff.put(`${path}/portal-access`, { email: OLD.contact, isWithdrawn: true });
  expect((await contact.get('/api/portal')).status).toBe(401);
});

test('stored spellings stay through an edit, and are offered as duplicates first', async () => {
  const { id } = await addLead(agency, { fullName: 'Josephine Third', email: 'jo@example.com' });
  const edit = await staff.put(`/api/leads/${ids.twin}`, { email: OLD.twin, companyName: 'Acme' });
  expect(edit.body).toMatchObject({ email: OLD.twin, companyName: 'Acme' });

  const { body: all } = await staff.get('/api/leads/duplicates');
  expect(all.slice(0, 3).map(({ hasSameEmail }) => hasSameEmail)).toEqual([true, true, true]);
  const { body: own } = await staff.get(`/api/leads/${id}/duplicates`);
  expect(own.map(({ second }) => second.id).sort()).toEqual([ids.unsubscribed, ids.twin].sort());
});

test('an unsubscribe counts for every spelling, and outlives the erasure of them all', async () => {
  expect((await leadOf(ids.twin)).unsubscribedAt).toBe(new Date(at).toISOString());
  expect((await staff.delete(`/api/leads/${ids.twin}/personal-data`)).status).toBe(200);
  expect(JSON.stringify(await everyTable(agency.db))).not.toContain(OLD.twin);
  await staff.delete(`/api/leads/${ids.unsubscribed}/personal-data`);
  await agency.db.query(`DELETE FROM leads WHERE email = 'jo@example.com'`);
  expect((await addLead(agency, { email: 'jo@example.com' })).unsubscribedAt).not.toBeNull();
});

test('mail from an old spelling is filed, and a link once mailed to it still unsubscribes', async () => {
  expect(await leadsOf(agency, OLD.subscribed)).toMatchObject([{ id: ids.subscribed }]);
  await drop(staff, mailFrom(OLD.subscribed));
  expect(await messagesOf(agency, { leadId: ids.subscribed })).toHaveLength(1);
  const { id } = await addLead(agency, { email: 'kai@müller.example' });
  await agency.stranger.post(`/api/unsubscribe/${LINK}`);
  for (const one of [id, ids.subscribed]) expect((await leadOf(one)).unsubscribedAt).not.toBeNull();
});

test('someone who unsubscribed with a curly apostrophe and was deleted is not reminded', async () => {
  await agency.stranger.post('/api/contact', enquiry({ email: OLD.deleted }));
  const [{ id }] = await leadsOf(agency, OLD.deleted);
  const { body } = await staff.post(`/api/leads/${id}/reminder`);
  expect(body.message).toMatch(/unsubscribed/);
});
