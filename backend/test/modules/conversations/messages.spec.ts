import { DraftSendingTask } from '../../../src/modules/conversations/writing/draft-sending.task.js';
import { DAY } from '../../../src/shared/dates.js';
import { OWNER, startApp, useAgency } from '../../support/agency.js';
import { addUnsignedRole, invoicesFor, place, setUpBilling } from '../../support/billing.js';
import {
  CONVERSATIONS,
  drop,
  formOf,
  MESSAGES,
  messagesOf,
  openAlerts,
  write,
} from '../../support/conversations.js';
import { addAdvert, applicant, apply, inDays } from '../../support/hiring.js';
import { eml, filePart, multipart } from '../../support/mail-account.js';
import {
  addCandidate,
  addClient,
  addLead,
  addProposal,
  atOnce,
  created,
  enquiry,
  everyTable,
  historyOf,
  leadsOf,
  newEmail,
} from '../../support/records.js';

const agency = useAgency();
const DRAFTS = '/api/admin/drafts';

let mia, books;
beforeAll(async () => {
  mia = await agency.addStaff('Mia', 'Tran', 'recruiter');
  books = await agency.addStaff('Bo', 'Keeper', 'bookkeeper');
});

async function enquire() {
  const form = enquiry({ message: 'Do you cover Geelong?' });
  await agency.stranger.post('/api/contact', form);
  await agency.deliverMail();
  return (await leadsOf(agency, form.email))[0];
}

async function lastMailTo(address) {
  await agency.deliverMail();
  return agency.mailbox.to(address).at(-1);
}

const receive = async (headers) => (await drop(agency.staff, eml(headers))).body;
const conversation = async (id) => (await agency.staff.get(`${CONVERSATIONS}/${id}`)).body;
const blank = async (caller, type, id) =>
  (await caller.get(`/api/admin/blank-drafts/${type}/${id}`)).body;

const answer = (replyToId, to, fields) =>
  created(
    mia.caller.post(MESSAGES, {
      replyToId,
      to: [to],
      subject: 'Re: A question',
      text: 'Thanks',
      ...fields,
    }),
  );

const draftFor = (caller, lead, fields) =>
  created(
    caller.post(DRAFTS, {
      about: { type: 'lead', id: lead.id },
      to: [lead.email],
      subject: 'A draft',
      html: '<p>Hello</p>',
      ...fields,
    }),
  );

function sendDue(after = 10_000) {
  agency.clock.advance(after);
  return agency.app.get(DraftSendingTask).run();
}

