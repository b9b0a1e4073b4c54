import { AnswerSendingTask } from '../../src/modules/answers/answer-sending.task.js';
import { DAY, HOUR } from '../../src/shared/dates.js';
import { LIMITS } from '../../src/shared/limits.js';
import { startApp, useAgency } from '../support/agency.js';
import { drop, messagesOf, openAlerts, write } from '../support/conversations.js';
import { addAdvert, applicant, apply, inDays, present, signInToPortal } from '../support/hiring.js';
import {
  addCandidate,
  addClient,
  addRole,
  atOnce,
  created,
  everyTable,
  historyOf,
  newEmail,
} from '../support/records.js';
import { formOf } from '../support/resumes.js';

const agency = useAgency();

const APPLICATIONS = '/api/admin/applications';
const PAST = '2020-01-01T00:00:00Z';

const read = async ({ id }) => (await agency.staff.get(`${APPLICATIONS}/${id}`)).body;
const move = ({ id }, stage) => agency.staff.put(`${APPLICATIONS}/${id}`, { stage });
const bulk = async (action, people, body) =>
  (
    await agency.staff.post(`${APPLICATIONS}/${action}`, {
      ids: people.map(({ id }) => id),
      ...body,
    })
  ).body;
const turnDown = (people, body) => bulk('bulk-reject', people, { reason: 'Too junior', ...body });
const statusesOf = ({ people }) => people.map(({ answerStatus }) => answerStatus);
const queueDue = () => agency.app.get(AnswerSendingTask).run();

async function sendDue() {
  await queueDue();
  await agency.deliverMail();
}

const answersTo = ({ email }) =>
  agency.mailbox.to(email).filter(({ text }) => text.includes('We are sorry'));

async function addApplicant(role, fields, ...file) {
  const answers = applicant(fields);
  const { body } = await apply(agency, role, answers, ...file);
  expect(JSON.stringify(body)).not.toMatch(/[0-9a-f]{64}/);
  const all = await agency.staff.list(APPLICATIONS, { jobRoleId: role.id });
  return all.find(({ email }) => email === answers.email);
}

async function addFromPool(role, fields, stage) {
  const { id: candidateId } = await addCandidate(agency, fields);
  return created(agency.staff.post(APPLICATIONS, { candidateId, jobRoleId: role.id, stage }));
}

/** The API's path for the link in the latest mail to someone. */
async function linkOf({ email }) {
  await agency.deliverMail();
  const [, token] = /\/application\/([0-9a-f]{64})/.exec(agency.mailbox.to(email).at(-1).text);
  return `/api/applications/${token}`;
}
const pageAt = async (link) => (await agency.stranger.get(link)).body;

async function matchOf({ candidateId, jobRoleId }) {
  return (await agency.staff.list('/api/admin/matches', { candidateId, jobRoleId }))[0];
}

async function setClock(instant) {
  agency.clock.set(new Date(instant));
  await agency.wait(0);
}

