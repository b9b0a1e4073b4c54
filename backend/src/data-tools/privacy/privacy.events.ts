import type { HistoryRules } from '../../core/activity/history.js';

declare module '../../core/events/event.js' {
  interface EventData {
    /** It has no subject if they are a referee or a contact, or deleted. */
    'person.downloaded': { noun: string };
    'person.erased': { noun: string };
  }
}

export const PRIVACY_HISTORY: HistoryRules = {
  'person.downloaded': ({ subject, data }) => ({
    kind: 'exported',
    summary: `Downloaded all that is held on ${subject ? 'this person' : `a ${data.noun}`}`,
  }),
  'person.erased': ({ data }) => ({
    kind: 'deleted',
    summary: `Erased all that was held on a ${data.noun}`,
  }),
};
