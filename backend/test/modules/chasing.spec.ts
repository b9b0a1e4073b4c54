import { ChasingTask } from '../../src/modules/chasing/reminders/chasing.task.js';
import { startApp, useAgency } from '../support/agency.js';
import { goTo, setBusiness, setUpBilling } from '../support/billing.js';
import { addClient, atOnce, created, newEmail } from '../support/records.js';

const agency = useAgency();
const SCHEDULE = '/api/admin/settings/reminders';
const OVERDUE = { when: 'overdue' };
const after = (days) => ({ when: 'after', days });
const setSteps = (...steps) => agency.staff.put(SCHEDULE, { steps });
const chase = ({ app } = agency) => app.get(ChasingTask).run();
const summer = (time) => new Date(`${time}+11:00`).toISOString();

beforeAll(async () => {
  await setUpBilling(agency);
  await setBusiness(agency, { opensAt: '09:00', closesAt: '17:00', closedDates: ['2026-12-29'] });
});

/** So that one test's invoices are not chased in the next. */
afterEach(() => agency.db.query('UPDATE invoices SET chasing_paused_at = now()'));

async function issue(time, paymentTime = { amount: 24, unit: 'hours' }) {
  await goTo(agency, time);
  expect((await setBusiness(agency, { paymentTime })).status).toBe(200);
  const billingEmail = newEmail();
  const { id: clientCompanyId } = await addClient(agency, { billingEmail });
  const body = { clientCompanyId, description: 'Adverts', amountCents: 1100_00 };
  const { id, number } = await created(agency.staff.post('/api/admin/invoices', body));
  await agency.deliverMail();
  const path = `/api/admin/invoices/${id}`;
  const mails = () =>
    agency.mailbox.to(billingEmail).filter(({ subject }) => /reminder|is due/.test(subject));
  return {
    id,
    number,
    path,
    mails,
    billingEmail,
    read: async () => (await agency.staff.get(`${path}/reminders`)).body,
    pay: (amountCents, paidOn) =>
      created(agency.staff.post(`${path}/payments`, { amountCents, paidOn, sendReceipt: false })),
    /** How many reminders have arrived by each of these times. */
    async countsAt(...times) {
      const counts = [];
      for (const one of times) {
        agency.clock.set(new Date(/[+Z]/.test(one) ? one : summer(one)));
        // Twice, as a running process looks again, and a second look must send no more.
        for (const wait of [0, 6_000]) {
          agency.clock.advance(wait);
          await chase();
          await agency.deliverMail();
        }
        counts.push(mails().length);
      }
      await agency.wait(0);
      return counts;
    },
  };
}

const alertsAbout = async ({ id }) =>
  (await agency.staff.list('/api/alerts', { alertType: 'invoice_overdue' })).filter(
    ({ invoiceId }) => invoiceId === id,
  );

test('by default one reminder goes, after Christmas and the closed days, and staff hear at once', async () => {
  const invoice = await issue(summer('2026-12-23T18:00'));
  expect(await invoice.read()).toMatchObject({ nextAt: summer('2026-12-30T09:00') });
  expect(await invoice.countsAt('2026-12-24T18:01')).toEqual([0]);
  expect(await alertsAbout(invoice)).toHaveLength(1);
  const daysOff = [25, 26, 27, 28, 29].map((day) => `2026-12-${day}T11:00`);
  expect(
    await invoice.countsAt(...daysOff, '2026-12-30T08:59', '2026-12-30T09:00', '2027-01-20T11:00'),
  ).toEqual([0, 0, 0, 0, 0, 0, 1, 1]);
  expect(await alertsAbout(invoice)).toHaveLength(1);
  expect(await invoice.read()).toMatchObject({
    state: 'no_steps_left',
    reminders: [{ status: 'sent', recipient: invoice.billingEmail }],
  });
  expect((await agency.staff.get(invoice.path)).body).toMatchObject({
    remindedAt: expect.stringContaining('2026-12-29T22:00'),
    reminder: { status: 'sent' },
  });
});

