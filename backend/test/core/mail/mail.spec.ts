import { HOUR, MINUTE } from '../../../src/shared/dates.js';
import { OWNER, startApp, useAgency } from '../../support/agency.js';
import { addProposal, atOnce, enquiry, leadsOf } from '../../support/records.js';

const agency = useAgency();
const outboxOf = async (email) => (await agency.staff.list('/api/admin/outbox', { q: email }))[0];
const retry = ({ id }, staff = agency.staff) => staff.post(`/api/admin/outbox/${id}/retry`);

async function enquire(answers, app = agency) {
  const form = enquiry(answers);
  expect((await app.stranger.post('/api/contact', form)).status).toBe(200);
  return form.email;
}

test('a message has both formats, and the agency as its sender', async () => {
  const email = await enquire();
  await agency.deliverMail();
  const [mail] = agency.mailbox.to(email);
  expect(mail.from.value).toEqual([{ name: 'Firstday Hiring', address: 'hello@example.com' }]);
  expect(mail.html).toContain('<h1');
  expect(mail.text).toContain('4 business hours');
  expect(await outboxOf(email)).toMatchObject({ status: 'sent', attempts: 1, lastError: null });
});

test('what a visitor types stays text in a mail and its headers', async () => {
  await enquire({
    fullName: 'Eve\r\nBcc: spy@example.com',
    companyName: '<img src=x> & {{agency.phone}}',
  });
  await agency.deliverMail();
  const mail = agency.mailbox.to(OWNER.email).at(-1);
  expect(mail.recipients).toEqual([OWNER.email]);
  expect(mail.subject).toBe(
    'New enquiry from Eve Bcc: spy@example.com at <img src=x> & {{agency.phone}}',
  );
  expect(mail.html).not.toContain('<img');
  expect(mail.text).toContain('Company: <img src=x> & {{agency.phone}}');
});

test('a dead mail server fails no form, and the mail goes once it is back', async () => {
  await agency.mailbox.stop();
  const email = await enquire();
  const waits = [];
  for (let attempt = 0; attempt < 9; attempt++) {
    await agency.deliverMail();
    await agency.deliverMail();
    const { nextAttemptAt } = await outboxOf(email);
    waits.push(Date.parse(nextAttemptAt) - agency.clock.now().getTime());
    agency.clock.advance(waits.at(-1) + 1_000);
  }
  expect(await outboxOf(email)).toMatchObject({
    status: 'queued',
    attempts: 9,
    lastError: expect.stringContaining('ECONNREFUSED'),
  });
  expect(waits[3]).toBeGreaterThan(waits[0] * 4);
  expect(Math.max(...waits)).toBeLessThanOrEqual(5 * MINUTE);

  await agency.mailbox.start();
  await agency.deliverMail();
  expect(agency.mailbox.to(email)).toHaveLength(1);
  expect(await outboxOf(email)).toMatchObject({ status: 'sent', lastError: null });
});

test.each([
  [451, 'queued'],
  [550, 'failed'],
])('a refusal with %i leaves it %s, and Retry sends it once', async (code, status) => {
  const email = await enquire();
  agency.mailbox.refusals.set(email, code);
  await agency.deliverMail();
  const message = await outboxOf(email);
  expect(message).toMatchObject({
    status,
    lastError: expect.stringContaining('Mailbox unavailable'),
  });
  expect((await agency.staff.get('/api/admin/outbox/summary')).body.troubled).toBe(1);

  agency.mailbox.refusals.clear();
  for (let press = 0; press < 2; press++) {
    await retry(message);
    await agency.deliverMail();
  }
  expect(agency.mailbox.to(email)).toHaveLength(1);
});

test('a message can be discarded only until it has gone', async () => {
  const [unwanted, wanted] = [await enquire(), await enquire()];
  const discard = async (email) =>
    (await agency.staff.delete(`/api/admin/outbox/${(await outboxOf(email)).id}`)).status;
  expect(await discard(unwanted)).toBe(200);
  await agency.deliverMail();
  expect(await discard(wanted)).toBe(409);
  expect(agency.mailbox.to(unwanted)).toEqual([]);
});

test('mail is written with its cause, or neither is', async () => {
  await agency.db.query(`ALTER TABLE mail_messages ADD CONSTRAINT broken CHECK (false) NOT VALID`);
  const form = enquiry();
  const quiet = jest.spyOn(process.stderr, 'write').mockReturnValue(true);
  const { body } = await agency.stranger.post('/api/contact', form);
  quiet.mockRestore();
  await agency.db.query('ALTER TABLE mail_messages DROP CONSTRAINT broken');

  expect(body).toEqual({
    statusCode: 500,
    message: 'Something went wrong on our side. Please try again.',
  });
  expect(await leadsOf(agency, form.email)).not.toContainEqual(
    expect.objectContaining({ email: form.email }),
  );
});

test('a message that a dead process was sending is taken up, with the same Message-ID', async () => {
  const email = await enquire();
  const [[{ message_id: messageId }]] = await agency.db.query(
    `UPDATE mail_messages SET status = 'sending', next_attempt_at = $2 WHERE recipient = $1 RETURNING message_id`,
    [email, agency.clock.in(2 * MINUTE)],
  );
  await agency.deliverMail();
  expect(agency.mailbox.to(email)).toEqual([]);
  agency.clock.advance(2 * MINUTE);
  await agency.deliverMail();
  expect(agency.mailbox.to(email)).toMatchObject([{ messageId }]);
});

test('two processes send each message once', async () => {
  const other = await startApp(agency.database.url, { SMTP_URL: agency.mailbox.url }, agency.clock);
  const emails = await atOnce(12, () => enquire());
  await Promise.all([agency.deliverMail(), other.deliverMail()]);
  await other.app.close();
  expect(emails.map((email) => agency.mailbox.to(email).length)).toEqual(Array(12).fill(1));
});

test('with no mail server it is held, and goes later only if staff release it', async () => {
  const offline = await startApp(agency.database.url, {}, agency.clock);
  const staff = await offline.signIn();
  const { id, contactEmail } = await addProposal(agency);
  const { body } = await staff.post(`/api/admin/proposals/${id}/send-email`);
  const held = await outboxOf(contactEmail);
  const refusal = await retry(held, staff);
  await offline.app.close();

  expect(body).toMatchObject({ delivery: 'held', message: expect.stringContaining('held') });
  expect(refusal.body).toMatchObject({
    statusCode: 409,
    message: expect.stringContaining('SMTP_URL'),
  });
  expect((await agency.staff.get(`/api/admin/outbox/${held.id}`)).body.text).toContain(
    body.proposal.publicUrl,
  );

  await agency.wait(HOUR);
  await agency.deliverMail();
  expect(agency.mailbox.to(contactEmail)).toEqual([]);
  await retry(held);
  await agency.deliverMail();
  expect(agency.mailbox.to(contactEmail)).toHaveLength(1);
});
