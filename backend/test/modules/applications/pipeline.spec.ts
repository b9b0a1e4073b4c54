import { useAgency } from '../../support/agency.js';
import {
  addAdvert,
  addMatch,
  applicant,
  apply,
  inDays,
  share,
  signInToPortal,
} from '../../support/hiring.js';
import { addCandidate, atOnce, created, historyOf, newEmail } from '../../support/records.js';

const agency = useAgency();
const APPLICATIONS = '/api/admin/applications';

const pipelineOf = (role, filter, query) =>
  agency.staff.list(`/api/admin/job-roles/${role.id}/pipeline`, filter, query);
const read = async ({ id }) => (await agency.staff.get(`${APPLICATIONS}/${id}`)).body;
const edit = ({ id }, body) => agency.staff.put(`${APPLICATIONS}/${id}`, body);
const join = (role, candidate, fields) =>
  created(
    agency.staff.post(APPLICATIONS, { jobRoleId: role.id, candidateId: candidate.id, ...fields }),
  );

async function addApplicant(role, answers) {
  const typed = applicant(answers);
  await apply(agency, role, typed);
  return (await agency.staff.list(APPLICATIONS, { jobRoleId: role.id, q: typed.email }))[0];
}

async function withClient(role) {
  const client = { id: role.clientCompanyId, email: role.clientCompany.email };
  const portal = await signInToPortal(agency, client);
  const sees = async () => JSON.stringify((await portal.get('/api/portal')).body);
  return { client, portal, sees };
}

test('`qualified` and the stage follow one another', async () => {
  const role = await addAdvert(agency);
  const application = await addApplicant(role);
  expect(application).toMatchObject({ stage: 'new', source: 'website', qualified: null });
  for (const [sent, expected] of [
    [{ qualified: true }, { stage: 'to_call' }],
    [{ qualified: false }, { stage: 'rejected', answerDueAt: null }],
    [{ qualified: null }, { stage: 'new' }],
    [{ stage: 'rejected' }, { qualified: false }],
    [{ stage: 'screened' }, { qualified: true }],
    [{ stage: 'rejected' }, { qualified: true }],
    [{ stage: 'new' }, { qualified: null }],
  ])
    expect((await edit(application, sent)).body).toMatchObject({ ...sent, ...expected });

  await addMatch(agency, role, { id: application.candidateId });
  await edit(application, { qualified: false });
  expect(await pipelineOf(role)).toMatchObject([{ stage: 'screened', clientStatus: 'matched' }]);
});

test('the stage follows the shortlist, the client and the interview', async () => {
  const role = await addAdvert(agency);
  const { portal } = await withClient(role);
  const match = await addMatch(agency, role, await addCandidate(agency, { email: newEmail() }));
  const stage = async () => (await pipelineOf(role))[0].stage;
  expect(await pipelineOf(role)).toMatchObject([
    { stage: 'screened', source: 'pool', appliedAt: null },
  ]);

  await share(agency, role);
  expect(await stage()).toBe('presented');
  const booking = { matchId: match.id, startsAt: inDays(agency, 2) };
  const interview = await created(agency.staff.post('/api/admin/interviews', booking));
  expect(await stage()).toBe('interviewing');
  await agency.staff.delete(`/api/admin/interviews/${interview.id}`);
  expect(await stage()).toBe('presented');
  await portal.put(`/api/portal/matches/${match.id}`, { status: 'reject' });
  expect(await pipelineOf(role)).toMatchObject([
    { stage: 'rejected', rejectionReason: 'The client said no', answeredAt: null },
  ]);
  await agency.staff.put(`/api/admin/matches/${match.id}`, { status: 'hired' });
  expect(await pipelineOf(role)).toMatchObject([{ stage: 'hired', rejectionReason: null }]);
  await agency.staff.delete(`/api/admin/matches/${match.id}`);
  expect(await stage()).toBe('screened');
});

