import { useAgency } from '../../support/agency.js';
import { addMatch, addSearch, inDays, invitationsTo, share } from '../../support/hiring.js';
import {
  addCandidate,
  atOnce,
  created,
  everyTable,
  historyOf,
  newEmail,
} from '../../support/records.js';

const agency = useAgency();

const read = async (path) => (await agency.staff.get(`/api/admin/${path}`)).body;
const put = (path, body) => agency.staff.put(`/api/admin/${path}`, body);
const post = (path, body) => agency.staff.post(`/api/admin/${path}`, body);
const remove = (path) => agency.staff.delete(`/api/admin/${path}`);
const arrange = ({ id }) =>
  post('interviews', { matchId: id, startsAt: inDays(agency, 2), allowOverlap: true });
const hire = ({ id }) =>
  post('placements', { matchId: id, startDate: inDays(agency, 30).slice(0, 10), feeCents: 100_00 });
const methodsTo = async ({ email }) =>
  (await invitationsTo(agency, email)).map(({ METHOD }) => METHOD);
const addRival = async (role) =>
  addMatch(agency, role, await addCandidate(agency, { fullName: 'Rae Lim', email: newEmail() }));

async function addInterview(candidateFields) {
  const search = await addSearch(agency, candidateFields);
  const interview = await created(arrange(search.match));
  await agency.deliverMail();
  return { ...search, interview };
}

test.each([
  ['the role is closed', ({ role }) => put(`job-roles/${role.id}`, { status: 'closed' })],
  ['the role is completed', ({ role }) => put(`job-roles/${role.id}`, { status: 'complete' })],
  ['another is the last hire', async ({ role }) => hire(await addRival(role))],
  ['staff reject them', ({ match }) => put(`matches/${match.id}`, { status: 'reject' })],
  ['the client rejects them', ({ portal, path }) => portal.put(path, { status: 'reject' })],
  ['they leave the shortlist', ({ match }) => remove(`matches/${match.id}`)],
  ['they are deleted', ({ candidate }) => remove(`candidates/${candidate.id}`)],
  [
    'they are deleted in bulk',
    ({ candidate }) => post('candidates/bulk-delete', { ids: [candidate.id] }),
  ],
  ['the role is deleted', ({ role }) => remove(`job-roles/${role.id}`)],
  ['the client is deleted', ({ client }) => remove(`client-companies/${client.id}`)],
  [
    'the client is deleted in bulk',
    ({ client }) => post('client-companies/bulk-delete', { ids: [client.id] }),
  ],
  [
    'they are rejected, and all is deleted before the mail leaves',
    async ({ match, candidate, client }) => {
      await put(`matches/${match.id}`, { status: 'reject' });
      await remove(`candidates/${candidate.id}`);
      await remove(`client-companies/${client.id}`);
    },
  ],
])('both sides get one cancellation when %s', async (_, act) => {
  const search = await addInterview();
  await atOnce(2, () => act(search));
  expect([await methodsTo(search.client), await methodsTo(search.candidate)]).toEqual([
    ['REQUEST', 'CANCEL'],
    ['REQUEST', 'CANCEL'],
  ]);
  const filter = { id: [search.interview.id], status: 'confirmed' };
  expect(await agency.staff.list('/api/admin/interviews', filter)).toEqual([]);
});

test('staff can list the interviews that are ahead of a client', async () => {
  const { client, role, interview } = await addInterview();
  await remove(`interviews/${(await created(arrange(await addRival(role)))).id}`);
  const filter = { clientCompanyId: [client.id], isAhead: true };
  expect(await agency.staff.list('/api/admin/interviews', filter)).toMatchObject([
    { id: interview.id, matchStatus: 'interview_scheduled' },
  ]);
});

test('a pause, a refused deletion and their own hire leave an interview standing', async () => {
  const { role, match, candidate, interview } = await addInterview();
  await put(`job-roles/${role.id}`, { status: 'paused' });
  await created(hire(match));
  expect((await remove(`job-roles/${role.id}`)).status).toBe(409);
  expect(await methodsTo(candidate)).toEqual(['REQUEST']);
  expect((await put(`interviews/${interview.id}`, { place: 'Zoom' })).status).toBe(200);
});

test('a candidate is Interviewing until their last interview is cancelled', async () => {
  const { candidate, interview } = await addInterview();
  const { role } = await addSearch(agency);
  await created(arrange(await addMatch(agency, role, candidate)));
  const status = async () => (await read(`candidates/${candidate.id}`)).status;
  await remove(`interviews/${interview.id}`);
  expect(await status()).toBe('interviewing');
  await remove(`job-roles/${role.id}`);
  expect(await status()).toBe('available');
});