test('the mail waits for the next business morning, goes once, and a reply finds the candidate', async () => {
  // The Thursday before Easter.
  await setClock('2027-03-25T03:00:00Z');
  const role = await addAdvert(agency);
  const [sam, recalled, undone] = [
    await addApplicant(role),
    await addApplicant(role),
    await addApplicant(role),
  ];
  const [{ count, people }] = await atOnce(3, () => turnDown([sam, recalled, undone, { id: 9e6 }]));
  const { opensAt, timeZone } = (await agency.staff.get('/api/admin/settings/business')).body;
  const due = new Date(people[0].answerDueAt);
  expect([count, due.toLocaleString('sv', { timeZone })]).toEqual([3, `2027-03-30 ${opensAt}:00`]);

  expect(await bulk('bulk-recall', [recalled])).toEqual({ count: 1, goneCount: 0 });
  await sendDue();
  expect(answersTo(sam)).toEqual([]);

  await setClock(due);
  await agency.app.get(AnswerSendingTask).queueDue();
  await move(undone, 'new');
  await Promise.all([sendDue(), turnDown([sam], { sendAt: PAST })]);
  await turnDown([sam], { sendAt: PAST, reason: 'Another' });
  await sendDue();
  expect([sam, recalled, undone].map((one) => answersTo(one).length)).toEqual([1, 0, 0]);
  expect(await read(sam)).toMatchObject({ answerStatus: 'sent', rejectionReason: 'Too junior' });
  expect(await read(recalled)).toMatchObject({ stage: 'rejected', answerStatus: 'owed' });
  expect(await bulk('bulk-recall', [sam])).toEqual({ count: 0, goneCount: 1 });

  const [mail] = answersTo(sam);
  expect(mail.subject).toBe('Your application for Solar Consultant');
  expect(mail.text).toContain('Hi Sam,');
  expect(mail.headers.has('list')).toBe(false);
  const reply = `From: ${newEmail()}\r\nTo: hello@example.org\r\nSubject: Re: it\r\nMessage-ID: <r@example.com>\r\nIn-Reply-To: ${mail.messageId}\r\n\r\nThanks anyway.`;
  await drop(agency.staff, reply);
  expect(await messagesOf(agency, { candidateId: sam.candidateId })).toMatchObject([
    { text: 'Thanks anyway.' },
  ]);
});

test('each person gets the words that are true of them, or none, as the preview says', async () => {
  const role = await addAdvert(agency);
  const applied = await addApplicant(role, { fullName: 'cheap-pills.example now' });
  const [met, bounced, gone] = [
    await addApplicant(role),
    await addApplicant(role),
    await addApplicant(role),
  ];
  const unaware = await addFromPool(role, { email: newEmail() });
  const approached = await addFromPool(role, { email: newEmail() });
  const unreachable = await addFromPool(role, {}, 'screened');
  await write(agency.staff, 'application', approached);
  await agency.db.query(
    `INSERT INTO bounced_addresses (created_at, address, reason) VALUES (now(), $1, 'No such user')`,
    [bounced.email],
  );
  await move(gone, 'withdrawn');
  await move(met, 'presented');
  const { id: matchId } = await matchOf(met);
  await created(
    agency.staff.post('/api/admin/interviews', { matchId, startsAt: inDays(agency, 1) }),
  );
  await agency.wait(2 * DAY);
  await agency.staff.put(`/api/admin/matches/${matchId}`, { status: 'reject' });
  await agency.staff.put(`${APPLICATIONS}/${applied.id}`, { qualified: false });
  await agency.staff.put('/api/admin/automatic-mail/turn-down-contacted', {
    subject: 'About {{role}}',
  });

  const all = [applied, met, bounced, gone, unaware, approached, unreachable];
  const preview = await bulk('bulk-reject/preview', all);
  expect(preview.people.map(({ plan }) => plan)).toEqual([
    'applied',
    'interviewed',
    'bounced',
    'withdrawn',
    'not_contacted',
    'contacted',
    'no_address',
  ]);
  expect(statusesOf(await turnDown(all, { sendAt: PAST }))).toEqual([
    'scheduled',
    'scheduled',
    'bounced',
    null,
    'not_contacted',
    'scheduled',
    'no_address',
  ]);
  await sendDue();
  const sent = [applied, approached, met].map((one) => answersTo(one)[0]);
  expect(sent.map(({ subject }) => subject)).toEqual([
    'Your application for Solar Consultant',
    'About Solar Consultant',
    'Your interview for Solar Consultant',
  ]);
  for (const [at, { text }] of sent.entries()) expect(text).toContain(preview.mails[at].text);
  expect(sent[0].text).toMatch(/^Hello,/);
  expect([bounced, gone, unaware].flatMap(answersTo)).toEqual([]);

  const remaining = async () =>
    (await agency.staff.get(`/api/admin/job-roles/${role.id}/answers`)).body.remaining;
  expect(await remaining()).toEqual([{ id: bounced.id }, { id: unreachable.id }]);
  expect(statusesOf(await turnDown([bounced, unreachable], { isTold: true }))).toEqual([
    'told',
    'told',
  ]);
  expect(await remaining()).toEqual([]);
});

