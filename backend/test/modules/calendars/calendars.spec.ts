import { CalendarReadingTask } from '../../../src/modules/calendars/calendar-reading.task.js';
import { BusyTimes } from '../../../src/modules/calendars/busy-times.js';
import { ScreenRemindersTask } from '../../../src/modules/phone-screens/booking/screen-reminders.task.js';
import { MINUTE } from '../../../src/shared/dates.js';
import { wallTime } from '../../../src/shared/wall-time.js';
import { OWNER, useAgency } from '../../support/agency.js';
import { callPathOf, goTo, subjectsTo } from '../../support/billing.js';
import { calendarOf, useCalendarService } from '../../support/calendars.js';
import { invitationsTo, signInToPortal } from '../../support/hiring.js';
import {
  addCandidate,
  addClient,
  addLead,
  addRole,
  atOnce,
  created,
  enquiry,
  everyTable,
  leadsOf,
  newEmail,
} from '../../support/records.js';

const agency = useAgency({ ALLOW_PRIVATE_URLS: 'true', TRUST_PROXY: '1' });
const service = useCalendarService();

const OWN_CALENDAR = '/api/admin/profile/calendar';
const OWN_HOURS = '/api/admin/profile/hours';
const [MELBOURNE, PERTH] = ['Australia/Melbourne', 'Australia/Perth'];

// A Monday morning, with only the owner on the staff.
beforeEach(async () => {
  await agency.db.query(`DELETE FROM bookings; DELETE FROM screen_bookings;
    DELETE FROM linked_calendars;
    UPDATE staff SET hours = NULL, takes_sales_calls = true, is_active = (id = 1)`);
  await goTo(agency, '2027-02-01T08:00+11:00');
});

const tuesday = (time) => new Date(`2027-02-02T${time}+11:00`).toISOString();
const onTuesday = (time) => [`DTSTART;TZID=${MELBOURNE}:20270202T${time}00`, 'DURATION:PT1H'];

let serial = 0;
const colleague = () => agency.addStaff(`Mia${++serial}`, 'Tran', 'recruiter');

async function visit(fields) {
  const caller = agency.stranger.with({ 'x-forwarded-for': `10.0.${++serial}.1` });
  const body = enquiry(fields);
  const path = callPathOf((await caller.post('/api/contact', body)).body.bookingUrl);
  const [{ id: leadId }] = await leadsOf(agency, body.email);
  return {
    email: body.email,
    assign: (assignedTo) => agency.staff.put(`/api/leads/${leadId}`, { assignedTo }),
    slots: async () => (await caller.get(path)).body.slots.hiring,
    book: (time) => caller.put(path, { kind: 'hiring', startsAt: tuesday(time) }),
    cancel: () => caller.delete(path),
    call: async () => (await agency.staff.list('/api/admin/bookings', { leadId }))[0],
  };
}

async function readAgain() {
  agency.clock.advance(10 * MINUTE);
  await agency.app.get(CalendarReadingTask).run();
  await agency.staff.get('/api/admin/profile');
}

const eventsFor = async (email, uid) =>
  (await invitationsTo(agency, email))
    .filter(({ UID }) => UID === uid)
    .sort((a, b) => a.SEQUENCE - b.SEQUENCE)
    .map(({ METHOD, SEQUENCE }) => `${METHOD} ${SEQUENCE}`);

const uidFor = async (email) => (await invitationsTo(agency, email))[0].UID;

async function perthClient(page) {
  const client = await addClient(agency);
  const portal = await signInToPortal(agency, client);
  const feed = service.publish(page);
  const body = { address: feed.address, timeZone: PERTH };
  expect((await portal.put('/api/portal/calendar', body)).status).toBe(200);
  const owner = { clientCompanyId: client.id, email: client.email };
  return { client, portal, feed, owner };
}

async function busyIn(zone, owner) {
  const [from, until] = [agency.clock.now(), new Date('2027-04-13T00:00Z')];
  const spans = await agency.app.get(BusyTimes).of(agency.db, owner, from, until);
  const local = (time) => wallTime(time, zone).slice(5);
  return spans.map(({ startsAt, endsAt }) => `${local(startsAt)} ${local(endsAt)}`);
}

