import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ConflictException } from '@nestjs/common';
import { Webhook } from 'standardwebhooks';
import { EventBus } from '../../src/core/events/event-bus.js';
import { SYSTEM } from '../../src/core/access/actor.js';
import { TaskWorker } from '../../src/core/tasks/task-worker.js';
import { restoreBackup } from '../../src/data-tools/backup/restore-backup.js';
import { takeBackup } from '../../src/data-tools/backup/take-backup.js';
import { DeadlinesTask } from '../../src/modules/proposals/deadlines.task.js';
import { WebhookSendingTask } from '../../src/modules/webhooks/sending/sending.task.js';
import { inTransaction } from '../../src/platform/database/transaction.js';
import { post } from '../../src/platform/net/post.js';
import { DAY, HOUR, MINUTE } from '../../src/shared/dates.js';
import { WEBHOOK_EVENT_TYPES } from '../../src/shared/webhook-events.js';
import { createDatabase, startApp, useAgency } from '../support/agency.js';
import { invoicesFor, place, runInvoicing, setUpBilling, sign } from '../support/billing.js';
import { contractOf } from '../support/contract.js';
import { addAdvert, addSearch, applicant, apply, inDays } from '../support/hiring.js';
import { Receiver } from '../support/receiver.js';
import {
  addCandidate,
  addClient,
  addLead,
  addProposal,
  created,
  enquiry,
  everyTable,
  leadsOf,
  newEmail,
} from '../support/records.js';
import { formOf } from '../support/resumes.js';
import { until } from '../support/tasks.js';

const PRIVATE = { ALLOW_PRIVATE_URLS: 'true' };
const agency = useAgency(PRIVATE);
const PATH = '/api/admin/webhooks';
const LOG = '/api/admin/webhook-deliveries';

const receivers = [];

async function addWebhook(events = ['lead.created']) {
  const receiver = await new Receiver().start();
  receivers.push(receiver);
  const webhook = await created(agency.staff.post(PATH, { url: receiver.url, events }));
  return { ...webhook, receiver, path: `${PATH}/${webhook.id}` };
}

afterEach(async () => {
  for (const { id } of await agency.staff.list(PATH)) await agency.staff.delete(`${PATH}/${id}`);
  for (const receiver of receivers.splice(0)) await receiver.stop();
  agency.clock.set(new Date());
  await agency.wait(0);
});

const send = ({ app } = agency) => app.get(TaskWorker).drain('webhooks');
const logOf = ({ id }) => agency.staff.list(LOG, { webhookId: id }, { sort: ['id', 'ASC'] });
const read = async ({ path }) => (await agency.staff.get(path)).body;
const verify = (secret, { body, headers }) => new Webhook(secret).verify(body, headers);
const openAlerts = () =>
  agency.staff.list('/api/alerts', { alertType: 'webhook_failed', isDismissed: false });

/** Another process on the same database. */
async function inAnother(env, work, url = agency.database.url) {
  const other = await startApp(url, env, agency.clock);
  return work(other).finally(() => other.app.close());
}

test('the reference library verifies a delivery, whose secret is shown once', async () => {
  const { secret, receiver, ...webhook } = await addWebhook();
  const lead = await addLead(agency, { fullName: 'Zoë “Z” Ng 🌞' });
  await addClient(agency);
  await send();

  expect(receiver.requests).toHaveLength(1);
  const [request] = receiver.requests;
  expect(verify(secret, request)).toEqual({
    type: 'lead.created',
    timestamp: expect.stringMatching(/^\d{4}-.*Z$/),
    data: lead,
  });
  expect(() => verify(secret, { ...request, body: request.body.replace('Ng', 'Wu') })).toThrow();

  expect(await logOf(webhook)).toMatchObject([
    {
      messageId: request.headers['webhook-id'],
      status: 'delivered',
      body: request.body,
      attempts: [{ statusCode: 200, error: null, response: 'Thanks' }],
    },
  ]);
  const now = await read(webhook);
  expect(now).toMatchObject({ status: 'active', lastSuccessAt: expect.any(String) });
  expect(JSON.stringify([now, await everyTable(agency.db)])).not.toContain(secret.slice(6));
});

