import { HOUR, MINUTE } from '../../src/shared/dates.js';
import { LIMITS } from '../../src/shared/limits.js';
import { LIBRARY } from '../../src/shared/questions.js';
import { resumeLinesOf } from '../../src/views/review/resume-lines.js';
import { useAgency } from '../support/agency.js';
import { setUpBilling } from '../support/billing.js';
import { addAdvert, addMatch, addSearch, applicant, apply, inDays } from '../support/hiring.js';
import { addCandidate, atOnce, created, everyTable, historyOf } from '../support/records.js';

const agency = useAgency();

let mia;
beforeAll(async () => (mia = await agency.addStaff('Mia', 'Tran', 'recruiter')));

const path = (id, rest = '') => `/api/admin/applications/${id}${rest}`;
const reviewOf = async ({ id }) => (await agency.staff.get(path(id, '/review'))).body;
const add = (role, candidate) =>
  created(
    agency.staff.post('/api/admin/applications', { jobRoleId: role.id, candidateId: candidate.id }),
  );

async function applied(role, answers, ...file) {
  await apply(agency, role, answers, ...file);
  return (await agency.staff.list('/api/admin/applications', { jobRoleId: role.id }))[0];
}

test('one step has the resume’s text, the score and earlier dealings', async () => {
  const { staff } = agency;
  const sam = applicant({ experience: 'I sold solar.' });
  const before = await applied(await addAdvert(agency, { title: 'Estimator' }), sam);
  await staff.post('/api/admin/applications/bulk-reject', { ids: [before.id], reason: 'Too far' });
  await staff.post(path(before.id, '/notes'), { body: 'Try again for sales.' });
  await setUpBilling(agency);
  const filled = await addAdvert(agency, { title: 'Installer' });
  const startDate = inDays(agency, 7).slice(0, 10);
  const match = await addMatch(agency, filled, { id: before.candidateId });
  await created(
    staff.post('/api/admin/placements', { matchId: match.id, startDate, feeCents: 3500_00 }),
  );

  const role = await addAdvert(agency, { skills: ['Solar sales'] });
  const now = await applied(role, sam, 'Sam Okafor\nExperience\n• Solar sales in Geelong');
  expect((await reviewOf(now)).resume).toMatchObject({ status: 'waiting', lines: [] });
  await agency.readResumes();

  const review = await reviewOf(now);
  expect(review.resume.lines).toEqual([
    { kind: 'text', text: 'Sam Okafor' },
    { kind: 'heading', text: 'Experience' },
    { kind: 'bullet', text: 'Solar sales in Geelong' },
  ]);
  expect(review.application.scoreReasons[0]).toMatchObject({ verdict: 'met', source: 'resume' });
  expect(review.otherRoles.map((one) => [one.roleTitle, one.stage, one.rejectionReason])).toEqual([
    ['Installer', 'hired', null],
    ['Estimator', 'rejected', 'Too far'],
  ]);
  expect(review.placements).toMatchObject([{ roleTitle: 'Installer', startDate }]);
  expect(review.contact.map(({ body }) => body)).toEqual(['Try again for sales.']);
});

test('after a merge, the earlier application leads to the current one', async () => {
  const role = await addAdvert(agency);
  const both = [await applied(role, applicant()), await applied(role, applicant())];
  for (const { id } of both) await mia.caller.put(path(id, '/presence'));
  const merge = `/api/admin/candidates/${both[0].candidateId}/merge`;
  expect((await agency.staff.post(merge, { otherId: both[1].candidateId })).status).toBe(200);

  const [one, two] = [await reviewOf(both[0]), await reviewOf(both[1])];
  expect(one).toEqual(two);
  expect([one.application.id, one.earlierApplications[0].id].sort()).toEqual(
    both.map(({ id }) => id).sort(),
  );
});

test('someone from the pool has their record’s link and contact details', async () => {
  const fields = { resumeUrl: 'https://example.com/sam.pdf', phone: '0491 570 006' };
  const added = await add(await addAdvert(agency), await addCandidate(agency, fields));
  expect(await reviewOf(added)).toMatchObject({
    resume: null,
    resumeLink: fields.resumeUrl,
    phone: fields.phone,
  });
});

