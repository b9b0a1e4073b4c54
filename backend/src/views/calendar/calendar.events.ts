import type { HistoryRules } from '../../core/activity/history.js';

declare module '../../core/events/event.js' {
  interface EventData {
    'staff.feed_started': undefined;
    'staff.feed_stopped': undefined;
  }
}

export const CALENDAR_HISTORY: HistoryRules = {
  'staff.feed_started': () => ({
    kind: 'edited',
    summary: 'Made a new link to their calendar feed',
  }),
  'staff.feed_stopped': () => ({ kind: 'edited', summary: 'Turned off their calendar feed' }),
};
