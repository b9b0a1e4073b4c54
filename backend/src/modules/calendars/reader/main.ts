/** A process of its own that reads one calendar, as a rule of recurrence can run without end. */
import { serve } from '../../../platform/capped/serve.js';
import type { Job, Outcome } from './protocol.js';
import { readCalendar } from './read-calendar.js';

await serve(function* (bytes, job: Job): Generator<Outcome> {
  yield readCalendar(bytes, job);
});
