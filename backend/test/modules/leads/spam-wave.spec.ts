import pLimit from 'p-limit';
import { SummariesTask } from '../../../src/modules/alerts/mailing/summaries.task.js';
import { WaveEndingTask } from '../../../src/modules/leads/waves/wave-ending.task.js';
import { DAY, HOUR, MINUTE } from '../../../src/shared/dates.js';
import { DueAlertsTask } from '../../../src/views/today/due-alerts.task.js';
import { OWNER, useAgency } from '../../support/agency.js';
import { addLead, enquiry, historyOf, leadsOf, newEmail } from '../../support/records.js';

const agency = useAgency({
  PUBLIC_RATE_LIMIT: '',
  QUIET_ALERTS: '',
  SPAM_WAVE_LIMIT: '',
  TRUST_PROXY: '1',
});
const PATH = '/api/admin/set-aside';

const from = (address) => agency.stranger.with({ 'x-forwarded-for': address });
const summary = async () => (await agency.staff.get(`${PATH}/summary`)).body;
const today = async () => (await agency.staff.get('/api/admin/today')).body;
const leadOf = async ({ email }) => (await leadsOf(agency, email))[0];
const openAlerts = () => agency.staff.list('/api/alerts', { isDismissed: false });

async function send(form, address = '203.0.113.9', path = '/api/contact') {
  const { status, body } = await from(address).post(path, form);
  expect(status).toBe(200);
  return body;
}

// The rate limit keeps real time, so each test has IP addresses of its own.
let network = 0;
beforeEach(() => network++);

/** Each is from the next of `senders` IP addresses. */
function flood(count, senders, answers = () => ({})) {
  const limit = pLimit(4);
  const spam = (n) => enquiry({ message: `Best SEO prices, offer ${n}`, ...answers(n) });
  return Promise.all(
    Array.from({ length: count }, (_, n) =>
      limit(() => send(spam(n), `198.18.${network}.${n % senders}`)),
    ),
  );
}

const real = () => enquiry({ fullName: 'Zoë Park', phone: '0491 570 159', message: 'Two reps.' });

async function mailTo(address) {
  await agency.deliverMail();
  return agency.mailbox.to(address);
}

async function runSchedules() {
  for (const task of [WaveEndingTask, DueAlertsTask, SummariesTask])
    await agency.app.get(task).run();
  await agency.deliverMail();
}

const clear = async (body) =>
  (await agency.staff.post(`${PATH}/clear`, { until: (await summary()).latestAt, ...body })).body;

afterEach(async () => {
  await agency.db.query('DELETE FROM leads');
  await agency.wait(DAY + MINUTE);
  await runSchedules();
});

test('2,000 enquiries from 100 addresses make a few mails, hide nobody, and clear in one action', async () => {
  const members = [
    OWNER,
    await agency.addStaff('Sam', 'Lee'),
    await agency.addStaff('Mia', 'Tran'),
  ];
  await agency.deliverMail();
  const before = members.map(({ email }) => agency.mailbox.to(email).length);
  const person = real();

  await flood(1_000, 100);
  await send(person);
  await agency.wait(2 * MINUTE);
  await flood(1_000, 100);

  expect(await summary()).toMatchObject({
    total: 2_001,
    isArriving: true,
    unusual: [{ email: person.email, message: 'Two reps.', signs: [] }],
  });
  const [first, second] = await agency.staff.list(PATH, {}, { range: [0, 1] });
  expect([first.email, second.signs]).toEqual([person.email, ['sender', 'message', 'phone']]);
  expect((await today()).waitingTotal).toBe(0);
  expect(await agency.staff.list('/api/leads')).toEqual([]);
  expect(await openAlerts()).toMatchObject([{ alertType: 'spam_wave' }]);

  // Left for days, it raises no alert for each unanswered lead.
  for (const wait of [9 * MINUTE, 22 * MINUTE, HOUR, 4 * DAY]) {
    await agency.wait(wait);
    await runSchedules();
  }
  expect(await openAlerts()).toMatchObject([
    { message: expect.stringMatching(/2,001 leads set aside for review\. 1 looks real$/) },
  ]);
  for (const [at, { email }] of members.entries()) {
    const count = agency.mailbox.to(email).length - before[at];
    expect(count).toBeGreaterThan(0);
    expect(count).toBeLessThanOrEqual(5);
  }
  const [{ confirmations }] = await agency.db.query(
    `SELECT count(*)::integer AS confirmations FROM mail_messages WHERE template = 'enquiry-received'`,
  );
  expect(confirmations).toBe(30);

  const [found] = await agency.staff.list('/api/leads', { q: 'zoe park' });
  const about = { type: 'lead', id: found.id };
  const message = { about, to: [person.email], subject: 'Your reps', text: 'Hi Zoë' };
  expect((await agency.staff.post('/api/admin/messages', message)).status).toBe(201);
  expect(await mailTo(person.email)).toMatchObject([{ subject: 'Your reps' }]);

  expect(await clear()).toEqual({ deleted: 2_000, kept: 0, batchId: expect.any(Number) });
  expect(await agency.staff.list('/api/leads', { setAside: [true, false] })).toMatchObject([
    { email: person.email, status: 'contacted', setAsideAt: null },
  ]);
  expect(await openAlerts()).toEqual([]);
  const [{ kept }] = await agency.db.query('SELECT count(*)::integer AS kept FROM deleted_records');
  expect(kept).toBe(2_000);
});

