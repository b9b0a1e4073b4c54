import { DEFAULT_BUSINESS } from '../../../src/core/settings/business.defaults.js';
import { CallRemindersTask } from '../../../src/modules/bookings/call-reminders.task.js';
import { addDays, MINUTE } from '../../../src/shared/dates.js';
import { OWNER, useAgency } from '../../support/agency.js';
import { callPathOf, goTo, setBusiness, subjectsTo } from '../../support/billing.js';
import { addSearch, invitationsTo } from '../../support/hiring.js';
import { addLead, atOnce, enquiry, everyTable, leadsOf, newEmail } from '../../support/records.js';

const agency = useAgency({ TRUST_PROXY: '1' });

// A Monday morning. Tuesday is free all day.
beforeEach(async () => {
  await agency.db.query('DELETE FROM bookings');
  await goTo(agency, '2027-02-01T08:00+11:00');
  await setBusiness(agency, DEFAULT_BUSINESS);
});

const tuesday = (time) => new Date(`2027-02-02T${time}+11:00`).toISOString();

let networks = 0;
async function visit(answers = {}, ip = `10.0.${++networks}.1`) {
  const caller = agency.stranger.with({ 'x-forwarded-for': ip });
  const body = enquiry(answers);
  const path = callPathOf((await caller.post('/api/contact', body)).body.bookingUrl);
  return {
    body,
    path,
    email: body.email,
    read: async () => (await caller.get(path)).body,
    book: (time, fields) =>
      caller.put(path, { kind: 'hiring', startsAt: tuesday(time), ...fields }),
    cancel: () => caller.delete(path),
    lead: async () => (await leadsOf(agency, body.email))[0],
  };
}

async function slotsOn(date, kind = 'hiring') {
  const { slots } = await (await visit()).read();
  // The agency's mornings are the evening before in UTC.
  return slots[kind].filter((slot) => slot > `${addDays(date, -1)}T14` && slot < `${date}T14`);
}

describe('slots', () => {
  test('an Adelaide agency, hourly from 9:00, has them at 9:00 and 10:00 there', async () => {
    await setBusiness(agency, {
      state: 'SA',
      timeZone: 'Australia/Adelaide',
      callsEveryMinutes: 60,
      closesAt: '11:00',
    });
    expect(await slotsOn('2027-02-02')).toEqual([
      '2027-02-01T22:30:00.000Z',
      '2027-02-01T23:30:00.000Z',
    ]);
  });

  test.each([
    ['ends', '2027-04-04', '2027-04-01T22:00:00.000Z', '2027-04-04T23:00:00.000Z'],
    ['starts', '2027-10-03', '2027-09-30T23:00:00.000Z', '2027-10-03T22:00:00.000Z'],
  ])('they stay at 9:00 to 17:00 as daylight saving %s', async (_, sunday, friday, monday) => {
    await goTo(agency, `${addDays(sunday, -3)}T00:00Z`);
    const days = [
      await slotsOn(addDays(sunday, -2)),
      await slotsOn(sunday),
      await slotsOn(addDays(sunday, 1)),
    ];
    expect(days.map((slots) => [slots[0], slots.length])).toEqual([
      [friday, 32],
      [undefined, 0],
      [monday, 32],
    ]);
    // From within the changing hour too, and notice is in real hours.
    await setBusiness(agency, { callNoticeHours: 31 });
    await goTo(agency, new Date(Date.parse(monday) - 31 * 60 * MINUTE + MINUTE));
    expect(Date.parse((await slotsOn(addDays(sunday, 1)))[0]) - Date.parse(monday)).toBe(
      15 * MINUTE,
    );
  });

  test('they follow holidays, closed days, blocked-out times and how far ahead', async () => {
    await goTo(agency, '2027-01-25T08:00+11:00');
    await setBusiness(agency, {
      closesAt: '11:00',
      callsEveryMinutes: 30,
      callDaysAhead: 4,
      closedDates: ['2027-01-27'],
      blockedTimes: [
        { repeats: 'daily', from: '10:50', until: '13:00' },
        { repeats: 'thursday', from: '09:00', until: '09:30' },
        { repeats: 'once', date: '2027-01-29', from: '09:45', until: '10:00' },
      ],
    });
    const local = (slot) => new Date(Date.parse(slot) + 660 * MINUTE).toISOString().slice(8, 16);
    const { slots } = await (await visit()).read();
    expect(slots.discovery.map(local)).toEqual(['28T09:30', '28T10:00', '29T09:00', '29T10:00']);
    expect(slots.hiring.map(local).slice(0, 2)).toEqual(['25T10:30', '28T09:30']);
    const backwards = await setBusiness(agency, {
      blockedTimes: [{ repeats: 'daily', from: '13:00', until: '12:00' }],
    });
    expect(backwards.body.errors).toEqual({
      'blockedTimes.0.until': 'It must end after it starts',
    });
  });

  test('a time that was not offered is refused', async () => {
    const jo = await visit();
    for (const time of ['08:45', '10:07', '17:00']) expect((await jo.book(time)).status).toBe(409);
    expect((await jo.book('16:45', { kind: 'discovery' })).status).toBe(409);
  });
});

