import { OAuthProviders } from '../../../src/core/mailboxes/oauth-providers.js';
import { StrangersService } from '../../../src/modules/conversations/strangers.service.js';
import { MailboxReader } from '../../../src/modules/mailboxes/sync/mailbox-reader.js';
import { MailboxAccess } from '../../../src/core/mailboxes/mailbox-access.js';
import { Mailbox } from '../../../src/core/mailboxes/mailbox.entity.js';
import { DAY, HOUR, MINUTE } from '../../../src/shared/dates.js';
import { OWNER, startApp, useAgency } from '../../support/agency.js';
import {
  CONVERSATIONS,
  drop,
  MAILBOXES,
  messagesOf,
  openAlerts,
  sync,
  useMailboxes,
  write,
} from '../../support/conversations.js';
import { deliveryReport, eml, filePart, multipart } from '../../support/mail-account.js';
import {
  addCandidate,
  addLead,
  addProposal,
  atOnce,
  enquiry,
  everyTable,
  historyOf,
  leadsOf,
  newEmail,
} from '../../support/records.js';
import { TokenIssuer } from '../../support/token-issuer.js';

const agency = useAgency({ ALLOW_PRIVATE_URLS: 'true' });
const mailboxes = useMailboxes(agency);

const SHARED = 'hello@example.com';
const daysAgo = (days) => new Date(Date.now() - days * DAY);
const subjectsOf = async (filter) =>
  (await messagesOf(agency, filter)).map(({ subject }) => subject);
const state = async () => (await agency.staff.get(MAILBOXES)).body;
const stored = async () => JSON.stringify(await everyTable(agency.db));

async function enquire() {
  const form = enquiry();
  await agency.stranger.post('/api/contact', form);
  return (await leadsOf(agency, form.email))[0];
}

