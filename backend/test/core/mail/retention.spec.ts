import { MailOutcomes } from '../../../src/core/mail/mail-outcomes.js';
import { MailRetentionTask } from '../../../src/core/mail/retention/retention.task.js';
import { DAY } from '../../../src/shared/dates.js';
import { startApp, useAgency } from '../../support/agency.js';
import { addUnsignedRole, place, setUpBilling, sign } from '../../support/billing.js';
import { messagesOf, write } from '../../support/conversations.js';
import { inDays } from '../../support/hiring.js';
import {
  addCandidate,
  addLead,
  addProposal,
  created,
  historyOf,
  newEmail,
} from '../../support/records.js';

const SETTINGS = '/api/admin/settings/retention';

const agency = useAgency();
const run = (app = agency.app) => app.get(MailRetentionTask).run();
const choose = (sentMailDays) => agency.staff.put(SETTINGS, { sentMailDays });
const read = async ({ id }) => (await agency.staff.get(`/api/admin/outbox/${id}`)).body;
const removedIds = async () =>
  (await agency.db.query(`SELECT id FROM mail_messages WHERE text = '' ORDER BY id`)).map(
    ({ id }) => id,
  );

async function writeToLead(text) {
  const lead = await addLead(agency);
  await write(agency.staff, 'lead', lead, { text });
  const [mail] = await agency.staff.list('/api/admin/outbox', { leadId: lead.id });
  return { lead, id: mail.id };
}

let old, recent;

test('nothing goes until the owner chooses, and then only old sent mail that nothing else reads', async () => {
  await setUpBilling(agency);
  old = await writeToLead('We cover Wodonga.');
  const proposal = await addProposal(agency);
  await agency.staff.post(`/api/admin/proposals/${proposal.id}/send-email`, { to: newEmail() });
  await agency.deliverMail();
  await sign(agency, proposal);
  await agency.sealDue();
  const role = await addUnsignedRole(agency);
  await place(agency, role, inDays(agency, -1).slice(0, 10), { feeCents: 3500_00 });
  await agency.staff.post(`/api/admin/clients/${role.clientCompanyId}/statement/send`, {});
  const candidate = await addCandidate(agency, { email: newEmail() });
  const referee = { fullName: 'Pat Lee', email: newEmail(), relationship: 'manager' };
  await created(agency.staff.post(`/api/admin/candidates/${candidate.id}/referees`, referee));
  await created(agency.staff.post(`/api/admin/candidates/${candidate.id}/reference-requests`, {}));
  await agency.deliverMail();
  const unsent = [];
  for (const status of ['held', 'failed']) {
    const { id } = await writeToLead('Not gone.');
    // As one that bounced has.
    await agency.db.query('UPDATE mail_messages SET status = $2, sent_at = now() WHERE id = $1', [
      id,
      status,
    ]);
    unsent.push(id);
  }

  await agency.wait(91 * DAY);
  recent = await writeToLead('We cover Albury.');
  await agency.deliverMail();
  await run();
  expect(await removedIds()).toEqual([]);

  const { body: before } = await agency.staff.get(SETTINGS);
  expect(before.sentMailDays).toBeNull();
  const [{ due }, ...longer] = before.choices;
  expect(longer.map((choice) => choice.due)).toEqual([0, 0, 0, 0]);
  expect((await choose(5)).status).toBe(400);
  await Promise.all([choose(90), choose(90)]);
  const chosen = (await historyOf(agency, {})).filter(({ summary }) => summary.startsWith('Chose'));
  expect(chosen.map(({ summary }) => summary)).toEqual([
    expect.stringContaining(`after 90 days, starting with ${due} email`),
  ]);

  const second = await startApp(agency.database.url, {}, agency.clock);
  await Promise.all([run(), run(second.app)]).finally(() => second.app.close());
  const removed = await removedIds();
  expect(removed).toHaveLength(due);
  expect(removed).toContain(old.id);
  expect(removed.filter((id) => [recent.id, ...unsent].includes(id))).toEqual([]);
  const kept = await agency.db.query(
    `SELECT template FROM mail_messages WHERE status = 'sent' GROUP BY 1 HAVING bool_and(text <> '' AND html <> '')`,
  );
  expect(kept.map(({ template }) => template)).toEqual(
    expect.arrayContaining([
      ...['proposal', 'proposal-signed', 'proposal-sealed'],
      ...['invoice', 'statement', 'reference', 'name-referees'],
    ]),
  );
});

test('the Outbox and a download say when the text went, and the conversation keeps its own', async () => {
  const mail = await read(old);
  expect(mail).toMatchObject({ html: '', text: '', subjectLine: 'Hiring in Geelong' });
  expect(Date.parse(mail.bodyRemovedAt)).toBeGreaterThan(Date.parse(mail.sentAt) + 90 * DAY);
  await agency.wait(DAY);
  await run();
  expect(await read(old)).toEqual(mail);

  const [message] = await messagesOf(agency, { leadId: old.lead.id });
  expect(message.text).toContain('Wodonga');
  expect(await agency.staff.list('/api/leads', { q: 'Wodonga' })).toHaveLength(1);
  const download = await agency.staff.get(`/api/leads/${old.lead.id}/personal-data`);
  expect(JSON.stringify(download.body)).toContain(`"textRemovedAt":"${mail.bodyRemovedAt}"`);
});

test('a message that bounces after its text went is not sent again empty', async () => {
  await agency.db.transaction((tx) => agency.app.get(MailOutcomes).bounced(tx, old.id, 'Gone'));
  const answer = await agency.staff.post(`/api/admin/outbox/${old.id}/retry`);
  expect([answer.status, answer.body.message]).toEqual([409, expect.stringContaining('removed')]);
  await agency.staff.post('/api/admin/outbox/retry-all');
  expect((await read(old)).status).toBe('failed');
});

test('turning it off keeps what is left, and a backlog goes in batches', async () => {
  await choose(null);
  await agency.db.query(
    `INSERT INTO mail_messages (created_at, sent_at, message_id, template, recipient, subject_line, html, text, status)
     SELECT now(), now(), n, 'guide', 'jo@example.com', 'Guide', 'Hi', 'Hi', 'sent' FROM generate_series(1, 600) n`,
  );
  await agency.wait(91 * DAY);
  await run();
  expect((await read(recent)).text).toContain('Albury');

  expect((await choose(90)).body.choices[0].due).toBeGreaterThan(600);
  await run();
  expect((await agency.staff.get(SETTINGS)).body.choices[0].due).toBe(0);
});