describe('busy times, for a client in Perth and an agency in Melbourne', () => {
  test('Mondays are blocked, but for one that was cancelled and one that was moved', async () => {
    const at = (time) => `TZID=${PERTH}:${time}`;
    const page = calendarOf(
      [
        'UID:weekly',
        `DTSTART;${at('20270104T100000')}`,
        `DTEND;${at('20270104T110000')}`,
        'RRULE:FREQ=WEEKLY;BYDAY=MO',
        `EXDATE;${at('20270208T100000')}`,
      ],
      [
        'UID:weekly',
        `RECURRENCE-ID;${at('20270215T100000')}`,
        `DTSTART;${at('20270211T130000')}`,
        `DTEND;${at('20270211T140000')}`,
      ],
    );
    const { owner } = await perthClient(page);
    expect((await busyIn(PERTH, owner)).slice(0, 3)).toEqual([
      '02-01T10:00 02-01T11:00',
      '02-11T13:00 02-11T14:00',
      '02-22T10:00 02-22T11:00',
    ]);

    await agency.staff.put(OWN_CALENDAR, { address: service.publish(page).address });
    const offered = (await (await visit()).slots()).map((slot) => wallTime(slot, MELBOURNE));
    const times = [
      '01T12:45',
      '01T13:00',
      '01T13:45',
      '01T14:00',
      '08T13:00',
      '15T13:00',
      '11T16:00',
    ];
    expect(times.filter((time) => !offered.includes(`2027-02-${time}`))).toEqual([
      '01T13:00',
      '01T13:45',
      '11T16:00',
    ]);
  });

  test('an all-day event blocks its owner’s local day, unless it is marked free', async () => {
    const page = calendarOf(
      ['DTSTART;VALUE=DATE:20270202', 'DTEND;VALUE=DATE:20270203', 'TRANSP:TRANSPARENT'],
      ['DTSTART;VALUE=DATE:20270204', 'DTEND;VALUE=DATE:20270205', 'TRANSP:OPAQUE'],
    );
    const { owner } = await perthClient(page);
    await agency.staff.put(OWN_CALENDAR, { address: service.publish(page).address });
    expect(await busyIn(MELBOURNE, owner)).toEqual(['02-04T03:00 02-05T03:00']);
    expect(await busyIn(MELBOURNE, { staffId: 1 })).toEqual(['02-04T00:00 02-05T00:00']);
  });

  test('AUS Eastern Standard Time keeps its wall-clock time as daylight saving ends', async () => {
    const { owner } = await perthClient(
      calendarOf([
        'DTSTART;TZID=AUS Eastern Standard Time:20270329T140000',
        'DTEND;TZID=AUS Eastern Standard Time:20270329T150000',
        'RRULE:FREQ=WEEKLY;COUNT=2',
      ]),
    );
    expect(await busyIn(MELBOURNE, owner)).toEqual([
      '03-29T14:00 03-29T15:00',
      '04-05T14:00 04-05T15:00',
    ]);
    expect(await busyIn(PERTH, owner)).toEqual([
      '03-29T11:00 03-29T12:00',
      '04-05T12:00 04-05T13:00',
    ]);
  });

  test('when an address stops answering, the times stand and its owner is told once', async () => {
    const page = calendarOf(onTuesday('1000'));
    const { client, portal, feed, owner } = await perthClient(page);
    await agency.staff.put(OWN_CALENDAR, { address: feed.address });
    const told = async () => [
      (await subjectsTo(agency, client.email, /calendar/)).length,
      (await subjectsTo(agency, OWNER.email, /calendar has stopped/)).length,
    ];
    feed.change((response) => response.destroy());
    await readAgain();
    expect(await told()).toEqual([0, 0]);
    feed.change(undefined);
    for (let times = 0; times < 3; times++) await readAgain();
    expect(await told()).toEqual([1, 1]);
    expect(await busyIn(PERTH, owner)).toEqual(['02-02T07:00 02-02T08:00']);
    expect(await (await visit()).slots()).not.toContain(tuesday('10:30'));
    expect((await portal.get('/api/portal/calendar')).body.failure).toMatch(/404/);

    feed.change(calendarOf());
    await readAgain();
    expect(await busyIn(PERTH, owner)).toEqual([]);
    const open = { alertType: 'calendar_failed', isDismissed: false };
    expect(await agency.staff.list('/api/alerts', open)).toEqual([]);
  });
});

