import { BusinessCalendar } from '../../../src/core/settings/business-calendar.js';
import { DEFAULT_BUSINESS } from '../../../src/core/settings/business.defaults.js';
import { StepsTask } from '../../../src/modules/sequences/steps.task.js';
import { DAY, HOUR, MINUTE } from '../../../src/shared/dates.js';
import { DueAlertsTask } from '../../../src/views/today/due-alerts.task.js';
import { startApp, useAgency } from '../../support/agency.js';
import { addAdvert, applicant, apply, inDays } from '../../support/hiring.js';
import {
  addCandidate,
  addLead,
  addProposal,
  atOnce,
  created,
  enquiry,
  historyOf,
  leadsOf,
  newEmail,
} from '../../support/records.js';
import { formOf } from '../../support/resumes.js';
import { importFile } from '../../support/spreadsheets.js';

const agency = useAgency();
const PATH = '/api/admin/sequences';

let monday = new Date('2027-01-04T00:00:00Z');

// Each test begins on a Monday morning in Melbourne, with no holiday in the next three weeks.
beforeEach(async () => {
  await agency.db.query('UPDATE sequences SET is_active = false');
  const calendar = await BusinessCalendar.of(DEFAULT_BUSINESS);
  const isNearHoliday = () => new Date(calendar.daysOffAhead(monday)[0].date) - monday < 22 * DAY;
  while (monday < agency.clock.now() || isNearHoliday()) monday = new Date(+monday + 7 * DAY);
  await agency.wait(monday - agency.clock.now());
});

async function email(waitDays, subject, body = '<p>Hi {{firstName}}</p>') {
  const template = { name: subject, channel: 'email', subject: `Step: ${subject}`, body };
  const { id } = await created(agency.staff.post('/api/admin/templates', template));
  return { kind: 'email', waitDays, templateId: id };
}
const followUp = (waitDays) => ({ kind: 'follow_up', waitDays, description: 'Call again' });

const addSequence = async (fields = {}) =>
  created(
    agency.staff.post(PATH, {
      name: 'Keep in touch',
      audience: 'lead',
      isActive: true,
      steps: fields.steps ?? [await email(0, 'One'), await email(1, 'Two')],
      ...fields,
    }),
  );
const edit = ({ id }, body) => agency.staff.put(`${PATH}/${id}`, body);

async function leadFrom(path, form) {
  await agency.stranger.post(path, form);
  return (await leadsOf(agency, form.email))[0];
}
const enquirer = (answers) => leadFrom('/api/contact', enquiry(answers));
const reader = (answers) =>
  leadFrom('/api/guide-optin', { name: 'Jo Citizen', email: newEmail(), ...answers });

let advert;
async function applied(answers) {
  advert ??= await addAdvert(agency);
  const form = applicant({ phone: '0491', ...answers });
  await apply(agency, advert, form);
  return (await agency.staff.list('/api/admin/candidates', { q: form.email }))[0];
}

const start = async ({ id }, people, body = {}, caller = agency.staff) =>
  (await caller.post(`${PATH}/${id}/start`, { ids: people.map((one) => one.id), ...body })).body;
const placesIn = ({ id }, filter = {}) =>
  agency.staff.list(`${PATH}/enrolments`, { sequenceId: id, ...filter }, { sort: ['id', 'ASC'] });
const doSteps = () => agency.app.get(StepsTask).run();

async function run(milliseconds = 0) {
  if (milliseconds) await agency.wait(milliseconds);
  await doSteps();
  await agency.deliverMail();
}
const mailTo = ({ email }) =>
  agency.mailbox.to(email).filter(({ subject }) => subject.startsWith('Step: '));
const stepsTo = (person) => mailTo(person).map(({ subject }) => subject.slice(6));
const unsubscribe = (person) =>
  agency.stranger.post(`/api${mailTo(person)[0].text.match(/\/unsubscribe\/\w+/)[0]}`);
const logCall = ({ id }, outcome, type = 'lead') =>
  agency.staff.post('/api/admin/calls', { about: { type, id }, outcome });