test('10:00 to 10:30 and 10:15 to 10:45 at once: one wins, and the other is offered new times', async () => {
  const [one, two] = [await visit(), await visit()];
  const kind = 'discovery';
  const answers = await Promise.all([one.book('10:00', { kind }), two.book('10:15', { kind })]);
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 409]);
  const { call, slots } = await (answers[0].status === 200 ? two : one).read();
  expect(call).toBeNull();
  expect(
    ['10:00', '10:15', '10:45'].map((time) => slots.discovery.includes(tuesday(time))),
  ).toEqual([false, false, true]);
});

test('the database itself forbids an overlap, which is all that limits staff', async () => {
  const [{ id: leadId }, jo] = [await addLead(agency, { phone: '0491 570 156' }), await visit()];
  await jo.book('10:00');
  const book = (time) =>
    agency.staff.post('/api/admin/bookings', { leadId, kind: 'hiring', startsAt: tuesday(time) });
  expect((await book('10:14')).body.errors).toEqual({
    startsAt: 'Another call is booked at that time',
  });
  const [first, second] = await atOnce(2, () => book('19:05'));
  expect([first.status, first.body.id]).toEqual([201, second.body.id]);
  await expect(
    agency.db.query('UPDATE bookings SET starts_at = $1', [tuesday('09:00')]),
  ).rejects.toThrow('bookings_no_overlap');
});

test('booked, rescheduled, then cancelled: one UID with a rising SEQUENCE for both sides', async () => {
  const jo = await visit({ fullName: 'Buy pills' });
  await atOnce(3, () => jo.book('10:00', { timeZone: 'Australia/Perth' }));
  expect(await jo.lead()).toMatchObject({
    status: 'booked',
    isBooked: true,
    bookingEmail: jo.email,
    bookedAt: expect.any(String),
    awaitingReplySince: null,
  });
  await agency.deliverMail();
  const mail = agency.mailbox.to(jo.email).find(({ subject }) => /booked/.test(subject));
  expect([mail.subject, callPathOf(mail.text)]).toEqual([
    'Your call is booked: Tue 2 Feb 2027, 7:00 am AWST',
    jo.path,
  ]);
  expect(mail.html + mail.attachments[0].content).not.toContain('pills');

  await jo.book('10:15', { kind: 'discovery' });
  await agency.deliverMail();
  await atOnce(2, () => jo.cancel());
  const theirs = await invitationsTo(agency, jo.email);
  const ours = (await invitationsTo(agency, OWNER.email)).filter(
    ({ UID }) => UID === theirs[0].UID,
  );
  for (const invitations of [theirs, ours]) {
    expect(
      invitations.map(({ UID, SEQUENCE, METHOD, DTEND }) => [UID, SEQUENCE, METHOD, DTEND]),
    ).toEqual([
      [theirs[0].UID, '0', 'REQUEST', '20270201T231500Z'],
      [theirs[0].UID, '1', 'REQUEST', '20270201T234500Z'],
      [theirs[0].UID, '2', 'CANCEL', '20270201T234500Z'],
    ]);
  }
  expect(await jo.lead()).toMatchObject({
    status: 'new',
    isBooked: false,
    awaitingReplySince: expect.any(String),
  });
  expect((await jo.book('11:00')).body.call.status).toBe('booked');
  expect((await jo.lead()).status).toBe('booked');
});