describe('a calendar’s address', () => {
  test('only the times are kept, and one that fails leaves the last as it was', async () => {
    const { address } = service.publish(calendarOf([...onTuesday('1000'), 'SUMMARY:Oncologist']));
    const linked = await agency.staff.put(OWN_CALENDAR, { address });
    expect(linked.body).toMatchObject({ isLinked: true, busyCount: 1, failure: null });
    for (const [bad, reason] of [
      [service.publish('<html>').address, /does not lead to a calendar/],
      [`${address}x`, /404/],
      ['calendar', /must start with https/],
    ]) {
      const { status, body } = await agency.staff.put(OWN_CALENDAR, { address: bad });
      expect([status, body.errors.address]).toEqual([400, expect.stringMatching(reason)]);
    }
    const all = (await agency.staff.get('/api/admin/calendars')).body;
    expect(all.staff[0].calendar).toEqual(linked.body);
    expect(JSON.stringify([await everyTable(agency.db), agency.log, all])).not.toMatch(
      /Oncologist|k3v9x1/,
    );
    expect((await agency.staff.delete(OWN_CALENDAR)).body.isLinked).toBe(false);
    expect(await busyIn(PERTH, { staffId: 1 })).toEqual([]);
  });

  test('our own invitation, once accepted, blocks neither a move nor its time after cancelling', async () => {
    const jo = await visit();
    await jo.book('10:00');
    const accepted = calendarOf([`UID:${await uidFor(jo.email)}`, ...onTuesday('1000')]);
    await agency.staff.put(OWN_CALENDAR, { address: service.publish(accepted).address });
    expect((await jo.book('10:15')).status).toBe(200);
    await jo.cancel();
    expect(await (await visit()).slots()).toContain(tuesday('10:15'));
  });

  test('it follows a merge, and goes when its owner is withdrawn, erased or deactivated', async () => {
    const page = calendarOf(onTuesday('1000'));
    const [moved, erased, mia] = [
      await perthClient(page),
      await perthClient(page),
      await colleague(),
    ];
    await mia.caller.put(OWN_CALENDAR, { address: moved.feed.address });
    const { email } = moved.client;
    const kept = await addClient(agency);
    const path = `/api/admin/client-companies/${kept.id}`;
    await created(agency.staff.post(`${path}/contacts`, { fullName: 'Jo Citizen', email }));
    await agency.staff.post(`${path}/merge`, { otherId: moved.client.id });
    expect(await busyIn(PERTH, { clientCompanyId: kept.id, email })).toHaveLength(1);

    await agency.staff.put(`${path}/portal-access`, { email, isWithdrawn: true });
    const lead = await addLead(agency, { email: erased.client.email });
    const personal = `/api/leads/${lead.id}/personal-data`;
    const download = (await agency.staff.get(personal)).body;
    expect(download.linkedCalendars).toMatchObject([{ timeZone: PERTH }]);
    await agency.staff.delete(personal);
    await agency.staff.put(`/api/admin/staff/${mia.id}`, { isActive: false });
    expect(await agency.db.query('SELECT email FROM linked_calendars')).toEqual([]);
  });
});

