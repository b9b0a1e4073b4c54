import type { HistoryEntry, HistoryRules } from '../../core/activity/history.js';
import type { BinKind } from '../../shared/bin.js';
import { count } from '../../shared/text.js';

/** `notes` say how the record differs from when it was deleted. */
interface Restored {
  notes: string[];
}

declare module '../../core/events/event.js' {
  interface EventData {
    'lead.restored': Restored;
    'candidate.restored': Restored;
    'role.restored': Restored;
    /** Staff have deleted records for good before their time. */
    'bin.emptied': { kind: BinKind; count: number };
  }
}

const restored =
  (kind: BinKind) =>
  ({ data }: { data: Restored }): HistoryEntry => ({
    kind: 'restored',
    summary: `Restored the ${kind}, which had been deleted`,
    body: data.notes.join('\n') || null,
  });

export const RESTORE_HISTORY: HistoryRules = {
  'lead.restored': restored('lead'),
  'candidate.restored': restored('candidate'),
  'role.restored': restored('role'),
  'bin.emptied': ({ data }) => ({
    kind: 'deleted',
    summary: `Deleted ${count(data.count, data.kind)} for good`,
  }),
};