test('a mail that has not arrived is no answer, and can still be stopped', async () => {
  const role = await addAdvert(agency);
  const sam = await addApplicant(role);
  const link = await linkOf(sam);
  agency.mailbox.refusals.set(sam.email, 550);
  await turnDown([sam], { sendAt: PAST });
  await sendDue();
  expect((await read(sam)).answerStatus).toBe('failed');
  expect((await pageAt(link)).standing).toBe('received');

  agency.mailbox.refusals.set(sam.email, 451);
  await turnDown([sam], { sendAt: PAST });
  await sendDue();
  expect((await read(sam)).answerStatus).toBe('in_outbox');
  await move(sam, 'to_call');
  agency.mailbox.refusals.clear();
  await agency.wait(HOUR);
  await sendDue();
  expect(answersTo(sam)).toEqual([]);
  expect(await turnDown([sam], { fromStages: ['new', 'screened'] })).toMatchObject({
    count: 0,
    people: [{ stage: 'to_call' }],
  });
});

test('200 are turned down in a race, and can be recalled until the mail is written', async () => {
  // The Friday before daylight saving ends, in the evening.
  await setClock('2027-04-02T12:30:00Z');
  const role = await addAdvert(agency);
  const people = await agency.db.query(
    `WITH added AS (
       INSERT INTO candidates (created_at, updated_at, full_name, email)
       SELECT $2, $2, 'Sam Okafor', 'crowd' || at || '@example.com' FROM generate_series(1, 200) at RETURNING *)
     INSERT INTO applications (created_at, updated_at, applied_at, stage_changed_at, job_role_id, candidate_id, full_name, email)
     SELECT $2, $2, $2, $2, $1, id, full_name, email FROM added RETURNING id, email`,
    [role.id, agency.clock.now()],
  );
  const results = await Promise.all([turnDown(people), turnDown(people.toReversed())]);
  expect(results.map(({ count }) => count)).toEqual([200, 200]);
  const { opensAt, timeZone } = (await agency.staff.get('/api/admin/settings/business')).body;
  const due = new Date(results[0].people[0].answerDueAt);
  expect(due.toLocaleString('sv', { timeZone })).toBe(`2027-04-05 ${opensAt}:00`);

  await setClock(due);
  expect(await bulk('bulk-recall', people.slice(3))).toEqual({ count: 197, goneCount: 0 });
  await turnDown(people.slice(0, 4), { sendAt: PAST });
  await sendDue();
  expect(people.flatMap(answersTo)).toHaveLength(4);
}, 60_000);

test('someone who has been told is not told again, unless there is something new to answer', async () => {
  const role = await addAdvert(agency);
  const people = [await addApplicant(role), await addApplicant(role), await addApplicant(role)];
  const [slipped, reconsidered, keen] = people;
  await turnDown(people, { sendAt: PAST });
  await sendDue();
  await agency.wait(2 * DAY);

  await move(slipped, 'new');
  await move(reconsidered, 'screened');
  await apply(agency, role, applicant({ email: keen.email, experience: 'And more' }));
  expect((await pageAt(await linkOf(keen))).standing).toBe('unsuccessful');
  expect(agency.mailbox.to(keen.email).at(-1).text).toMatch(
    /^You have applied for this role before/,
  );

  const preview = await bulk('bulk-reject/preview', people);
  expect(preview.people.map(({ plan }) => plan)).toEqual(['answered', 'contacted', 'answered']);
  expect(statusesOf(await turnDown(people, { sendAt: PAST }))).toEqual([
    'sent',
    'scheduled',
    'sent',
  ]);
  await sendDue();
  expect(people.map((one) => answersTo(one).length)).toEqual([1, 2, 1]);
});

