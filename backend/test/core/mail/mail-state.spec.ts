import { DeadlinesTask } from '../../../src/modules/proposals/deadlines.task.js';
import { DAY, HOUR } from '../../../src/shared/dates.js';
import { OWNER, startApp, useAgency } from '../../support/agency.js';
import {
  addSignedRole,
  goTo,
  invoicesFor,
  place,
  runInvoicing,
  setUpBilling,
  subjectsTo,
} from '../../support/billing.js';
import { addProposal, enquiry, historyOf, leadsOf, newEmail } from '../../support/records.js';

const agency = useAgency();
const get = async (path) => (await agency.staff.get(`/api/${path}`)).body;
const read = ({ id }) => get(`proposals/${id}`);
const send = ({ id }, body, staff = agency.staff) =>
  staff.post(`/api/admin/proposals/${id}/send-email`, body);
const mailLines = async (filter) =>
  (await historyOf(agency, { ...filter, kind: 'mail' })).map(({ summary }) => summary);
const mailTo = (email) => agency.staff.list('/api/admin/outbox', { q: email, isAlert: false });
const latestTo = async (email) => (await mailTo(email))[0];
const discard = async (email) =>
  agency.staff.delete(`/api/admin/outbox/${(await latestTo(email)).id}`);
const failedToday = async () =>
  (await get('admin/today')).failedMail.map(({ recipient }) => recipient);
const alertsAbout = (email) => agency.staff.list('/api/alerts', { q: email });

async function passDays(days) {
  await agency.wait(days * DAY + HOUR);
  await agency.app.get(DeadlinesTask).run();
  await agency.deliverMail();
}

beforeAll(() => goTo(agency, '2027-03-01T10:00:00+11:00'));

describe('a proposal', () => {
  test('reads as emailed only once the mail server has accepted it', async () => {
    const proposal = await addProposal(agency);
    const to = proposal.contactEmail;
    const lines = () => mailLines({ proposalId: proposal.id });
    const offline = await startApp(agency.database.url, {}, agency.clock);
    await send(proposal, {}, await offline.signIn());
    await offline.app.close();
    expect(await lines()).toEqual([`Email to ${to} is held in the Outbox`]);

    await send(proposal);
    const replaced = `Email to ${to} was withdrawn, not sent`;
    expect(await lines()).toEqual([replaced, `Email to ${to} is queued`]);

    agency.mailbox.refusals.set(to, 451);
    await agency.deliverMail();
    expect(await lines()).toEqual([replaced, `Email to ${to} is delayed`]);

    agency.mailbox.refusals.delete(to);
    await passDays(0);
    expect(await lines()).toEqual([replaced, `Emailed ${to}`]);
    expect((await read(proposal)).mail).toMatchObject({
      status: 'sent',
      sentAt: (await latestTo(to)).sentAt,
    });
  });

  test('that is refused says so everywhere, alerts only its sender, and is not chased', async () => {
    const mia = await agency.addStaff('Mia', 'Tran');
    const proposal = await addProposal(agency);
    const to = proposal.contactEmail;
    agency.mailbox.refusals.set(to, 550);
    await send(proposal, {}, mia.caller);
    await agency.deliverMail();

    expect(await mailLines({ proposalId: proposal.id })).toEqual([`Email to ${to} was refused`]);
    expect(await read(proposal)).toMatchObject({
      mail: { status: 'failed', isRefused: true, lastError: expect.stringContaining('550') },
      nextReminderAt: null,
    });
    expect(await failedToday()).toContain(to);
    expect(await alertsAbout(to)).toMatchObject([
      { alertType: 'mail_failed', subject: { type: 'proposal', id: proposal.id } },
    ]);
    expect(await subjectsTo(agency, mia.email, /not delivered/)).toHaveLength(1);
    expect(await subjectsTo(agency, OWNER.email, /not delivered/)).toEqual([]);
    const exported = await agency.staff.get('/api/admin/activity/export');
    expect(exported.bytes.toString()).toContain(`Email to ${to} was refused`);

    await passDays(3);
    expect(await mailLines({ proposalId: proposal.id })).toHaveLength(1);

    agency.mailbox.refusals.delete(to);
    await agency.staff.post(`/api/admin/outbox/${(await latestTo(to)).id}/retry`);
    await agency.deliverMail();
    expect((await read(proposal)).nextReminderAt).not.toBeNull();
    expect(await failedToday()).not.toContain(to);
    expect(await alertsAbout(to)).toMatchObject([{ isDismissed: true }]);
  });

  test('leaves Today when it is sent to another address, and its history keeps the refusal', async () => {
    const [proposal, typo] = [await addProposal(agency), newEmail()];
    agency.mailbox.refusals.set(typo, 550);
    for (const to of [typo, proposal.contactEmail]) {
      await send(proposal, { to });
      await agency.deliverMail();
    }
    expect(await mailLines({ proposalId: proposal.id })).toEqual([
      `Email to ${typo} was refused`,
      `Emailed ${proposal.contactEmail}`,
    ]);
    expect(await failedToday()).not.toContain(typo);
    expect((await read(proposal)).nextReminderAt).not.toBeNull();
  });

  test('whose reminder is refused gets no second one', async () => {
    const proposal = await addProposal(agency);
    await send(proposal);
    await agency.deliverMail();
    agency.mailbox.refusals.set(proposal.contactEmail, 550);
    await passDays(3);
    expect(await read(proposal)).toMatchObject({
      nextReminderAt: null,
      mail: { status: 'sent' },
      reminder: { status: 'failed' },
    });
    await passDays(24);
    expect(await mailLines({ proposalId: proposal.id })).toHaveLength(2);
  });

  test('that is discarded says so, and is gone from the Outbox', async () => {
    const proposal = await addProposal(agency);
    const to = proposal.contactEmail;
    await send(proposal);
    const { id } = (await discard(to)).body;
    await agency.deliverMail();

    expect(await mailLines({ proposalId: proposal.id })).toEqual([
      `Email to ${to} was discarded, not sent`,
    ]);
    expect(await read(proposal)).toMatchObject({
      mail: { status: 'discarded' },
      nextReminderAt: null,
    });
    expect(await latestTo(to)).toBeUndefined();
    expect((await agency.staff.post(`/api/admin/outbox/${id}/retry`)).status).toBe(404);
    expect((await agency.staff.get('/api/admin/outbox/export')).bytes.toString()).not.toContain(to);
  });
});

