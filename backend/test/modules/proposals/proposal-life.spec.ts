import { DeadlinesTask } from '../../../src/modules/proposals/deadlines.task.js';
import { DAY, MINUTE } from '../../../src/shared/dates.js';
import { OWNER, useAgency } from '../../support/agency.js';
import { textOfPdf } from '../../support/pdf.js';
import { addProposal, atOnce } from '../../support/records.js';

const agency = useAgency();
const act = ({ id }, action, body) =>
  agency.staff.post(`/api/admin/proposals/${id}/${action}`, body);
const answer = ({ token }, action, body) =>
  agency.stranger.post(`/api/proposals/${token}/${action}`, body);
const read = async ({ id }) => (await agency.staff.get(`/api/proposals/${id}`)).body;
const alertsOf = async ({ id }, alertType) =>
  (await agency.staff.list('/api/alerts', { alertType })).filter(
    ({ subject }) => subject.id === id,
  );

async function mailed(fields) {
  const proposal = await addProposal(agency, fields);
  await act(proposal, 'send-email');
  await agency.deliverMail();
  return proposal;
}

async function pass(time) {
  await agency.wait(time);
  await atOnce(2, () => agency.app.get(DeadlinesTask).run());
  await agency.deliverMail();
}

const remindersOf = ({ contactEmail }) =>
  agency.mailbox
    .to(contactEmail)
    .slice(1)
    .map(({ subject }) => subject);
const [FIRST, LAST] = [/^A reminder/, /expires on/].map((text) => expect.stringMatching(text));

describe('reminders', () => {
  test('go once each, 3 days after sending and 3 before expiry', async () => {
    const proposal = await mailed();
    for (const [time, expected] of [
      [3 * DAY - 5 * MINUTE, []],
      [10 * MINUTE, [FIRST]],
      [24 * DAY - 10 * MINUTE, [FIRST]],
      [10 * MINUTE, [FIRST, LAST]],
      [10 * DAY, [FIRST, LAST]],
    ]) {
      await pass(time);
      expect(remindersOf(proposal)).toEqual(expected);
    }
  });

  test('stop when turned off, answered, relinked or readdressed, and never go to one that was not mailed', async () => {
    const [off, signed, declined, relinked, corrected] = await atOnce(5, () => mailed());
    const unmailed = await addProposal(agency);
    await agency.staff.patch(`/api/proposals/${off.id}`, { sendsReminders: false });
    await answer(signed, 'sign', { signerName: 'Jo Citizen' });
    await answer(declined, 'decline', { reason: 'No.' });
    await act(relinked, 'replace-token');
    await agency.staff.patch(`/api/proposals/${corrected.id}`, {
      contactEmail: 'right@example.com',
    });
    await pass(4 * DAY);
    expect([off, signed, declined, relinked, corrected].flatMap(remindersOf)).toEqual([]);
    expect(agency.mailbox.to(unmailed.contactEmail)).toEqual([]);

    await agency.staff.patch(`/api/proposals/${off.id}`, { sendsReminders: true });
    await pass(24 * DAY);
    expect(remindersOf(off)).toEqual([LAST]);
    expect((await read(off)).version).toBe(1);
  });

  test('after a long outage, only the later one goes', async () => {
    const proposal = await mailed();
    await pass(28 * DAY);
    await pass(DAY);
    expect(remindersOf(proposal)).toEqual([LAST]);
  });

  test('start off when Settings say so', async () => {
    await agency.staff.put('/api/admin/settings/business', { sendsProposalReminders: false });
    expect(await read(await mailed())).toMatchObject({
      sendsReminders: false,
      nextReminderAt: null,
    });
    await agency.staff.put('/api/admin/settings/business', { sendsProposalReminders: true });
  });
});

test('a client declines with a reason, and staff can renew', async () => {
  const proposal = await mailed();
  expect((await answer(proposal, 'decline', { reason: ' ' })).status).toBe(400);
  expect((await answer({ token: proposal.id }, 'decline', { reason: 'No' })).status).toBe(404);
  await atOnce(3, () => answer(proposal, 'decline', { reason: 'Too <dear>' }));
  await agency.deliverMail();

  expect(await read(proposal)).toMatchObject({ status: 'declined', declineReason: 'Too <dear>' });
  expect(await alertsOf(proposal, 'proposal_declined')).toHaveLength(1);
  expect(agency.mailbox.to(OWNER.email).at(-1).html).toContain('Too &lt;dear&gt;');
  expect((await answer(proposal, 'sign', { signerName: 'Jo' })).status).toBe(409);

  expect((await act(proposal, 'renew')).body).toMatchObject({
    status: 'sent',
    declineReason: null,
  });
  expect((await answer(proposal, 'sign', { signerName: 'Jo' })).status).toBe(200);
  expect((await answer(proposal, 'decline', { reason: 'No' })).status).toBe(409);
});

test('once it has expired, the client can ask for a new one, and staff are told once', async () => {
  const proposal = await mailed();
  expect((await answer(proposal, 'request-renewal')).status).toBe(409);
  await agency.wait(30 * DAY + MINUTE);
  const answers = await atOnce(3, () => answer(proposal, 'request-renewal'));
  expect(answers.map(({ status }) => status)).toEqual([200, 200, 200]);
  expect(await alertsOf(proposal, 'proposal_requested')).toHaveLength(1);
  expect((await agency.staff.get('/api/admin/today')).body.requested).toMatchObject([
    { id: proposal.id },
  ]);
  expect((await act(proposal, 'renew')).body.renewalRequestedAt).toBeNull();
});

test('Today shows those viewed but unsigned, and those about to expire', async () => {
  await pass(31 * DAY);
  const old = await mailed();
  await agency.wait(24 * DAY);
  const [viewed] = [await mailed(), await mailed()];
  await answer(viewed, 'track/view');
  expect((await agency.staff.get('/api/admin/today')).body).toMatchObject({
    unsignedTotal: 3,
    viewed: [{ id: viewed.id }],
    expiring: [{ id: old.id }],
  });
});

test.each([
  [3500, '$3,500'],
  [4999.95, '$4,999.95'],
])('%d reads as %s in every mail and in the PDF', async (investmentAmount, expected) => {
  const proposal = await mailed({ investmentAmount });
  await pass(4 * DAY);
  await answer(proposal, 'sign', { signerName: 'Jo Citizen' });
  await agency.sealDue();
  await agency.deliverMail();

  const messages = agency.mailbox.to(proposal.contactEmail);
  expect(messages).toHaveLength(3);
  for (const { html, text } of messages) {
    expect([html, text].map((body) => body.match(/\$[\d,.]+\d/g))).toEqual([
      [expected],
      [expected],
    ]);
  }
  expect(await textOfPdf(messages[2].attachments[0].content)).toContain(
    `${expected} GST Inclusive`,
  );
});
