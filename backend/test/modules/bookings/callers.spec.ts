import { CallRemindersTask } from '../../../src/modules/bookings/call-reminders.task.js';
import { OWNER, useAgency } from '../../support/agency.js';
import { callPathOf, goTo } from '../../support/billing.js';
import { invitationsTo } from '../../support/hiring.js';
import { addLead, enquiry, historyOf, leadsOf, newEmail } from '../../support/records.js';

const agency = useAgency();

beforeEach(async () => {
  await agency.db.query('DELETE FROM bookings');
  await goTo(agency, '2027-02-01T09:00+11:00');
});

const callAt = (time) => ({ kind: 'hiring', startsAt: `2027-02-02T${time}:00+11:00` });

async function enquire(answers) {
  const form = enquiry(answers);
  const path = callPathOf((await agency.stranger.post('/api/contact', form)).body.bookingUrl);
  return {
    ...form,
    book: (time) => agency.stranger.put(path, callAt(time)),
    cancel: () => agency.stranger.delete(path),
    lead: async () => (await leadsOf(agency, form.email))[0],
  };
}

describe('two people at one address', () => {
  const ANNA = { fullName: 'Anna Lee', phone: '0491 570 156' };
  const BEN = { fullName: 'Ben Lee', companyName: 'Sunward West', phone: '0491 570 157' };

  test('a call is with whoever booked it, wherever staff read of it', async () => {
    const { email } = await enquire(ANNA);
    const ben = await enquire({ ...BEN, email });
    await ben.book('10:00');
    const { id: leadId } = await ben.lead();

    expect((await agency.staff.get('/api/admin/today')).body.calls).toMatchObject([BEN]);
    expect(await agency.staff.list('/api/admin/bookings', { q: 'Ben Lee' })).toMatchObject([BEN]);
    expect((await agency.staff.get('/api/admin/bookings/export')).body).toContain(
      'Ben Lee,Sunward West',
    );
    const alerts = await agency.staff.list('/api/alerts', { leadId, alertType: 'call_booked' });
    expect(alerts[0].message).toMatch(/^Hiring call with Ben Lee booked/);
    expect(await historyOf(agency, { leadId, kind: 'booking' })).toMatchObject([
      { actorName: 'Ben Lee' },
    ]);
    const { clientCompany } = (await agency.staff.post(`/api/leads/${leadId}/convert-to-client`))
      .body;
    const callsOf = (clientCompanyId) =>
      agency.staff.list('/api/admin/bookings', { clientCompanyId });
    expect([await callsOf(clientCompany.id), await callsOf(0)]).toMatchObject([[BEN], []]);
    expect((await invitationsTo(agency, OWNER.email)).at(-1)).toMatchObject({
      SUMMARY: 'Hiring call with Ben Lee\\, Sunward West',
      LOCATION: BEN.phone,
    });
    for (const { subject, text } of agency.mailbox.to(email))
      expect(subject + text).not.toContain('Anna');
  });

  test('the lead shows the other once, and which of them is waiting', async () => {
    const anna = await enquire(ANNA);
    const { email } = anna;
    await agency.stranger.post('/api/guide-optin', { name: 'anna', email });
    expect(await anna.lead()).toMatchObject({ otherWriters: [], waitingWriter: null });

    await agency.staff.put(`/api/leads/${(await anna.lead()).id}`, { status: 'contacted' });
    await agency.stranger.post('/api/guide-optin', {
      firstName: 'Benjamin',
      lastName: 'Lee',
      email,
    });
    await enquire({ ...BEN, email });
    expect(await anna.lead()).toMatchObject({ ...ANNA, otherWriters: [BEN], waitingWriter: BEN });
  });

  test('each can have a call, and staff can book for either', async () => {
    const anna = await enquire(ANNA);
    const ben = await enquire({ ...BEN, email: anna.email });
    await anna.book('10:00');
    await ben.book('11:00');
    const { id: leadId } = await anna.lead();
    await agency.staff.post('/api/admin/bookings', { leadId, ...callAt('12:00') });
    await agency.staff.post('/api/admin/bookings', { leadId, ...callAt('13:00'), ...BEN });
    const { calls } = (await agency.staff.get('/api/admin/today')).body;
    expect(calls).toMatchObject([ANNA, BEN, ANNA, BEN]);
  });

  test('the reminder’s link does not book in the other’s name', async () => {
    const { id, email } = await addLead(agency, ANNA);
    await enquire({ ...BEN, email });
    await enquire({ ...ANNA, email });
    await agency.staff.post(`/api/leads/${id}/reminder`);
    await agency.deliverMail();
    const { text } = agency.mailbox.to(email).find(({ subject }) => /Still/.test(subject));
    await agency.stranger.put(callPathOf(text), callAt('10:00'));
    expect(await agency.staff.list('/api/admin/bookings')).toMatchObject([ANNA]);
  });
});

