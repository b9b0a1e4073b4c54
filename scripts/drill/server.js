// The built product, on a clock that the drill can move, so that days pass in minutes.
import { run } from '../../backend/dist/app/server/run.js';
import { CallRemindersTask } from '../../backend/dist/modules/bookings/call-reminders.task.js';
import { ChasingTask } from '../../backend/dist/modules/chasing/reminders/chasing.task.js';
import { InvoicingTask } from '../../backend/dist/modules/invoices/invoicing.task.js';
import { DeadlinesTask } from '../../backend/dist/modules/proposals/deadlines.task.js';
import { MovableClock } from '../../backend/dist/platform/clock.js';
import { Config } from '../../backend/dist/platform/config/config.js';
import { DueAlertsTask } from '../../backend/dist/views/today/due-alerts.task.js';

const clock = new MovableClock();
const setOffset = (offset) => clock.set(new Date(Date.now() + offset));
setOffset(Number(process.env.CLOCK_OFFSET));
process.on('disconnect', () => process.exit(1));

await run((environment) => ({
  config: new Config(environment),
  clock,
  prepare(app) {
    // Both processes are told at once, so their schedules race far more often than once a minute.
    const running = new Set();
    process.on('message', (offset) => {
      setOffset(offset);
      for (const task of [
        CallRemindersTask,
        ChasingTask,
        DeadlinesTask,
        DueAlertsTask,
        InvoicingTask,
      ]) {
        if (running.has(task)) continue;
        running.add(task);
        void Promise.allSettled([app.get(task).queueDue()]).then(() => running.delete(task));
      }
    });
    return Promise.resolve([]);
  },
}));