describe('reading', () => {
  test('connecting brings in 90 days of mail with people on record, and nothing else', async () => {
    const lead = await addLead(agency);
    const mia = await agency.addStaff('Mia', 'Tran');
    const account = await mailboxes.start(OWNER.email);
    const put = (Subject, days, headers, folder) =>
      account.put(
        eml({ From: lead.email, Subject, Date: daysAgo(days).toUTCString(), ...headers }),
        {
          at: daysAgo(days),
          folder,
        },
      );
    put('Too old', 95);
    put('Old', 60);
    put('Sent', 30, { From: OWNER.email, To: lead.email }, 'Sent');
    put('Filed', 20, {}, 'Clients');
    put('Recent', 1);
    for (const folder of ['Trash', 'Junk', 'Drafts']) put('Thrown away', 1, {}, folder);
    put('Dinner on Sunday', 1, { From: 'mum@example.net', text: 'Bring the pavlova' });
    put('Payroll', 1, { From: mia.email, text: 'Between us' });

    await mailboxes.connect(account);
    await sync(agency);

    expect(await subjectsOf({ leadId: lead.id })).toEqual(['Old', 'Sent', 'Filed', 'Recent']);
    const waiting = await agency.staff.list(CONVERSATIONS, { leadId: lead.id, awaitsAnswer: true });
    expect(waiting).toMatchObject([{ subject: 'Recent', assignedToName: OWNER.email }]);
    expect((await state()).own).toMatchObject({ pastTotal: 6, pastRead: 6, syncError: null });
    expect(await stored()).not.toMatch(/pavlova|Dinner on|mum@|Between us|Payroll|app password/);
    // Only the four that were stored were downloaded, and none of these commands can change a mailbox.
    expect(account.commands.match(/BODY\.PEEK\[\]/g)).toHaveLength(4);
    expect(account.commands).not.toMatch(/ (SELECT|STORE|EXPUNGE|MOVE|COPY|APPEND|DELETE|CLOSE)\b/);
    expect(account.imap.getMailbox('INBOX').messages.flatMap(({ flags }) => flags)).toEqual([]);
  });

  test('one message in two mailboxes, in Inbox and Sent, and in a file, is shown once', async () => {
    const lead = await addLead(agency);
    const [own, shared] = [
      await mailboxes.open(OWNER.email),
      await mailboxes.open(SHARED, 'shared'),
    ];
    const source = eml({ From: OWNER.email, To: lead.email, Cc: SHARED, Subject: 'Everywhere' });
    const dropped = eml({ From: lead.email, Subject: 'Dropped first', 'Message-ID': null });
    await drop(agency.staff, dropped);
    await write(agency.staff, 'lead', lead, { subject: 'Written here' });
    await agency.deliverMail();
    const copy = { From: OWNER.email, To: lead.email, Subject: 'Written here' };
    own.put(eml({ ...copy, 'Message-ID': own.smtp.messages[0].messageId }), { folder: 'Sent' });
    // As a provider that replaces the Message-ID keeps it.
    own.put(eml({ ...copy, 'X-Firstday-Id': own.smtp.messages[0].messageId }), { folder: 'Sent' });
    own.put(source, { folder: 'Sent' });
    own.put(source);
    shared.put(`Received: by mx.example.com\r\n${source}`);
    shared.put(`Received: by mx.example.com\r\n${dropped}`);
    await sync(agency);

    expect((await subjectsOf({ leadId: lead.id })).sort()).toEqual([
      'Dropped first',
      'Everywhere',
      'Written here',
    ]);
    expect((await drop(agency.staff, source)).body.outcome).toBe('known');
  });

  test('after UIDVALIDITY changes, nothing is doubled or missed, and what was deleted stays so', async () => {
    const lead = await addLead(agency);
    const account = await mailboxes.open(OWNER.email);
    const put = (Subject) => account.put(eml({ From: lead.email, Subject }));
    ['One', 'Two', 'Deleted'].forEach(put);
    await sync(agency);
    const [deleted] = await agency.staff.list(CONVERSATIONS, { leadId: lead.id, q: 'Deleted' });
    await agency.staff.delete(`${CONVERSATIONS}/${deleted.id}`);

    put('Three');
    account.renumber('INBOX');
    await sync(agency);
    put('Four');
    await sync(agency);
    expect((await subjectsOf({ leadId: lead.id })).sort()).toEqual(['Four', 'One', 'Three', 'Two']);
  });

  test('new mail reaches history though its folder is renumbered, or an outage takes two turns to read', async () => {
    const lead = await addLead(agency);
    const account = await mailboxes.open(OWNER.email);
    await agency.db.query(`UPDATE mailboxes SET created_at = created_at - interval '9 days'`);
    await sync(agency);
    // It came as the last turn was ending.
    account.put(eml({ From: lead.email, Subject: 'Just missed' }), { at: daysAgo(0.001) });
    account.renumber('INBOX');
    await sync(agency);

    await agency.db.query(`UPDATE mailboxes SET synced_at = $1`, [daysAgo(3)]);
    account.put(eml({ From: lead.email, Subject: 'In the outage' }), { at: daysAgo(2) });
    const reader = agency.app.get(MailboxReader);
    reader.read = async function runOutOfTime() {
      delete reader.read;
      return false;
    };
    await sync(agency);
    await sync(agency);
    const history = await historyOf(agency, { leadId: lead.id, event: 'message.received' });
    expect(history.map(({ body }) => body)).toEqual(['Just missed', 'In the outage']);
  });

  test('two messages with no Message-ID, from one sender in one second, are both kept', async () => {
    const lead = await addLead(agency);
    const account = await mailboxes.open(OWNER.email);
    const same = { From: lead.email, 'Message-ID': null, Date: new Date().toUTCString() };
    for (const text of ['First', 'Second']) account.put(eml({ ...same, text }));
    await sync(agency);
    expect((await messagesOf(agency, { leadId: lead.id })).map(({ text }) => text).sort()).toEqual([
      'First',
      'Second',
    ]);
  });

  test('mail sent from any program stops the reply clock, but an out-of-office does not', async () => {
    const lead = await enquire();
    const account = await mailboxes.open(OWNER.email);
    const waitingSince = async () => (await leadsOf(agency, lead.email))[0].awaitingReplySince;
    const ours = { From: OWNER.email, To: lead.email };
    account.put(eml({ ...ours, 'Auto-Submitted': 'auto-replied' }), { folder: 'Sent' });
    account.put(eml({ From: lead.email, Subject: 'Automatic reply: We’ve received your request' }));
    await sync(agency);
    expect((await messagesOf(agency, { leadId: lead.id })).map(({ kind }) => kind)).toEqual([
      'auto_reply',
      'auto_reply',
    ]);
    expect(await agency.staff.list(CONVERSATIONS, { leadId: lead.id, awaitsAnswer: true })).toEqual(
      [],
    );
    expect(await waitingSince()).not.toBeNull();

    account.put(eml(ours), { folder: 'Sent' });
    await sync(agency);
    expect(await waitingSince()).toBeNull();
  });

  test('a reply from another address is on the same record, and a forward and its answer are not stored', async () => {
    const lead = await addLead(agency);
    const account = await mailboxes.open(OWNER.email);
    const sent = await write(agency.staff, 'lead', lead);
    await agency.deliverMail();
    const References = account.smtp.messages[0].messageId;
    const forward = { To: 'partner@example.net', 'Message-ID': '<forward@example.com>' };
    account.put(eml({ From: OWNER.email, ...forward, References }), { folder: 'Sent' });
    account.put(eml({ From: forward.To, References: `${References} ${forward['Message-ID']}` }));
    account.put(eml({ From: 'jo.at.home@example.net', References, text: 'From my own phone' }));
    await sync(agency);
    expect(await messagesOf(agency, { leadId: lead.id })).toMatchObject([
      { id: sent.id },
      { direction: 'in', text: 'From my own phone', conversationId: sent.conversationId },
    ]);
    expect(await stored()).not.toContain('partner@example.net');
  });

  test('a report that says failed marks the message and the address, and one that says delayed does not', async () => {
    const lead = await addLead(agency);
    const ben = await agency.addStaff('Ben', 'Ng', 'recruiter');
    const account = await mailboxes.open(ben.email, 'own', ben.caller);
    await write(ben.caller, 'lead', lead, { subject: 'Will bounce' });
    await agency.deliverMail();
    const { messageId } = account.smtp.messages[0];
    const bounces = async () =>
      (await ben.caller.get(`/api/admin/bounces?addresses=${lead.email}`)).body;

    account.put(deliveryReport('delayed', lead.email, messageId));
    await sync(agency);
    expect(await messagesOf(agency, { leadId: lead.id })).toMatchObject([
      { bounce: null, delivery: { status: 'sent' } },
    ]);
    expect(await bounces()).toEqual([]);

    account.put(deliveryReport('failed', lead.email, messageId));
    await sync(agency);
    account.renumber('INBOX');
    await sync(agency);
    await agency.deliverMail();
    expect(await messagesOf(agency, { leadId: lead.id })).toMatchObject([
      { bounce: `${lead.email}: 550 5.1.1 No such user here`, delivery: { status: 'failed' } },
    ]);
    expect(await bounces()).toMatchObject([{ address: lead.email }]);
    expect(agency.mailbox.to(ben.email).map(({ subject }) => subject)).toEqual([
      'The email “Will bounce” was not delivered',
    ]);

    account.put(eml({ From: lead.email }));
    await sync(agency);
    expect(await bounces()).toEqual([]);
  });

  test('a report about an alias’s member, or a full mailbox, marks the message but not the address', async () => {
    const account = await mailboxes.open(OWNER.email);
    const [alias, full] = [await addLead(agency), await addLead(agency)];
    for (const lead of [alias, full]) await write(agency.staff, 'lead', lead);
    await agency.deliverMail();
    const idOf = ({ email }) => account.smtp.to(email)[0].messageId;
    account.put(deliveryReport('failed', 'has.left@example.net', idOf(alias)));
    account.put(deliveryReport('failed', full.email, idOf(full)).replaceAll('5.1.1', '5.2.2'));
    await sync(agency);
    expect(await messagesOf(agency, { leadId: [alias.id, full.id] })).toMatchObject([
      { bounce: expect.stringContaining('has.left@'), delivery: { status: 'sent' } },
      { bounce: expect.stringContaining('5.2.2'), delivery: { status: 'failed' } },
    ]);
    const bounces = `/api/admin/bounces?addresses=${alias.email},${full.email}`;
    expect((await agency.staff.get(bounces)).body).toEqual([]);
    expect((await agency.staff.post('/api/admin/outbox/retry-all')).body.retried).toBe(0);
  });

  test('old mail that is moved does not wait, and a message that the server cannot read holds up no other', async () => {
    const lead = await addLead(agency);
    const account = await mailboxes.open(OWNER.email);
    await sync(agency);
    const old = { From: lead.email, Subject: 'Moved', Date: daysAgo(200).toUTCString() };
    account.put(eml(old), { at: daysAgo(200), folder: 'Clients' });
    for (const Subject of ['Before', 'Damaged', 'After'])
      account.put(eml({ From: lead.email, Subject }));
    account.damage(2);
    await sync(agency);
    expect(await subjectsOf({ leadId: lead.id })).toEqual(['Moved', 'Before', 'After']);
    const waiting = await agency.staff.list(CONVERSATIONS, { leadId: lead.id, awaitsAnswer: true });
    expect(waiting).toHaveLength(2);
    expect((await state()).own).toMatchObject({ skipped: 1, syncError: null });
  });

  test('an oversized or malformed message is noted and passed over', async () => {
    const lead = await addLead(agency);
    const account = await mailboxes.open(OWNER.email);
    account.put(
      eml({ From: lead.email, Subject: 'Huge', text: `${'x'.repeat(998)}\n`.repeat(25_100) }),
    );
    account.put('Subject: \0\xff\r\n\r\nNobody sent this');
    const parts = Array.from({ length: 1_100 }, () => 'Content-Type: text/plain\n\nx');
    account.put(eml({ From: lead.email, Subject: 'Broken', ...multipart('mixed', parts) }));
    account.put(eml({ From: lead.email, Subject: 'Fine' }));
    await sync(agency);
    const messages = await messagesOf(agency, { leadId: lead.id });
    expect(Object.fromEntries(messages.map(({ subject, problem }) => [subject, problem]))).toEqual({
      Huge: expect.stringContaining('larger than 25 MB'),
      Broken: expect.stringContaining('not laid out'),
      Fine: null,
    });
    expect((await state()).own).toMatchObject({ skipped: 3, syncError: null });
  });

  test('two processes that read at once, after a cut in mid-sync, store each message once', async () => {
    const lead = await addLead(agency);
    const account = await mailboxes.start(OWNER.email);
    for (let at = 0; at < 30; at++)
      account.put(
        eml({ From: lead.email, Subject: `Part ${at}`, References: '<root@example.com>' }),
      );
    let downloads = 0;
    account.onCommand = (command, socket) =>
      command.includes('PEEK[]') && ++downloads === 10 && socket.destroy();
    await mailboxes.connect(account);
    await sync(agency);
    expect([9, 10]).toContain((await subjectsOf({ leadId: lead.id })).length);

    const second = await startApp(agency.database.url, { ALLOW_PRIVATE_URLS: 'true' });
    const mailbox = await agency.db.findOneByOrFail(Mailbox, { address: OWNER.email });
    // Past the queue, which would give the mailbox to only one of them.
    const read = ({ app }) =>
      app
        .get(MailboxAccess)
        .withImap(mailbox, new AbortController().signal, (imap) =>
          app.get(MailboxReader).read(imap, mailbox),
        );
    await Promise.all([agency, second].map(read));
    await second.app.close();
    expect(await agency.staff.list(CONVERSATIONS, { leadId: lead.id })).toMatchObject([
      { messageCount: 30 },
    ]);
  });
});