test('a held mail has answered nobody, and is withdrawn when it stops being true', async () => {
  const { staff, db } = agency;
  const [role, deletedRole, ofDeletedClient] = await atOnce(3, () => addAdvert(agency));
  const people = [await addApplicant(deletedRole), await addApplicant(ofDeletedClient)];
  while (people.length < 9) people.push(await addApplicant(role));
  const [, , deleted, hired, duplicate, twin, discarded, held, running] = people;
  await agency.deliverMail();
  await turnDown(people.slice(0, -1), { sendAt: PAST });
  const unset = await startApp(agency.database.url, {}, agency.clock);
  await unset.app.get(AnswerSendingTask).run();
  await unset.app.close();
  const heldMail = () => staff.list('/api/admin/outbox', { status: 'held' });
  expect(await heldMail()).toHaveLength(8);

  const merge = (kept, { candidateId: otherId }) =>
    staff.post(`/api/admin/candidates/${kept.candidateId}/merge`, { otherId });
  await staff.delete(`/api/admin/job-roles/${deletedRole.id}`);
  await staff.delete(`/api/admin/client-companies/${ofDeletedClient.clientCompanyId}`);
  await staff.delete(`${APPLICATIONS}/${deleted.id}`);
  await move(hired, 'hired');
  await merge(running, duplicate);
  await merge(held, twin);
  const { id } = (await heldMail()).find(({ recipient }) => recipient === discarded.email);
  await staff.delete(`/api/admin/outbox/${id}`);
  expect(await heldMail()).toHaveLength(1);
  expect((await staff.get(`/api/admin/job-roles/${role.id}/answers`)).body).toMatchObject({
    remaining: [{ id: discarded.id }, { id: running.id }],
    inOutbox: [{ id: held.id }],
    heldCount: 1,
  });
  expect((await read(discarded)).answerStatus).toBe('owed');

  await db.query(
    `UPDATE applications SET applied_at = applied_at - interval '20 days' WHERE id = $1`,
    [held.id],
  );
  const { body } = await staff.get(`/api/admin/job-roles/${role.id}/waiting`);
  expect(body.people).toMatchObject([{ id: held.id, answerStatus: 'in_outbox' }]);
  expect(await bulk('bulk-recall', [held])).toEqual({ count: 1, goneCount: 0 });
  expect(await heldMail()).toEqual([]);
});

test('someone whose placement fell through is not mailed that they missed out', async () => {
  const sam = await addApplicant(await addAdvert(agency));
  await move(sam, 'hired');
  const terms = { startDate: inDays(agency, 7).slice(0, 10), feeCents: 350_000 };
  const matchId = (await matchOf(sam)).id;
  const { id } = await created(agency.staff.post('/api/admin/placements', { matchId, ...terms }));
  await agency.staff.post(`/api/admin/placements/${id}/withdraw`, { reason: 'Took another job' });
  await move(sam, 'rejected');
  expect(statusesOf(await turnDown([sam]))).toEqual(['was_placed']);
});

test.each([
  [{ ids: Array.from({ length: LIMITS.bulk + 1 }, (_, at) => at + 1) }, 'at most 5,000'],
  [{ reason: ' ' }, 'Reason is required'],
  [{ sendAt: '2099-01-01T00:00:00Z' }, 'within a year'],
])('bad input is refused with its cause: %#', async (body, cause) => {
  expect((await turnDown([{ id: 1 }], body)).message).toContain(cause);
});