test('the schedule is checked, put in order, and may be empty', async () => {
  const errorsOf = async (...steps) => Object.keys((await setSteps(...steps)).body.errors);
  expect(await errorsOf({ when: 'after' })).toEqual(['steps.0.days']);
  expect(await errorsOf(after(0))).toEqual(['steps.0.days']);
  expect(await errorsOf(after(7), after(7))).toEqual(['steps.1.when']);
  const { body } = await setSteps(after(7), OVERDUE, { when: 'before', days: 2 });
  expect(body.steps.map(({ when }) => when)).toEqual(['before', 'overdue', 'after']);
  await setSteps();
  expect((await agency.staff.put(SCHEDULE, { ...body, id: undefined })).status).toBe(409);
  const invoice = await issue(summer('2027-02-01T10:00'));
  expect(await invoice.countsAt('2027-02-03T10:00')).toEqual([0]);
  expect(await alertsAbout(invoice)).toHaveLength(1);

  await setSteps(OVERDUE, after(1), after(2), after(30));
  expect(await invoice.countsAt('2027-02-10T10:00', '2027-02-11T10:00')).toEqual([1, 1]);
});

test('each step has true words, and keeps the hour as daylight saving ends', async () => {
  const before = (days) => ({ when: 'before', days });
  await setSteps(before(13), before(5), { when: 'on' }, OVERDUE, after(7));
  const invoice = await issue(summer('2027-03-23T10:00'), { amount: 14, unit: 'days' });
  expect(await invoice.countsAt('2027-03-24T12:00', '2027-04-01T09:00')).toEqual([0, 1]);
  await invoice.pay(100_00, '2027-04-01');
  const winter = ['06T08:59', '06T09:00', '06T16:00', '07T09:00', '12T16:59', '13T09:00'];
  expect(await invoice.countsAt(...winter.map((time) => `2027-04-${time}+10:00`))).toEqual([
    1, 2, 2, 3, 3, 4,
  ]);
  const [early, onTheDay, late] = invoice.mails();
  expect(early.subject).toBe(`Invoice ${invoice.number} is due on 6 Apr 2027`);
  expect(onTheDay.text).toContain('There is $1,000.00 to pay');
  expect(early.text + onTheDay.text).not.toContain('overdue');
  expect(late.text).toContain('the $1,000.00 that is overdue');
});

test('after downtime two processes send one, and the next step keeps its day', async () => {
  await setSteps(OVERDUE, after(3), after(7), after(21));
  const invoice = await issue(summer('2027-02-01T10:00'));
  const other = await startApp(agency.database.url, { SMTP_URL: agency.mailbox.url }, agency.clock);
  agency.clock.set(new Date(summer('2027-02-16T10:00')));
  await Promise.all([agency, other, agency, other].map(chase));
  await other.app.close();
  expect(await invoice.countsAt('2027-02-16T10:01', '2027-02-17T10:00')).toEqual([1, 1]);
  expect([(await invoice.read()).nextAt, (await alertsAbout(invoice)).length]).toEqual([
    summer('2027-02-23T09:00'),
    1,
  ]);
});

test('pausing and resuming are safe to repeat, and one reminder stands for those missed', async () => {
  await setSteps(OVERDUE, after(3), after(7));
  const invoice = await issue(summer('2027-02-01T10:00'));
  const press = (what) => atOnce(3, () => agency.staff.post(`${invoice.path}/reminders/${what}`));
  await press('pause');
  expect(await invoice.countsAt('2027-02-02T11:00', '2027-02-15T11:00')).toEqual([0, 0]);
  expect(await invoice.read()).toMatchObject({ state: 'paused', nextAt: null });
  await press('resume');
  expect(await invoice.countsAt('2027-02-15T11:01', '2027-02-16T11:00')).toEqual([1, 1]);
  const history = await agency.staff.list('/api/admin/activity', { invoiceId: invoice.id });
  expect(history.map(({ summary }) => summary).filter((one) => /reminders/.test(one))).toEqual([
    `Resumed reminders of ${invoice.number}`,
    `Paused reminders of ${invoice.number}`,
  ]);
});

