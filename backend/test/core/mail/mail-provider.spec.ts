import { setTimeout as sleep } from 'node:timers/promises';
import { MINUTE } from '../../../src/shared/dates.js';
import { OWNER, startApp, useAgency } from '../../support/agency.js';
import { setBusiness } from '../../support/billing.js';
import { atOnce, enquiry, newEmail } from '../../support/records.js';

const agency = useAgency();
const summary = async () => (await agency.staff.get('/api/admin/outbox/summary')).body;
const retryAll = async () => (await agency.staff.post('/api/admin/outbox/retry-all')).body;
const alertCount = async () => (await agency.staff.list('/api/alerts')).length;

async function invite() {
  const email = newEmail();
  await agency.staff.post('/api/admin/invitations', { email });
  return email;
}

afterEach(() => Object.assign(agency.mailbox, { trouble: undefined, beforeAccepting: undefined }));

test.each([
  ['data', 550, '5.4.5 Daily user sending limit exceeded.'],
  ['data', 554, '5.2.0 STOREDRV.Submission.Exception:SubmissionQuotaExceededException'],
  ['data', 554, '5.2.252 SendAsDenied; a@example.com not allowed to send as b@example.com'],
  ['data', 554, 'Message rejected: Email address is not verified.'],
  ['to', 554, '5.7.1 <jo@example.com>: Relay access denied'],
  ['from', 553, '5.7.1 Not owned by user'],
])('at %s, %i %s keeps mail queued and raises one alert', async (stage, responseCode, text) => {
  const before = await alertCount();
  agency.mailbox.trouble = { stage, responseCode, text };
  const emails = await atOnce(3, invite);
  await agency.deliverMail();
  await agency.wait(MINUTE);
  await agency.deliverMail();
  expect(await agency.staff.list('/api/admin/outbox', { status: 'failed' })).toEqual([]);

  await retryAll();
  await agency.deliverMail();
  expect(await alertCount()).toBe(before + 1);
  expect((await agency.staff.list('/api/alerts'))[0].alertType).toBe('mail_blocked');
  // The alert's own mail waits with them.
  expect(await summary()).toMatchObject({ blocked: 4, retrying: 4 });

  agency.mailbox.trouble = undefined;
  await agency.wait(5 * MINUTE);
  await agency.deliverMail();
  expect(emails.map((email) => agency.mailbox.to(email).length)).toEqual([1, 1, 1]);
  expect(await summary()).toMatchObject({ blocked: 0, troubled: 0 });
  expect(await agency.staff.list('/api/alerts', { isDismissed: false })).toEqual([]);
});

test('Retry all sends what failed or was delayed, once, and leaves held mail alone', async () => {
  const [refused, delayed] = await atOnce(2, invite);
  agency.mailbox.refusals.set(refused, 550).set(delayed, 451);
  await agency.deliverMail();
  const offline = await startApp(agency.database.url, {}, agency.clock);
  const held = enquiry();
  await offline.stranger.post('/api/contact', held);
  const withNoServer = await (await offline.signIn()).post('/api/admin/outbox/retry-all');
  await offline.app.close();
  expect(withNoServer.status).toBe(409);

  agency.mailbox.refusals.clear();
  expect(await retryAll()).toEqual({ retried: 2 });
  await agency.deliverMail();
  expect(await retryAll()).toEqual({ retried: 0 });
  expect([refused, delayed, held.email].map((to) => agency.mailbox.to(to).length)).toEqual([
    1, 1, 0,
  ]);
});

test('two processes open at most three connections between them', async () => {
  const other = await startApp(agency.database.url, { SMTP_URL: agency.mailbox.url }, agency.clock);
  let [open, most] = [0, 0];
  agency.mailbox.beforeAccepting = async () => {
    most = Math.max(most, ++open);
    await sleep(100);
    open--;
  };
  const emails = await atOnce(9, invite);
  await Promise.all([agency.deliverMail(), other.deliverMail()]);
  await other.app.close();
  expect(emails.filter((email) => agency.mailbox.to(email).length !== 1)).toEqual([]);
  expect(most).toBeLessThanOrEqual(3);
});

test('the ABN is spaced in both formats', async () => {
  await setBusiness(agency, { abn: '51824753556' });
  await agency.staff.post('/api/alerts', { message: 'The office is closed on Friday.' });
  await agency.deliverMail();
  const { html, text } = agency.mailbox.to(OWNER.email).at(-1);
  expect([html, text]).toEqual(Array(2).fill(expect.stringContaining('ABN 51 824 753 556')));
});