describe('the shared mailbox', () => {
  test('keeps a stranger’s mail, which becomes one lead however often that is asked', async () => {
    const account = await mailboxes.open(SHARED, 'shared');
    const address = newEmail();
    for (const Subject of ['Do you cover Geelong?', 'And Ballarat?'])
      account.put(eml({ From: `"Park, Nina" <${address}>`, To: SHARED, Subject }));
    await sync(agency);
    const [conversation] = await agency.staff.list(CONVERSATIONS, {
      q: 'And Ballarat',
      assignedTo: null,
      awaitsAnswer: true,
    });
    expect(conversation).toMatchObject({ about: null, correspondent: { address } });

    const file = (create) =>
      agency.staff.post(`${CONVERSATIONS}/${conversation.id}/file`, { create });
    expect((await atOnce(2, () => file('lead'))).map(({ status }) => status)).toEqual([200, 200]);
    expect((await file('candidate')).status).toBe(409);
    const leads = await leadsOf(agency, address);
    expect(leads).toMatchObject([{ fullName: 'Nina Park', leadSource: 'Email' }]);
    expect(await subjectsOf({ leadId: leads[0].id })).toHaveLength(2);
  });

  test.each([
    ['a job board', 'Pat Ng via Jobs <noreply@jobs.example>', '', 'jobs.example'],
    ['a form on the agency’s site', `Website <${SHARED}>`, 'Pat Ng', 'example.com'],
  ])('takes mail that %s relays as its writer’s', async (_, From, name, domain) => {
    const account = await mailboxes.open(SHARED, 'shared');
    const address = newEmail();
    account.put(eml({ From, To: SHARED, 'Reply-To': `${name} <${address}>` }));
    await sync(agency);
    const [{ id, correspondent }] = await agency.staff.list(CONVERSATIONS, {
      q: address,
      awaitsAnswer: true,
    });
    expect(correspondent).toEqual({ name: `Pat Ng via ${domain}`, address });
    await agency.staff.post(`${CONVERSATIONS}/${id}/file`, { create: 'lead' });
    expect(await leadsOf(agency, address)).toMatchObject([{ fullName: 'Pat Ng' }]);
  });

  test('makes a candidate with their resume, and files a stranger who later gets a record', async () => {
    const account = await mailboxes.open(SHARED, 'shared');
    const [applicant, later] = [newEmail(), newEmail()];
    const files = [
      filePart('Cover letter.pdf', '%PDF-1.4 letter'),
      filePart('Sam_CV.pdf', '%PDF-1.4 resume'),
    ];
    account.put(
      eml({ From: `Sam Okafor <${applicant}>`, To: SHARED, ...multipart('mixed', files) }),
    );
    account.put(eml({ From: later, To: SHARED }));
    await sync(agency);
    const [{ id }] = await agency.staff.list(CONVERSATIONS, { q: applicant });
    const { about } = (
      await agency.staff.post(`${CONVERSATIONS}/${id}/file`, { create: 'candidate' })
    ).body;
    const { resumeUrl } = (await agency.staff.get(`/api/admin/candidates/${about.id}`)).body;
    expect((await agency.staff.get(new URL(resumeUrl, agency.url).pathname)).body).toBe(
      '%PDF-1.4 resume',
    );

    const candidate = await addCandidate(agency, { email: later });
    await agency.app.get(StrangersService).run();
    expect(await subjectsOf({ candidateId: candidate.id })).toEqual(['A question']);
  });

  test('can send automatic mail, whose copies are not stored and whose replies and bounces are filed', async () => {
    const account = await mailboxes.open(SHARED, 'shared');
    await agency.staff.put(`${MAILBOXES}/shared/options`, { sendsAutomaticMail: true });
    const [proposal, to] = [await addProposal(agency), newEmail()];
    await agency.staff.post(`/api/admin/proposals/${proposal.id}/send-email`, { to });
    await agency.deliverMail();
    const [{ messageId, from }] = account.smtp.to(to);
    expect(from.value).toEqual([{ name: 'Firstday Hiring', address: SHARED }]);

    account.put(eml({ From: SHARED, To: to, 'Message-ID': messageId }), { folder: 'Sent' });
    const text = `Can we start in May?\n\n> Sign in: ${agency.url}/portal/sign-in?token=secret-token`;
    account.put(eml({ From: 'director@example.net', To: SHARED, 'In-Reply-To': messageId, text }));
    account.put(deliveryReport('failed', to, messageId));
    await sync(agency);
    expect(await messagesOf(agency, { proposalId: proposal.id })).toMatchObject([
      { text: 'Can we start in May?', quotedText: expect.stringMatching(/token=hidden$/) },
    ]);
    expect((await agency.staff.get(`/api/proposals/${proposal.id}`)).body.mail.status).toBe(
      'failed',
    );
  });
});

