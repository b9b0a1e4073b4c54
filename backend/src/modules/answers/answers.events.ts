import type { HistoryRules } from '../../core/activity/history.js';

declare module '../../core/events/event.js' {
  interface EventData {
    /** For someone who was already turned down. Otherwise the move says it. */
    'answer.scheduled': { fullName: string };
    'answer.told': { fullName: string };
    'answer.recalled': { fullName: string };
  }
}

export const ANSWER_HISTORY: HistoryRules = {
  'answer.scheduled': ({ data }) => ({
    kind: 'status',
    summary: `Set a time for the email that turns ${data.fullName} down`,
  }),
  'answer.told': ({ data }) => ({
    kind: 'status',
    summary: `Told ${data.fullName} the outcome personally`,
  }),
  'answer.recalled': ({ data }) => ({
    kind: 'status',
    summary: `Recalled the email that turns ${data.fullName} down`,
  }),
};
