import type { FollowUp } from './follow-up.entity.js';

declare module '../../core/events/event.js' {
  interface EventData {
    'follow_up.set': { followUp: FollowUp };
    /** Its description, time or owner. */
    'follow_up.changed': { followUp: FollowUp; before: FollowUp };
    'follow_up.finished': { followUp: FollowUp };
    'follow_up.reopened': { followUp: FollowUp };
    'follow_up.deleted': { followUp: FollowUp };
    /** Published with the follow-up locked, until a handler marks it as alerted. */
    'follow_up.due': { followUp: FollowUp };
  }
}