test('a name that staff correct is still one person, and the call takes it', async () => {
  const jo = await enquire({ fullName: 'Jo Citzen', companyName: 'Redgmu' });
  await jo.book('10:00');
  const corrected = { fullName: 'Jo Citizen', companyName: 'Redgum' };
  await agency.staff.put(`/api/leads/${(await jo.lead()).id}`, corrected);
  await jo.cancel();
  expect(await jo.lead()).toMatchObject({ otherWriters: [], waitingWriter: null });
  expect(await agency.staff.list('/api/admin/bookings')).toMatchObject([corrected]);
});

test('an address that refused the confirmation is not reminded, and staff are told', async () => {
  const jo = await enquire({ fullName: 'Jo Refused' });
  await agency.deliverMail();
  agency.mailbox.refusals.set(jo.email, 550);
  await jo.book('15:00');
  await agency.deliverMail();
  await goTo(agency, callAt('09:00').startsAt);
  await agency.app.get(CallRemindersTask).run();
  await agency.deliverMail();
  const written = await agency.staff.list('/api/admin/outbox', { q: jo.email, isAlert: false });
  expect(written.filter(({ subjectLine }) => /is coming up/.test(subjectLine))).toEqual([]);
  const { text } = agency.mailbox.to(OWNER.email).find(({ subject }) => /^Coming/.test(subject));
  expect(text).toContain('They have not been reminded');
});

test('sending the form again books no second call while the first stands', async () => {
  const first = await enquire();
  await first.book('10:00');
  const again = await enquire({ email: first.email, roles: 'Two reps' });
  expect(await again.book('11:00')).toMatchObject({
    status: 409,
    body: { message: expect.stringContaining('You already have a call') },
  });
  await first.cancel();
  expect((await again.book('11:00')).status).toBe(200);
  expect((await first.book('12:00')).status).toBe(409);
});

describe('deleting a lead', () => {
  test.each([
    ['alone', (id) => agency.staff.delete(`/api/leads/${id}`)],
    ['in bulk', (id) => agency.staff.post('/api/leads/bulk-delete', { ids: [id] })],
  ])('%s cancels its calls ahead in both calendars', async (_, remove) => {
    const jo = await enquire({ email: newEmail() });
    const { id: leadId } = await jo.lead();
    await agency.staff.post('/api/admin/bookings', { leadId, ...callAt('09:00') });
    // Two messages that leave together may arrive in either order.
    await agency.deliverMail();
    await jo.book('15:00');
    await goTo(agency, callAt('12:00').startsAt);
    const [, { UID }] = await invitationsTo(agency, jo.email);
    await remove(leadId);

    const cancellation = { UID, METHOD: 'CANCEL', SEQUENCE: '1' };
    expect((await invitationsTo(agency, jo.email)).slice(2)).toMatchObject([cancellation]);
    expect((await invitationsTo(agency, OWNER.email)).at(-1)).toMatchObject(cancellation);
    expect(agency.mailbox.to(jo.email).at(-1).text).toContain(`${agency.url}/booking`);
  });

  test('just after its call was cancelled still sends that cancellation, once', async () => {
    const jo = await enquire();
    await jo.book('10:00');
    await agency.deliverMail();
    await jo.cancel();
    await agency.staff.delete(`/api/leads/${(await jo.lead()).id}`);
    expect((await invitationsTo(agency, jo.email)).map(({ METHOD }) => METHOD)).toEqual([
      'REQUEST',
      'CANCEL',
    ]);
  });
});
