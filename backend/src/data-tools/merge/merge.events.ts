import type { HistoryRules } from '../../core/activity/history.js';
import type { Fact } from '../../shared/facts.js';

declare module '../../core/events/event.js' {
  interface EventData {
    /** Its subject is the record that was kept. `status` is set if the merge changed that. */
    'record.merged': { noun: string; otherName: string; status: string | null; setAside: Fact[] };
  }
}

export const MERGE_HISTORY: HistoryRules = {
  'record.merged': ({ data: { noun, otherName, status, setAside } }) => ({
    kind: 'merged',
    summary: `Merged in the ${noun} ${otherName}${setAside.length > 0 ? ', setting these aside' : ''}`,
    status,
    facts: setAside,
  }),
};