test('a new secret signs beside the old one for a day', async () => {
  agency.clock.advance(-DAY - HOUR);
  const { secret: old, receiver, path } = await addWebhook();
  const { secret: second } = (await agency.staff.post(`${path}/secret`)).body;
  await agency.wait(DAY + HOUR);
  await agency.staff.post(`${path}/test`);
  await send();
  const { secret: third } = (await agency.staff.post(`${path}/secret`)).body;
  await agency.staff.post(`${path}/test`);
  await send();

  const [late, soon] = receiver.requests;
  expect(verify(second, late).type).toBe('webhook.test');
  expect(() => verify(old, late)).toThrow();
  expect(verify(second, soon)).toEqual(verify(third, soon));
});

test('every event is sent as the OpenAPI document describes it, with no secret link', async () => {
  const { receiver, path } = await addWebhook(WEBHOOK_EVENT_TYPES);
  const ask = async (method, url, body) => {
    const answer = await agency.staff.send(method, url, body);
    expect([url, answer.body.statusCode, answer.body.errors]).toEqual([url, undefined, undefined]);
    return answer.body;
  };
  const today = () => inDays(agency, -1).slice(0, 10);
  await setUpBilling(agency);
  await ask('POST', `${path}/test`);

  const lead = await addLead(agency, { phone: '0491 570 006' });
  const call = { leadId: lead.id, kind: 'hiring', startsAt: inDays(agency, 2) };
  const booking = `/api/admin/bookings/${(await ask('POST', '/api/admin/bookings', call)).id}`;
  await ask('PUT', booking, { startsAt: inDays(agency, 3) });
  await ask('DELETE', booking);

  await ask('POST', `/api/leads/${lead.id}/convert-to-client`, {});

  const proposal = await addProposal(agency);
  const reader = agency.visitor().with({ 'user-agent': 'Mozilla/5.0 (iPhone) Safari/605.1.15' });
  const { body: view } = await reader.post(`/api/proposals/${proposal.token}/track/view`, {});
  agency.clock.advance(MINUTE);
  await reader.post(`/api/proposals/${proposal.token}/track/reading`, { ...view, seconds: 30 });
  const role = await sign(agency, proposal);
  const declined = await addProposal(agency);
  await agency.stranger.post(`/api/proposals/${declined.token}/decline`, { reason: 'Too dear' });
  await addProposal(agency);

  const advert = await addAdvert(agency);
  await apply(agency, advert, applicant());
  const pair = { jobRoleId: advert.id, candidateId: (await addCandidate(agency)).id };
  const application = await ask('POST', '/api/admin/applications', pair);
  await ask('PUT', `/api/admin/applications/${application.id}`, { stage: 'rejected' });

  const { match } = await addSearch(agency);
  const time = { matchId: match.id, startsAt: inDays(agency, 4) };
  const interview = `/api/admin/interviews/${(await ask('POST', '/api/admin/interviews', time)).id}`;
  await ask('PUT', interview, { startsAt: inDays(agency, 5) });
  await ask('DELETE', interview);

  for (const record of [
    `/api/leads/${(await addLead(agency)).id}`,
    `/api/admin/candidates/${(await addCandidate(agency)).id}`,
    `/api/admin/job-roles/${(await addAdvert(agency)).id}`,
  ]) {
    await ask('DELETE', record);
    await ask('POST', `${record}/restore`, {});
  }

  const fee = { feeCents: 100_00 };
  const later = await place(agency, advert, inDays(agency, 9).slice(0, 10), fee);
  await ask('POST', `/api/admin/placements/${later.id}/withdraw`, {});
  const placement = await place(agency, role, today());
  const [{ id, issuedOn }] = await invoicesFor(agency, placement);
  for (const paidOn of [issuedOn, null]) await ask('PUT', `/api/admin/invoices/${id}`, { paidOn });
  await ask('POST', `/api/admin/placements/${placement.id}/claim`, { reason: 'They left' });
  await send();
  await agency.wait(31 * DAY);
  await agency.app.get(DeadlinesTask).run();
  await runInvoicing(agency);
  await ask('POST', `/api/admin/invoices/${id}/void`, { reason: 'Wrong date' });
  await send();

  const { events } = receiver;
  const described = agency.document['x-webhooks'];
  expect([...new Set(events.map(({ type }) => type))].sort()).toEqual(
    Object.keys(described).sort(),
  );
  expect(Object.keys(agency.document.paths[PATH].post.callbacks)).toEqual(Object.keys(described));
  // Each body is held to its schema as if it were a response.
  const paths = Object.fromEntries(
    Object.entries(described).map(([type, item]) => [
      `/${type}`,
      { post: { responses: { 200: item.post.requestBody } } },
    ]),
  );
  const check = contractOf({ ...agency.document, paths });
  for (const event of events) check('POST', `/${event.type}`, 200, event);

  const sent = JSON.stringify(events);
  const tokens = Object.values(await everyTable(agency.db))
    .flat()
    .flatMap((row) => JSON.parse(row).token ?? []);
  expect(tokens).toContain(proposal.token);
  expect(tokens.filter((token) => sent.includes(token))).toEqual([]);

  // These hold the record as the whole action left it.
  const dataOf = (type) => events.filter((one) => one.type === type).map(({ data }) => data);
  expect(dataOf('proposal.signed')).toMatchObject([{ status: 'signed', jobRoleId: role.id }]);
  expect(dataOf('role.created')[0]).toMatchObject({ id: role.id, proposalId: proposal.id });
  expect(dataOf('invoice.paid')).toMatchObject([{ id, status: 'paid', paidOn: issuedOn }]);
  const clientIds = dataOf('client.created').map((client) => client.id);
  expect(clientIds).toEqual([...new Set(clientIds)]);
}, 60_000);

