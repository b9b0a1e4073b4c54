import { InterviewMailsTask } from '../../src/modules/shortlists/interviews/interview-mails.task.js';
import { addDays, calendarDate, DAY, MINUTE } from '../../src/shared/dates.js';
import { useAgency } from '../support/agency.js';
import { addUnsignedRole, goTo, setUpBilling } from '../support/billing.js';
import {
  addInvited,
  addOpenRole,
  addPresented,
  hoursAfter,
  interviewPathOf,
  mailsTo,
  planOf,
} from '../support/booking.js';
import { calendarOf, useCalendarService } from '../support/calendars.js';
import { inDays, invitationsTo } from '../support/hiring.js';
import { atOnce, everyTable, newEmail } from '../support/records.js';

const agency = useAgency({ ALLOW_PRIVATE_URLS: 'true' });
const calendars = useCalendarService();
beforeAll(() => setUpBilling(agency));

const book = (link, startsAt, others = {}) =>
  agency.stranger.put(`${link}/time`, { startsAt, ...others });
const pageAt = async (link) => (await agency.stranger.get(link)).body;
const subjectsTo = async (address) =>
  (await mailsTo(agency, address)).map(({ subject }) => subject);
const matchOf = async ({ match }) =>
  (await agency.staff.get(`/api/admin/matches/${match.id}`)).body;
const applicationOf = async ({ match: { candidateId } }) =>
  (await agency.staff.list('/api/admin/applications', { candidateId, hasApplied: false }))[0];
const stageOf = async (presented) => (await applicationOf(presented)).stage;
const arrange = ({ match }, startsAt, others = {}) =>
  agency.staff.post('/api/admin/interviews', { matchId: match.id, startsAt, ...others });
const runMails = () => agency.app.get(InterviewMailsTask).run();
const nextMonth = () => addDays(calendarDate(agency.clock.now(), 'UTC'), 30);