test('presenting shows the client those people alone, in one mail', async () => {
  const role = await addAdvert(agency);
  const { client, sees } = await withClient(role);
  const [ana, ben, cy] = await Promise.all(
    ['Ana Bell', 'Ben Cole', 'Cy Dunn'].map((fullName) => addApplicant(role, { fullName })),
  );
  await addMatch(agency, role, { id: cy.candidateId });
  await agency.deliverMail();
  const before = agency.mailbox.to(client.email).length;

  const body = { ids: [ana.id, ben.id], stage: 'presented' };
  await atOnce(2, () => agency.staff.post(`${APPLICATIONS}/bulk-move`, body));
  await agency.deliverMail();
  expect(agency.mailbox.to(client.email)).toHaveLength(before + 1);
  expect((await sees()).match(/Ana Bell|Ben Cole|Cy Dunn/g).sort()).toEqual([
    'Ana Bell',
    'Ben Cole',
  ]);

  const back = await edit(ana, { stage: 'to_call' });
  expect([back.status, back.body.message]).toEqual([
    409,
    expect.stringContaining('can see Ana Bell'),
  ]);
  for (const [stage, clientStatus] of [
    ['interviewing', 'book_interview'],
    ['offer', 'book_interview'],
    ['withdrawn', 'reject'],
    ['presented', 'matched'],
    ['hired', 'hired'],
  ]) {
    await edit(ana, { stage });
    expect(await pipelineOf(role, { id: ana.id })).toMatchObject([{ stage, clientStatus }]);
  }
});

test('of two colleagues deciding at once, one is told of the other', async () => {
  const application = await addApplicant(await addAdvert(agency));
  const answers = await Promise.all(
    ['to_call', 'rejected'].map((stage) => edit(application, { stage, fromStage: 'new' })),
  );
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 409]);
  const { stage } = await read(application);
  expect((await edit(application, { stage, fromStage: 'new' })).status).toBe(200);
  const history = await historyOf(agency, { candidateId: application.candidateId });
  expect(history.filter(({ summary }) => summary.startsWith('Moved'))).toHaveLength(1);
});

test('someone from the pool joins once, and shows as their record now stands', async () => {
  const [role, candidate] = [await addAdvert(agency), await addCandidate(agency)];
  const [first, second] = await atOnce(2, () => join(role, candidate, { stage: 'to_call' }));
  expect(second.id).toBe(first.id);
  const details = { fullName: 'Samuel Okafor', phone: '0491 570 158' };
  await agency.staff.put(`/api/admin/candidates/${candidate.id}`, details);
  expect(await read(first)).toMatchObject({ ...details, email: '', stage: 'to_call' });
  expect(await pipelineOf(role, { q: 'samuel' })).toMatchObject([details]);

  await addMatch(agency, role, candidate);
  await agency.staff.delete(`${APPLICATIONS}/${first.id}`);
  expect(await pipelineOf(role)).toMatchObject([{ stage: 'screened' }]);
});

test('the order by score follows a change to a candidate, the role or a score', async () => {
  const role = await addAdvert(agency, { skills: ['Quoting'], minYearsExperience: 4 });
  const people = [];
  for (const [fullName, yearsExperience] of [
    ['Ana', 1],
    ['Ben', 4],
    ['Cy', 2],
  ]) {
    people.push(await addCandidate(agency, { fullName, yearsExperience, skills: [fullName] }));
    await join(role, people.at(-1));
  }
  const sort = ['score', 'DESC'];
  const order = async () =>
    (await pipelineOf(role, {}, { sort })).map((one) => one.fullName).join();
  expect(await order()).toBe('Ben,Cy,Ana');
  await agency.db.query('UPDATE candidates SET years_experience = 3 WHERE id = $1', [people[0].id]);
  expect(await order()).toBe('Ben,Ana,Cy');
  await agency.staff.put(`/api/admin/job-roles/${role.id}`, { skills: ['Ana'] });
  expect(await order()).toBe('Ana,Ben,Cy');
  await addMatch(agency, role, people[2], { scoreOverride: 100 });
  expect(await order()).toBe('Cy,Ana,Ben');

  const [second] = await pipelineOf(role, {}, { sort, range: [1, 1] });
  expect(second).toMatchObject({ fullName: 'Ana', score: (await read(second)).score });
  const { body } = await agency.staff.get(
    `/api/admin/job-roles/${role.id}/board?sort=${JSON.stringify(sort)}`,
  );
  expect(body.filter(({ total }) => total > 0)).toMatchObject([
    { stage: 'new', total: 2, entries: [{ fullName: 'Ana' }, { fullName: 'Ben' }] },
    { stage: 'screened', total: 1, entries: [{ fullName: 'Cy' }] },
  ]);
});