test.each(['failed', 'discarded'])('Remind is available again once it has %s', async (status) => {
  const form = enquiry();
  await agency.stranger.post('/api/contact', form);
  await agency.deliverMail();
  const lead = async () => (await leadsOf(agency, form.email))[0];
  const remind = async () => agency.staff.post(`/api/leads/${(await lead()).id}/reminder`);

  await remind();
  if (status === 'failed') agency.mailbox.refusals.set(form.email, 550);
  else await discard(form.email);
  await agency.deliverMail();
  expect(await lead()).toMatchObject({ reminderSent: false, reminder: { status } });

  agency.mailbox.refusals.delete(form.email);
  expect((await remind()).status).toBe(200);
  await agency.staff.post('/api/admin/outbox/retry-all');
  expect(await subjectsTo(agency, form.email, /^Still hiring/)).toHaveLength(1);
  expect(await lead()).toMatchObject({ reminderSent: true, reminder: { status: 'sent' } });
});

test('a refused invoice says so, alerts the client’s owner, and is not chased there', async () => {
  await goTo(agency, '2027-06-01T10:00:00+10:00');
  await setUpBilling(agency);
  const [oliver, billingEmail] = [await agency.addStaff('Oliver', 'Hughes'), newEmail()];
  agency.mailbox.refusals.set(billingEmail, 550);
  const role = await addSignedRole(agency, { billingEmail, assignedTo: oliver.id });
  const placement = await place(agency, role, '2027-06-02');
  const invoiceAfter = async (time) => {
    await agency.wait(time);
    await runInvoicing(agency);
    await agency.deliverMail();
    return (await invoicesFor(agency, placement))[0];
  };

  expect((await invoiceAfter(DAY)).mail).toMatchObject({ status: 'failed' });
  expect(await subjectsTo(agency, oliver.email, /Tax invoice.*not delivered/)).toHaveLength(1);
  expect(await subjectsTo(agency, OWNER.email, /Tax invoice.*not delivered/)).toEqual([]);
  expect(await invoiceAfter(2 * DAY)).toMatchObject({
    status: 'overdue',
    reminder: null,
    remindedAt: null,
  });
  expect(await mailTo(billingEmail)).toHaveLength(1);
});

test('an alert whose own mail is refused raises no other', async () => {
  agency.mailbox.refusals.set(OWNER.email, 550);
  await agency.staff.post('/api/alerts', { message: 'The office is closed on Friday.' });
  await agency.deliverMail();
  agency.mailbox.refusals.delete(OWNER.email);
  expect(await failedToday()).toContain(OWNER.email);
  expect(await agency.staff.list('/api/alerts', { q: 'office is closed' })).toHaveLength(1);
});
