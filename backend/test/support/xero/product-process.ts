/** The product as a process of its own, with its clock at the time in `NOW`. */
import { run } from '../../../src/app/server/run.js';
import { MovableClock } from '../../../src/platform/clock.js';
import { Config } from '../../../src/platform/config/config.js';

const clock = new MovableClock();
clock.set(new Date(process.env.NOW));
await run((environment) => ({ config: new Config(environment), clock, prepare: async () => [] }));