describe('who takes a sales call', () => {
  test('they take turns, and two can be on calls at once but not three', async () => {
    const mia = await colleague();
    const visitors = [await visit(), await visit(), await visit()];
    const hosts = [];
    for (const [at, one] of visitors.entries()) {
      await one.book(`1${at}:00`);
      hosts.push((await one.call()).hostId);
    }
    expect(hosts).toEqual([1, mia.id, 1]);
    const answers = await Promise.all(visitors.map((one) => one.book('15:00')));
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 200, 409]);
    await expect(agency.db.query('UPDATE bookings SET host_id = 1')).rejects.toThrow('no_overlap');
  });

  test('a lead is offered its owner’s hours, unless the owner takes no sales calls', async () => {
    const [mia, jo] = [await colleague(), await visit()];
    const hours = [
      { day: 'saturday', from: '08:10', until: '08:25' },
      { day: 'tuesday', from: '18:00', until: '18:30' },
    ];
    await mia.caller.put(OWN_HOURS, { hours });
    await jo.assign(mia.id);
    expect((await jo.slots()).slice(0, 3).map((slot) => wallTime(slot, MELBOURNE))).toEqual([
      '2027-02-02T18:00',
      '2027-02-02T18:15',
      '2027-02-06T08:10',
    ]);
    const overlapping = [...hours, { day: 'tuesday', from: '18:15', until: '19:00' }];
    expect((await mia.caller.put(OWN_HOURS, { hours: overlapping })).body.errors).toEqual({
      'hours.2.from': 'It overlaps other hours on Tuesday',
    });
    await mia.caller.put(OWN_HOURS, { takesSalesCalls: false });
    expect([(await jo.book('18:00')).status, (await jo.book('10:00')).status]).toEqual([409, 200]);
    expect((await jo.call()).hostId).toBe(1);
  });

  test('the times do not show that an address is known, and its owner hosts when free', async () => {
    const [mia, jo] = [await colleague(), await visit()];
    await mia.caller.put(OWN_HOURS, { hours: [{ day: 'tuesday', from: '10:00', until: '11:00' }] });
    await jo.assign(mia.id);
    agency.clock.advance(MINUTE);
    const again = await visit({ email: jo.email, message: 'Another role.' });
    expect(await again.slots()).toEqual(await (await visit()).slots());
    await again.book('10:00');
    expect((await again.call()).hostId).toBe(mia.id);
    expect(await again.slots()).toContain(tuesday('15:00'));
  });

  test('a call that changes hands leaves the old host’s calendar, and the visitor is not troubled', async () => {
    const jo = await visit();
    await jo.book('10:00');
    const [mia, uid] = [await colleague(), await uidFor(jo.email)];
    await jo.assign(mia.id);
    expect(await jo.call()).toMatchObject({
      hostId: mia.id,
      hostName: expect.stringMatching(/Tran/),
    });
    expect(await eventsFor(mia.email, uid)).toEqual(['REQUEST 1']);
    await agency.staff.put(`/api/admin/staff/${mia.id}`, { isActive: false });
    expect(await eventsFor(OWNER.email, uid)).toEqual(['REQUEST 0', 'CANCEL 1', 'REQUEST 2']);
    expect(await eventsFor(jo.email, uid)).toEqual(['REQUEST 0']);
  });

  test('an older call with no host blocks everyone, until it is given one', async () => {
    const [jo, next, mia] = [await visit(), await visit(), await colleague()];
    await jo.book('10:00');
    await agency.db.query('UPDATE bookings SET host_id = NULL');
    expect((await next.book('10:00')).status).toBe(409);
    await agency.staff.put(`/api/admin/bookings/${(await jo.call()).id}`, { hostId: mia.id });
    expect(await eventsFor(OWNER.email, await uidFor(jo.email))).toEqual(['REQUEST 0', 'CANCEL 1']);
    expect((await next.book('10:00')).status).toBe(200);
  });
});