describe('writing', () => {
  test('an answer goes once, as text, with a signature, and stops the reply clock', async () => {
    const lead = await enquire();
    expect(await blank(mia.caller, 'lead', lead.id)).toMatchObject({
      to: [lead.email],
      context: 'Do you cover Geelong?',
    });
    const text = 'We do. <b>{{firstName}}</b> & *co*';
    const sent = await atOnce(3, () =>
      write(mia.caller, 'lead', lead, { text, cc: ['Ben@Example.net'] }),
    );
    expect(new Set(sent.map(({ id }) => id)).size).toBe(1);

    const mail = await lastMailTo(lead.email);
    expect(mail.recipients).toEqual([lead.email, 'ben@example.net']);
    expect([mail.from.value[0].name, mail.replyTo.text]).toEqual([
      'Mia Tran at Firstday Hiring',
      mia.email,
    ]);
    expect(mail.text).toBe(`${text}\n\nMia Tran\nFirstday Hiring\n(03) 5550 0100\n`);
    expect(mail.html).not.toContain('<b>');
    expect(await messagesOf(agency, { leadId: lead.id })).toMatchObject([
      { direction: 'out', text, delivery: { status: 'sent' } },
    ]);
    expect((await leadsOf(agency, lead.email))[0]).toMatchObject({
      awaitingReplySince: null,
      status: 'contacted',
    });
    expect(await historyOf(agency, { leadId: lead.id, event: 'message.written' })).toMatchObject([
      {
        summary: `Emailed ${lead.email}`,
        actorName: 'Mia Tran',
        conversationId: sent[0].conversationId,
      },
    ]);
  });

  test('a reply waits on Today until it is answered, in the same thread', async () => {
    const lead = await addLead(agency);
    const { conversationId } = await write(mia.caller, 'lead', lead);
    const first = (await lastMailTo(lead.email)).messageId;
    const theirs = {
      From: lead.email,
      To: mia.email,
      Subject: 'Re: Hiring in Geelong',
      References: first,
    };
    await receive({
      ...theirs,
      Cc: 'boss@example.net',
      'Message-ID': '<reply@example.com>',
      text: 'What is the fee?',
    });
    await receive({
      ...theirs,
      From: 'boss@example.net',
      'Auto-Submitted': 'auto-replied',
      text: 'I am away',
    });
    const onToday = async () =>
      (await agency.staff.get('/api/admin/today')).body.replies.map(({ id }) => id);
    expect(await onToday()).toContain(conversationId);

    const { replyToId, to, cc, subject } = await blank(mia.caller, 'conversation', conversationId);
    expect([to, cc, subject]).toEqual([
      [lead.email],
      ['boss@example.net'],
      'Re: Hiring in Geelong',
    ]);
    await created(mia.caller.post(MESSAGES, { replyToId, to, subject, text: '$3,500.' }));
    expect(await lastMailTo(lead.email)).toMatchObject({
      inReplyTo: '<reply@example.com>',
      references: [first, '<reply@example.com>'],
      text: expect.stringContaining('wrote:\n> What is the fee?'),
    });
    expect(await onToday()).not.toContain(conversationId);
    const again = await write(mia.caller, 'lead', lead, {
      subject: 'RE: hiring in Geelong',
      text: 'Plus GST.',
    });
    expect(again.conversationId).toBe(conversationId);
  });

  test('Done does not hide a message that came meanwhile, and a refused answer is no answer', async () => {
    const lead = await addLead(agency);
    const { id, conversationId } = await receive({
      From: lead.email,
      'Message-ID': '<asked@example.com>',
    });
    const later = await receive({ From: lead.email, References: '<asked@example.com>' });
    const done = async (doneThroughId) =>
      (await mia.caller.put(`${CONVERSATIONS}/${conversationId}`, { doneThroughId })).body;
    expect((await done(id)).awaitingSince).not.toBeNull();
    expect((await done(later.id)).awaitingSince).toBeNull();
    await done(0);

    agency.mailbox.refusals.set(lead.email, 550);
    await created(
      mia.caller.post(MESSAGES, {
        replyToId: later.id,
        to: [lead.email],
        subject: 'Re: Refused',
        text: 'Hi',
      }),
    );
    expect((await conversation(conversationId)).awaitingSince).toBeNull();
    expect((await lastMailTo(mia.email)).subject).toBe('The email “Re: Refused” was not delivered');
    expect((await conversation(conversationId)).awaitingSince).not.toBeNull();
  });

  test('a copy that is refused is reported, though the rest went', async () => {
    const [lead, cc] = [await addLead(agency), newEmail()];
    agency.mailbox.refusals.set(cc, 550);
    await write(mia.caller, 'lead', lead, { cc: [cc], subject: 'Partly' });
    expect((await lastMailTo(mia.email)).subject).toBe(
      `The email “Partly” was not delivered to ${cc}`,
    );
    expect(await messagesOf(agency, { leadId: lead.id })).toMatchObject([
      { bounce: expect.stringContaining(cc), delivery: { status: 'sent' } },
    ]);
  });

  test('with no mail server and no mailbox, it is held', async () => {
    const lead = await addLead(agency);
    const bare = await startApp(agency.database.url);
    const owner = await bare.signIn();
    const [{ isHeld }, { delivery }] = [
      await blank(owner, 'lead', lead.id),
      await write(owner, 'lead', lead),
    ];
    await bare.app.close();
    expect([isHeld, delivery.status]).toEqual([true, 'held']);
    await agency.staff.post(`/api/admin/outbox/${delivery.id}/retry`);
    expect((await lastMailTo(lead.email)).subject).toBe('Hiring in Geelong');
  });

  test('bad input is refused by field', async () => {
    const lead = await addLead(agency);
    const body = {
      about: { type: 'lead', id: lead.id },
      to: [lead.email],
      subject: 'Hi',
      text: 'Hi',
    };
    const errorsFor = async (changes) =>
      Object.keys((await mia.caller.post(MESSAGES, { ...body, ...changes })).body.errors);
    expect(await errorsFor({ to: [], subject: ' ', text: '' })).toEqual(['to', 'subject', 'text']);
    expect(await errorsFor({ to: ['jo@example.com\r\nBcc: x@example.com'] })).toEqual(['to']);
    expect(await errorsFor({ about: undefined })).toEqual(['about']);
  });
});