test('lead.created comes once from each form, not from an import, and after a wave only on release', async () => {
  const { receiver } = await addWebhook();
  const emailsSent = async () => {
    await send();
    return receiver.requests.splice(0).map(({ body }) => JSON.parse(body).data.email);
  };
  const [contact, guide] = [enquiry(), { name: 'Ida Byron', email: newEmail() }];
  await agency.stranger.post('/api/contact', contact);
  await agency.stranger.post('/api/guide-optin', guide);
  await agency.stranger.post('/api/guide-optin', { ...guide, email: contact.email });
  await agency.staff.post(
    '/api/leads/import',
    formOf({}, `Name,Email\nIda,${newEmail()}`, 'a.csv'),
  );
  expect(await emailsSent()).toEqual([contact.email, guide.email]);

  await inAnother({ ...PRIVATE, SPAM_WAVE_LIMIT: '2', TRUST_PROXY: '1' }, async ({ stranger }) => {
    const forms = Array.from({ length: 5 }, () => enquiry());
    for (const [at, form] of forms.entries())
      await stranger.with({ 'x-forwarded-for': `203.0.113.${at}` }).post('/api/contact', form);
    const early = await emailsSent();
    expect(early).toEqual([forms[0].email, forms[1].email]);
    const ids = [];
    for (const { email } of forms) ids.push((await leadsOf(agency, email))[0].id);
    expect((await agency.staff.post('/api/admin/set-aside/keep', { ids })).status).toBe(200);
    expect([...early, ...(await emailsSent())].sort()).toEqual(
      forms.map((one) => one.email).sort(),
    );
  });
});

