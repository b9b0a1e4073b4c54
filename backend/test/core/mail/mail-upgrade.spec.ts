/** The first release tied neither its history to its mail, nor a portal link to its maker. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { restoreBackup } from '../../../src/data-tools/backup/restore-backup.js';
import { MovableClock } from '../../../src/platform/clock.js';
import { createDatabase, startApp } from '../../support/agency.js';

const RELEASE = join(import.meta.dirname, '../../fixtures', 'release-1');
const { at, account, links } = JSON.parse(
  gunzipSync(readFileSync(join(RELEASE, 'served.json.gz'))).toString(),
);
let database, agency, staff;

beforeAll(async () => {
  database = await createDatabase();
  await restoreBackup(database.url, join(RELEASE, 'demo.backup'));
  const clock = new MovableClock();
  clock.set(new Date(at));
  agency = await startApp(database.url, {}, clock);
  staff = await agency.signIn(account);
});
afterAll(async () => {
  await agency.app.close();
  await database.drop();
});

test('each message has one entry in the history, which follows its state', async () => {
  const entries = async () =>
    (await staff.list('/api/admin/activity', { kind: 'mail' })).filter(({ mail }) => mail);
  const messages = (await staff.list('/api/admin/outbox', { isAlert: false })).filter(
    ({ subject, template }) => subject && template !== 'proposal-sealed',
  );
  const byId = (rows) => rows.toSorted(([a], [b]) => a - b);
  expect(byId((await entries()).map(({ mail, summary }) => [mail.id, summary]))).toEqual(
    byId(
      messages.map(({ id, recipient, status }) => [
        id,
        status === 'sent' ? `Emailed ${recipient}` : `Email to ${recipient} is held in the Outbox`,
      ]),
    ),
  );

  const { id } = messages.find(({ status }) => status === 'held');
  await staff.delete(`/api/admin/outbox/${id}`);
  expect((await entries()).find(({ mail }) => mail.id === id).summary).toContain('discarded');
});

test('each invoice gets the entries and the mail that were about it', async () => {
  const invoices = await staff.list('/api/admin/invoices');
  expect(invoices.length).toBeGreaterThan(1);
  for (const { id, number, paidOn } of invoices) {
    const entries = await staff.list('/api/admin/activity', { invoiceId: id });
    const kinds = entries.map(({ kind }) => kind);
    expect(kinds.filter((kind) => kind === 'invoice')).toHaveLength(paidOn ? 2 : 1);
    expect(kinds).toContain('mail');
    for (const { summary, body } of entries) expect(`${summary} ${body}`).toContain(number);
  }
});

test('a portal link ends with the account of whoever sent it', async () => {
  const { id } = (await staff.get('/api/admin/profile')).body;
  expect((await staff.put(`/api/admin/staff/${id}`, { isActive: false })).status).toBe(200);
  for (const token of links.portal)
    expect((await agency.visitor().post('/api/portal/sign-in', { token })).status).toBe(403);
});
