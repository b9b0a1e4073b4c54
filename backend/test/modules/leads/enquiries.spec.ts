import { DAY, HOUR } from '../../../src/shared/dates.js';
import { OWNER, useAgency } from '../../support/agency.js';
import { addLead, atOnce, enquiry, historyOf, leadsOf, newEmail } from '../../support/records.js';

const agency = useAgency();
const send = (form) => agency.stranger.post('/api/contact', form);
const submissionsOf = (lead) => historyOf(agency, { leadId: lead.id, kind: 'submission' });

async function leadFrom(answers) {
  const form = enquiry(answers);
  await send(form);
  return (await leadsOf(agency, form.email))[0];
}

test('an enquiry makes a lead, alerts and mails staff, and confirms to the visitor', async () => {
  const lead = await leadFrom({
    form: 'booking',
    fullName: ' Zoë  Park ',
    message: 'Two reps\r\nby March',
  });
  expect(lead).toMatchObject({
    fullName: 'Zoë Park',
    status: 'new',
    source: 'contact',
    leadSource: 'Booking form',
    hasConsentedToMarketing: false,
    awaitingReplySince: lead.createdAt,
    statusHistory: [expect.objectContaining({ status: 'new', author: 'Zoë Park' })],
  });
  expect(await submissionsOf(lead)).toMatchObject([
    {
      actorType: 'visitor',
      body: 'Two reps\nby March',
      facts: expect.arrayContaining([{ label: 'Roles', value: 'Solar consultant' }]),
    },
  ]);

  const alerts = () => agency.staff.list('/api/alerts', { leadId: lead.id });
  expect(await alerts()).toMatchObject([
    { alertType: 'new_lead', email: lead.email, isSent: false },
  ]);
  await agency.deliverMail();
  expect(await alerts()).toMatchObject([{ isSent: true }]);
  expect(agency.mailbox.to(OWNER.email)[0].text).toContain(
    `${agency.url}/admin/leads/${lead.id}/show`,
  );
  expect(agency.mailbox.to(lead.email)).toHaveLength(1);
});

test('each missing answer has the message that the form shows', async () => {
  expect((await send({ fullName: '  ', email: 'jo@' })).body.errors).toEqual({
    fullName: 'Full name is required',
    companyName: 'Company name is required',
    email: 'Please enter a valid email',
    phone: 'Phone number is required',
    roles: 'Please select a role',
    urgency: 'Please select a timeline',
  });
});

test.each([
  ['fullName', 'x'.repeat(201), 'Full name must be at most 200 characters'],
  ['message', 'x'.repeat(10_001), 'Message must be at most 10,000 characters'],
  ['companyName', 'a\0b', 'Company name must not contain a NUL character'],
  ['phone', 491570156, 'Phone must be text'],
  ['email', '"a\r\nBcc: b"@example.com', 'Please enter a valid email'],
])('a bad %s is refused with the cause', async (field, value, message) => {
  expect((await send(enquiry({ [field]: value }))).body.errors).toEqual({ [field]: message });
});

test.each([
  ['immediate', 3],
  ['1-2-weeks', 3],
  ['month', 2],
  ['1-month', 2],
  ['quarter', 1],
  ['3-months', 1],
  ['planning', 1],
])('the timeline %s gives urgency %i', async (urgency, score) => {
  expect((await leadFrom({ urgency })).urgencyScore).toBe(score);
});

test.each([
  [{ gclid: 'abc' }, 'ad', 'Contact form'],
  [{ gbraid: 'abc' }, 'ad', 'Contact form'],
  [{ wbraid: 'abc' }, 'ad', 'Contact form'],
  [{ msclkid: 'abc' }, 'ad', 'Contact form'],
  [{ fbclid: 'abc' }, 'contact', 'Contact form'],
  [{ fbclid: 'abc', utm_medium: 'paid_social' }, 'ad', 'Contact form'],
  [{ utm_medium: 'CPC', utm_campaign: 'solar' }, 'ad', 'solar'],
  [{ utm_medium: 'email', utm_campaign: 'newsletter' }, 'contact', 'newsletter'],
])('the campaign %j is kept, and gives the source %s', async (campaign, source, leadSource) => {
  expect(await leadFrom({ campaign })).toMatchObject({ campaign, source, leadSource });
});

test('a ticked box is recorded with when and where', async () => {
  const lead = await leadFrom({ form: 'booking', hasConsentedToMarketing: true });
  expect(lead).toMatchObject({
    hasConsentedToMarketing: true,
    consentedAt: lead.createdAt,
    consentSource: 'Booking form',
  });
});

test('a later form fills blanks, raises urgency and reopens, but overwrites nothing', async () => {
  const known = await addLead(agency, {
    fullName: 'Jo Citizen',
    phone: '0491 570 156',
    status: 'closed',
  });
  const first = await send(enquiry());
  const later = await send(
    enquiry({
      email: ` ${known.email.toUpperCase()} `,
      fullName: 'Impostor',
      phone: '000',
      urgency: 'immediate',
    }),
  );
  const shapeOf = ({ status, bytes }) => [status, bytes.toString().replace(/[\da-f]{64}/, '')];
  expect(shapeOf(later)).toEqual(shapeOf(first));
  expect(await leadsOf(agency, known.email)).toMatchObject([
    {
      id: known.id,
      fullName: 'Jo Citizen',
      phone: '0491 570 156',
      companyName: 'Sunward Solar',
      urgencyScore: 3,
      status: 'new',
    },
  ]);
});

test('a client who writes again stays a client, and is waiting for a reply', async () => {
  const { email } = await addLead(agency, { status: 'client' });
  expect(await leadFrom({ email })).toMatchObject({
    status: 'client',
    awaitingReplySince: expect.any(String),
  });
});

test('three identical requests at once make one lead, one submission and one confirmation', async () => {
  const form = enquiry();
  const answers = await atOnce(3, () => send(form));
  await agency.deliverMail();

  expect(answers.map(({ status }) => status)).toEqual([200, 200, 200]);
  const leads = await leadsOf(agency, form.email);
  expect(leads).toHaveLength(1);
  expect(await submissionsOf(leads[0])).toHaveLength(1);
  expect(await agency.staff.list('/api/alerts', { leadId: leads[0].id })).toHaveLength(1);
  expect(agency.mailbox.to(form.email)).toHaveLength(1);
});

test('someone whose lead was deleted can enquire again', async () => {
  const deleted = await leadFrom();
  await agency.staff.delete(`/api/leads/${deleted.id}`);
  const again = await leadFrom({ email: deleted.email });
  expect(again).toMatchObject({ status: 'new' });
  expect(again.id).not.toBe(deleted.id);
});

test('a bot that fills in the hidden field is thanked and ignored', async () => {
  const form = enquiry({ faxNumber: '555' });
  expect((await send(form)).status).toBe(200);
  expect(await agency.db.query('SELECT FROM leads WHERE email = $1', [form.email])).toEqual([]);
});

test('an address gets one confirmation a day, with none of the sender’s words in it', async () => {
  const email = newEmail();
  await atOnce(5, (index) =>
    send(enquiry({ email, fullName: 'Buy pills', message: `Offer ${index}` })),
  );
  await agency.wait(23 * HOUR);
  await send(enquiry({ email }));
  await agency.deliverMail();
  expect(agency.mailbox.to(email)).toHaveLength(1);
  expect(agency.mailbox.to(email)[0].html).not.toMatch(/pills|Offer/);

  await agency.wait(DAY);
  await send(enquiry({ email }));
  await agency.deliverMail();
  expect(agency.mailbox.to(email)).toHaveLength(2);
});