test('Today counts those with no outcome and no word for five business days', async () => {
  // The week before the King’s Birthday.
  await setClock('2027-06-08T02:00:00Z');
  const role = await addAdvert(agency);
  const people = [];
  while (people.length < 5) people.push(await addApplicant(role));
  const [forgotten, untold, rung, missed, answered] = people;
  await addFromPool(role, {});
  await move(untold, 'rejected');
  const countsOn = async () => {
    const { body } = await agency.staff.get('/api/admin/today');
    return [body.toReviewByRole, body.unansweredByRole, body.remainingByRole].map(
      (roles) => roles.find(({ id }) => id === role.id)?.count,
    );
  };

  await setClock('2027-06-16T01:00:00Z');
  expect(await countsOn()).toEqual([5, undefined, undefined]);
  await apply(agency, role, applicant({ email: forgotten.email, experience: 'Any news?' }));
  await turnDown([answered]);
  for (const [{ id }, outcome] of [
    [rung, 'spoke'],
    [missed, 'no_answer'],
  ])
    await agency.staff.post('/api/admin/calls', { about: { type: 'application', id }, outcome });
  await agency.wait(2 * HOUR);
  expect(await countsOn()).toEqual([4, 3, undefined]);
  const { body } = await agency.staff.get(`/api/admin/job-roles/${role.id}/waiting`);
  expect(body.people.map(({ id }) => id)).toEqual([forgotten.id, untold.id, missed.id]);

  await agency.staff.put(`/api/admin/job-roles/${role.id}`, { status: 'closed' });
  expect(await countsOn()).toEqual([undefined, undefined, 5]);
  await agency.wait(30 * DAY);
  expect(await countsOn()).toEqual([undefined, undefined, undefined]);
});