describe('connecting', () => {
  test('says which server refused, and keeps nothing', async () => {
    const account = await mailboxes.start(OWNER.email);
    const errorsFor = async (changes) =>
      (await agency.staff.put(`${MAILBOXES}/own/connection`, { ...account.settings, ...changes }))
        .body.errors;
    expect(await errorsFor({ password: 'wrong' })).toEqual({
      password: expect.stringMatching(/read mail.*refused the sign-in/),
    });
    await account.smtp.stop();
    expect(await errorsFor({})).toEqual({
      smtpHost: expect.stringMatching(/send mail.*Nothing answers/),
    });
    expect((await state()).own).toBeNull();
  });

  test('refuses this machine unless the operator allows it', async () => {
    const account = await mailboxes.start(OWNER.email);
    const strict = await startApp(agency.database.url);
    const settings = { ...account.settings, imapHost: 'localhost' };
    const { body } = await (await strict.signIn()).put(`${MAILBOXES}/own/connection`, settings);
    await strict.app.close();
    expect(body.errors.imapHost).toContain('ALLOW_PRIVATE_URLS');
    expect(account.sockets.size).toBe(0);
  });

  test('a mailbox that stops working tells its owner once, and catches up when it is connected again', async () => {
    const lead = await addLead(agency);
    const kim = await agency.addStaff('Kim', 'Lee', 'recruiter');
    const account = await mailboxes.open(kim.email, 'own', kim.caller);
    await sync(agency);
    account.login.password = 'a new app password';
    account.put(eml({ From: lead.email, To: kim.email, Subject: 'Meanwhile' }));
    await write(kim.caller, 'lead', lead);
    await agency.deliverMail();
    await sync(agency);
    await agency.deliverMail();
    expect(agency.mailbox.to(kim.email).map(({ subject }) => subject)).toEqual([
      `The mailbox ${kim.email} has stopped working`,
    ]);
    expect(await openAlerts(agency, 'mail_blocked')).toEqual([]);

    await mailboxes.connect(account, 'own', kim.caller);
    await sync(agency);
    await agency.deliverMail();
    expect(await subjectsOf({ leadId: lead.id, direction: 'in' })).toEqual(['Meanwhile']);
    expect(account.smtp.to(lead.email)).toMatchObject([
      { from: { value: [{ name: 'Kim Lee', address: kim.email }] } },
    ]);
    expect(await openAlerts(agency, 'mailbox_failed')).toEqual([]);

    await agency.staff.put(`/api/admin/staff/${kim.id}`, { isActive: false });
    expect((await state()).others).toEqual([]);
    expect(await agency.staff.list(CONVERSATIONS, { assignedTo: kim.id })).toEqual([]);
  });

  test('a server that is away is reported only after a quarter of an hour', async () => {
    const account = await mailboxes.open(SHARED, 'shared');
    account.onCommand = (_, socket) => socket.destroy();
    await sync(agency);
    expect(await openAlerts(agency, 'shared_mailbox_failed')).toEqual([]);
    await agency.wait(16 * MINUTE);
    await sync(agency);
    expect(await openAlerts(agency, 'shared_mailbox_failed')).toHaveLength(1);
    account.onCommand = undefined;
    await sync(agency);
    expect(await openAlerts(agency, 'shared_mailbox_failed')).toEqual([]);
  });

  test('by OAuth, tokens are refreshed, their withdrawal is reported, and disconnecting revokes them', async () => {
    const lead = await addLead(agency);
    const account = await mailboxes.start(OWNER.email);
    const issuer = await new TokenIssuer(account).start();
    const begin = () =>
      agency.staff.post(`${MAILBOXES}/own/oauth`, { provider: 'google', address: OWNER.email });
    expect((await begin()).body.message).toContain('GOOGLE_MAIL_CLIENT_ID');
    Object.assign(agency.app.get(OAuthProviders).google, issuer.provider);
    async function authorise(spoil = (query) => query) {
      const back = (await fetch((await begin()).body.url, { redirect: 'manual' })).headers.get(
        'location',
      );
      const { pathname, search } = new URL(back);
      return (await agency.staff.get(pathname + spoil(search))).headers.get('location');
    }

    expect(await authorise((query) => query.replace('state=', 'state=x'))).toBe(
      '/admin/account?mailbox=failed',
    );
    expect(await authorise()).toBe('/admin/account?mailbox=connected');
    await sync(agency);
    expect(issuer.refreshes).toBe(0);
    expect(await stored()).not.toMatch(/(refresh|access)-\w{8}-/);

    for (const times of [1, 2]) {
      await agency.wait(HOUR);
      account.put(eml({ From: lead.email }));
      await sync(agency);
      expect(issuer.refreshes).toBe(times);
    }
    await write(agency.staff, 'lead', lead);
    await agency.deliverMail();
    expect([account.smtp.messages.length, (await subjectsOf({ leadId: lead.id })).length]).toEqual([
      1, 3,
    ]);

    issuer.withdrawAccess();
    await sync(agency);
    expect((await state()).own).toMatchObject({
      hasStopped: true,
      syncError: expect.stringContaining('expired or revoked'),
    });
    expect(await openAlerts(agency, 'mailbox_failed')).toHaveLength(1);

    await authorise();
    expect(await openAlerts(agency, 'mailbox_failed')).toEqual([]);
    await agency.staff.delete(`${MAILBOXES}/own/connection`);
    issuer.stop();
    expect(issuer.revoked).toEqual([issuer.refreshToken]);
    expect(JSON.stringify(agency.log)).not.toMatch(/(refresh|access)-\w{8}-|code=/);
  });
});