test.each(['booked', 'call_done', 'client'])(
  'a lead that staff made %s stays so',
  async (status) => {
    const jo = await visit();
    await agency.staff.put(`/api/leads/${(await jo.lead()).id}`, { status });
    await jo.book('10:00');
    await jo.cancel();
    expect((await jo.lead()).status).toBe(status);
  },
);

test('typing someone else’s address, or their whole form, neither shows nor changes their call', async () => {
  const jo = await visit();
  await jo.book('10:00', { phone: '0491 570 999' });
  for (const stranger of [await visit({ email: jo.email, roles: 'Other' }), await visit(jo.body)]) {
    expect(await stranger.read()).toMatchObject({ call: null, phone: jo.body.phone });
    await stranger.cancel();
    await stranger.book('11:00');
    await stranger.cancel();
  }
  expect((await jo.read()).call).toMatchObject({ status: 'booked', startsAt: tuesday('10:00') });
  expect(await jo.lead()).toMatchObject({ status: 'booked', isBooked: true });

  const forged = [
    (await visit({ faxNumber: 'bot' })).path,
    jo.path.replace(/[a-f](?=\d*$)/, (digit) => digit.toUpperCase()),
    `/api/calls/${'0'.repeat(64)}`,
  ];
  for (const path of forged) expect((await agency.stranger.get(path)).status).toBe(404);
});

test.each([
  ['IP address', 3, () => [{}, '192.0.2.1']],
  ['network', 6, (at) => [{}, `198.51.100.${at}`]],
  ['IPv6 network', 6, (at) => [{}, `2001:db8:1:${at}::1`]],
  ['email address', 4, (at) => [{ email: 'same@example.com', roles: `Role ${at}` }]],
])('one %s holds at most %i slots', async (_, most, visitor) => {
  const visitors = await atOnce(most + 2, (at) => visit(...visitor(at)));
  const answers = await Promise.all(
    visitors.map((one, at) => one.book(`${String(9 + at).padStart(2, '0')}:00`)),
  );
  expect(answers.map(({ status }) => status).sort()).toEqual([...Array(most).fill(200), 429, 429]);
});

test('a link cannot be used to flood an address, but can always cancel', async () => {
  const jo = await visit();
  const statuses = [];
  for (let at = 0; at < 8; at++) statuses.push((await jo.book(at % 2 ? '10:00' : '11:00')).status);
  expect([statuses.at(-2), statuses.at(-1), (await jo.cancel()).status]).toEqual([200, 429, 200]);
});

test('the confirmation and the reminder to book both open the picker', async () => {
  const jo = await visit();
  const email = newEmail();
  await agency.stranger.post('/api/guide-optin', {
    name: 'Lee',
    email,
    hasConsentedToMarketing: true,
  });
  await agency.staff.post(`/api/leads/${(await leadsOf(agency, email))[0].id}/reminder`);
  await agency.deliverMail();
  expect(callPathOf(agency.mailbox.to(jo.email)[0].text)).toBe(jo.path);
  const path = callPathOf(
    agency.mailbox.to(email).find(({ subject }) => /Still/.test(subject)).text,
  );
  const choice = { kind: 'hiring', startsAt: tuesday('10:00') };
  expect((await agency.stranger.put(path, choice)).body.errors).toEqual({
    phone: 'Phone number is required',
  });
  expect((await agency.stranger.put(path, { ...choice, phone: '0491 570 156' })).status).toBe(200);
});

test('each side is reminded once, and never of a call that is cancelled or has begun', async () => {
  const [jo, gone, early] = [
    await visit({ fullName: 'Jo Reminded' }),
    await visit(),
    await visit(),
  ];
  await Promise.all([jo.book('15:00'), gone.book('14:00'), early.book('09:00')]);
  await gone.cancel();
  await goTo(agency, tuesday('09:05'));
  await atOnce(3, () => agency.app.get(CallRemindersTask).run());
  const counts = [];
  for (const { email } of [jo, gone, early, OWNER])
    counts.push((await subjectsTo(agency, email, /coming up/i)).length);
  expect(counts).toEqual([1, 0, 0, 1]);
  expect([(await early.cancel()).status, (await early.book('16:00')).status]).toEqual([409, 409]);
});

