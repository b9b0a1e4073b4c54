/** The first release could commit the first statements of an action without the rest. */
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { restoreBackup } from '../../src/data-tools/backup/restore-backup.js';
import { MovableClock } from '../../src/platform/clock.js';
import { createDatabase, startApp } from '../support/agency.js';
import { runInvoicing } from '../support/billing.js';
import { account, alteredBackup, at, NULL } from '../support/first-release.js';
import { historyOf } from '../support/records.js';

let database, agency, unsealed, sealed, invoice, lead;

function leaveUnfinished(tables) {
  const remove = (name, isGone) => (tables[name] = tables[name].filter((row) => !isGone(row)));
  [unsealed, sealed] = tables.proposals.filter(({ status }) => status === 'signed');
  for (const proposal of [unsealed, sealed])
    Object.assign(proposal, {
      status: 'sent',
      signed_at: NULL,
      signer_name: NULL,
      expires_at: '2099-01-01',
    });
  remove('proposal_seals', ({ proposal_id }) => proposal_id === unsealed.id);

  invoice = tables.invoices.find(({ paid_on }) => paid_on === NULL);
  tables.placements.find(({ id }) => id === invoice.placement_id).awaits_invoice = 't';
  remove(
    'activity',
    ({ kind, body }) => kind === 'mail' && body.includes(`INV-000${invoice.number}`),
  );

  lead = tables.leads.find(({ awaiting_reply_since }) => awaiting_reply_since !== NULL);
  for (const name of ['alerts', 'mail_messages'])
    remove(name, ({ lead_id }) => lead_id === lead.id);

  // Not unfinished: someone who never enquired, and who waits because their call was cancelled.
  const caller = tables.leads.find(({ id }) => id === tables.bookings[0].lead_id);
  caller.awaiting_reply_since = caller.created_at;
  for (const name of ['alerts', 'mail_messages'])
    remove(name, ({ lead_id }) => lead_id === caller.id);
}

beforeAll(async () => {
  const folder = mkdtempSync(join(tmpdir(), 'firstday-'));
  alteredBackup(join(folder, 'backup'), leaveUnfinished);
  database = await createDatabase();
  await restoreBackup(database.url, join(folder, 'backup'));
  rmSync(folder, { recursive: true });
  const clock = new MovableClock();
  clock.set(new Date(at));
  agency = await startApp(database.url, {}, clock);
  agency.staff = await agency.signIn(account);
});
afterAll(async () => {
  await agency.app.close();
  await database.drop();
});

test('each is reported, and nothing else is', async () => {
  const alerts = await agency.staff.list('/api/alerts', { alertType: 'left_unfinished' });
  expect(alerts).toHaveLength(4);
  for (const words of [
    `#000${unsealed.id} for ${unsealed.client_name}, and it did not complete`,
    `#000${sealed.id} for ${sealed.client_name} and it was sealed`,
    `INV-000${invoice.number} to`,
    `An enquiry from ${lead.full_name}`,
  ])
    expect(alerts.map(({ message }) => message)).toContainEqual(expect.stringContaining(words));
});

test('a signature that went no further is set aside, and the client can sign again', async () => {
  const history = await historyOf(agency, { proposalId: Number(unsealed.id) });
  expect(history.at(-1).facts).toContainEqual({ label: 'IP address', value: '203.0.113.7' });
  const path = `/api/proposals/${unsealed.token}`;
  expect((await agency.stranger.post(`${path}/sign`, { signerName: 'Jo Citizen' })).status).toBe(
    200,
  );
  expect((await agency.stranger.get(`${path}/pdf`)).status).toBe(200);
});

test('a signature that was sealed stands', async () => {
  const { body } = await agency.staff.get(`/api/proposals/${sealed.id}`);
  expect(body).toMatchObject({ status: 'signed', sealStatus: 'sealed' });
  expect(body.signerName).toBe(body.signature.signerName);
});

test('an invoice that was written is not tried again', async () => {
  await runInvoicing(agency);
  expect(await agency.staff.list('/api/alerts', { alertType: 'invoice_held' })).toEqual([]);
});