test('merging two people in one pipeline keeps both applications, and the further stage', async () => {
  const role = await addAdvert(agency);
  const [first, again] = [await addApplicant(role), await addApplicant(role)];
  await edit(first, { stage: 'presented', notes: 'Closes well' });
  await edit(again, { stage: 'rejected' });
  const merged = await agency.staff.post(`/api/admin/candidates/${again.candidateId}/merge`, {
    otherId: first.candidateId,
  });
  expect(merged.status).toBe(200);
  expect(await pipelineOf(role)).toMatchObject([
    { id: again.id, stage: 'presented', notes: 'Closes well', isShared: true },
  ]);
  expect(await read(first)).toMatchObject({ isCurrent: false, stage: 'presented' });

  await edit(first, { stage: 'offer' });
  await agency.staff.delete(`${APPLICATIONS}/${again.id}`);
  expect(await pipelineOf(role)).toMatchObject([{ id: first.id, stage: 'offer' }]);
});

test('a bulk move changes nobody if a colleague has moved one of them', async () => {
  const role = await addAdvert(agency);
  const [ana, ben] = [await addApplicant(role), await addApplicant(role, { fullName: 'Ben Cole' })];
  await edit(ben, { stage: 'withdrawn' });
  const move = (fromStages) =>
    agency.staff.post(`${APPLICATIONS}/bulk-move`, {
      ids: [ana.id, ben.id],
      stage: 'presented',
      fromStages,
    });
  const stale = await move(['new']);
  expect([stale.status, stale.body.message]).toEqual([
    409,
    'Ben Cole has just been moved to Withdrawn by someone else.',
  ]);
  expect(await read(ana)).toMatchObject({ stage: 'new', isShortlisted: false });
  for (const bad of ['new', ['old']]) expect((await move(bad)).status).toBe(400);

  expect((await move(['new', 'withdrawn'])).status).toBe(200);
  expect((await move(['new', 'withdrawn'])).status).toBe(200);
  const history = await historyOf(agency, { candidateId: ana.candidateId });
  expect(history.map(({ summary }) => summary)).toContain('Moved Sam Okafor from New to Presented');
});

test('a booked interview shows again after a move is taken back, and a hire who never starts has withdrawn', async () => {
  const role = await addAdvert(agency);
  const application = await addApplicant(role);
  await edit(application, { stage: 'presented' });
  const [{ matchId }] = await pipelineOf(role);
  const booking = { matchId, startsAt: inDays(agency, 2) };
  await created(agency.staff.post('/api/admin/interviews', booking));
  for (const stage of ['hired', 'interviewing']) await edit(application, { stage });
  expect(await pipelineOf(role)).toMatchObject([{ clientStatus: 'interview_scheduled' }]);

  const hire = { matchId, startDate: inDays(agency, 9).slice(0, 10), feeCents: 350_000 };
  const placement = await created(agency.staff.post('/api/admin/placements', hire));
  expect((await edit(application, { stage: 'offer' })).status).toBe(409);
  await agency.staff.post(`/api/admin/placements/${placement.id}/withdraw`);
  expect(await pipelineOf(role)).toMatchObject([
    { stage: 'withdrawn', clientStatus: 'reject', answerStatus: null },
  ]);
});

test('the best of the pool can leave out those who are in the pipeline', async () => {
  const role = await addAdvert(agency, { skills: ['Falconry'] });
  const [inside, outside] = await atOnce(2, () => addCandidate(agency, { skills: ['Falconry'] }));
  await join(role, inside);
  const best = async (query) =>
    (await agency.staff.get(`/api/admin/job-roles/${role.id}/ranking?${query}`)).body.map(
      ({ candidate }) => candidate.id,
    );
  expect((await best('limit=2')).sort()).toEqual([inside.id, outside.id].sort());
  expect(await best('among=pool')).toContain(outside.id);
  expect(await best('among=pool')).not.toContain(inside.id);
});
