// The built product, on a clock that the drill can move, so that days pass in minutes.
import { SchedulerRegistry } from '@nestjs/schedule';
import { run } from '../../backend/dist/app/server/run.js';
import { MovableClock } from '../../backend/dist/platform/clock.js';
import { Config } from '../../backend/dist/platform/config/config.js';

const clock = new MovableClock();
const setOffset = (offset) => clock.set(new Date(Date.now() + offset));
setOffset(Number(process.env.CLOCK_OFFSET));
process.on('message', setOffset);
process.on('disconnect', () => process.exit(1));

await run((environment) => ({
  config: new Config(environment),
  clock,
  prepare(app) {
    // Both processes are told at once, so their schedules race far more often than once a minute.
    process.on('message', () => {
      for (const job of app.get(SchedulerRegistry).getCronJobs().values()) void job.fireOnTick();
    });
    return Promise.resolve([]);
  },
}));
