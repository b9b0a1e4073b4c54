import { DueAlertsTask } from '../../src/views/today/due-alerts.task.js';
import { OWNER, startApp, useAgency } from '../support/agency.js';
import {
  addClient,
  addLead,
  addProposal,
  enquiry,
  historyOf,
  leadsOf,
} from '../support/records.js';

const agency = useAgency();
const today = async () => (await agency.staff.get('/api/admin/today')).body;
const runTask = ({ app } = agency) => app.get(DueAlertsTask).run();
const alertsOf = (alertType) => agency.staff.list('/api/alerts', { alertType });

async function goTo(melbourneTime) {
  agency.clock.set(new Date(`${melbourneTime}+11:00`));
  await agency.wait(0);
}

async function enquire(answers) {
  const form = enquiry(answers);
  await agency.stranger.post('/api/contact', form);
  return (await leadsOf(agency, form.email))[0];
}

describe('the promise of a reply in 4 business hours', () => {
  let first, second;
  beforeAll(async () => {
    await goTo('2026-12-24T16:00');
    first = await enquire({ fullName: 'Before Christmas' });
    await goTo('2026-12-26T10:00');
    second = await enquire({ fullName: 'On Boxing Day' });
  });

  test('is counted over holidays, with the longest wait first', async () => {
    await goTo('2026-12-29T11:55');
    await runTask();
    expect(await alertsOf('lead_unanswered')).toEqual([]);
    expect((await today()).waiting).toMatchObject([
      { id: first.id, isOverdue: false, replyDueAt: expect.stringContaining('2026-12-29T01:00') },
      { id: second.id, isOverdue: false, replyDueAt: '2026-12-29T02:00:00.000Z' },
    ]);
  });

  test('once broken raises one alert, even with two processes, and even if it is deleted', async () => {
    await goTo('2026-12-29T12:05');
    const other = await startApp(
      agency.database.url,
      { SMTP_URL: agency.mailbox.url },
      agency.clock,
    );
    await Promise.all([runTask(), runTask(other), runTask(), runTask(other)]);
    await other.app.close();

    const alerts = await alertsOf('lead_unanswered');
    expect(alerts).toMatchObject([{ subject: { type: 'lead', id: first.id }, isSent: false }]);
    expect((await today()).waiting.map(({ isOverdue }) => isOverdue)).toEqual([true, false]);
    await agency.deliverMail();
    expect(await alertsOf('lead_unanswered')).toMatchObject([{ isSent: true }]);
    expect(
      agency.mailbox.to(OWNER.email).filter(({ subject }) => subject.includes('has waited')),
    ).toHaveLength(1);

    await agency.staff.delete(`/api/alerts/${alerts[0].id}`);
    await runTask();
    expect(await alertsOf('lead_unanswered')).toEqual([]);
  });

  test('is kept by a logged call, and made again by another enquiry', async () => {
    const call = { channel: 'call', notes: 'Wants two reps', updatedAt: second.updatedAt };
    const log = () => agency.staff.post(`/api/leads/${second.id}/log-contact`, call);
    expect((await log()).body).toMatchObject({
      status: 'contacted',
      awaitingReplySince: null,
      lastNote: 'Wants two reps',
    });
    expect((await log()).status).toBe(409);
    await goTo('2026-12-30T09:00');
    await runTask();
    expect(await alertsOf('lead_unanswered')).toEqual([]);
    expect(await agency.staff.list('/api/leads', { uncontacted: true })).toMatchObject([
      { id: first.id },
    ]);

    await enquire({ email: second.email });
    await goTo('2026-12-30T13:05');
    await runTask();
    expect(await alertsOf('lead_unanswered')).toMatchObject([{ subject: { id: second.id } }]);
  });
});

test('a follow-up alerts its owner alone, at opening time on the day, and again if it is moved', async () => {
  const anika = await agency.addStaff('Anika', 'Rao');
  const lead = await addLead(agency, { followUpOn: '2027-03-01', followUpOwner: anika.id });
  const mailTo = (email) =>
    agency.mailbox.to(email).filter(({ subject }) => subject.startsWith('Follow up'));
  expect(lead).toMatchObject({ followUpOn: '2027-03-01', followUpOwnerName: 'Anika Rao' });

  await goTo('2027-02-28T23:50');
  expect((await today()).leadFollowUps).toEqual([]);
  await goTo('2027-03-01T08:50');
  expect((await today()).leadFollowUps).toEqual([lead]);
  await runTask();
  expect(await alertsOf('follow_up_due')).toEqual([]);

  await goTo('2027-03-01T09:01');
  await runTask();
  await runTask();
  await agency.deliverMail();
  expect([mailTo(anika.email).length, mailTo(OWNER.email).length]).toEqual([1, 0]);

  // Converting hands it to the client, and with no owner it goes to everyone.
  const { id } = (await agency.staff.post(`/api/leads/${lead.id}/convert-to-client`)).body
    .clientCompany;
  expect(await today()).toMatchObject({ leadFollowUps: [], clientFollowUps: [{ id }] });
  await agency.staff.put(`/api/admin/client-companies/${id}`, {
    followUpOn: '2027-03-02',
    followUpOwner: null,
  });
  await goTo('2027-03-04T07:00');
  await runTask();
  await agency.deliverMail();
  expect([mailTo(anika.email).length, mailTo(OWNER.email).length]).toEqual([2, 1]);

  await agency.staff.put(`/api/admin/client-companies/${id}`, { followUpOn: null });
  expect(
    (await historyOf(agency, { clientCompanyId: id, kind: 'follow_up' })).map(
      ({ summary }) => summary,
    ),
  ).toEqual([
    'Set a follow-up for Anika Rao on 1 Mar 2027',
    'Set a follow-up on 2 Mar 2027',
    'Finished the follow-up',
  ]);
});

test.each(['2027-02-30', '01/03/2027', '0000-01-01', 20270301])(
  'the follow-up date %s is refused',
  async (followUpOn) => {
    const { body } = await agency.staff.put(`/api/leads/${(await addLead(agency)).id}`, {
      followUpOn,
    });
    expect(Object.keys(body.errors)).toEqual(['followUpOn']);
  },
);

test('the week’s clients count from Monday in the agency’s zone, and only open proposals await', async () => {
  await goTo('2027-03-14T23:50');
  await addClient(agency);
  await goTo('2027-03-15T00:10');
  const { id, clientCompanyId } = await addProposal(agency);
  await addProposal(agency, { clientCompanyId, status: 'draft' });
  expect(await today()).toMatchObject({
    date: '2027-03-15',
    newClients: [{ id: clientCompanyId }],
    newClientsTotal: 1,
    newClientsLimit: 5,
    unsigned: [{ id }],
  });
});
