import type { Subject } from '../../core/records/subject.js';

declare module '../../core/events/event.js' {
  interface EventData {
    /**
     * A person's email was stored, which an automatic reply is not. `records` are those that it is
     * filed under. With `isPast`, it was in the mailbox before that was connected.
     */
    'message.received': {
      conversationId: number;
      from: string;
      subjectLine: string;
      sentAt: Date;
      records: Subject[];
      isPast: boolean;
    };
    /** A delivery report says that mail to this address failed. */
    'address.bounced': { address: string };
  }
}
