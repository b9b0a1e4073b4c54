import { DueAlertsTask } from '../../../src/views/today/due-alerts.task.js';
import { useAgency } from '../../support/agency.js';
import { callPathOf, goTo } from '../../support/billing.js';
import { addLead, enquiry, leadsOf } from '../../support/records.js';

const agency = useAgency({ TRUST_PROXY: '1' });
const read = async ({ id }) => (await agency.staff.get(`/api/leads/${id}`)).body;
const openAlertsOf = async ({ id }) =>
  (await agency.staff.list('/api/alerts', { leadId: id, isDismissed: false }))
    .map(({ alertType }) => alertType)
    .filter((type) => type !== 'call_booked')
    .sort();
const merge = (kept, other, take = []) =>
  agency.staff.post(`/api/leads/${kept.id}/merge`, { otherId: other.id, take });

/** A lead that enquired on Monday morning. It is then Monday afternoon, and both alerts are open. */
async function overdueLead(answers) {
  await goTo(agency, '2027-02-01T09:00+11:00');
  const form = enquiry(answers);
  const { bookingUrl } = (await agency.stranger.post('/api/contact', form)).body;
  await goTo(agency, '2027-02-01T14:00+11:00');
  await agency.app.get(DueAlertsTask).run();
  const [lead] = await leadsOf(agency, form.email);
  expect(await openAlertsOf(lead)).toEqual(['lead_unanswered', 'new_lead']);
  return { ...lead, callPath: callPathOf(bookingUrl) };
}

const post = (path, body) => agency.staff.post(`/api/${path}`, body);
const callAt = (time) => ({ kind: 'hiring', startsAt: `2027-02-02T${time}:00+11:00` });

test.each([
  ['logging a call', ({ id }) => post(`leads/${id}/log-contact`, { channel: 'call' })],
  ['a change of status', ({ id }) => agency.staff.put(`/api/leads/${id}`, { status: 'dnq' })],
  ['a bulk edit', ({ id }) => post('leads/bulk-edit', { ids: [id], status: 'contacted' })],
  ['converting', ({ id }) => post(`leads/${id}/convert-to-client`)],
  ['booking for them', ({ id }) => post('admin/bookings', { leadId: id, ...callAt('10:00') })],
  ['their own booking', ({ callPath }) => agency.stranger.put(callPath, callAt('11:00'))],
])('%s closes the alerts of that lead alone', async (_, answer) => {
  const [lead, bystander] = [await overdueLead(), await overdueLead()];
  await answer(lead);
  expect(await openAlertsOf(lead)).toEqual([]);
  expect(await openAlertsOf(bystander)).toHaveLength(2);
});

test('a note or an owner is no answer', async () => {
  const lead = await overdueLead();
  await agency.staff.put(`/api/leads/${lead.id}`, { notes: 'Ring at 3', assignedTo: 1 });
  expect(await openAlertsOf(lead)).toHaveLength(2);
});

test('finishing a follow-up closes its alert', async () => {
  const lead = await addLead(agency, { followUpOn: '2027-01-29' });
  await agency.app.get(DueAlertsTask).run();
  expect(await openAlertsOf(lead)).toEqual(['follow_up_due']);
  await agency.staff.put(`/api/leads/${lead.id}`, { followUpOn: null });
  expect(await openAlertsOf(lead)).toEqual([]);
});

describe('merging a waiting lead', () => {
  test.each(['call_done', 'client'])('into one at %s stops its clock', async (status) => {
    const [waiting, kept] = [await overdueLead(), await addLead(agency, { status })];
    await merge(kept, waiting);
    expect(await read(kept)).toMatchObject({ status, awaitingReplySince: null });
    expect(await openAlertsOf(kept)).toEqual([]);
  });

  test('stops its clock when it stays and takes the other’s status', async () => {
    const waiting = await overdueLead();
    await merge(waiting, await addLead(agency, { status: 'call_done' }), ['status']);
    expect(await read(waiting)).toMatchObject({ status: 'call_done', awaitingReplySince: null });
  });

  test('leaves the clock running while it is still New', async () => {
    const waiting = await overdueLead();
    await merge(waiting, await addLead(agency, { status: 'call_done' }));
    expect((await read(waiting)).awaitingReplySince).toBe(waiting.awaitingReplySince);
    expect(await openAlertsOf(waiting)).toHaveLength(2);
  });
});

test('the unanswered alert names whoever wrote from a shared address', async () => {
  const { email } = await addLead(agency, { fullName: 'Anna Lee', status: 'call_done' });
  const { id } = await overdueLead({ email, fullName: 'Ben Ng' });
  expect(
    await agency.staff.list('/api/alerts', { leadId: id, alertType: 'lead_unanswered' }),
  ).toMatchObject([{ message: 'Ben Ng has waited over 4 business hours for a reply' }]);
});
