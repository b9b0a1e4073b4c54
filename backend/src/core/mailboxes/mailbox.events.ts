import type { Mailbox } from './mailbox.entity.js';

declare module '../events/event.js' {
  interface EventData {
    /** It is published once, until `mailbox.recovered`. */
    'mailbox.failed': { mailbox: Mailbox; reason: string };
    'mailbox.recovered': { mailbox: Mailbox };
  }
}