describe('a candidate’s own page', () => {
  test('reveals nothing private, and a scanner changes nothing', async () => {
    const { staff, stranger, db } = agency;
    const client = await addClient(agency, {
      companyName: 'Zqmark Solar',
      contactName: 'Zqmark Lee',
    });
    const role = await addAdvert(agency, {
      clientCompanyId: client.id,
      description: 'Zqmark brief',
    });
    const sam = await addApplicant(role, { experience: 'Zqmark typed' });
    const link = await linkOf(sam);
    await staff.put(`${APPLICATIONS}/${sam.id}`, { notes: 'Zqmark note', stage: 'presented' });
    await staff.put(`/api/admin/candidates/${sam.candidateId}`, { notes: 'Zqmark note' });
    const match = await matchOf(sam);
    await staff.put(`/api/admin/matches/${match.id}`, { score: 73 });
    const portal = await signInToPortal(agency, client);
    await portal.post(`/api/portal/matches/${match.id}/notes`, { content: 'Zqmark opinion' });
    const answers = [{ questionId: 'a', question: 'Zqmark?', answer: 'Zqmark', isMissed: true }];
    await db.query('UPDATE applications SET misses_must_have = true, answers = $2 WHERE id = $1', [
      sam.id,
      JSON.stringify(answers),
    ]);
    const candidate = `/api/admin/candidates/${sam.candidateId}`;
    const screen = `${APPLICATIONS}/${sam.id}/phone-screen`;
    const referee = { fullName: 'Zqmark Referee', email: newEmail(), relationship: 'manager' };
    const reference = { workedTogether: 'Zqmark', strengths: 'Zqmark', wouldRehire: 'no' };
    const writes = [
      await staff.put(`${screen}/entry`, { field: 'question:Zqmark?', value: 'Zqmark said' }),
      await staff.put(`${screen}/entry`, { field: 'expectedPay', value: 'Zqmark pay' }),
      await staff.post(`${screen}/finish`, {}),
      await staff.post(
        `${candidate}/documents`,
        formOf({ kind: 'identity' }, 'Zqmark', 'zqmark.txt'),
      ),
      await staff.post(`${candidate}/right-to-work-checks`, {
        result: 'none',
        method: 'vevo',
        note: 'Zqmark',
      }),
      await staff.post(`${candidate}/reference-requests`, {}),
      await staff.post(`${candidate}/referees`, referee),
    ];
    await agency.deliverMail();
    const tokenFor = ({ email }, page) =>
      new RegExp(`/${page}/([\\w-]+)`).exec(agency.mailbox.to(email).at(-1).text)[1];
    writes.push(
      await stranger.post(`/api/references/${tokenFor(referee, 'reference')}`, reference),
    );
    expect(writes.filter(({ status }) => status >= 300)).toEqual([]);
    const naming = tokenFor(sam, 'referees');
    // As a renaming of the client can leave it.
    await db.query(`UPDATE job_roles SET title = 'Rep at Zqmark Solar' WHERE id = $1`, [role.id]);

    const before = await pageAt(link);
    expect(before).toEqual({
      roleTitle: null,
      appliedAt: sam.appliedAt,
      standing: 'with_employer',
      isOpen: true,
      hasResume: false,
      keepAgreedAt: null,
      phoneScreen: null,
    });
    await turnDown([sam], { reason: 'Zqmark reason' });
    expect(await pageAt(link)).toEqual(before);

    await agency.deliverMail();
    const tables = await everyTable(db);
    const page = link.replace('/api/applications', '/application');
    const seen = [];
    for (const path of [
      page,
      link,
      `/referees/${naming}`,
      `/api/reference-requests/${naming}`,
      `${link}/withdraw`,
      `${link}/resume`,
      `${link}/keeping?isAgreed=true`,
    ])
      for (const method of ['GET', 'HEAD'])
        seen.push(await (await fetch(agency.url + path, { method })).text());
    expect(await everyTable(db)).toEqual(tables);
    expect(Object.fromEntries((await stranger.get(page)).headers)).toMatchObject({
      'x-robots-tag': 'noindex, nofollow',
      'referrer-policy': 'no-referrer',
      'cache-control': 'no-store',
    });

    await turnDown([sam], { sendAt: PAST });
    await sendDue();
    expect(await linkOf(sam)).toBe(link);
    expect(await pageAt(link)).toEqual({ ...before, standing: 'unsuccessful', isOpen: false });
    expect((await stranger.post(`${link}/withdraw`)).status).toBe(409);
    const mails = agency.mailbox
      .to(sam.email)
      .map(({ subject, html, text }) => subject + html + text);
    expect([...seen, ...mails].join()).not.toMatch(/zqmark/i);
    expect(JSON.stringify(agency.log)).not.toContain(link.slice(-64));
  });

  test('replaces their resume within the limits, and the client keeps what they have', async () => {
    const client = await addClient(agency);
    const role = await addAdvert(agency, { clientCompanyId: client.id });
    const sam = await addApplicant(role, {}, 'The first resume');
    const link = await linkOf(sam);
    await present(agency, role, { id: sam.candidateId }, { shares: true });
    const portal = await signInToPortal(agency, client);
    const replace = (...file) => agency.stranger.post(`${link}/resume`, formOf({}, ...file));
    const held = async () => (await agency.staff.get((await read(sam)).resumeUrl)).body;

    expect((await replace('The second resume')).status).toBe(200);
    expect(await held()).toBe('The second resume');
    const { id } = await matchOf(sam);
    expect((await portal.get(`/api/portal/matches/${id}/resume`)).body).toBe('The first resume');

    expect((await replace(Buffer.from([0, 1, 2, 3]), 'resume.exe')).status).toBe(400);
    await agency.db.query('UPDATE resumes SET size = $2 WHERE candidate_id = $1', [
      sam.candidateId,
      LIMITS.applicantMegabytes * 1e6,
    ]);
    expect((await replace('The third resume')).body.message).toContain('email it to us');
    expect(await held()).toBe('The second resume');

    await atOnce(2, () => agency.stranger.post(`${link}/withdraw`));
    expect((await read(sam)).stage).toBe('withdrawn');
    expect(await openAlerts(agency, 'applicant_withdrew')).toHaveLength(1);
    expect((await replace('The fourth resume')).body.message).toContain('has ended');
  });

  test('withdrawing stops a turn-down that they have not heard of', async () => {
    const sam = await addApplicant(await addAdvert(agency));
    const link = await linkOf(sam);
    await turnDown([sam]);
    expect((await agency.stranger.post(`${link}/withdraw`)).body.standing).toBe('withdrawn');
    expect(await read(sam)).toMatchObject({ answerDueAt: null, answerStatus: null });
  });

  test('is not offered to someone who knows only a name and phone in the pipeline', async () => {
    const role = await addAdvert(agency);
    const known = { fullName: 'Priya Raman', phone: '0491 570 313' };
    await addFromPool(role, known, 'screened');
    const email = newEmail();
    await apply(agency, role, applicant({ ...known, email }));
    await agency.deliverMail();
    expect(agency.mailbox.to(email)[0].text).not.toContain('/application/');
  });

  test('goes only to the address, so a stranger who types it cannot act', async () => {
    const role = await addAdvert(agency);
    const sam = await addApplicant(role, { fullName: 'Ravi Menon', phone: '0491 570 737' });
    const link = await linkOf(sam);
    const email = newEmail();
    await agency.wait(2 * DAY);
    await addApplicant(role, { fullName: sam.fullName, email: sam.email, experience: 'Not me' });
    await addApplicant(role, { fullName: sam.fullName, phone: sam.phone, email });
    expect(await linkOf(sam)).toBe(link);
    await agency.stranger.post(`${await linkOf({ email })}/withdraw`);
    expect((await pageAt(link)).standing).toBe('received');
  });

  test('ends when staff correct the address', async () => {
    const sam = await addApplicant(await addAdvert(agency));
    const link = await linkOf(sam);
    const email = newEmail();
    await agency.staff.put(`/api/admin/candidates/${sam.candidateId}`, { email });
    expect((await agency.stranger.get(link)).status).toBe(404);
    await turnDown([sam], { sendAt: PAST });
    await queueDue();
    expect((await pageAt(await linkOf({ email }))).standing).toBe('unsuccessful');
  });

  test('keeps them out of other roles’ best matches once they take back their agreement', async () => {
    const sam = await addApplicant(await addAdvert(agency), { yearsExperience: 40 });
    const other = await addRole(agency, {
      clientCompanyId: (await addClient(agency)).id,
      minYearsExperience: 40,
    });
    const link = await linkOf(sam);
    for (const isAgreed of [true, false]) {
      await agency.stranger.put(`${link}/keeping`, { isAgreed });
      const { body } = await agency.staff.get(`/api/admin/job-roles/${other.id}/ranking`);
      expect(body.some(({ candidate }) => candidate.id === sam.candidateId)).toBe(isAgreed);
    }
  });

  test('outlives a second application and a merge, with their last word on being kept, but not erasure', async () => {
    const role = await addAdvert(agency);
    const [first, second] = [await addApplicant(role), await addApplicant(role)];
    const links = [await linkOf(first), await linkOf(second)];
    const keep = (link, isAgreed) => agency.stranger.put(`${link}/keeping`, { isAgreed });
    const path = `/api/admin/candidates/${first.candidateId}`;
    await apply(agency, role, applicant({ email: first.email, experience: 'And more' }));

    await atOnce(2, () => keep(links[0], true));
    expect((await agency.staff.get(path)).body).toMatchObject({
      keepAgreedAt: expect.any(String),
      hasConsentedToMarketing: false,
    });
    const history = await historyOf(agency, { candidateId: first.candidateId });
    expect(history.filter(({ summary }) => summary.includes('be kept'))).toHaveLength(1);
    await keep(links[1], true);
    await keep(links[1], false);

    await turnDown([first], { sendAt: PAST });
    await turnDown([second], { isTold: true });
    await sendDue();
    await agency.staff.post(`${path}/merge`, { otherId: second.candidateId });
    for (const link of links)
      expect(await pageAt(link)).toMatchObject({ standing: 'unsuccessful', keepAgreedAt: null });
    const { body } = await agency.staff.get(`${path}/personal-data`);
    expect(body.candidates[0].keepRevokedAt).toEqual(expect.any(String));

    expect((await agency.staff.delete(`${path}/personal-data`)).status).toBe(200);
    for (const link of [...links, '/api/applications/%00'])
      expect((await agency.stranger.get(link)).status).toBe(404);
  });
});