function receive({ email }, headers = '', date = agency.clock.now()) {
  const eml = `From: ${email}\r\nTo: hello@example.com\r\nSubject: Hello\r\nDate: ${date.toUTCString()}\r
Message-ID: <${crypto.randomUUID()}@example.com>\r\n${headers}\r\nThanks`;
  return agency.staff.post('/api/admin/messages/import', formOf({}, eml, 'reply.eml'));
}

test('two are shipped, turned off, and each can be sent to any lead without a gap', async () => {
  const shipped = await agency.staff.list(PATH);
  expect(shipped.map(({ startsOn }) => startsOn).sort()).toEqual([
    'call_missed',
    'guide_requested',
  ]);
  const lead = await reader({ hasConsentedToMarketing: true });
  await doSteps();
  for (const sequence of shipped) {
    await edit(sequence, { isActive: true });
    await start(sequence, [lead]);
  }
  for (const days of [0, 7, 7, 7]) await run(days * DAY);
  const places = await agency.staff.list(`${PATH}/enrolments`, { leadId: lead.id });
  expect(places).toMatchObject(Array(2).fill({ status: 'finished', stepsDone: 3 }));
});

test('steps are done in business hours, as marketing, in one thread', async () => {
  const sequence = await addSequence({
    steps: [await email(0, 'One'), followUp(1), await email(1, 'Two')],
  });
  const lead = await enquirer();
  await agency.wait(9 * HOUR);
  await start(sequence, [lead]);
  await run();
  expect(stepsTo(lead)).toEqual([]);

  await run(15 * HOUR);
  await run(DAY + MINUTE);
  expect(stepsTo(lead)).toEqual(['One']);
  expect(await agency.staff.list('/api/admin/follow-ups', { leadId: lead.id })).toMatchObject([
    { description: 'Call again' },
  ]);
  await run(DAY + MINUTE);

  const [first, second] = mailTo(lead);
  expect(first.text).toMatch(/Hi Jo.*\/unsubscribe\//s);
  expect(first.headers.has('list')).toBe(true);
  expect(second.inReplyTo).toBe(first.messageId);
  expect((await leadsOf(agency, lead.email))[0].awaitingReplySince).not.toBeNull();
  expect(
    (await historyOf(agency, { leadId: lead.id, kind: 'sequence' })).map(({ summary }) => summary),
  ).toEqual(['Started the sequence “Keep in touch”', 'Finished the sequence “Keep in touch”']);
});

test('two processes start a person once and do each step once, and a killed step leaves nothing', async () => {
  const other = await startApp(agency.database.url, { SMTP_URL: agency.mailbox.url }, agency.clock);
  try {
    const sequence = await addSequence();
    const leads = await atOnce(3, () => enquirer());
    const callers = [agency.staff, await other.signIn()];
    const starts = await atOnce(4, (at) => start(sequence, leads, {}, callers[at % 2]));
    expect(starts.map(({ count }) => count).sort()).toEqual([0, 0, 0, 3]);
    const places = await placesIn(sequence);
    const tasks = [agency, other].map(({ app }) => app.get(StepsTask));

    // Its connection dies after the email is written, as it would with its process.
    await agency.db.query(`
      CREATE FUNCTION die() RETURNS trigger LANGUAGE plpgsql AS
        'BEGIN PERFORM pg_terminate_backend(pg_backend_pid()); RETURN NEW; END';
      CREATE TRIGGER die BEFORE UPDATE OF done_step_ids ON enrolments FOR EACH ROW EXECUTE FUNCTION die()`);
    await expect(tasks[1].doStep(places[0])).rejects.toThrow(/terminat/);
    await agency.db.query('DROP FUNCTION die CASCADE');

    await atOnce(6, (at) => tasks[at % 2].doStep(places[at % 3]));
    await Promise.all(tasks.map((task) => task.run()));
    await Promise.all([agency.deliverMail(), other.deliverMail()]);
    expect(leads.map(stepsTo)).toEqual([['One'], ['One'], ['One']]);
  } finally {
    await other.app.close();
  }
});

test('after time off, or a mail server’s, overdue emails keep their gaps', async () => {
  const sequence = await addSequence({
    steps: [await email(0, 'One'), await email(1, 'Two'), await email(1, 'Three')],
  });
  const lead = await enquirer();
  await start(sequence, [lead]);
  await doSteps();
  await agency.wait(7 * DAY);
  await doSteps();
  expect(await placesIn(sequence)).toMatchObject([{ status: 'held', stepsDone: 1 }]);

  await agency.deliverMail();
  await run(HOUR);
  expect(stepsTo(lead)).toEqual(['One']);
  await run(7 * DAY);
  await run(HOUR);
  expect(stepsTo(lead)).toEqual(['One', 'Two']);
  await run(35 * DAY);
  expect(await placesIn(sequence)).toMatchObject([{ endReason: 'lapsed', stepsDone: 2 }]);
});

describe('consent', () => {
  test('a start in bulk says who was left out, and why', async () => {
    const sequence = await addSequence();
    const closed = await enquirer();
    await agency.staff.put(`/api/leads/${closed.id}`, { status: 'closed' });
    const allowed = [await enquirer(), await reader({ hasConsentedToMarketing: true })];
    const others = [await addLead(agency), await reader(), closed, { id: 999_999 }];

    const { count, leftOut } = await start(sequence, [...allowed, ...others]);
    expect(count).toBe(2);
    expect(leftOut.map(({ id, reason }) => [id, reason])).toEqual(
      [/not agreed/, /not agreed/, /closed/, /removed/].map((reason, at) => [
        others[at].id,
        expect.stringMatching(reason),
      ]),
    );
  });

  test('a candidate’s tick is kept for their own address, and for no other', async () => {
    const sequence = await addSequence({ audience: 'candidate' });
    const [plain, ticked] = [await applied(), await applied({ hasConsentedToMarketing: true })];
    expect(plain).toMatchObject({ hasConsentedToMarketing: false, consentedAt: null });
    expect(ticked).toMatchObject({
      hasConsentedToMarketing: true,
      consentSource: 'Application form',
    });

    const added = await addCandidate(agency, { email: newEmail() });
    const stranger = { email: added.email, fullName: 'Mei Tan', hasConsentedToMarketing: true };
    await applied(stranger);
    const { count, leftOut } = await start(sequence, [plain, ticked, added]);
    expect([count, leftOut.map(({ id }) => id)]).toEqual([2, [added.id]]);

    const moved = await agency.staff.put(`/api/admin/candidates/${ticked.id}`, {
      email: newEmail(),
    });
    expect(moved.body).toMatchObject({ consentedAt: null, consentSource: null });
    expect(await placesIn(sequence, { candidateId: ticked.id })).toMatchObject([
      { endReason: 'address_changed' },
    ]);
    expect((await start(sequence, [ticked])).count).toBe(0);
  });

  test('a candidate’s unsubscribe stops it, and outlasts a form and a merge', async () => {
    const sequence = await addSequence({ audience: 'candidate' });
    const [gone, kept] = [await applied(), await applied({ hasConsentedToMarketing: true })];
    await start(sequence, [gone, kept]);
    await run();
    await unsubscribe(gone);
    expect(await applied({ email: gone.email, hasConsentedToMarketing: true })).toMatchObject({
      hasConsentedToMarketing: false,
      unsubscribedAt: expect.any(String),
    });
    expect(await historyOf(agency, { candidateId: gone.id })).toContainEqual(
      expect.objectContaining({ summary: 'Unsubscribed from marketing email' }),
    );

    await agency.staff.post(`/api/admin/candidates/${kept.id}/merge`, { otherId: gone.id });
    expect(await placesIn(sequence)).toMatchObject(Array(2).fill({ endReason: 'unsubscribed' }));
  });

  test('it is checked again at each step', async () => {
    const sequence = await addSequence({ audience: 'candidate' });
    const candidate = await applied();
    await start(sequence, [candidate]);
    await run();
    const [{ id }] = await agency.staff.list('/api/admin/applications', {
      candidateId: candidate.id,
    });
    await agency.staff.delete(`/api/admin/applications/${id}`);
    await run(DAY + MINUTE);
    expect(stepsTo(candidate)).toEqual(['One']);
    expect(await placesIn(sequence)).toMatchObject([{ endReason: 'no_consent' }]);
  });
});

describe('stopping', () => {
  const setStatus = (status) => (lead) => agency.staff.put(`/api/leads/${lead.id}`, { status });
  const book = ({ id }) =>
    agency.staff.post('/api/admin/bookings', {
      leadId: id,
      kind: 'hiring',
      startsAt: inDays(agency, 2),
    });
  async function sign({ id }) {
    const { proposal } = await created(
      agency.staff.post('/api/proposals', { leadId: id, status: 'sent' }),
    );
    await agency.stranger.post(`/api/proposals/${proposal.token}/sign`, {
      signerName: 'Jo Citizen',
    });
  }

  test('each event gives its reason, and withdraws the email that has not left', async () => {
    const sequence = await addSequence();
    const stop = async (lead) => {
      const [{ id }] = await placesIn(sequence, { leadId: lead.id });
      await agency.staff.post(`${PATH}/enrolments/${id}/stop`);
    };
    const events = {
      replied: receive,
      enquired: ({ email }) => enquirer({ email, message: 'And another' }),
      booked: book,
      signed: sign,
      spoke: (lead) => logCall(lead, 'spoke'),
      client: setStatus('client'),
      closed: setStatus('dnq'),
      unsubscribed: ({ email }) =>
        importFile(agency, 'leads', `Name,Email,Unsubscribed\nJo Citizen,${email},Yes`),
      by_hand: stop,
    };
    const leads = [];
    while (leads.length < Object.keys(events).length) leads.push(await enquirer());
    await start(sequence, leads);
    await doSteps();
    for (const [at, happen] of Object.values(events).entries()) await happen(leads[at]);
    await run(DAY + MINUTE);

    expect(await placesIn(sequence)).toMatchObject(
      Object.keys(events).map((endReason) => ({ endReason, mail: { status: 'withdrawn' } })),
    );
    expect(leads.flatMap(stepsTo)).toEqual([]);
    expect((await start(sequence, [leads.at(-1)])).count).toBe(1);
  });

  test('an email that was being tried at that moment is not tried again', async () => {
    const sequence = await addSequence({ steps: [await email(0, 'One')] });
    const lead = await enquirer();
    await agency.deliverMail();
    await start(sequence, [lead]);
    await doSteps();
    agency.mailbox.beforeAccepting = async () => {
      agency.mailbox.beforeAccepting = undefined;
      await receive(lead);
      throw Object.assign(new Error('Try later'), { responseCode: 451 });
    };
    await agency.deliverMail();
    expect(await placesIn(sequence)).toMatchObject([{ mail: { status: 'withdrawn' } }]);
    await run(MINUTE);
    expect(stepsTo(lead)).toEqual([]);
    expect(await placesIn(sequence)).toMatchObject([{ endReason: 'replied' }]);
  });

  test('an out-of-office, old mail, a missed call and someone else’s signature do not', async () => {
    const sequence = await addSequence();
    const lead = await enquirer();
    await start(sequence, [lead]);
    await run();
    expect((await receive(lead, 'Auto-Submitted: auto-replied\r\n')).status).toBeLessThan(300);
    expect((await receive(lead, '', agency.clock.in(-DAY))).status).toBeLessThan(300);
    await logCall(lead, 'no_answer');
    const { token } = await addProposal(agency);
    await agency.stranger.post(`/api/proposals/${token}/sign`, { signerName: 'Jo Citizen' });
    await run(DAY + MINUTE);
    expect(stepsTo(lead)).toEqual(['One', 'Two']);
  });

  test('the mail server’s refusal does, and so does a later report', async () => {
    const sequence = await addSequence();
    const [refused, reported] = [await enquirer(), await enquirer()];
    await agency.deliverMail();
    agency.mailbox.refusals.set(refused.email, 550);
    await start(sequence, [refused, reported]);
    await run();
    const report = [
      'Content-Type: multipart/report; report-type=delivery-status; boundary=b\r\n',
      '--b\r\nContent-Type: message/delivery-status\r\n',
      'Reporting-MTA: dns; mail.example.com\r\n',
      `Final-Recipient: rfc822; ${reported.email}\r\nAction: failed\r\nStatus: 5.1.1\r\n`,
      '--b\r\nContent-Type: text/rfc822-headers\r\n',
      `Message-ID: ${mailTo(reported)[0].messageId}\r\n`,
      '--b--\r\n',
    ];
    await receive({ email: 'mailer-daemon@example.com' }, report.join('\r\n'));
    expect(await placesIn(sequence)).toMatchObject(Array(2).fill({ endReason: 'bounced' }));
  });
});

describe('events', () => {
  test('either guide form starts it, once, for someone who ticked the box', async () => {
    const sequence = await addSequence({
      startsOn: 'guide_requested',
      steps: [await email(0, 'One')],
    });
    const ticks = { hasConsentedToMarketing: true };
    const leads = [
      await reader(ticks),
      await reader({ ...ticks, name: undefined, firstName: 'Jo', lastName: 'Citizen' }),
      await reader(),
      await enquirer(ticks),
    ];
    await run();
    await run();
    await agency.wait(2 * DAY);
    await reader({ ...ticks, email: leads[0].email });
    await run();
    await run();
    expect(leads.map(stepsTo)).toEqual([['One'], ['One'], [], []]);
    expect(await placesIn(sequence)).toHaveLength(2);
  });

  test('a missed call starts it once, and only staff can repeat it', async () => {
    const sequence = await addSequence({
      audience: 'candidate',
      startsOn: 'call_missed',
      steps: [await email(0, 'One')],
    });
    const candidate = await applied();
    for (const outcome of ['wrong_number', 'voicemail', 'no_answer']) {
      await logCall(candidate, outcome, 'candidate');
      await run();
      expect(stepsTo(candidate)).toEqual(outcome === 'wrong_number' ? [] : ['One']);
    }
    expect((await start(sequence, [candidate], { again: true })).count).toBe(0);
    await agency.wait(DAY + MINUTE);
    expect((await start(sequence, [candidate])).leftOut[0].reason).toMatch(/before/);
    expect((await start(sequence, [candidate], { again: true })).count).toBe(1);
  });

  test('an unanswered enquiry starts it, and an answer stops it', async () => {
    await agency.db.query('UPDATE leads SET awaiting_reply_since = NULL');
    const sequence = await addSequence({ startsOn: 'enquiry_unanswered' });
    const lead = await enquirer();
    await agency.wait(5 * HOUR);
    await agency.app.get(DueAlertsTask).run();
    await run();
    expect(stepsTo(lead)).toEqual(['One']);
    const answer = {
      about: { type: 'lead', id: lead.id },
      to: [lead.email],
      subject: 'Hi',
      text: 'Yes',
    };
    await agency.staff.post('/api/admin/messages', answer);
    expect(await placesIn(sequence)).toMatchObject([{ endReason: 'answered' }]);
  });
});

describe('a missing value', () => {
  const openAlerts = () =>
    agency.staff.list('/api/alerts', { alertType: 'sequence_held', isDismissed: false });

  test('holds the step and tells its sender once, until the value is added', async () => {
    const sequence = await addSequence({ steps: [await email(0, 'One', '<p>At {{company}}</p>')] });
    const lead = await reader({ hasConsentedToMarketing: true });
    await start(sequence, [lead]);
    await run();
    await run(HOUR);
    expect(stepsTo(lead)).toEqual([]);
    expect(await openAlerts()).toMatchObject([{ message: expect.stringContaining('“Company”') }]);

    await agency.staff.put(`/api/leads/${lead.id}`, { companyName: 'Bell <b>& Co' });
    await run();
    expect(mailTo(lead)[0].html).toContain('At Bell &lt;b&gt;&amp; Co');
    expect(await openAlerts()).toEqual([]);
  });

  test('a deactivated sender gives way to the lead’s assignee', async () => {
    const [ana, ben] = [await agency.addStaff('Ana', 'Ruiz'), await agency.addStaff('Ben', 'Ng')];
    const body = '<p>From {{myName}}</p>';
    const sequence = await addSequence({
      steps: [await email(0, 'One', body), await email(1, 'Two', body)],
    });
    const [assigned, unassigned] = [await enquirer(), await enquirer()];
    await agency.staff.put(`/api/leads/${assigned.id}`, { assignedTo: ben.id });
    await start(sequence, [assigned, unassigned], {}, ana.caller);
    await run();
    await agency.staff.put(`/api/admin/staff/${ana.id}`, { isActive: false });
    await run(DAY + MINUTE);
    expect(mailTo(assigned).map(({ text }) => text.match(/From (\w+)/)[1])).toEqual(['Ana', 'Ben']);
    expect(await placesIn(sequence)).toMatchObject([{ status: 'finished' }, { status: 'held' }]);
  });
});

describe('with people in it', () => {
  test('an edit repeats nothing, turning it off pauses, and deleting it stops', async () => {
    const sequence = await addSequence();
    const [one, two] = sequence.steps;
    const lead = await enquirer();
    await start(sequence, [lead]);
    await run();
    const steps = [
      await email(0, 'Before'),
      { ...one, id: null, waitDays: 1 },
      await email(2, 'New'),
      two,
    ];
    expect((await edit(sequence, { steps, updatedAt: sequence.updatedAt })).status).toBe(200);
    expect((await edit(sequence, { name: 'Late', updatedAt: sequence.updatedAt })).status).toBe(
      409,
    );
    expect((await edit(sequence, { audience: 'candidate' })).status).toBe(400);
    expect((await agency.staff.delete(`/api/admin/templates/${one.templateId}`)).status).toBe(409);

    await edit(sequence, { isActive: false });
    await run(3 * DAY);
    expect(await placesIn(sequence)).toMatchObject([{ status: 'paused', stepsDone: 1 }]);
    expect((await start(sequence, [lead])).statusCode).toBe(409);
    await edit(sequence, { isActive: true });
    await run();
    await agency.staff.delete(`${PATH}/${sequence.id}`);
    await run(7 * DAY);
    expect(stepsTo(lead)).toEqual(['One', 'New']);
    expect((await historyOf(agency, { leadId: lead.id, kind: 'sequence' })).at(-1).summary).toMatch(
      /was deleted/,
    );
  });

  test('merging two leaves the one who is further on, and privacy covers both', async () => {
    const sequence = await addSequence();
    const [ahead, kept] = [await enquirer(), await enquirer()];
    await start(sequence, [ahead]);
    await run();
    await start(sequence, [kept]);
    const merge = await agency.staff.post(`/api/leads/${kept.id}/merge`, { otherId: ahead.id });
    expect(merge.status).toBe(200);
    await run(DAY + MINUTE);
    expect(stepsTo(kept)).toEqual(['Two']);
    expect(await placesIn(sequence)).toMatchObject([
      { status: 'finished' },
      { endReason: 'merged' },
    ]);

    const path = `/api/leads/${kept.id}/personal-data`;
    expect((await agency.staff.get(path)).body.sequences).toHaveLength(2);
    await agency.staff.delete(path);
    expect(await placesIn(sequence)).toEqual([]);
  });
});

test('a bookkeeper cannot change what a sequence sends', async () => {
  const { caller } = await agency.addStaff('Bo', 'Lim', 'bookkeeper');
  const step = await email(0, 'One');
  const reword = (who, subject) => who.put(`/api/admin/templates/${step.templateId}`, { subject });
  expect((await reword(caller, 'Before')).body).toMatchObject({ isInSequence: false });
  await addSequence({ steps: [step] });
  expect((await reword(caller, 'After')).status).toBe(403);
  expect((await reword(agency.staff, 'After')).body).toMatchObject({
    subject: 'After',
    isInSequence: true,
  });
});

test('a sequence that could not work is refused, by field', async () => {
  const steps = [
    await email(0, 'One', '<p>{{bookingLink}}</p>'),
    { kind: 'follow_up', waitDays: 0 },
    { kind: 'email', waitDays: 0, templateId: 999_999 },
  ];
  const refused = (fields) =>
    agency.staff.post(PATH, { name: 'A', audience: 'candidate', steps, ...fields });
  expect((await refused()).body.errors).toEqual({
    'steps.0.templateId': '“One” has the field Booking link, which no candidate has',
    'steps.1.description': 'Say what the follow-up is for',
    'steps.2.templateId': 'Choose a template',
    'steps.2.waitDays': 'Leave at least a day between two emails',
  });
  expect((await refused({ startsOn: 'guide_requested' })).body.errors).toHaveProperty('startsOn');
});