describe('booking', () => {
  test('the portal knows the brief’s length, for times proposed by hand', async () => {
    const { portal } = await addOpenRole(agency, { minutes: 45 });
    expect((await portal.get('/api/portal')).body.roles[0].interviewMinutes).toBe(45);
  });

  test('a yes sends the open times, and booking puts one event in both calendars, each in their own zone', async () => {
    const search = await addOpenRole(agency);
    const { link, candidate } = await addInvited(agency, search);
    expect(await pageAt(link)).toMatchObject({
      side: 'candidate',
      isInvited: true,
      slots: search.hours,
    });

    const answers = await atOnce(2, () =>
      book(link, search.hours[1], { timeZone: 'Australia/Brisbane' }),
    );
    expect(answers.map(({ status }) => status)).toEqual([200, 200]);
    const [[theirs, ...extra], [hosts]] = [
      await invitationsTo(agency, candidate.email),
      await invitationsTo(agency, search.client.email),
    ];
    expect([theirs.UID, theirs.LOCATION, extra]).toEqual([
      hosts.UID,
      '12 Example Road\\, Perth',
      [],
    ]);
    expect((await mailsTo(agency, candidate.email)).at(-1).text).toContain('AEST');
    expect((await mailsTo(agency, search.client.email)).at(-1).text).toContain('AWST');
  });

  test('two candidates racing for one time get one booking, on one role or on two with one interviewer', async () => {
    const search = await addOpenRole(agency);
    const other = await addUnsignedRole(agency, { clientCompanyId: search.client.id });
    await search.portal.put(`/api/portal/roles/${other.id}/brief`, {
      interviews: planOf(agency, search.client, { openHours: search.hours }),
    });
    for (const [startsAt, roles] of [
      [search.hours[0], [search.role, search.role]],
      [search.hours[1], [search.role, other]],
    ]) {
      const rivals = [];
      for (const role of roles) rivals.push(await addInvited(agency, { ...search, role }));
      const answers = await atOnce(2, (at) => book(rivals[at].link, startsAt));
      expect(answers.map(({ status }) => status).sort()).toEqual([200, 409]);
      const loser = answers.findIndex(({ status }) => status === 409);
      expect(answers[loser].body.message).toBe(
        'That time is no longer free. Please choose another.',
      );
      expect((await pageAt(rivals[loser].link)).slots).not.toContain(startsAt);
    }
    expect(
      await agency.staff.list('/api/admin/interviews', { clientCompanyId: search.client.id }),
    ).toHaveLength(2);
  });

  test('a candidate is not offered a time at which they meet another client', async () => {
    const one = await addOpenRole(agency);
    const two = await addOpenRole(agency, { openHours: one.hours });
    const first = await addInvited(agency, one);
    await book(first.link, one.hours[0]);
    const second = await addInvited(agency, two, first.candidate);
    expect((await pageAt(second.link)).slots).toEqual(one.hours.slice(1));
  });

  test('a Perth interviewer’s busy hour and busy day are not offered, and cannot be booked', async () => {
    const [first, second] = [3, 4].map((days) => inDays(agency, days).slice(0, 10));
    // 7 am in Perth is the day before in UTC, and 10 pm is the day after in Melbourne.
    const openHours = [`${first}T09`, `${first}T10`, `${first}T22`, `${second}T07`].map((hour) =>
      new Date(`${hour}:00+08:00`).toISOString(),
    );
    const search = await addOpenRole(agency, { openHours });
    const compact = (date) => date.replaceAll('-', '');
    const { address } = calendars.publish(
      calendarOf(
        ['UID:hour', `DTSTART;TZID=Australia/Perth:${compact(first)}T093000`, 'DURATION:PT30M'],
        ['UID:day', `DTSTART;VALUE=DATE:${compact(second)}`, 'TRANSP:OPAQUE'],
      ),
    );
    await search.portal.put('/api/portal/calendar', { address, timeZone: 'Australia/Perth' });
    const { link } = await addInvited(agency, search);
    expect([(await pageAt(link)).slots, (await book(link, openHours[0])).status]).toEqual([
      openHours.slice(1, 3),
      409,
    ]);
  });

  test('either side moves or cancels it, as one event with a rising sequence', async () => {
    const search = await addOpenRole(agency);
    const { link, candidate } = await addInvited(agency, search);
    await book(link, search.hours[0]);
    const hostsLink = await interviewPathOf(agency, search.client.email);
    await book(hostsLink, search.hours[1]);
    await book(link, search.hours[2]);
    await agency.stranger.post(`${link}/cancel`, { message: 'I am ill' });
    const sent = await invitationsTo(agency, candidate.email);
    expect(sent.map(({ SEQUENCE, METHOD }) => SEQUENCE + METHOD)).toEqual([
      '0REQUEST',
      '1REQUEST',
      '2REQUEST',
      '3CANCEL',
    ]);
    expect(new Set(sent.map(({ UID }) => UID)).size).toBe(1);

    expect((await book(hostsLink, search.hours[0])).status).toBe(409);
    expect((await book(link, search.hours[0])).status).toBe(200);
    await agency.stranger.post(`${hostsLink}/cancel`, {});
    expect((await book(link, search.hours[0])).status).toBe(409);
  });

  test('a yes with no times waits for some, and so does a candidate whom none suits', async () => {
    const { role, client, portal, hours } = await addOpenRole(agency, null);
    const { candidate, path } = await addPresented(agency, role);
    await portal.put(path, { status: 'book_interview' });
    expect(await subjectsTo(candidate.email)).toEqual([]);
    const offer = (openHours) =>
      portal.put(`/api/portal/roles/${role.id}/brief`, {
        interviews: planOf(agency, client, { openHours }),
      });
    await offer(hours.slice(0, 1));
    await offer(hours.slice(0, 2));
    expect(await subjectsTo(candidate.email)).toHaveLength(1);

    const link = await interviewPathOf(agency, candidate.email);
    await atOnce(2, () => agency.stranger.post(`${link}/more-times`, {}));
    expect(
      (await subjectsTo(client.email)).filter((one) => one.includes('needs more times')),
    ).toHaveLength(1);
    await offer(hours);
    expect(await subjectsTo(candidate.email)).toHaveLength(2);
  });

  test('someone who is booked, and asks for other times, is told once when there are some', async () => {
    const search = await addOpenRole(agency, { openHours: [inDays(agency, 3)] });
    const invited = await addInvited(agency, search);
    await book(invited.link, search.hours[0]);
    await agency.stranger.post(`${invited.link}/more-times`, {});
    for (const days of [4, 5])
      await search.portal.put(`/api/portal/roles/${search.role.id}/brief`, {
        interviews: planOf(agency, search.client, { openHours: [inDays(agency, days)] }),
      });
    expect(
      (await subjectsTo(invited.candidate.email)).filter((one) => one.startsWith('More times')),
    ).toHaveLength(1);
    expect(await pageAt(invited.link)).toMatchObject({
      hasAskedForTimes: false,
      interview: { startsAt: search.hours[0] },
    });
  });

  test('reopening a role revives no invitation, and a closed one takes no reply', async () => {
    const search = await addOpenRole(agency);
    const { link, match } = await addInvited(agency, search);
    const setStatus = (status) =>
      agency.staff.put(`/api/admin/job-roles/${search.role.id}`, { status });
    await setStatus('closed');
    const reply = await agency.staff.post(`/api/admin/matches/${match.id}/notes`, {
      content: 'Hello',
    });
    await setStatus('active');
    expect([reply.status, (await book(link, search.hours[0])).status]).toEqual([409, 409]);
  });

  test('a client who allows it has candidates invited as they are presented', async () => {
    const { role, hours } = await addOpenRole(agency, { booksAtOnce: true });
    const presented = await addPresented(agency, role);
    expect(
      (await book(await interviewPathOf(agency, presented.candidate.email), hours[0])).status,
    ).toBe(200);
    expect(await stageOf(presented)).toBe('interviewing');
  });

  test('an interviewer with no access gets nothing, and the first contact is invited instead', async () => {
    const outsider = newEmail();
    const search = await addOpenRole(agency, { interviewerEmail: outsider });
    await book((await addInvited(agency, search)).link, search.hours[0]);
    expect([
      await mailsTo(agency, outsider),
      (await invitationsTo(agency, search.client.email)).length,
    ]).toEqual([[], 1]);
  });

  test('a link stops booking once they are rejected, and dies with a changed address or withdrawn access', async () => {
    const search = await addOpenRole(agency);
    const [rejected, kept] = [await addInvited(agency, search), await addInvited(agency, search)];
    await search.portal.put(rejected.path, { status: 'reject' });
    expect((await book(rejected.link, search.hours[0])).status).toBe(409);

    await book(kept.link, search.hours[0]);
    const hostsLink = await interviewPathOf(agency, search.client.email);
    await agency.staff.put(`/api/admin/candidates/${kept.candidate.id}`, { email: newEmail() });
    for (const isWithdrawn of [true, false])
      await agency.staff.put(`/api/admin/client-companies/${search.client.id}/portal-access`, {
        email: search.client.email,
        isWithdrawn,
      });
    expect([
      (await agency.stranger.get(kept.link)).status,
      (await agency.stranger.get(hostsLink)).status,
    ]).toEqual([404, 404]);
  });

  test('opening either link changes nothing, and neither can act for the other side', async () => {
    const search = await addOpenRole(agency);
    const { link } = await addInvited(agency, search);
    await book(link, search.hours[0]);
    const hostsLink = await interviewPathOf(agency, search.client.email);
    const before = await everyTable(agency.db);
    for (const one of [link, hostsLink]) {
      expect((await agency.stranger.get(one)).status).toBe(200);
      expect((await agency.stranger.get(one.replace('/api/interviews', '/interview'))).status).toBe(
        200,
      );
    }
    expect(await everyTable(agency.db)).toEqual(before);
    const refused = [
      await agency.stranger.post(`${link}/offer`, { salary: 900_000, startDate: nextMonth() }),
      await agency.stranger.put(`${link}/verdict`, { verdict: 'yes' }),
      await agency.stranger.post(`${hostsLink}/offer/answer`, { offerId: 1, isAccepted: true }),
    ];
    expect(refused.map(({ status }) => status)).toEqual([403, 403, 403]);
  });
});