test('clearing a wave, and undoing that, tell only of the leads that were sent', async () => {
  const { receiver } = await addWebhook(['lead.created', 'lead.deleted', 'lead.restored']);
  await inAnother({ ...PRIVATE, SPAM_WAVE_LIMIT: '2', TRUST_PROXY: '1' }, async ({ stranger }) => {
    for (let at = 0; at < 5; at++)
      await stranger.with({ 'x-forwarded-for': `203.0.113.${at}` }).post('/api/contact', enquiry());
  });
  await send();
  const known = receiver.events.map(({ data: { id } }) => ({ id }));
  expect(known).toHaveLength(2);

  const { latestAt } = (await agency.staff.get('/api/admin/set-aside/summary')).body;
  const { body } = await agency.staff.post('/api/admin/set-aside/clear', { until: latestAt });
  expect(body.deleted).toBe(5);
  await agency.staff.post('/api/admin/deleted-records/bulk-restore', { batchId: body.batchId });
  await send();
  const dataOf = (type) =>
    receiver.events.filter((one) => one.type === type).map(({ data }) => data);
  expect(dataOf('lead.deleted')).toEqual(known);
  expect(dataOf('lead.restored')).toMatchObject(known);
});

test('an action that is rolled back sends nothing', async () => {
  const { receiver, ...webhook } = await addWebhook();
  const form = enquiry();
  const events = agency.app.get(EventBus);
  const refuse = ({ data }) => {
    if (data.enquiry.email === form.email) throw new ConflictException('Refused.');
  };
  events.subscribeRules(
    { 'lead.enquired': refuse },
    (tx) => tx,
    async () => {},
  );
  expect((await agency.stranger.post('/api/contact', form)).status).toBe(409);

  // This one fails at the commit, when its delivery has been written.
  await agency.db.query(`ALTER TABLE leads ADD CONSTRAINT late
    EXCLUDE (full_name WITH =) WHERE (full_name = 'Twin') DEFERRABLE INITIALLY DEFERRED`);
  const twin = await addLead(agency, { fullName: 'Twin' });
  const second = await agency.staff.post('/api/leads', { fullName: 'Twin', email: newEmail() });
  expect(second.status).toBe(500);
  await agency.db.query('ALTER TABLE leads DROP CONSTRAINT late');

  // Only part of this one is undone.
  await inTransaction(agency.db, (tx) =>
    inTransaction(tx, async () => {
      const subject = { type: 'lead', id: twin.id };
      await events.publish(tx, {
        type: 'lead.created',
        subject,
        actor: SYSTEM,
        data: { lead: twin },
      });
      throw new Error('Undone');
    }).catch((error) => expect(error.message).toBe('Undone')),
  );

  await send();
  expect(receiver.events.map(({ data }) => data.id)).toEqual([twin.id]);
  expect(await logOf(webhook)).toHaveLength(1);
});

test('receivers that hang delay no action, mail, task, other receiver or shutdown', async () => {
  const hanging = [];
  for (let count = 0; count < 12; count++) hanging.push(await addWebhook());
  for (const { receiver } of hanging) receiver.answer = () => undefined;
  const healthy = await addWebhook();
  const form = enquiry();

  await inAnother({ ...PRIVATE, SMTP_URL: agency.mailbox.url }, async (other) => {
    const worker = other.app.get(TaskWorker);
    await addLead(agency);
    await worker.poll();
    await until(() => hanging.every(({ receiver }) => receiver.requests.length === 1));

    await other.stranger.post('/api/contact', form);
    await sign(agency, await addProposal(agency));
    await Promise.all([other.deliverMail(), other.sealDue()]);
    await until(async () => {
      await worker.poll();
      return healthy.receiver.requests.length === 2;
    });
    expect(agency.mailbox.to(form.email)).toHaveLength(1);
  });

  // Had anything waited for one of them, its time limit would be in the log.
  for (const webhook of hanging) {
    const waiting = { status: 'pending', attempts: [] };
    expect(await logOf(webhook)).toMatchObject([waiting, waiting]);
    webhook.receiver.answerWith(204);
  }
  await send();
  const ids = hanging[0].receiver.requests.map(({ headers }) => headers['webhook-id']);
  expect(ids).toEqual([ids[0], ids[0], expect.not.stringMatching(ids[0])]);
}, 60_000);

