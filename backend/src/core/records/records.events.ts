import type { Person } from './personal-data.js';

declare module '../events/event.js' {
  interface EventData {
    /** Their records are locked, and about to be deleted. Whatever a handler writes must not name them. */
    'person.erasing': { person: Person };
  }
}
