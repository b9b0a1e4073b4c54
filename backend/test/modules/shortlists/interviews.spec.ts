import { DAY } from '../../../src/shared/dates.js';
import { useAgency } from '../../support/agency.js';
import { addSearch, inDays, invitationsTo } from '../../support/hiring.js';
import { addProposal, atOnce } from '../../support/records.js';

const agency = useAgency();

const interviewsOf = ({ id }) => agency.staff.list('/api/admin/interviews', { matchId: id });
const matchIn = async (portal) => (await portal.get('/api/portal')).body.roles[0].matches[0];
const arrange = async (match, startsAt) =>
  (await agency.staff.post('/api/admin/interviews', { matchId: match.id, startsAt })).body;
const compact = (time) => time.replace(/[-:]|\.000/g, '');

test('proposed, confirmed, moved and cancelled: both sides get one UID with a rising SEQUENCE', async () => {
  const { client, candidate, match, portal, path } = await addSearch(agency);
  const [first, second, third] = [2, 3, 4].map((days) => inDays(agency, days));
  const proposal = {
    times: [second, first],
    minutes: 45,
    place: 'Level 2, 1 Example St\nATTENDEE:x',
    message: 'Not for Sam',
  };
  await atOnce(2, () => portal.post(`${path}/interview`, proposal));
  const [{ id }, ...others] = await interviewsOf(match);
  expect([others, await invitationsTo(agency, candidate.email)]).toEqual([[], []]);
  expect(await matchIn(portal)).toMatchObject({
    status: 'book_interview',
    interview: { proposedTimes: [first, second] },
  });
  expect((await agency.staff.get('/api/admin/today')).body.toConfirm).toMatchObject([
    { id, message: 'Not for Sam' },
  ]);

  const change = async (body) => {
    await atOnce(2, () => agency.staff.put(`/api/admin/interviews/${id}`, body));
    await agency.deliverMail();
  };
  await change({ startsAt: second });
  await portal.post(`${path}/interview`, { times: [third], minutes: 90 });
  expect(await matchIn(portal)).toMatchObject({
    status: 'interview_scheduled',
    interview: { startsAt: second, minutes: 45, proposedTimes: [third] },
  });
  await change({ startsAt: third });
  await atOnce(2, () => agency.staff.delete(`/api/admin/interviews/${id}`));

  const [{ UID }] = await invitationsTo(agency, client.email);
  for (const address of [client.email, candidate.email]) {
    const common = {
      UID,
      ATTENDEE: expect.stringContaining(address),
      LOCATION: 'Level 2\\, 1 Example St ATTENDEE:x',
    };
    expect(await invitationsTo(agency, address)).toMatchObject([
      {
        ...common,
        METHOD: 'REQUEST',
        SEQUENCE: '0',
        DTSTART: compact(second),
        DTEND: compact(second.replace(':00:', ':45:')),
      },
      { ...common, METHOD: 'REQUEST', SEQUENCE: '1', DTSTART: compact(third) },
      { ...common, METHOD: 'CANCEL', SEQUENCE: '2', STATUS: 'CANCELLED' },
    ]);
  }
  expect(JSON.stringify(agency.mailbox.to(candidate.email))).not.toContain('Not for Sam');
  expect(await matchIn(portal)).toMatchObject({ status: 'matched', interview: null });
  expect((await agency.staff.put(`/api/admin/interviews/${id}`, { startsAt: first })).status).toBe(
    409,
  );
});

test.each([-1, 400])('a time %i days away is refused', async (days) => {
  const { match, portal, path } = await addSearch(agency);
  const time = inDays(agency, days);
  expect((await portal.post(`${path}/interview`, { times: [time] })).body.errors.times).toContain(
    'still to come',
  );
  expect((await arrange(match, time)).errors.startsAt).toContain('still to come');
  expect(await interviewsOf(match)).toEqual([]);
});

test('a rejection drops proposed times, and cancels a confirmed one', async () => {
  const { candidate, match, portal, path } = await addSearch(agency);
  await portal.post(`${path}/interview`, { times: [inDays(agency, 2)] });
  await portal.put(path, { status: 'reject' });
  expect(await interviewsOf(match)).toEqual([]);

  await arrange(match, inDays(agency, 2));
  await agency.deliverMail();
  await portal.put(path, { status: 'reject' });
  expect((await invitationsTo(agency, candidate.email))[1].METHOD).toBe('CANCEL');
});

test('the role keeps its signature and first interview, and a second round is a new event', async () => {
  const { client, role, candidate, match } = await addSearch(agency);
  const { token } = await addProposal(agency, { clientCompanyId: client.id, jobRoleId: role.id });
  const { signedAt } = (
    await agency.stranger.post(`/api/proposals/${token}/sign`, { signerName: 'Jo' })
  ).body;
  await agency.wait(DAY);
  const firstInterviewAt = inDays(agency, 1);
  await arrange(match, firstInterviewAt);
  await agency.wait(2 * DAY);
  await arrange(match, inDays(agency, 1));

  const { progress } = (await agency.staff.get(`/api/admin/job-roles/${role.id}`)).body;
  expect([progress.signedAt, progress.firstInterviewAt].map(Date.parse)).toEqual(
    [signedAt, firstInterviewAt].map(Date.parse),
  );
  expect((Date.parse(progress.firstBookedAt) - Date.parse(signedAt)) / DAY).toBeCloseTo(1);
  expect(new Set((await invitationsTo(agency, candidate.email)).map(({ UID }) => UID)).size).toBe(
    2,
  );
});

test('a withdrawn contact hears no more of an interview, which passes to one who has access', async () => {
  const { client, match } = await addSearch(agency);
  const path = `/api/admin/client-companies/${client.id}`;
  const arrange = (days) =>
    agency.staff.post('/api/admin/interviews', {
      matchId: match.id,
      startsAt: inDays(agency, days),
    });
  await arrange(2);
  await agency.staff.put(`${path}/portal-access`, { email: client.email, isWithdrawn: true });
  expect((await arrange(3)).body.message).toContain('restore one’s or add another');
  await agency.staff.post(`${path}/contacts`, {
    fullName: 'Lee Park',
    email: 'lee.park@example.com',
  });
  expect((await arrange(3)).body.contactName).toBe('Lee Park');
  expect(await invitationsTo(agency, client.email)).toHaveLength(1);
});
