import { resumeLinesOf } from '../../src/views/review/resume-lines.js';
import { useAgency } from '../support/agency.js';
import { place, setUpBilling } from '../support/billing.js';
import { addAdvert, addMatch, applicant, apply, inDays } from '../support/hiring.js';
import { addCandidate, created } from '../support/records.js';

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
  await place(agency, await addMatch(agency, filled, { id: before.candidateId }), startDate);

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
