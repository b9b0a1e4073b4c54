import { Dovecot } from './support/dovecot.js';
import { findFreePort } from '../src/platform/config/ports.js';
import { DAY } from '../src/shared/dates.js';
import { OWNER, useAgency } from '../test/support/agency.js';
import { MAILBOXES, messagesOf, openAlerts, sync, write } from '../test/support/conversations.js';
import { eml, filePart, multipart } from '../test/support/mail-account.js';
import { MailServer } from '../test/support/mail-server.js';
import { addLead } from '../test/support/records.js';

const agency = useAgency({ ALLOW_PRIVATE_URLS: 'true' });

let dovecot, smtp;
beforeAll(async () => {
  dovecot = await new Dovecot(await findFreePort()).start();
  smtp = await new MailServer().start(({ password }) => password === dovecot.password);
});
afterAll(() => Promise.all([dovecot.stop(), smtp.stop()]));

const connect = (password) =>
  agency.staff.put(`${MAILBOXES}/own/connection`, {
    address: OWNER.email,
    password,
    imapHost: '127.0.0.1',
    imapPort: dovecot.port,
    smtpHost: '127.0.0.1',
    smtpPort: smtp.port,
  });

test('Dovecot’s mail is brought in once, through a change of UIDVALIDITY, and is left as it was', async () => {
  const lead = await addLead(agency);
  const subjects = async () =>
    (await messagesOf(agency, { leadId: lead.id })).map(({ subject }) => subject).sort();
  const put = (Subject, headers, options) =>
    dovecot.put(eml({ From: lead.email, Subject, ...headers }), options);
  put('Too old', {}, { at: new Date(Date.now() - 100 * DAY) });
  put(
    'Asked',
    multipart('mixed', [
      'Content-Type: text/plain; charset=utf-8\n\nCafé?',
      filePart('Role.pdf', '%PDF-'),
    ]),
  );
  put('Sent', { From: OWNER.email, To: lead.email }, { folder: 'Sent' });
  put('Private', { From: 'mum@example.net' });
  put('Huge', { text: `${'x'.repeat(998)}\n`.repeat(25_100) });
  dovecot.put('\0 not an email');

  expect((await connect(dovecot.password)).status).toBe(200);
  await sync(agency);
  expect(await subjects()).toEqual(['Asked', 'Huge', 'Sent']);
  expect(await messagesOf(agency, { q: 'cafe' })).toMatchObject([
    { text: 'Café?', attachments: [{ name: 'Role.pdf' }] },
  ]);
  expect((await agency.staff.get(MAILBOXES)).body.own).toMatchObject({
    pastTotal: 5,
    pastRead: 5,
    skipped: 2,
    syncError: null,
  });

  const sent = await write(agency.staff, 'lead', lead, { subject: 'Written' });
  await agency.deliverMail();
  put('Re: Written', { 'In-Reply-To': smtp.messages[0].messageId });
  await sync(agency);
  expect(await messagesOf(agency, { conversationId: sent.conversationId })).toHaveLength(2);

  const before = dovecot.uidValidity();
  dovecot.loseIndex();
  put('After');
  await sync(agency);
  expect(dovecot.uidValidity()).not.toBe(before);
  expect(await subjects()).toEqual(['After', 'Asked', 'Huge', 'Re: Written', 'Sent', 'Written']);
  expect(dovecot.files().map((file) => file.slice(0, 4))).toEqual(Array(7).fill('new/'));
  expect(await openAlerts(agency, 'mailbox_failed')).toEqual([]);
});

test('Dovecot’s refusal of a password is told as one', async () => {
  expect((await connect('wrong')).body.errors.password).toContain('Authentication failed');
});
