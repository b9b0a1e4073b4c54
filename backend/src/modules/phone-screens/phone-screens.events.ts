import type { Fact } from '../../shared/facts.js';

declare module '../../core/events/event.js' {
  interface EventData {
    /** Its subject is the role and the candidate. */
    'phone_screen.finished': {
      fullName: string;
      facts: Fact[];
      isUpdate: boolean;
      note: string | null;
    };
    'phone_script.changed': undefined;
  }
}