test.each([
  ['they are rejected', ({ match }) => put(`matches/${match.id}`, { status: 'reject' })],
  ['another is hired', async ({ role }) => hire(await addRival(role))],
  ['they leave the shortlist', ({ match }) => remove(`matches/${match.id}`)],
  ['the role is deleted', ({ role }) => remove(`job-roles/${role.id}`)],
])('after an interview, a candidate is Available again when %s', async (_, act) => {
  const search = await addInterview();
  await agency.db.query(`UPDATE interviews SET starts_at = '2020-01-01' WHERE id = $1`, [
    search.interview.id,
  ]);
  await act(search);
  expect((await read(`candidates/${search.candidate.id}`)).status).toBe('available');
  expect(await methodsTo(search.candidate)).toEqual(['REQUEST']);
});

test.each([
  ['unavailable', ({ candidate }) => put(`candidates/${candidate.id}`, { status: 'unavailable' })],
  ['interviewing', ({ match }) => put(`matches/${match.id}`, { status: 'hired' })],
])('a cancellation does not free someone who is spoken for: %s', async (status, act) => {
  const search = await addInterview();
  await act(search);
  await remove(`interviews/${search.interview.id}`);
  expect((await read(`candidates/${search.candidate.id}`)).status).toBe(status);
});

test('someone editing an interview that a colleague cancelled is told that', async () => {
  const { id, updatedAt } = (await addInterview()).interview;
  await remove(`interviews/${id}`);
  const { body } = await put(`interviews/${id}`, { place: 'Zoom', updatedAt });
  expect(body.message).toContain('was cancelled');
});

test('staff are asked to tell a candidate with no email whom the client rejects', async () => {
  const { portal, path } = await addInterview({ fullName: 'Una Vale', email: null });
  await portal.put(path, { status: 'reject' });
  const [alert] = await agency.staff.list('/api/alerts', { q: 'moved Una Vale' });
  expect(alert.message).toContain('tell them yourself');
});

test('the record that stays has the cancellation in its history', async () => {
  const { role, candidate } = await addInterview();
  await remove(`job-roles/${role.id}`);
  expect(JSON.stringify(await historyOf(agency, { candidateId: candidate.id }))).toContain(
    'Cancelled the interview with',
  );
});

test('erasing a candidate clears the client’s calendar without naming them', async () => {
  const { client, candidate } = await addInterview({ fullName: 'Ida Quenby' });
  await remove(`candidates/${candidate.id}/personal-data`);
  const [first, second] = await invitationsTo(agency, client.email);
  expect(second).toMatchObject({ METHOD: 'CANCEL', UID: first.UID });
  expect(JSON.stringify(await everyTable(agency.db))).not.toContain('Quenby');
});

test('an interview that is arranged as the role closes is refused or cancelled', async () => {
  for (let round = 0; round < 4; round++) {
    const { role, match } = await addSearch(agency);
    const answers = await Promise.all([
      arrange(match),
      put(`job-roles/${role.id}`, { status: 'closed' }),
    ]);
    expect([201, 409]).toContain(answers[0].status);
    const filter = { matchId: match.id, status: 'confirmed' };
    expect(await agency.staff.list('/api/admin/interviews', filter)).toEqual([]);
  }
});

describe('a filled role', () => {
  test('takes no interview, hire, advert or sharing until a place is added', async () => {
    const { role, match, portal, path } = await addSearch(agency);
    await portal.post(`${path}/interview`, { times: [inDays(agency, 2)] });
    await created(hire(await addRival(role)));
    const { toConfirm } = await read('today');
    expect(toConfirm.filter(({ matchId }) => matchId === match.id)).toEqual([]);

    const acts = [
      () => portal.post(`${path}/interview`, { times: [inDays(agency, 2)] }),
      () => arrange(match),
      () => put(`job-roles/${role.id}/advert`, { advert: 'Sell solar.' }),
      () => share(agency, role),
      () => put(`job-roles/${role.id}`, { status: 'active' }),
      () => portal.put(path, { status: 'hired' }),
      () => put(`matches/${match.id}`, { status: 'hired' }),
      () => hire(match),
    ];
    for (const act of acts)
      expect((await act()).body).toMatchObject({
        statusCode: 409,
        message: expect.stringContaining('filled'),
      });
    expect((await put(`job-roles/${role.id}`, { places: 2 })).body.status).toBe('active');
    for (const act of acts) expect((await act()).status).toBeLessThan(300);
    expect((await put(`job-roles/${role.id}`, { places: 1 })).body.errors.places).toContain(
      'has 2 hires',
    );
  });

  test('is what a role becomes when its last free place is taken away', async () => {
    const { role, candidate } = await addInterview();
    await put(`job-roles/${role.id}`, { places: 2 });
    await created(hire(await addRival(role)));
    expect(await methodsTo(candidate)).toEqual(['REQUEST']);
    expect((await put(`job-roles/${role.id}`, { places: 1 })).body.status).toBe('complete');
    expect(await methodsTo(candidate)).toEqual(['REQUEST', 'CANCEL']);
  });

  test('that was completed by hand takes a start date only for someone already hired', async () => {
    const { role, match } = await addSearch(agency);
    await put(`matches/${match.id}`, { status: 'hired' });
    await put(`job-roles/${role.id}`, { status: 'complete' });
    expect([(await hire(await addRival(role))).status, (await hire(match)).status]).toEqual([
      409, 201,
    ]);
  });
});