describe('overlaps', () => {
  test('staff are refused for a busy interviewer or candidate, unless they allow it', async () => {
    const [one, two] = [await addOpenRole(agency), await addOpenRole(agency)];
    const [first, second] = [
      await addPresented(agency, one.role),
      await addPresented(agency, one.role),
    ];
    const elsewhere = await addPresented(agency, two.role, first.candidate);
    const startsAt = inDays(agency, 5);
    await arrange(first, startsAt);
    const refused = [
      await arrange(second, hoursAfter(startsAt, 0.5)),
      await arrange(elsewhere, hoursAfter(startsAt, -0.5)),
    ];
    expect(refused.map(({ status, body }) => [status, body.message])).toEqual([
      [409, 'Jo Citizen has another interview at that time'],
      [409, `${first.candidate.fullName} has another interview at that time`],
    ]);
    expect((await arrange(elsewhere, hoursAfter(startsAt, 1))).status).toBe(201);

    const { body: allowed } = await arrange(second, startsAt, { allowOverlap: true });
    const change = (body) => agency.staff.put(`/api/admin/interviews/${allowed.id}`, body);
    expect([
      (await change({ place: 'Zoom' })).status,
      (await change({ minutes: 45 })).status,
    ]).toEqual([200, 409]);
  });

  test('the database itself refuses one, and keeps those that a merge brings together', async () => {
    const [one, two] = [await addOpenRole(agency), await addOpenRole(agency)];
    const [first, second] = [
      await addPresented(agency, one.role),
      await addPresented(agency, two.role),
    ];
    const startsAt = inDays(agency, 6);
    const { id } = (await arrange(first, startsAt)).body;
    await arrange(second, startsAt);
    const copy = `INSERT INTO interviews (created_at, updated_at, match_id, starts_at, minutes, contact_name, contact_email, uid)
      SELECT created_at, updated_at, match_id, starts_at, minutes, contact_name, contact_email, 'copy' FROM interviews WHERE id = $1`;
    await expect(agency.db.query(copy, [id])).rejects.toMatchObject({ code: '23P01' });

    const merged = await agency.staff.post(`/api/admin/candidates/${first.candidate.id}/merge`, {
      otherId: second.candidate.id,
    });
    expect(merged.status).toBe(200);
    expect(
      await agency.staff.list('/api/admin/interviews', {
        candidateId: first.candidate.id,
        status: 'confirmed',
      }),
    ).toHaveLength(2);
  });
});