test('an attempt ends at its time limit, and reads only the start of an answer', async () => {
  const { receiver } = await addWebhook();
  const rules = { bytesRead: 10, allowsPrivate: true, signal: new AbortController().signal };
  const attempt = (seconds) => post(new URL(receiver.url), '{}', {}, { ...rules, seconds });
  receiver.answer = () => undefined;
  expect(await attempt(0.1)).toMatchObject({ failure: 'It did not answer within 0.1 seconds' });
  receiver.answer = (response) => response.write('x'.repeat(100_000));
  expect(await attempt(600)).toMatchObject({ statusCode: 200, text: 'x'.repeat(10) });
});

test('a failure is retried for three days under one id, with one alert, and can be replayed', async () => {
  const { receiver, ...webhook } = await addWebhook();
  receiver.answerWith(500, {}, 'Out of\0 order');
  for (let count = 0; count < 3; count++) await addLead(agency);
  await send();
  await send();
  expect(receiver.requests).toHaveLength(3);
  expect(await openAlerts()).toEqual([]);

  for (const wait of [5_000, 5 * MINUTE, ...[0.5, 2, 5, 10, 14, 20, 24, 99].map((n) => n * HOUR)]) {
    agency.clock.advance(wait);
    await send();
  }
  await agency.wait(0);
  const [first] = await logOf(webhook);
  const tries = receiver.requests.filter(
    ({ headers }) => headers['webhook-id'] === first.messageId,
  );
  expect(new Set(tries.map(({ headers }) => headers['webhook-timestamp'])).size).toBe(10);
  expect(tries.map(({ body }) => body)).toEqual(Array(10).fill(first.body));
  expect(first).toMatchObject({ status: 'failed', nextAttemptAt: null });
  expect(first.attempts[9]).toMatchObject({ statusCode: 500, response: 'Out of order' });
  expect(await read(webhook)).toMatchObject({ status: 'failing', failedDeliveries: 3 });
  expect(await openAlerts()).toMatchObject([{ message: expect.stringContaining('error 500') }]);

  receiver.answerWith(200);
  await agency.staff.post(`${LOG}/${first.id}/replay`);
  await send();
  expect(receiver.requests.at(-1).headers['webhook-id']).toBe(first.messageId);
  expect(await openAlerts()).toEqual([]);
  expect((await agency.staff.post(`${webhook.path}/replay-failed`)).body).toEqual({ replayed: 2 });
  await send();
  expect(await read(webhook)).toMatchObject({ status: 'active', failedDeliveries: 0 });
  expect(receiver.requests).toHaveLength(33);
});

test('a redirect is not followed, and a 410 switches it off', async () => {
  const { receiver, ...webhook } = await addWebhook();
  receiver.answerWith(307, { location: '/elsewhere' });
  await addLead(agency);
  await send();
  expect(receiver.requests.map(({ path }) => path)).toEqual(['/hook']);
  expect((await read(webhook)).lastError).toMatch(/redirect/);

  receiver.answerWith(410);
  await addLead(agency);
  await send();
  await addLead(agency);
  expect(await read(webhook)).toMatchObject({
    status: 'gone',
    pendingDeliveries: 0,
    failedDeliveries: 2,
  });
  expect(await openAlerts()).toMatchObject([{ message: expect.stringContaining('410') }]);
  expect((await agency.staff.post(`${webhook.path}/test`)).status).toBe(409);

  expect((await agency.staff.put(webhook.path, { isActive: true })).body.status).toBe('active');
  expect(await openAlerts()).toEqual([]);
});