test('calls and interviews are on Today, and in the feeds of those that they concern', async () => {
  const [mia, jo] = [await agency.addStaff('Mia', 'Tran'), await visit({ fullName: 'Jo; Feed' })];
  await jo.book('10:00');
  const { match } = await addSearch(agency);
  await agency.staff.post('/api/admin/interviews', {
    matchId: match.id,
    startsAt: tuesday('12:00'),
  });
  expect((await agency.staff.get('/api/admin/today')).body).toMatchObject({
    calls: [{ startsAt: tuesday('10:00') }],
    interviews: [{ startsAt: tuesday('12:00') }],
  });

  const newFeed = async (caller) =>
    new URL((await caller.post('/api/admin/calendar-feed')).body.url).pathname;
  const eventsIn = async (path) => {
    const { status, body } = await agency.stranger.get(path);
    return status === 200 ? body.match(/(?<=^SUMMARY:)[^\r]*/gm) : status;
  };
  const [old, mine, hers] = [
    await newFeed(agency.staff),
    await newFeed(agency.staff),
    await newFeed(mia.caller),
  ];
  await agency.staff.put(`/api/leads/${(await jo.lead()).id}`, { assignedTo: mia.id });
  const [call, interview] = [
    'Hiring call with Jo\\; Feed\\, Sunward Solar',
    'Interview: Sam Okafor at Sunward Solar',
  ];
  expect(await Promise.all([old, mine, hers].map(eventsIn))).toEqual([
    404,
    [interview],
    [call, interview],
  ]);
  expect(JSON.stringify(await everyTable(agency.db))).not.toContain(mine.split('/')[3]);

  await agency.staff.put(`/api/admin/staff/${mia.id}`, { isActive: false });
  expect(await Promise.all([mine, hers].map(eventsIn))).toEqual([[call, interview], 404]);
  await agency.staff.delete('/api/admin/calendar-feed');
  expect(await eventsIn(mine)).toBe(404);
});

test('a call follows a merge, is exported and downloaded, and is erased', async () => {
  const [jo, kept] = [
    await visit({ fullName: 'Zed Quill' }),
    await addLead(agency, { fullName: 'Zed Quill' }),
  ];
  await jo.book('10:00', { phone: '0491 570 888' });
  const path = `/api/leads/${kept.id}`;
  await agency.staff.post(`${path}/merge`, { otherId: (await jo.lead()).id });
  expect((await jo.book('10:30')).status).toBe(200);
  expect((await agency.staff.get('/api/admin/bookings/export')).body).toContain(
    `${jo.email},0491 570 888,Hiring,Booked,2027-02-02 10:30:00`,
  );
  expect((await agency.staff.get(`${path}/personal-data`)).body.bookings).toMatchObject([
    { leadId: kept.id },
  ]);
  expect((await agency.staff.delete(`${path}/personal-data`)).body.bookings).toBe(1);
  expect(JSON.stringify(await everyTable(agency.db))).not.toMatch(/Quill|570 888/);
  expect((await agency.stranger.get(jo.path)).status).toBe(404);
});

test('erasing a lead takes their call out of staff’s calendars, without naming them', async () => {
  const yan = await visit({ fullName: 'Yan Ostrova', companyName: 'Ostrova Pumps' });
  await yan.book('11:00', { phone: '0491 570 999' });
  const toVisitor = await invitationsTo(agency, yan.email);
  await agency.staff.delete(`/api/leads/${(await yan.lead()).id}/personal-data`);

  const toStaff = await invitationsTo(agency, OWNER.email);
  const [booked, cancelled] = toStaff.filter(({ UID }) => UID === toVisitor[0].UID);
  expect([booked.METHOD, cancelled.METHOD]).toEqual(['REQUEST', 'CANCEL']);
  expect(Number(cancelled.SEQUENCE)).toBeGreaterThan(Number(booked.SEQUENCE));
  expect(await invitationsTo(agency, yan.email)).toEqual(toVisitor);
  expect(JSON.stringify(await everyTable(agency.db))).not.toMatch(/Ostrova|570 999/);
});
