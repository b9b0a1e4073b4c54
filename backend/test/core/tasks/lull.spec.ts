import pg from 'pg';
import { ChasingTask } from '../../../src/modules/chasing/reminders/chasing.task.js';
import { HOUR, MINUTE } from '../../../src/shared/dates.js';
import { DueAlertsTask } from '../../../src/views/today/due-alerts.task.js';
import { useAgency } from '../../support/agency.js';
import { addUnsignedRole, goTo, invoicesFor, place, setUpBilling } from '../../support/billing.js';
import { inDays } from '../../support/hiring.js';
import { addLead, enquiry } from '../../support/records.js';

const agency = useAgency();
const run = (task) => agency.app.get(task).run();
const countOf = async (type) =>
  (await agency.db.query('SELECT FROM alerts WHERE alert_type = $1', [type])).length;

/** On a connection that is not Firstday's, so that it does not know of the change. */
async function backdateUnnoticed({ id }) {
  const client = new pg.Client(agency.database.url);
  await client.connect();
  const sql = `UPDATE leads SET awaiting_reply_since = created_at - interval '20 days' WHERE id = $1`;
  await client.query(sql, [id]).finally(() => client.end());
}

test('a schedule skips its search until something is written, or for an hour at most', async () => {
  const [first, second] = [await addLead(agency), await addLead(agency)];
  await run(DueAlertsTask);
  await backdateUnnoticed(first);
  await run(DueAlertsTask);
  expect(await countOf('lead_unanswered')).toBe(0);
  await addLead(agency);
  await run(DueAlertsTask);
  expect(await countOf('lead_unanswered')).toBe(1);

  await run(DueAlertsTask);
  await backdateUnnoticed(second);
  agency.clock.advance(HOUR);
  await run(DueAlertsTask);
  expect(await countOf('lead_unanswered')).toBe(2);
});

test('a clock that is put back ends a lull', async () => {
  await agency.wait(MINUTE);
  const lead = await addLead(agency);
  await run(DueAlertsTask);
  await backdateUnnoticed(lead);
  agency.clock.advance(-MINUTE);
  await run(DueAlertsTask);
  expect(await countOf('lead_unanswered')).toBe(3);
});

test('with nothing written, a reply and an invoice are still found in the minute that they fall overdue', async () => {
  await goTo(agency, '2030-03-05T09:30+11:00');
  await setUpBilling(agency);
  await agency.db.query('UPDATE leads SET awaiting_reply_since = NULL');
  await agency.stranger.post('/api/contact', enquiry());
  const role = await addUnsignedRole(agency);
  const hire = await place(agency, role, inDays(agency, -1).slice(0, 10), { feeCents: 3500_00 });
  const [invoice] = await invoicesFor(agency, hire);

  for (const [task, type, dueAt] of [
    [DueAlertsTask, 'lead_unanswered', +agency.clock.in(4 * HOUR)],
    [ChasingTask, 'invoice_overdue', Date.parse(invoice.dueAt)],
  ]) {
    const before = await countOf(type);
    agency.clock.advance(dueAt - 2 * MINUTE - agency.clock.now());
    await run(task);
    await run(task);
    expect(await countOf(type)).toBe(before);
    agency.clock.advance(3 * MINUTE);
    await run(task);
    expect(await countOf(type)).toBe(before + 1);
  }
});
