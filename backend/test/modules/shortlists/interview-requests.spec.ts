import { InterviewRequests1798221600000 } from '../../../src/platform/database/migrations/1798221600000-interview-requests.js';
import { useAgency } from '../../support/agency.js';
import { subjectsTo } from '../../support/billing.js';
import { addSearch, inDays, invitationsTo } from '../../support/hiring.js';
import { atOnce, created } from '../../support/records.js';

const agency = useAgency();

const BOOKED = { minutes: 45, place: '1 Example Street' };

async function addBooked() {
  const search = await addSearch(agency);
  const startsAt = inDays(agency, 2);
  const { id } = await created(
    agency.staff.post('/api/admin/interviews', { matchId: search.match.id, startsAt, ...BOOKED }),
  );
  await agency.deliverMail();
  return { ...search, startsAt, url: `/api/admin/interviews/${id}` };
}

async function addRequest(days = 3) {
  const booked = await addBooked();
  const asked = inDays(agency, days);
  await booked.portal.post(`${booked.path}/interview`, {
    times: [asked],
    minutes: 60,
    place: 'Zoom',
  });
  return { ...booked, asked };
}

test.each([
  ['another time', 3],
  ['the same time', 2],
])('staff see a request for %s on Zoom, and the invitations carry it', async (_, days) => {
  const { client, candidate, url, asked } = await addRequest(days);
  expect((await agency.staff.get(url)).body).toMatchObject({
    ...BOOKED,
    proposedMinutes: 60,
    proposedPlace: 'Zoom',
  });
  expect((await agency.staff.put(url, { startsAt: asked })).body).toMatchObject({
    minutes: 60,
    place: 'Zoom',
    proposedPlace: null,
  });
  const DTEND = new Date(Date.parse(asked) + 3_600_000).toISOString().replace(/[-:]|\.000/g, '');
  for (const { email } of [client, candidate])
    expect((await invitationsTo(agency, email))[1]).toMatchObject({ LOCATION: 'Zoom', DTEND });
});

test('what staff type when they confirm comes before what was asked', async () => {
  const { url, asked } = await addRequest();
  expect((await agency.staff.put(url, { startsAt: asked, place: 'Teams' })).body).toMatchObject({
    minutes: 60,
    place: 'Teams',
  });
});

test.each([
  ['staff cancel the request', ({ url }) => agency.staff.delete(`${url}/request`), 1],
  ['staff confirm the booked time', ({ url, startsAt }) => agency.staff.put(url, { startsAt }), 1],
  ['the client cancels it', ({ portal, path }) => portal.delete(`${path}/interview/request`), 0],
])('the interview stands when %s', async (_, cancel, notices) => {
  const request = await addRequest();
  const { client, candidate, url, startsAt } = request;
  await atOnce(2, () => cancel(request));
  expect((await agency.staff.get(url)).body).toMatchObject({
    ...BOOKED,
    startsAt,
    status: 'confirmed',
    proposedTimes: [],
    proposedPlace: null,
  });
  expect(await subjectsTo(agency, client.email, /^Interview not moved/)).toHaveLength(notices);
  expect(await subjectsTo(agency, candidate.email, /^Interview/)).toHaveLength(1);
});

test.each([
  ['confirm it', ({ url, asked }) => agency.staff.put(url, { startsAt: asked })],
  ['keep the booked time', ({ url }) => agency.staff.delete(`${url}/request`)],
  ['call the interview off', ({ url }) => agency.staff.delete(url)],
  ['hire', ({ match }) => agency.staff.put(`/api/admin/matches/${match.id}`, { status: 'hired' })],
])('a request’s alert closes when staff %s, and no other does', async (_, answer) => {
  const filter = { alertType: 'interview_requested', isDismissed: false };
  const open = () => agency.staff.list('/api/alerts', filter);
  await addRequest();
  const others = await open();
  const request = await addRequest();
  expect(await open()).toHaveLength(others.length + 1);
  await answer(request);
  expect((await open()).map(({ id }) => id)).toEqual(others.map(({ id }) => id));
});

test('a rejected candidate stays rejected when the place of their interview changes', async () => {
  const { match, url } = await addBooked();
  // Stored data can hold an interview that outlived a rejection.
  await agency.db.query(`UPDATE matches SET status = 'reject' WHERE id = $1`, [match.id]);
  expect((await agency.staff.put(url, { place: 'Zoom' })).body.place).toBe('Zoom');
  expect((await agency.staff.get(`/api/admin/matches/${match.id}`)).body.status).toBe('reject');
});

test('an upgrade recovers the length and place of a waiting request from its history', async () => {
  const { url } = await addRequest();
  const runner = agency.db.dataSource.createQueryRunner();
  await runner.query(`ALTER TABLE interviews DROP proposed_minutes, DROP proposed_place;
    ALTER TABLE placements DROP fee_waived_at`);
  await new InterviewRequests1798221600000().up(runner).finally(() => runner.release());
  expect((await agency.staff.get(url)).body).toMatchObject({
    proposedMinutes: 60,
    proposedPlace: 'Zoom',
  });
});