describe('drafts', () => {
  test('can be undone, and then go once with their formatting and files, whichever process sends', async () => {
    const lead = await enquire();
    const html = '<p>For <strong>{{role}}</strong><img src="https://t.example/p"></p>';
    const { id } = await draftFor(mia.caller, lead, { html, cc: ['ben@'] });
    const act = (action, body) => mia.caller.post(`${DRAFTS}/${id}/${action}`, body);
    expect((await agency.staff.get(`${DRAFTS}/${id}`)).status).toBe(404);
    expect((await act('send')).body.errors).toEqual({
      cc: '“ben@” is not an email address',
      html: 'Fill in or remove {{role}}',
    });
    await mia.caller.put(`${DRAFTS}/${id}`, { html: html.replace('{{role}}', 'Sales'), cc: [] });
    await atOnce(2, () => act('attachments', formOf('%PDF-1.4 terms', 'Conditions générales.pdf')));

    await act('send');
    expect((await mia.caller.put(`${DRAFTS}/${id}`, { subject: 'Too late' })).status).toBe(409);
    await act('cancel');
    await sendDue();
    expect((await leadsOf(agency, lead.email))[0].awaitingReplySince).not.toBeNull();

    await act('send');
    agency.clock.advance(10_000);
    const task = { id, signal: new AbortController().signal };
    await atOnce(3, () => agency.app.get(DraftSendingTask).sendIfDue(task));
    const mail = await lastMailTo(lead.email);
    expect(mail.html).toContain('<p>For <strong>Sales</strong></p>');
    expect(mail.attachments).toMatchObject([
      { filename: 'Conditions générales.pdf', contentType: 'application/pdf', size: 14 },
    ]);
    expect(await messagesOf(agency, { leadId: lead.id })).toHaveLength(1);
    expect((await act('cancel')).body.message).toContain('already been sent');
  });

  test('answer only what their writer had seen', async () => {
    const lead = await addLead(agency);
    const References = '<seen@example.com>';
    const first = await receive({ From: lead.email, 'Message-ID': References });
    const second = await receive({ From: lead.email, References });
    await answer(first.id, lead.email);
    expect((await conversation(first.conversationId)).awaitingSince).not.toBeNull();

    const { id } = await draftFor(mia.caller, lead, { about: undefined, replyToId: first.id });
    const moveTo = async (replyToId) =>
      (await mia.caller.put(`${DRAFTS}/${id}`, { replyToId })).status;
    expect(await moveTo((await receive({ From: lead.email })).id)).toBe(400);
    expect(await moveTo(second.id)).toBe(200);
    await mia.caller.post(`${DRAFTS}/${id}/send`);
    await sendDue();
    expect((await conversation(first.conversationId)).awaitingSince).toBeNull();
  });

  test('set for later are seen by colleagues, wait for their time, and are not sent for someone who has left', async () => {
    const [lead, other] = [await addLead(agency), await addLead(agency)];
    const kim = await agency.addStaff('Kim', 'Lee', 'recruiter');
    const sendAt = agency.clock.in(5 * 60_000).toISOString();
    for (const [caller, to] of [
      [mia.caller, lead],
      [kim.caller, other],
    ])
      await caller.post(`${DRAFTS}/${(await draftFor(caller, to)).id}/send`, { sendAt });
    const [seen] = await agency.staff.list(DRAFTS, { leadId: lead.id });
    expect(seen).toMatchObject({ writerName: 'Mia Tran', sendAt });
    expect(await books.caller.list(DRAFTS)).toEqual([]);
    const past = agency.clock.in(-DAY).toISOString();
    expect(
      (await mia.caller.post(`${DRAFTS}/${seen.id}/send`, { sendAt: past })).body.message,
    ).toBe('That time has passed');
    await agency.staff.put(`/api/admin/staff/${kim.id}`, { isActive: false });

    await sendDue(4 * 60_000);
    expect(await messagesOf(agency, { leadId: [lead.id, other.id] })).toEqual([]);
    await sendDue(61_000);
    expect(await messagesOf(agency, { leadId: [lead.id, other.id] })).toMatchObject([
      { to: [lead.email] },
    ]);
    expect((await openAlerts(agency, 'message_failed'))[0].message).toBe(
      'The scheduled email “A draft” was not sent',
    );
  });
});

