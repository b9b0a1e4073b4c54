import { DAY } from '../../../src/shared/dates.js';
import { useAgency } from '../../support/agency.js';
import { addLead, atOnce, enquiry, historyOf, leadsOf, newEmail } from '../../support/records.js';

const agency = useAgency();
const remind = ({ id }) => agency.staff.post(`/api/leads/${id}/reminder`);
const remindersTo = (email) =>
  agency.mailbox.to(email).filter(({ subject }) => subject.startsWith('Still hiring'));

async function leadFrom(path, form) {
  await agency.stranger.post(path, form);
  return (await leadsOf(agency, form.email))[0];
}
const enquirer = (answers) => leadFrom('/api/contact', enquiry(answers));
const reader = (answers) =>
  leadFrom('/api/guide-optin', { name: 'Jo', email: newEmail(), ...answers });
const read = async ({ email }) => (await leadsOf(agency, email))[0];

/** The path in the header, as a mail provider would read it. */
async function oneClickPathFor(lead) {
  await remind(lead);
  await agency.deliverMail();
  const lines = remindersTo(lead.email)[0].headerLines.map(({ line }) => line);
  expect(lines).toContain('List-Unsubscribe-Post: List-Unsubscribe=One-Click');
  return new URL(lines.join('\n').match(/^List-Unsubscribe: <(.+)>$/m)[1]).pathname;
}

test('Remind mails an invitation once, however many press it', async () => {
  const lead = await enquirer();
  const answers = await atOnce(4, () => remind(lead));
  await agency.deliverMail();

  expect(answers.map(({ status }) => status).sort()).toEqual([200, 409, 409, 409]);
  expect(remindersTo(lead.email)).toMatchObject([
    { text: expect.stringMatching(/\/call\/.*\/unsubscribe\/.*Firstday Hiring/s) },
  ]);
  expect((await read(lead)).reminderSent).toBe(true);
  expect(
    (await historyOf(agency, { leadId: lead.id, kind: 'mail' })).map(({ actorType }) => actorType),
  ).toEqual(['system', 'staff']);
});

test('it goes only to someone who consented or enquired, at the address that they gave', async () => {
  const readdressed = await enquirer({ hasConsentedToMarketing: true });
  await agency.staff.put(`/api/leads/${readdressed.id}`, { email: newEmail() });
  for (const lead of [await addLead(agency), await reader(), readdressed]) {
    expect((await remind(lead)).body).toEqual({
      statusCode: 409,
      message: expect.stringContaining('neither consented'),
    });
  }
  expect((await remind(await reader({ hasConsentedToMarketing: true }))).status).toBe(200);
});

const multipart = new FormData();
multipart.set('List-Unsubscribe', 'One-Click');

test.each([
  ['multipart', multipart, {}],
  [
    'URL-encoded',
    'List-Unsubscribe=One-Click',
    { 'content-type': 'application/x-www-form-urlencoded' },
  ],
])('a %s one-click POST unsubscribes, 60 days on, and a GET does not', async (_, body, headers) => {
  const lead = await enquirer({ hasConsentedToMarketing: true });
  const path = await oneClickPathFor(lead);
  await agency.wait(60 * DAY);

  expect((await agency.stranger.get(path)).headers.get('location')).toBe(path.replace('/api', ''));
  expect(await read(lead)).toMatchObject({ unsubscribedAt: null, hasConsentedToMarketing: true });
  expect((await agency.stranger.with(headers).post(path, body)).status).toBe(200);
  expect(await read(lead)).toMatchObject({
    unsubscribedAt: expect.any(String),
    hasConsentedToMarketing: false,
  });
});

test('an unsubscribe outlives the lead and a ticked box, and only its own link lifts it', async () => {
  const deleted = await enquirer();
  const path = await oneClickPathFor(deleted);
  await agency.staff.delete(`/api/leads/${deleted.id}`);
  await agency.stranger.post(path);

  const lead = await enquirer({ email: deleted.email, hasConsentedToMarketing: true });
  expect((await remind(lead)).body.message).toContain('has unsubscribed');
  expect((await agency.stranger.delete(`/api/unsubscribe/${'0'.repeat(40)}`)).status).toBe(404);
  await agency.stranger.delete(path);
  expect((await remind(lead)).status).toBe(200);

  // Unsubscribing again withdraws the reminder that has yet to leave.
  await agency.stranger.post(path);
  await agency.deliverMail();
  expect(remindersTo(lead.email)).toHaveLength(1);
});
