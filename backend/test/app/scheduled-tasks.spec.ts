import { CallRemindersTask } from '../../src/modules/bookings/call-reminders.task.js';
import { ChasingTask } from '../../src/modules/chasing/reminders/chasing.task.js';
import { DeadlinesTask } from '../../src/modules/proposals/deadlines.task.js';
import { DAY } from '../../src/shared/dates.js';
import { DueAlertsTask } from '../../src/views/today/due-alerts.task.js';
import { useAgency } from '../support/agency.js';
import { addUnsignedRole, invoicesFor, place, setUpBilling } from '../support/billing.js';
import { inDays } from '../support/hiring.js';
import { addLead, addProposal, created } from '../support/records.js';

const agency = useAgency();
beforeAll(() => setUpBilling(agency));

let days = 0;
const yesterday = () => inDays(agency, -1).slice(0, 10);

test.each([
  {
    name: 'expiring proposals',
    task: DeadlinesTask,
    add: () => addProposal(agency),
    table: 'proposals',
    isDone: (id) => `id = ${id} AND status = 'expired'`,
  },
  {
    name: 'reminders of calls',
    task: CallRemindersTask,
    async add() {
      const call = {
        leadId: (await addLead(agency, { phone: '0491 570 006' })).id,
        kind: 'hiring',
        startsAt: inDays(agency, 3 + days++),
      };
      return created(agency.staff.post('/api/admin/bookings', call));
    },
    table: 'bookings',
    isDone: (id) => `id = ${id} AND remind_at IS NULL`,
  },
  {
    name: 'chasing invoices',
    task: ChasingTask,
    async add() {
      const placement = await place(agency, await addUnsignedRole(agency), yesterday(), {
        feeCents: 3500_00,
      });
      return (await invoicesFor(agency, placement))[0];
    },
    table: 'invoices',
    isDone: (id) => `id = ${id} AND found_overdue_at IS NOT NULL`,
  },
  {
    name: 'follow-up alerts',
    task: DueAlertsTask,
    add: () => addLead(agency, { followUpOn: inDays(agency, 2).slice(0, 10) }),
    table: 'alerts',
    isDone: (id) => `lead_id = ${id} AND alert_type = 'follow_up_due'`,
  },
])(
  '$name: a row that fails holds up no other, alerts once, and is retried',
  async ({ task, add, table, isDone }) => {
    const rows = [await add(), await add(), await add()];
    const failures = () => agency.staff.list('/api/alerts', { alertType: 'task_failed' });
    const earlier = (await failures()).length;
    const run = async () => {
      await agency.app.get(task).run();
      const found = rows.map(({ id }) =>
        agency.db.query(`SELECT FROM ${table} WHERE ${isDone(id)}`),
      );
      return (await Promise.all(found)).map(({ length }) => length);
    };
    await agency.db.query(
      `ALTER TABLE ${table} ADD CONSTRAINT fault CHECK (NOT (${isDone(rows[1].id)})) NOT VALID`,
    );
    await agency.wait(31 * DAY);

    expect([await run(), await run()]).toEqual([
      [1, 0, 1],
      [1, 0, 1],
    ]);
    expect(await failures()).toHaveLength(earlier + 1);
    await agency.db.query(`ALTER TABLE ${table} DROP CONSTRAINT fault`);
    expect(await run()).toEqual([1, 1, 1]);
  },
);