describe('a saved email', () => {
  test('in ISO-8859-1, with an encoded subject, a script, a form and a remote image, is readable and inert', async () => {
    const lead = await addLead(agency);
    const page =
      '<p onclick="x()">Café à 9h<script>x()</script></p><form action="https://t.example"><input></form><img src="https://t.example/p.gif">';
    const parts = [
      `Content-Type: text/html; charset=ISO-8859-1\n\n${page}`,
      filePart('page.html', '<script>x()</script>', 'text/html'),
    ];
    const source = eml({
      From: lead.email.toUpperCase(),
      Subject: '=?ISO-8859-1?Q?R=E9sum=E9?=',
      ...multipart('mixed', parts),
    });
    await created(drop(agency.staff, Buffer.from(source, 'latin1')));
    const [message] = await messagesOf(agency, { leadId: lead.id });
    expect(message).toMatchObject({
      direction: 'in',
      subject: 'Résumé',
      text: 'Café à 9h',
      html: '<p>Café à 9h</p>',
    });
    const { headers, body } = await agency.staff.get(
      `${MESSAGES}/${message.id}/attachments/${message.attachments[0].id}`,
    );
    expect([headers.get('content-type'), headers.get('content-disposition'), body]).toEqual([
      'application/octet-stream',
      'attachment; filename=page.html',
      '<script>x()</script>',
    ]);
  });

  test('can be put on a record that it does not name, and is refused with the cause if it is no email', async () => {
    const lead = await addLead(agency);
    await drop(agency.staff, `\ufeff${eml({ From: 'agent@example.net' })}`, {
      aboutType: 'lead',
      aboutId: lead.id,
    });
    expect(await messagesOf(agency, { leadId: lead.id })).toMatchObject([
      { from: 'agent@example.net' },
    ]);
    const refusal = async (source) => (await drop(agency.staff, source)).body.errors.file;
    expect(await refusal('Name,Email\nJo,jo@example.com')).toContain('not a saved email');
    expect(await refusal('')).toContain('empty');
    expect(await refusal(eml({ From: mia.email, To: OWNER.email }))).toContain('between staff');
  });

  test.each(['To', 'Bcc'])(
    'that answers a message %s many is filed under its sender alone, and waits for its own answer',
    async (header) => {
      const [sam, ali] = await atOnce(2, () => addCandidate(agency, { email: newEmail() }));
      const References = `<many-${header}@example.com>`;
      const many = { To: mia.email, [header]: `${sam.email}, ${ali.email}` };
      await receive({ From: mia.email, ...many, 'Message-ID': References });
      const replies = [
        await receive({ From: sam.email, References }),
        await receive({ From: ali.email, References }),
      ];
      expect(replies[0].conversationId === replies[1].conversationId).toBe(header === 'To');
      await answer(replies[1].id, ali.email);
      expect((await messagesOf(agency, { candidateId: sam.id })).map(({ from }) => from)).toEqual([
        mia.email,
        sam.email,
      ]);
      expect((await conversation(replies[0].conversationId)).awaitingSince).not.toBeNull();
      expect((await blank(mia.caller, 'conversation', replies[0].conversationId)).to).toEqual([
        sam.email,
      ]);
    },
  );

  test('that Firstday has is added to the record that it is dropped on, and an old one does not wait', async () => {
    const lead = await addLead(agency);
    const source = eml({ From: newEmail(), Date: agency.clock.in(-30 * DAY).toUTCString() });
    const { conversationId } = (await drop(agency.staff, source)).body;
    const again = async () =>
      (await drop(agency.staff, source, { aboutType: 'lead', aboutId: lead.id })).body.message;
    expect(await again()).toContain('now on this record');
    expect(await again()).toBe('Firstday already has this email.');
    expect(await conversation(conversationId)).toMatchObject({
      about: { type: 'lead', id: lead.id },
      awaitingSince: null,
    });
  });

  test('keeps every part, whatever its type, and an accepted invitation does not wait', async () => {
    const { email: From, id: leadId } = await addLead(agency);
    const parts = [
      'Content-Type: text/html\n\n<p>Before</p>',
      filePart('odd.bin', 'odd', ''),
      'Content-Type: text/plain\n\nAfter',
    ];
    await receive({ From, ...multipart('mixed', parts) });
    const calendar = [filePart('reply.ics', 'METHOD:REPLY', 'text/calendar')];
    await receive({ From, Subject: 'Accepted: Interview', ...multipart('mixed', calendar) });
    await receive({ From, Subject: '[EXTERNAL] Automatic reply: Hello' });
    expect(await messagesOf(agency, { leadId })).toMatchObject([
      { html: expect.stringMatching(/Before[^]*After/), attachments: [{ name: 'odd.bin' }] },
      { kind: 'automatic' },
      { kind: 'auto_reply' },
    ]);
  });
});

