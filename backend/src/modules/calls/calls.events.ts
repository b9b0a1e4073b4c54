import type { CallOutcome } from './call.dto.js';

declare module '../../core/events/event.js' {
  interface EventData {
    /** Its subject is the lead, client or candidate. */
    'call.logged': { outcome: CallOutcome; note: string | null };
    /** Staff say that they sent it from their own phone. The subject is as for a call. */
    'text.logged': { text: string };
  }
}