test('keeping a lead sends what was held, once, and puts it on Today with its first time', async () => {
  const [early, late, reader] = [real(), real(), { name: 'Al Wu', email: newEmail() }];
  await send(early);
  expect(await mailTo(early.email)).toHaveLength(1);
  await flood(40, 10);
  await send(late);
  await send(reader, '203.0.113.10', '/api/guide-optin');
  expect([await mailTo(late.email), await mailTo(reader.email)]).toEqual([[], []]);

  await agency.wait(2 * DAY);
  const leads = await Promise.all([early, late, reader].map(leadOf));
  const keep = () => agency.staff.post(`${PATH}/keep`, { ids: leads.map(({ id }) => id) });
  const counts = (await Promise.all([keep(), keep()])).map(({ body }) => body.count);
  expect(counts.toSorted()).toEqual([0, 3]);
  for (const { email } of leads) expect(await mailTo(email)).toHaveLength(1);
  expect(
    (await today()).waiting.map(({ id, awaitingReplySince }) => [id, awaitingReplySince]),
  ).toEqual(leads.slice(0, 2).map(({ id, createdAt }) => [id, createdAt]));
  expect((await historyOf(agency, { leadId: leads[1].id })).map(({ summary }) => summary)).toEqual(
    expect.arrayContaining([
      'Sent the contact form, which was set aside in a flood of forms',
      'Kept the lead, which had been set aside',
    ]),
  );
  expect(await agency.db.query('SELECT FROM leads WHERE sender_hash IS NOT NULL')).toHaveLength(40);
});

test('clearing spares whoever is known, worked on, booked, ticked or newer than the review', async () => {
  const known = await addLead(agency);
  const [touched, noted, booked, ticked, dud, newer] = Array.from({ length: 6 }, real);
  await send(touched);
  await agency.staff.put(`/api/leads/${(await leadOf(touched)).id}`, { notes: 'Rang her.' });
  await flood(40, 10);
  for (const message of ['One', 'Two', 'Three'])
    await send(enquiry({ email: known.email, message }));
  for (const form of [noted, ticked, dud]) await send(form);
  const call = `/api/calls/${(await send(booked)).bookingUrl.split('/').at(-1)}`;
  const [startsAt] = (await from('203.0.113.9').get(call)).body.slots.hiring;
  expect((await from('203.0.113.9').put(call, { kind: 'hiring', startsAt })).status).toBe(200);
  await agency.staff.put(`/api/leads/${(await leadOf(noted)).id}`, { notes: 'Real.' });
  await agency.staff.put(`/api/leads/${(await leadOf(dud)).id}`, { status: 'dnq' });
  const { latestAt: until } = await summary();
  await agency.wait(MINUTE);
  await send(newer);

  const keep = [(await leadOf(ticked)).id];
  expect(await clear({ until, keep })).toEqual({
    deleted: 41,
    kept: 1,
    batchId: expect.any(Number),
  });
  expect(await clear({ until, keep })).toEqual({ deleted: 0, kept: 0, batchId: null });
  const emails = (leads) => leads.map(({ email }) => email).sort();
  expect(emails(await agency.staff.list('/api/leads'))).toEqual(
    emails([known, touched, noted, booked, ticked]),
  );
  expect(await agency.staff.list(PATH)).toMatchObject([{ email: newer.email }]);
  expect(await agency.staff.list('/api/alerts', { leadId: known.id })).toHaveLength(1);
});

test('a wave under a few email addresses is set aside too, and ends ten minutes after it stops', async () => {
  const addresses = Array.from({ length: 5 }, newEmail);
  await flood(60, 20, (n) => ({ email: addresses[n % 5] }));
  const rows = await agency.staff.list(PATH);
  expect(rows.map(({ signs }) => signs.includes('repeats'))).toEqual(Array(5).fill(true));

  await agency.wait(10 * MINUTE);
  const person = real();
  await send(person);
  expect((await today()).waiting).toMatchObject([{ email: person.email }]);

  const { latestAt: until } = await summary();
  expect((await agency.staff.post(`${PATH}/keep-all`, { until })).body).toEqual({ count: 5 });
  expect((await today()).waitingTotal).toBe(6);
  expect((await openAlerts()).map(({ alertType }) => alertType)).not.toContain('spam_wave');
});

test('a clearing can be undone, and the alert closes however the last lead goes', async () => {
  await flood(32, 32, (n) => ({ phone: `0491 570 1${n + 10}`, message: 'a'.repeat(n + 1) }));
  expect(await summary()).toMatchObject({ total: 32, unusual: [], unusualTotal: 32 });
  const { batchId } = await clear();
  await agency.staff.post('/api/admin/deleted-records/bulk-restore', { batchId });
  expect((await summary()).total).toBe(32);

  await agency.wait(HOUR);
  await runSchedules();
  const [last, ...ids] = (await agency.staff.list(PATH, {}, { range: [0, 49] })).map(
    ({ id }) => id,
  );
  await agency.staff.post('/api/leads/bulk-delete', { ids });
  expect(await openAlerts()).toMatchObject([{ alertType: 'spam_wave' }]);
  await agency.staff.delete(`/api/leads/${last}`);
  expect(await openAlerts()).toEqual([]);
});

test('forms that staff send are not counted', async () => {
  for (let n = 0; n < 32; n++) await agency.staff.post('/api/contact', enquiry());
  expect((await summary()).total).toBe(0);
});