describe('afterwards', () => {
  /** An interview that has just ended, with both links. */
  async function addHeld(plan = {}) {
    const search = await addOpenRole(agency, plan);
    const invited = await addInvited(agency, search);
    await book(invited.link, search.hours[0]);
    await goTo(agency, hoursAfter(search.hours[0], 1));
    return { ...search, ...invited, hostsLink: await interviewPathOf(agency, search.client.email) };
  }
  const judge = ({ hostsLink }, body) => agency.stranger.put(`${hostsLink}/verdict`, body);
  const offer = ({ hostsLink }, others = {}) =>
    agency.stranger.post(`${hostsLink}/offer`, {
      salary: 80_000,
      startDate: nextMonth(),
      ...others,
    });
  const answer = ({ link }, { offer: { id: offerId } }, isAccepted) =>
    agency.stranger.post(`${link}/offer/answer`, { offerId, isAccepted });

  test('both are reminded once, and the client is then asked for a verdict once', async () => {
    const search = await addOpenRole(agency);
    const { link, candidate, match } = await addInvited(agency, search);
    await book(link, search.hours[0]);
    const early = await agency.stranger.put(
      `${await interviewPathOf(agency, search.client.email)}/verdict`,
      { verdict: 'yes' },
    );
    expect(early.status).toBe(409);
    for (const hours of [-23, -22, 1, 2]) {
      await goTo(agency, hoursAfter(search.hours[0], hours));
      await runMails();
    }
    const kinds = async (address) =>
      (await subjectsTo(address)).flatMap((one) => /reminder|How did it go/.exec(one) ?? []);
    expect([await kinds(candidate.email), await kinds(search.client.email)]).toEqual([
      ['reminder'],
      ['reminder', 'How did it go'],
    ]);
    expect(
      (await agency.staff.get('/api/admin/today')).body.awaitingVerdict.map(
        ({ matchId }) => matchId,
      ),
    ).toContain(match.id);
  });

  test('a no rejects, takes a reason afterwards, and can be put right; the candidate sees none of it', async () => {
    const held = await addHeld();
    await judge(held, { verdict: 'no' });
    await judge(held, { verdict: 'no', reason: 'pay', comment: 'Wants 120' });
    expect(await matchOf(held)).toMatchObject({
      status: 'reject',
      rejectionReason: 'Pay is too far apart: Wants 120',
    });
    expect(await pageAt(held.link)).toMatchObject({
      interview: { verdict: null },
      hasReason: false,
    });
    await judge(held, { verdict: 'no_show' });
    expect([(await matchOf(held)).rejectionReason, await stageOf(held)]).toEqual([
      null,
      'interviewing',
    ]);
  });

  test('meeting again sends the times that are left, for a new event', async () => {
    const later = inDays(agency, 5);
    const held = await addHeld({ openHours: [inDays(agency, 3), later] });
    await atOnce(2, () => judge(held, { verdict: 'again' }));
    expect(
      (await subjectsTo(held.candidate.email)).filter((one) => one.startsWith('Pick a time')),
    ).toHaveLength(2);
    await book(held.link, later);
    expect(
      new Set((await invitationsTo(agency, held.candidate.email)).map(({ UID }) => UID)).size,
    ).toBe(2);
  });

  test('a client who cancels the second interview can ask for it again', async () => {
    const later = inDays(agency, 5);
    const held = await addHeld({ openHours: [inDays(agency, 3), later] });
    await judge(held, { verdict: 'again' });
    await book(held.link, later);
    await agency.stranger.post(`${held.hostsLink}/cancel`, {});
    expect((await pageAt(held.link)).isInvited).toBe(false);
    expect((await judge(held, { verdict: 'again' })).body.isInvited).toBe(true);
  });

  test('one that has begun cannot be cancelled, though a later one can be, twice', async () => {
    const later = inDays(agency, 5);
    const held = await addHeld({ openHours: [inDays(agency, 3), later] });
    const cancel = async () => (await agency.stranger.post(`${held.link}/cancel`, {})).status;
    expect(await cancel()).toBe(409);
    await judge(held, { verdict: 'again' });
    await book(held.link, later);
    expect([await cancel(), await cancel()]).toEqual([200, 200]);
  });

  test('someone with two offers can accept only one, which their page forgets if they never start', async () => {
    const held = await addHeld();
    const other = await addOpenRole(agency);
    const { path } = await addPresented(agency, other.role, held.candidate);
    const first = (await offer(held)).body;
    // Mail sent together can arrive in either order.
    await agency.deliverMail();
    await other.portal.post(`${path}/offer`, { salary: 70_000, startDate: nextMonth() });
    const link = await interviewPathOf(agency, held.candidate.email);
    await answer(held, first, true);
    expect((await answer({ link }, await pageAt(link), true)).body.message).toContain(
      'another job',
    );

    const [{ id }] = await agency.staff.list('/api/admin/placements', { jobRoleId: held.role.id });
    await agency.staff.post(`/api/admin/placements/${id}/withdraw`, {});
    expect((await pageAt(held.link)).offer).toBeNull();
  });

  test('a candidate is told when their offer goes with its entry, role or client', async () => {
    for (const pathOf of [
      ({ id }) => `matches/${id}`,
      (_, { id }) => `job-roles/${id}`,
      (_, { clientCompanyId }) => `client-companies/${clientCompanyId}`,
    ]) {
      const role = await addUnsignedRole(agency);
      const { match, candidate } = await addPresented(agency, role);
      await agency.staff.post(`/api/admin/matches/${match.id}/offer`, {
        salary: 70_000,
        startDate: nextMonth(),
      });
      await agency.deliverMail();
      expect((await agency.staff.delete(`/api/admin/${pathOf(match, role)}`)).status).toBe(200);
      expect((await subjectsTo(candidate.email)).at(-1)).toContain('has been withdrawn');
    }
  });

  test('an accepted offer makes one placement, and only the offer that they read can be accepted', async () => {
    const held = await addHeld();
    const first = (await offer(held)).body;
    const [{ body: second }] = await atOnce(2, () => offer(held, { salary: 85_000 }));
    expect([await stageOf(held), (await answer(held, first, true)).status]).toEqual(['offer', 409]);
    expect(
      (await subjectsTo(held.candidate.email)).filter((one) => one.startsWith('An offer')),
    ).toHaveLength(2);

    const answers = await atOnce(2, () => answer(held, second, true));
    expect(answers.map(({ body }) => body.offer.status)).toEqual(['accepted', 'accepted']);
    expect(
      await agency.staff.list('/api/admin/placements', { jobRoleId: held.role.id }),
    ).toMatchObject([{ startDate: second.offer.startDate, feeCents: 3500_00 }]);
    expect(
      (await subjectsTo(held.client.email)).filter((one) => one.includes('has accepted')),
    ).toHaveLength(1);
    expect([await stageOf(held), (await answer(held, second, false)).status]).toEqual([
      'hired',
      409,
    ]);
  });

  test('one place takes one offer at a time, and a declined one makes room', async () => {
    const held = await addHeld();
    const other = await addPresented(agency, held.role);
    const toOther = () =>
      held.portal.post(`${other.path}/offer`, { salary: 70_000, startDate: nextMonth() });
    const made = (await offer(held)).body;
    expect((await toOther()).status).toBe(409);
    await answer(held, made, false);
    expect([await stageOf(held), (await toOther()).status]).toEqual(['interviewing', 200]);

    await agency.staff.put(`/api/admin/job-roles/${held.role.id}`, { status: 'closed' });
    expect((await matchOf(other)).offer.status).toBe('withdrawn');
    expect((await subjectsTo(other.candidate.email)).join()).toContain('has been withdrawn');
  });

  test('an offer lapses with its first day, and with no signed fee staff confirm the start', async () => {
    const role = await addUnsignedRole(agency);
    const presented = await addPresented(agency, role);
    const make = async (startDate) =>
      (
        await agency.staff.post(`/api/admin/matches/${presented.match.id}/offer`, {
          salary: '$80k',
          startDate,
        })
      ).body;
    const soon = await make(addDays(calendarDate(agency.clock.now(), 'UTC'), 2));
    const link = await interviewPathOf(agency, presented.candidate.email);
    await agency.wait(4 * DAY);
    expect((await answer({ link }, soon, true)).body.message).toContain('has passed');
    await answer({ link }, await make(nextMonth()), true);
    expect(await matchOf(presented)).toMatchObject({ status: 'hired', awaitsStartDate: true });

    const { match } = await addPresented(agency, role);
    const spare = await agency.staff.post(`/api/admin/matches/${match.id}/offer`, {
      salary: 70_000,
      startDate: nextMonth(),
    });
    expect(spare.status).toBe(409);
  });

  test('someone who has withdrawn gets no invitation and no offer, and the client cannot bring them back', async () => {
    const { role, portal } = await addOpenRole(agency);
    const { candidate, match, path } = await addPresented(agency, role);
    const { id } = await applicationOf({ match });
    await agency.staff.put(`/api/admin/applications/${id}`, { stage: 'withdrawn' });
    expect(
      (await portal.post(`${path}/offer`, { salary: 70_000, startDate: nextMonth() })).status,
    ).toBe(409);
    const refused = [
      await portal.put(path, { status: 'book_interview' }),
      await portal.put(path, { status: 'matched' }),
      await portal.post(`${path}/interview`, { times: [inDays(agency, 2)] }),
    ];
    expect(refused.map(({ status }) => status)).toEqual([409, 409, 409]);
    expect([await stageOf({ match }), await subjectsTo(candidate.email)]).toEqual([
      'withdrawn',
      [],
    ]);
  });
});