test('the queue lists a whole stage in the order asked for', async () => {
  const role = await addAdvert(agency, { minYearsExperience: 10 });
  const ids = [];
  for (const yearsExperience of [2, 9, 5, 7])
    ids.push((await applied(role, applicant({ yearsExperience }))).id);
  await agency.staff.put(path(ids[3]), { stage: 'to_call' });
  const queue = await agency.staff.list(
    `/api/admin/job-roles/${role.id}/queue`,
    { stage: 'new' },
    { sort: ['score', 'DESC'], range: [0, 0] },
  );
  expect(queue.map(({ id }) => id)).toEqual([ids[1], ids[2], ids[0]]);
});

test('colleagues see who has someone open, until it is closed or expires', async () => {
  const role = await addAdvert(agency);
  const [one, two] = [
    await add(role, await addCandidate(agency)),
    await add(role, await addCandidate(agency)),
  ];
  const seenBy = async (caller, { id } = role) =>
    (await caller.get(`/api/admin/job-roles/${id}/presence`)).body;
  const history = () => agency.db.query('SELECT count(*) FROM activity');
  const before = await history();

  await mia.caller.get(path(two.id, '/review'));
  await Promise.all([1, 2].map(() => mia.caller.put(path(one.id, '/presence'))));
  expect(await seenBy(agency.staff)).toEqual([
    { applicationId: one.id, staffId: mia.id, staffName: 'Mia Tran' },
  ]);
  expect(await seenBy(mia.caller)).toEqual([]);
  await agency.staff.delete(path(one.id, '/presence'));
  expect(await seenBy(agency.staff)).toHaveLength(1);
  await mia.caller.delete(path(one.id, '/presence'));
  expect(await seenBy(agency.staff)).toEqual([]);

  await mia.caller.put(path(one.id, '/presence'));
  agency.clock.advance(20_000);
  await mia.caller.put(path(one.id, '/presence'));
  agency.clock.advance(20_000);
  expect(await seenBy(agency.staff)).toHaveLength(1);
  agency.clock.advance(11_000);
  expect(await seenBy(agency.staff)).toEqual([]);
  await mia.caller.put(path(two.id, '/presence'));
  expect(await agency.db.query('SELECT application_id FROM presences')).toEqual([
    { application_id: two.id },
  ]);
  expect(await history()).toEqual(before);

  expect(await seenBy(agency.staff, await addAdvert(agency))).toEqual([]);
  await agency.staff.delete(`/api/admin/candidates/${two.candidateId}`);
  expect(await agency.db.query('SELECT FROM presences')).toEqual([]);
  expect((await mia.caller.put(path(two.id, '/presence'))).status).toBe(404);
});

test('setting a resume’s text loses none of its words, however long it is', () => {
  const samples = ['Skills', '• Quoting', '- Cold calls', '', 'Clerk\t2021', '<b>Sam</b>'];
  const words = (text) => text.match(/[\p{L}\p{N}]+/gu) ?? [];
  let seed = 1;
  const pick = () => samples[(seed = (seed * 48_271) % 2_147_483_647) % samples.length];
  for (const length of [1, 7, 399, 400, 401, 5_000]) {
    const text = Array.from({ length }, pick).join('\n');
    const set = resumeLinesOf(text).map((line) => line.text);
    expect(words(set.join('\n'))).toEqual(words(text));
  }
});

