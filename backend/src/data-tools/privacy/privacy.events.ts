import type { HistoryRules } from '../../core/activity/history.js';

declare module '../../core/events/event.js' {
  interface EventData {
    'person.downloaded': undefined;
    'person.erased': { noun: string };
  }
}

export const PRIVACY_HISTORY: HistoryRules = {
  'person.downloaded': ({ subject }) => ({
    kind: 'exported',
    summary: `Downloaded all that is held on ${subject ? 'this person' : 'a referee'}`,
  }),
  'person.erased': ({ data }) => ({
    kind: 'deleted',
    summary: `Erased all that was held on a ${data.noun}`,
  }),
};