describe('the portal', () => {
  test('a note waits on Today until it is answered, and one that came meanwhile still waits', async () => {
    const { role, client, portal } = await addOpenRole(agency);
    const { match, path } = await addPresented(agency, role);
    const isWaiting = async () =>
      (await agency.staff.get('/api/admin/today')).body.clientNotes.some(
        ({ id }) => id === match.id,
      );
    await portal.post(`${path}/notes`, { content: 'Has she sold batteries?' });
    const seenNoteId = (await matchOf({ match })).notes[0].id;
    await portal.post(`${path}/notes`, { content: 'And can she drive?' });
    const reply = (body) => agency.staff.post(`/api/admin/matches/${match.id}/notes`, body);
    await atOnce(2, () => reply({ content: 'Yes, <b>for two years</b>.', seenNoteId }));
    expect(await isWaiting()).toBe(true);
    agency.clock.advance(MINUTE);
    await reply({ content: 'She can.' });
    expect(await isWaiting()).toBe(false);

    const { notes } = (await portal.get(`/api/portal?role=${role.id}`)).body.roles[0].matches[0];
    expect(notes.map(({ isFromAgency }) => isFromAgency)).toEqual([false, false, true, true]);
    const mails = (await mailsTo(agency, client.email)).filter(({ subject }) =>
      subject.startsWith('About'),
    );
    expect(mails.map(({ html }) => html.includes('&lt;b&gt;for two years')).sort()).toEqual([
      false,
      true,
    ]);
  });

  test('an action on one role returns only that role, and never another client’s', async () => {
    const [{ role, client, portal }, stranger] = [
      await addOpenRole(agency),
      await addOpenRole(agency),
    ];
    const { path } = await addPresented(agency, role);
    for (let more = 0; more < 21; more++)
      await addUnsignedRole(agency, { clientCompanyId: client.id });
    const { body } = await portal.post(`${path}/view?role=${role.id}`);
    expect([body.roles.map(({ id }) => id), body.stats.totalRoles, body.agreements]).toEqual([
      [role.id],
      22,
      [],
    ]);
    expect((await portal.get(`/api/portal?role=${stranger.role.id}`)).body.roles).toEqual([]);
    expect((await portal.get(`/api/portal/roles/${stranger.role.id}/brief`)).status).toBe(404);
    const pages = [
      (await portal.get('/api/portal/roles')).body,
      (await portal.get('/api/portal/roles?offset=20')).body,
    ];
    expect([pages[0].roles[0].id, ...pages.map(({ roles }) => roles.length)]).toEqual([
      role.id,
      20,
      2,
    ]);
  });
});