describe('a candidate books their phone screen', () => {
  const invite = (...people) =>
    agency.staff.post('/api/admin/phone-screens/invitations', { ids: people.map(({ id }) => id) });

  const newRole = async (fields = {}) =>
    addRole(agency, { clientCompanyId: (await addClient(agency)).id, ...fields });

  async function applicantFor(role, fields = {}) {
    const { id: candidateId, email } = await addCandidate(agency, {
      email: newEmail(),
      phone: '0491 570 157',
      ...fields,
    });
    const body = { candidateId, jobRoleId: role.id };
    const { id } = await created(agency.staff.post('/api/admin/applications', body));
    return { id, candidateId, email, role, path: `/api/admin/applications/${id}` };
  }

  async function invited(role, fields) {
    const person = await applicantFor(role ?? (await newRole()), fields);
    await invite(person);
    await agency.deliverMail();
    const token = /\/application\/(\w+)/.exec(agency.mailbox.to(person.email)[0].text)[1];
    const own = `/api/applications/${token}`;
    return {
      ...person,
      own,
      read: async () => (await agency.stranger.get(own)).body.phoneScreen,
      book: (time, more) =>
        agency.stranger.put(`${own}/phone-screen`, { startsAt: tuesday(time), ...more }),
    };
  }

  test('invited, booked, moved, reminded and cancelled, with the role’s owner', async () => {
    const mia = await colleague();
    const role = await newRole({ title: 'Sunward Solar Consultant', assignedTo: mia.id });
    const sam = await invited(role);
    expect(await sam.read()).toMatchObject({ status: 'invited', needsPhone: false });
    await atOnce(2, () => sam.book('15:00', { timeZone: PERTH }));
    await sam.book('15:15', { phone: '0491 570 158' });

    const startsAt = tuesday('15:15');
    expect((await agency.staff.get('/api/admin/today')).body.screens).toMatchObject([{ startsAt }]);
    expect(await agency.staff.list(`/api/admin/job-roles/${role.id}/pipeline`)).toMatchObject([
      { stage: 'to_call', screenStartsAt: startsAt },
    ]);
    expect((await agency.staff.get(`${sam.path}/phone-screen`)).body).toMatchObject({
      phone: '0491 570 158',
      booking: { status: 'booked', hostId: mia.id },
    });
    const feed = new URL((await mia.caller.post('/api/admin/calendar-feed')).body.url).pathname;
    expect((await agency.stranger.get(feed)).body).toContain('Phone screen: Sam Okafor');

    await goTo(agency, tuesday('09:00'));
    await atOnce(2, () => agency.app.get(ScreenRemindersTask).run());
    expect(await subjectsTo(agency, sam.email, /coming up/)).toEqual([
      'Your call is coming up: Tue 2 Feb 2027, 12:15 pm AWST',
    ]);
    expect(await subjectsTo(agency, mia.email, /Coming up/)).toHaveLength(1);
    await atOnce(2, () => agency.stranger.delete(`${sam.own}/phone-screen`));
    const uid = await uidFor(sam.email);
    for (const { email } of [sam, mia])
      expect(await eventsFor(email, uid)).toEqual(['REQUEST 1', 'REQUEST 2', 'CANCEL 3']);
    const sent = agency.mailbox
      .to(sam.email)
      .map(({ subject, html, text, attachments }) => [
        subject + html + text,
        attachments.map(({ content }) => String(content)),
      ]);
    expect(JSON.stringify([sent, await sam.read()])).not.toContain('Sunward');
  });

  test('those who cannot be invited are named, and nobody books uninvited or with no number', async () => {
    const sam = await invited(undefined, { phone: null });
    const [silent, fresh] = [
      await applicantFor(sam.role, { email: null }),
      await applicantFor(sam.role),
    ];
    const { body } = await invite(sam, silent, fresh);
    expect([body.count, body.skipped.map(({ reason }) => reason)]).toEqual([
      1,
      ['They were invited within the last hour', 'They have no email address'],
    ]);
    expect((await sam.book('10:00')).body.errors).toEqual({ phone: 'Phone number is required' });
    await agency.db.query('DELETE FROM screen_bookings');
    expect((await sam.book('10:00', { phone: '0491 570 158' })).status).toBe(409);
  });

  test('two candidates and a lead race for one host’s time, and one gets it', async () => {
    const [sam, lee, jo] = [await invited(), await invited(), await visit()];
    const answers = await Promise.all([sam, lee, jo].map((one) => one.book('10:00')));
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 409, 409]);

    await sam.book('11:00');
    await jo.book('12:00');
    const move = { startsAt: tuesday('11:05') };
    const { id } = await jo.call();
    expect((await agency.staff.put(`/api/admin/bookings/${id}`, move)).status).toBe(409);
    await expect(
      agency.db.query('UPDATE screen_bookings SET ends_at = $1 WHERE application_id = $2', [
        tuesday('12:05'),
        sam.id,
      ]),
    ).rejects.toThrow('cannot overlap');
  });

  test('someone screened hours early is told, and someone rung minutes early is not', async () => {
    const [early, prompt] = [await invited(), await invited()];
    await early.book('15:00');
    await prompt.book('10:00');
    await goTo(agency, tuesday('09:55'));
    for (const { path } of [early, prompt]) await agency.staff.put(path, { stage: 'screened' });
    expect(await subjectsTo(agency, prompt.email, /cancelled/)).toEqual([]);
    const told = agency.mailbox.to(early.email).find(({ subject }) => /cancelled/.test(subject));
    expect(told.text).toContain('See your application');
  });

  test('undoing a turn-down books the time again, or asks for another if it has gone', async () => {
    const [sam, late, own, old] = [
      await invited(),
      await invited(),
      await invited(),
      await invited(),
    ];
    const people = [sam, late, own, old];
    const moveTo = (stage, { path }) => agency.staff.put(path, { stage });
    for (const [at, one] of people.entries()) await one.book(`1${at}:00`);
    await agency.stranger.delete(`${own.own}/phone-screen`);
    const preview = await agency.staff.post('/api/admin/applications/bulk-reject/preview', {
      ids: [sam.id, own.id],
    });
    expect(preview.body.people.map((one) => one.hasScreenAhead)).toEqual([true, false]);

    await moveTo('rejected', old);
    await goTo(agency, '2027-02-01T09:05+11:00');
    for (const one of [sam, late, own]) await moveTo('rejected', one);
    await (await visit()).book('11:00');
    for (const one of people) await moveTo('to_call', one);
    expect(await Promise.all(people.map((one) => one.read()))).toMatchObject([
      { status: 'booked', startsAt: tuesday('10:00') },
      ...Array(3).fill({ status: 'cancelled' }),
    ]);
    const uid = await uidFor(sam.email);
    for (const { email } of [sam, OWNER])
      expect(await eventsFor(email, uid)).toEqual(['REQUEST 1', 'CANCEL 2', 'REQUEST 3']);
    expect(await subjectsTo(agency, late.email, /Choose a time/)).toHaveLength(2);
  });

  const staff = (method, path, body) => agency.staff.send(method, `/api/admin/${path}`, body);

  test.each([
    ['staff cancel it', ({ id }) => staff('DELETE', `applications/${id}/phone-screen/booking`)],
    ['they are turned down', ({ id }) => staff('PUT', `applications/${id}`, { stage: 'rejected' })],
    ['they withdraw', ({ own }) => agency.stranger.post(`${own}/withdraw`)],
    ['the role closes', ({ role }) => staff('PUT', `job-roles/${role.id}`, { status: 'closed' })],
    ['the role is deleted', ({ role }) => staff('DELETE', `job-roles/${role.id}`)],
    [
      'the client is deleted',
      ({ role }) => staff('DELETE', `client-companies/${role.clientCompanyId}`),
    ],
    ['the application is deleted', ({ id }) => staff('DELETE', `applications/${id}`)],
    ['they are deleted', ({ candidateId }) => staff('DELETE', `candidates/${candidateId}`)],
  ])('it leaves both calendars when %s', async (_, act) => {
    const sam = await invited();
    await sam.book('10:00');
    const uid = await uidFor(sam.email);
    expect((await act(sam)).status).toBe(200);
    for (const { email } of [sam, OWNER])
      expect(await eventsFor(email, uid)).toEqual(['REQUEST 1', 'CANCEL 2']);
    expect(await (await visit()).slots()).toContain(tuesday('10:00'));
  });

  test('it follows a merge and a host who leaves, and erasure cancels it without a name', async () => {
    const mia = await colleague();
    const zed = await invited(await newRole({ assignedTo: mia.id }), { fullName: 'Zed Quill' });
    await zed.book('10:00', { phone: '0491 570 888' });
    const uid = await uidFor(zed.email);
    const twin = await applicantFor(zed.role, { fullName: 'Zed Quill', email: null });
    await staff('POST', `candidates/${twin.candidateId}/merge`, { otherId: zed.candidateId });
    await staff('PUT', `staff/${mia.id}`, { isActive: false });
    expect((await agency.staff.get(`${twin.path}/phone-screen`)).body.booking).toMatchObject({
      status: 'booked',
      hostId: 1,
    });
    await agency.deliverMail();
    await staff('DELETE', `candidates/${twin.candidateId}/personal-data`);
    expect(await eventsFor(OWNER.email, uid)).toEqual(['REQUEST 2', 'CANCEL 3']);
    expect(JSON.stringify(await everyTable(agency.db))).not.toMatch(/Quill|570 888/);
  });
});