describe('the data tools', () => {
  test('each access level writes from, reads and finds only what is on records that it may open', async () => {
    await setUpBilling(agency);
    const placement = await place(
      agency,
      await addUnsignedRole(agency),
      inDays(agency, -1).slice(0, 10),
      { feeCents: 3500_00 },
    );
    await apply(agency, await addAdvert(agency), applicant());
    const records = {
      lead: await addLead(agency),
      client: await addClient(agency),
      candidate: await addCandidate(agency, { email: newEmail() }),
      application: (await agency.staff.list('/api/admin/applications'))[0],
      proposal: await addProposal(agency),
      invoice: (await invoicesFor(agency, placement))[0],
    };
    const [sent, mayWrite] = [{}, { mia: [], books: [] }];
    for (const [type, { id }] of Object.entries(records)) {
      const { to } = await blank(agency.staff, type, id);
      const message = { about: { type, id }, to, subject: `Quokka ${type}`, text: 'Hello' };
      sent[type] = await created(agency.staff.post(MESSAGES, message));
      for (const [name, { caller }] of Object.entries({ mia, books }))
        if ((await caller.post(MESSAGES, { ...message, subject: 'Mine' })).status === 201)
          mayWrite[name].push(type);
    }
    await receive({ From: 'stranger@example.net', Subject: 'Quokka stranger' });
    const hiring = ['lead', 'client', 'candidate', 'application', 'proposal'];
    expect(mayWrite).toEqual({ mia: hiring, books: ['client', 'invoice'] });

    for (const [{ caller }, types] of [
      [mia, [...hiring, 'stranger']],
      [books, ['client', 'invoice']],
    ]) {
      const seen = async (path, field) =>
        (await caller.list(path, { q: 'quokka' }))
          .map((row) => row[field].replace('Quokka ', ''))
          .sort();
      expect(await seen(MESSAGES, 'subject')).toEqual(types.toSorted());
      expect(await seen(CONVERSATIONS, 'subject')).toEqual(types.toSorted());
      expect(await seen('/api/admin/activity', 'body')).toEqual(
        types.filter((one) => one !== 'stranger').sort(),
      );
      expect((await caller.get('/api/admin/search?q=quokka')).body).toContainEqual(
        expect.objectContaining({ type: 'conversation', total: types.length }),
      );
    }
    const csv = (await books.caller.get(`${MESSAGES}/export`)).body;
    expect(csv.match(/Quokka \w+/g).sort()).toEqual(['Quokka client', 'Quokka invoice']);
    const reply = { replyToId: sent.lead.id, to: [newEmail()], subject: 'Re', text: 'Hi' };
    expect((await books.caller.post(MESSAGES, reply)).status).toBe(404);
    expect((await books.caller.delete(`${CONVERSATIONS}/${sent.lead.conversationId}`)).status).toBe(
      404,
    );
    expect((await drop(books.caller, eml({ From: records.lead.email }))).status).toBe(403);
  });

  test('a client’s conversation leaves a bookkeeper’s sight once a candidate is in it', async () => {
    const client = await addClient(agency);
    const candidate = await addCandidate(agency, { email: newEmail() });
    const first = await receive({ From: client.email, 'Message-ID': '<intro@example.com>' });
    const seen = () => books.caller.list(MESSAGES, { clientCompanyId: client.id });
    expect(await seen()).toHaveLength(1);
    await receive({ From: candidate.email, Cc: client.email, References: '<intro@example.com>' });
    await write(mia.caller, 'client', client, { cc: [candidate.email] });
    expect(await seen()).toEqual([]);
    expect((await conversation(first.conversationId)).about).toMatchObject({ type: 'client' });
  });

  test('what was written to a stranger is erased with the record that it was added to', async () => {
    const lead = await addLead(agency);
    const { id, conversationId } = await receive({ From: 'at.home@example.net' });
    await answer(id, 'at.home@example.net', { text: 'About your numbat' });
    const about = { type: 'lead', id: lead.id };
    expect(
      (await mia.caller.post(`${CONVERSATIONS}/${conversationId}/file`, { about })).body,
    ).toMatchObject({ about });
    expect((await agency.staff.delete(`/api/leads/${lead.id}/personal-data`)).status).toBe(200);
    expect(JSON.stringify(await everyTable(agency.db))).not.toMatch(/numbat|at\.home/);
  });

  test('a merge brings mail along, and the address that it set aside still finds the record', async () => {
    const [kept, other] = [await addLead(agency), await addLead(agency)];
    await write(mia.caller, 'lead', other);
    await draftFor(mia.caller, other);
    await agency.staff.post(`/api/leads/${kept.id}/merge`, { otherId: other.id });
    await receive({ From: other.email });
    expect(await messagesOf(agency, { leadId: kept.id })).toHaveLength(2);
    expect(await mia.caller.list(DRAFTS, { leadId: kept.id })).toHaveLength(1);
  });

  test('mail outlives a deleted proposal, and goes with the last record that it is on', async () => {
    const client = await addClient(agency);
    const proposal = await addProposal(agency, { clientCompanyId: client.id });
    const { conversationId } = await write(mia.caller, 'proposal', {
      ...proposal,
      email: client.email,
    });
    await agency.deliverMail();
    await write(
      mia.caller,
      'proposal',
      { ...proposal, email: client.email },
      { text: 'Never sent' },
    );
    await agency.staff.delete(`/api/admin/proposals/${proposal.id}`);
    expect(await agency.staff.list(CONVERSATIONS, { clientCompanyId: client.id })).toMatchObject([
      { id: conversationId, about: { type: 'client' } },
    ]);
    await agency.staff.delete(`/api/admin/client-companies/${client.id}`);
    expect((await conversation(conversationId)).statusCode).toBe(404);
  });

  test('a person’s mail is in their download, and is erased with them', async () => {
    const lead = await addLead(agency, {
      fullName: 'Perpetua Vane',
      email: 'perpetua@example.com',
    });
    const client = await addClient(agency);
    const parts = [
      'Content-Type: text/plain\n\nMy wombat is unwell',
      filePart('Vet.pdf', '%PDF-1.4 vet'),
    ];
    const { id } = await receive({ From: lead.email, ...multipart('mixed', parts) });
    await created(
      mia.caller.post(MESSAGES, {
        replyToId: id,
        to: [lead.email],
        subject: 'Re: A question',
        text: 'Poor wombat',
      }),
    );
    await created(mia.caller.post(DRAFTS, { replyToId: id, html: '<p>How is the wombat?</p>' }));
    await receive({ From: client.email, Cc: lead.email, text: 'Our own business' });

    const { conversations } = (await agency.staff.get(`/api/leads/${lead.id}/personal-data`)).body;
    expect(conversations).toHaveLength(3);
    expect(conversations.flatMap(({ attachments }) => attachments)).toMatchObject([
      { name: 'Vet.pdf', base64: btoa('%PDF-1.4 vet') },
    ]);

    await agency.staff.delete(`/api/leads/${lead.id}/personal-data`);
    expect(JSON.stringify(await everyTable(agency.db))).not.toMatch(/perpetua|wombat|Vet\.pdf/i);
    expect(await messagesOf(agency, { clientCompanyId: client.id })).toMatchObject([
      { text: 'Our own business', cc: ['[erased]'] },
    ]);
  });
});
