import type { HistoryRules } from '../../core/activity/history.js';

declare module '../../core/events/event.js' {
  interface EventData {
    'guide.uploaded': undefined;
    'guide.restored': undefined;
  }
}

export const SITE_HISTORY: HistoryRules = {
  'guide.uploaded': () => ({ kind: 'edited', summary: 'Uploaded a hiring guide' }),
  'guide.restored': () => ({ kind: 'edited', summary: 'Went back to the built-in hiring guide' }),
};