describe('the phone screen', () => {
  const screen = ({ id }, rest = '') => path(id, `/phone-screen${rest}`);
  const read = async (one) => (await agency.staff.get(screen(one))).body;
  const valuesOf = async (one) =>
    Object.fromEntries((await read(one)).entries.map(({ field, value }) => [field, value]));
  const finish = (one, body = {}) => agency.staff.post(screen(one, '/finish'), body);
  const noAnswer = (one) => agency.staff.post(screen(one, '/no-answer'));
  const recordPath = ({ candidateId }) => `/api/admin/candidates/${candidateId}`;
  const recordOf = async (one) => (await agency.staff.get(recordPath(one))).body;
  const historyFor = ({ candidateId }) => historyOf(agency, { candidateId });
  const lineOf = async ({ id, jobRoleId }) =>
    (await agency.staff.list(`/api/admin/job-roles/${jobRoleId}/pipeline`)).find(
      (line) => line.id === id,
    );
  const openCallBacks = ({ candidateId }) =>
    agency.db.query('SELECT id FROM follow_ups WHERE candidate_id = $1 AND done_at IS NULL', [
      candidateId,
    ]);

  async function type(one, values) {
    for (const [field, value] of Object.entries(values))
      expect((await agency.staff.put(screen(one, '/entry'), { field, value })).status).toBe(200);
  }

  async function toCall(role, answers) {
    const one = await applied(role ?? (await addAdvert(agency)), applicant(answers));
    await agency.staff.put(path(one.id), { stage: 'to_call' });
    return one;
  }

  test('undoing a move brings back no call-back once the role has ended', async () => {
    const sam = await toCall();
    await noAnswer(sam);
    await agency.staff.put(path(sam.id), { stage: 'rejected' });
    await agency.staff.put(`/api/admin/job-roles/${sam.jobRoleId}`, { status: 'closed' });
    expect((await agency.staff.put(path(sam.id), { stage: 'to_call' })).status).toBe(200);
    expect(await openCallBacks(sam)).toEqual([]);
  });

  test('is saved as it is typed, in whatever order the saves arrive, and writes no history', async () => {
    const sam = await toCall();
    const before = await historyFor(sam);
    const words = ['Sold', 'Sold 40', 'Sold 400 systems'];
    for (const sequence of [1, 3, 2, 3]) {
      const entry = { field: 'results', value: words[sequence - 1], writer: 'tab', revision: 0 };
      expect((await agency.staff.put(screen(sam, '/entry'), { ...entry, sequence })).status).toBe(
        200,
      );
    }
    expect((await read(sam)).entries).toMatchObject([{ value: words[2], revision: 2 }]);
    expect(await historyFor(sam)).toEqual(before);
  });

  test.each([
    ['rating:Communication', '6', 'Communication must be one of: 1, 2, 3, 4, 5'],
    ['recommendation', 'hire', 'Recommendation must be one of'],
    ['notice', 'x'.repeat(LIMITS.shortText + 1), 'Notice must be at most'],
    ['constructor', 'x', 'must be one of results'],
  ])('refuses a bad %s', async (field, value, message) => {
    const sam = await toCall();
    const { status, body } = await agency.staff.put(screen(sam, '/entry'), { field, value });
    expect([status, JSON.stringify(body)]).toEqual([400, expect.stringContaining(message)]);
    expect(await valuesOf(sam)).toEqual({});
  });

  test('two colleagues type at once, and neither overwrites the other unseen', async () => {
    const sam = await toCall();
    const save = (caller, field, value, revision = 0) =>
      caller.put(screen(sam, '/entry'), { field, value, revision });
    await Promise.all([save(mia.caller, 'results', 'Hers'), save(agency.staff, 'notes', 'His')]);
    expect(await valuesOf(sam)).toEqual({ results: 'Hers', notes: 'His' });

    const clash = await save(agency.staff, 'results', 'His');
    expect(clash.status).toBe(409);
    expect(JSON.stringify(clash.body)).toContain('Mia Tran has changed this');
    expect((await save(agency.staff, 'results', 'Both', 1)).body).toMatchObject({ revision: 2 });
  });

  test('pay and notice start from the application, and reach the candidate once', async () => {
    const role = await addAdvert(agency);
    const questions = ['notice', 'pay'].map((topic) => ({
      topic,
      kind: 'number',
      text: LIBRARY[topic].text,
    }));
    const asked = await agency.staff.put(`/api/admin/job-roles/${role.id}/questions`, {
      questions,
    });
    const answers = asked.body.questions.map(({ id }, at) => ({
      questionId: id,
      answer: ['2', '80k'][at],
    }));
    const sam = await toCall(role, { answers: JSON.stringify(answers) });
    expect(await valuesOf(sam)).toEqual({ expectedPay: '$80,000', notice: '2 weeks' });

    await type(sam, { currentPay: '$38 an hour', expectedPay: 'About 85k plus super' });
    await agency.staff.post(screen(sam, '/copy-to-candidate'));
    expect(await recordOf(sam)).toMatchObject({ currentSalary: null, expectedSalary: 85_000 });

    await agency.staff.put(recordPath(sam), { expectedSalary: 90_000 });
    await finish(sam);
    expect(await recordOf(sam)).toMatchObject({ expectedSalary: 90_000, noticePeriod: '2 weeks' });

    await type(sam, { notice: 'A month' });
    await agency.staff.put(path(sam.id), { stage: 'screened' });
    expect((await recordOf(sam)).noticePeriod).toBe('A month');
    expect((await historyFor(sam)).map(({ summary }) => summary)).toContain(
      'Changed notice period',
    );
  });

  test('finishing twice is one entry in history, and an edited script keeps old answers', async () => {
    const sam = await toCall();
    await type(sam, { 'rating:Motivation': '4', notes: 'Keen.', recommendation: 'strong_yes' });
    await agency.staff.put(`/api/admin/job-roles/${sam.jobRoleId}/phone-script`, {
      criteria: ['Closing'],
    });
    const both = await atOnce(2, () => finish(sam, { isScreened: true }));
    expect(both.map(({ status }) => status)).toEqual([200, 200]);

    const facts = [
      { label: 'Recommendation', value: 'Strong yes' },
      { label: 'Note', value: 'Keen.' },
      { label: 'Motivation', value: '4 of 5' },
    ];
    const calls = (await historyFor(sam)).filter(({ kind }) => kind === 'call');
    expect(calls).toMatchObject([{ summary: 'Finished Sam Okafor’s phone screen', facts }]);
    expect((await reviewOf(sam)).screens).toMatchObject([{ applicationId: sam.id, facts }]);
    expect(await lineOf(sam)).toMatchObject({
      stage: 'screened',
      notes: 'Keen.',
      recommendation: 'strong_yes',
      screenFinishedAt: expect.any(String),
    });
  });

  test('finishing does not bring back someone who has withdrawn', async () => {
    const sam = await toCall();
    await type(sam, { results: 'Top seller' });
    await mia.caller.put(path(sam.id), { stage: 'withdrawn' });
    expect((await finish(sam, { isScreened: true })).status).toBe(409);
    expect(await read(sam)).toMatchObject({
      stage: 'withdrawn',
      entries: [{ value: 'Top seller' }],
    });
  });

  test('nothing typed in it reaches the client', async () => {
    const { role, candidate, portal } = await addSearch(agency);
    const [sam] = await agency.staff.list(`/api/admin/job-roles/${role.id}/pipeline`);
    const seen = async () => (await portal.get('/api/portal')).body;
    const before = await seen();
    expect(JSON.stringify(before)).toContain(candidate.email);
    await type(sam, { results: 'Private', notes: 'Private', notice: 'Private', currentPay: '70k' });
    await type(sam, { 'question:Why?': 'Private', expectedPay: '80k', recommendation: 'no' });
    expect((await finish(sam)).status).toBe(200);
    expect(await seen()).toEqual(before);
  });

  test('no answer sets one call-back, which a second miss moves and a decision closes', async () => {
    // A Tuesday, at 10 am in Melbourne.
    await agency.wait(Date.parse('2035-03-05T23:00Z') - agency.clock.now());
    const sam = await toCall();
    await type(sam, { notes: 'Left a voicemail.' });
    await atOnce(2, () => noAnswer(sam));
    expect(await lineOf(sam)).toMatchObject({
      callAttempts: 1,
      notes: 'Left a voicemail.',
      callBackOn: '2035-03-06',
      callBackTime: '12:00',
    });
    expect(await valuesOf(sam)).toEqual({ notes: '' });

    await agency.wait(2 * HOUR);
    await noAnswer(sam);
    const second = { callAttempts: 2, callBackOn: '2035-03-07', callBackTime: null };
    expect(await lineOf(sam)).toMatchObject(second);
    expect(await openCallBacks(sam)).toHaveLength(1);
    expect((await historyFor(sam)).filter(({ kind }) => kind === 'call')).toHaveLength(2);

    await agency.staff.post('/api/admin/applications/bulk-reject', {
      ids: [sam.id],
      reason: 'Away',
    });
    expect(await openCallBacks(sam)).toEqual([]);
    await agency.staff.put(path(sam.id), { stage: 'to_call' });
    expect(await lineOf(sam)).toMatchObject(second);
    await finish(sam);
    expect(await lineOf(sam)).toMatchObject({ stage: 'to_call', callBackOn: null });
  });

  test.each([
    ['deleting the application', ({ id }) => agency.staff.delete(path(id))],
    ['deleting the role', (one) => agency.staff.delete(`/api/admin/job-roles/${one.jobRoleId}`)],
    [
      'closing the role',
      (one) => agency.staff.put(`/api/admin/job-roles/${one.jobRoleId}`, { status: 'closed' }),
    ],
  ])('%s closes the call-back', async (_, act) => {
    const sam = await toCall();
    await noAnswer(sam);
    expect(await openCallBacks(sam)).toHaveLength(1);
    expect((await act(sam)).status).toBe(200);
    expect(await openCallBacks(sam)).toEqual([]);
  });

  test('a merge keeps the screen, the notice period and one call-back', async () => {
    const role = await addAdvert(agency);
    const earlier = await toCall(role);
    await agency.wait(MINUTE);
    const later = await toCall(role);
    await type(earlier, { notice: '4 weeks', recommendation: 'yes' });
    await agency.staff.post(screen(earlier, '/copy-to-candidate'));
    for (const one of [earlier, later]) await noAnswer(one);
    await agency.staff.post(`${recordPath(later)}/merge`, { otherId: earlier.candidateId });

    expect(await lineOf(later)).toMatchObject({ callAttempts: 2, recommendation: 'yes' });
    expect((await recordOf(later)).noticePeriod).toBe('4 weeks');
    expect(await openCallBacks(later)).toEqual([{ id: (await read(later)).callBack.id }]);
    expect((await noAnswer(earlier)).status).toBe(409);
    // A tab that was open on the earlier application carries on.
    await type(earlier, { results: 'Typed after the merge' });
    expect(await valuesOf(later)).toMatchObject({ results: 'Typed after the merge' });
  });

  test('it is exported with the candidate, and erased with them', async () => {
    const role = await addAdvert(agency);
    const zed = await toCall(role, { fullName: 'Zed Quillfeather' });
    const friend = await toCall(role);
    await type(zed, { results: 'Sold 917 systems', notice: 'Nine days' });
    await finish(zed);
    await noAnswer(zed);
    await type(friend, { notes: `Was told of it by ${zed.email}`, recommendation: 'yes' });

    const { body } = await agency.staff.get(`${recordPath(zed)}/personal-data`);
    expect(body.phoneScreens[0].facts).toContainEqual({
      label: 'Results',
      value: 'Sold 917 systems',
    });
    expect(body.candidates[0].noticePeriod).toBe('Nine days');
    const sheet = (await agency.staff.get('/api/admin/candidates/export')).bytes.toString();
    expect(sheet).toMatch(/Notice period.*Nine days/s);

    expect((await agency.staff.delete(`${recordPath(zed)}/personal-data`)).status).toBe(200);
    const held = JSON.stringify(await everyTable(agency.db));
    for (const words of ['Sold 917', 'Nine days', 'Quillfeather', zed.email])
      expect(held).not.toContain(words);
    expect(await valuesOf(friend)).toEqual({
      notes: 'Was told of it by [erased]',
      recommendation: 'yes',
    });
  });
});