test('none goes while a debit clears, while it is paid, or on the heels of a reversal or a resend', async () => {
  await setSteps(OVERDUE, after(3), after(14));
  const invoice = await issue(summer('2027-02-01T10:00'));
  const setClearing = (cents) =>
    agency.db.query('UPDATE invoices SET clearing_cents = $2 WHERE id = $1', [invoice.id, cents]);
  await setClearing(1100_00);
  expect(await invoice.countsAt('2027-02-03T10:00')).toEqual([0]);
  expect((await invoice.read()).state).toBe('clearing');
  await setClearing(0);
  const payment = await invoice.pay(1100_00, '2027-02-03');
  expect(await invoice.countsAt('2027-02-10T10:00')).toEqual([0]);
  expect((await agency.staff.post(`${invoice.path}/reminders/pause`)).status).toBe(409);
  await agency.staff.post(`${invoice.path}/payments/${payment.id}/reverse`, {});
  const times = ['10T10:30', '10T11:01', '15T16:00'].map((time) => `2027-02-${time}`);
  expect(await invoice.countsAt(...times)).toEqual([0, 1, 1]);
  await agency.staff.post(`${invoice.path}/send`);
  expect(await invoice.countsAt('2027-02-16T09:00', '2027-02-16T15:01')).toEqual([1, 2]);
});

describe('a reminder that the mail server has delayed', () => {
  async function delayedAt(time) {
    await setSteps(OVERDUE);
    const invoice = await issue(summer('2027-02-04T10:00'));
    agency.mailbox.refusals.set(invoice.billingEmail, 451);
    expect(await invoice.countsAt(time)).toEqual([0]);
    agency.mailbox.refusals.clear();
    return invoice;
  }

  test('leaves with the balance as it then is', async () => {
    const invoice = await delayedAt('2027-02-05T11:00');
    await invoice.pay(300_00, '2027-02-05');
    expect(await invoice.countsAt('2027-02-05T11:10')).toEqual([1]);
    expect(invoice.mails()[0].text).toContain('the $800.00 that is overdue');
  });

  test('does not leave at the weekend, even if staff retry it, and goes on Monday', async () => {
    const invoice = await delayedAt('2027-02-05T16:59');
    await goTo(agency, summer('2027-02-06T10:00'));
    const [{ id }] = (await invoice.read()).reminders;
    expect(await agency.staff.post(`/api/admin/outbox/${id}/retry`)).toMatchObject({
      status: 409,
      body: { message: expect.stringContaining('only in business hours') },
    });
    expect(
      await invoice.countsAt('2027-02-06T10:01', '2027-02-08T09:00', '2027-02-09T09:00'),
    ).toEqual([0, 1, 1]);
  });

  test('is withdrawn by a pause, and goes after it', async () => {
    const invoice = await delayedAt('2027-02-05T11:00');
    await agency.staff.post(`${invoice.path}/reminders/pause`);
    expect(await invoice.countsAt('2027-02-05T12:00')).toEqual([0]);
    await agency.staff.post(`${invoice.path}/reminders/resume`);
    expect(await invoice.countsAt('2027-02-05T13:00')).toEqual([1]);
  });

  test('is not followed by another on the day that it leaves', async () => {
    const invoice = await delayedAt('2027-02-05T16:59');
    await setSteps(OVERDUE, after(3));
    agency.clock.set(new Date(summer('2027-02-08T09:00')));
    await agency.deliverMail();
    expect(await invoice.countsAt('2027-02-08T09:01', '2027-02-09T09:00')).toEqual([1, 2]);
  });
});