test('while it is paused deliveries wait, and they go to its new address', async () => {
  const [webhook, other] = [await addWebhook(), await addWebhook(['invoice.paid'])];
  await agency.staff.put(webhook.path, { isActive: false });
  await addLead(agency);
  await send();
  expect(await read(webhook)).toMatchObject({ status: 'paused', pendingDeliveries: 1 });

  const change = { isActive: true, url: other.url };
  const { updatedAt } = webhook;
  expect((await agency.staff.put(webhook.path, { ...change, updatedAt })).status).toBe(409);
  await agency.staff.put(webhook.path, change);
  await send();
  expect([webhook, other].map(({ receiver }) => receiver.requests.length)).toEqual([0, 1]);
});

test('a private address is refused when it is saved, and at each attempt', async () => {
  const { receiver, ...webhook } = await addWebhook();
  await addLead(agency);
  await inAnother({}, async (guarded) => {
    const staff = await guarded.signIn();
    for (const url of [`${receiver.url}2`, receiver.url.replace('127.0.0.1', 'localhost')]) {
      const added = await staff.post(PATH, { url, events: ['lead.created'] });
      expect(added.body.errors.url).toMatch(/private network/);
      expect((await staff.put(webhook.path, { url })).body.errors.url).toMatch(/private network/);
    }
    await send(guarded);
  });
  expect(receiver.requests).toEqual([]);
  expect((await read(webhook)).lastError).toMatch(/private network/);
});

test.each([
  [{ url: 'ftp://127.0.0.1/' }, 'url'],
  [{ url: 'http://me:secret@127.0.0.1/' }, 'url'],
  [{ events: [] }, 'events'],
  [{ events: ['lead.exploded'] }, 'events'],
  [{ events: 'lead.created' }, 'events'],
])('%j is refused, naming the %s', async (fields, field) => {
  const body = { url: 'http://127.0.0.1/', events: ['lead.created'], ...fields };
  expect(Object.keys((await agency.staff.post(PATH, body)).body.errors)).toEqual([field]);
});

test('a waiting delivery is sent after a restore', async () => {
  const { receiver, secret } = await addWebhook();
  const lead = await addLead(agency);
  const [folder, target] = [mkdtempSync(join(tmpdir(), 'firstday-')), await createDatabase()];
  try {
    await takeBackup(agency.database.url, join(folder, 'backup'), { takenAt: new Date() });
    await restoreBackup(target.url, join(folder, 'backup'));
    await inAnother(PRIVATE, ({ app }) => app.get(WebhookSendingTask).run(), target.url);
  } finally {
    rmSync(folder, { recursive: true });
    await target.drop();
  }
  expect(receiver.requests.map((request) => verify(secret, request).data.id)).toEqual([lead.id]);
}, 60_000);

test('the log is in a person’s download, goes with their erasure, and is kept 30 days', async () => {
  const webhook = await addWebhook(['lead.created', 'client.created']);
  const lead = await addLead(agency, { fullName: 'Perpetua Vane' });
  await agency.staff.post(`/api/leads/${lead.id}/convert-to-client`, {});
  await addLead(agency, { notes: `Referred by\n${lead.email}` });
  await send();

  const path = `/api/leads/${lead.id}/personal-data`;
  const sent = { sentTo: new URL(webhook.url).host, data: { email: lead.email } };
  expect((await agency.staff.get(path)).body.webhookDeliveries).toMatchObject([
    { type: 'lead.created', ...sent },
    { type: 'client.created', ...sent },
  ]);
  await agency.staff.delete(path);
  const left = await logOf(webhook);
  expect(left.map(({ body }) => JSON.parse(body).data.notes)).toEqual(['Referred by\n[erased]']);

  for (const [days, kept] of [
    [29, 1],
    [2, 0],
  ]) {
    await agency.wait(days * DAY);
    await agency.app.get(WebhookSendingTask).run();
    expect(await logOf(webhook)).toHaveLength(kept);
  }
});
