import { count } from '../../shared/text.js';
import type { HistoryRules } from '../activity/history.js';

interface TagChange {
  /** What staff call one of the records. */
  noun: string;
  name: string;
  count: number;
}

declare module '../events/event.js' {
  interface EventData {
    'tag.renamed': TagChange & { newName: string };
    'tag.deleted': TagChange;
  }
}

export const TAG_HISTORY: HistoryRules = {
  'tag.renamed': ({ data }) => ({
    kind: 'edited',
    summary: `Renamed the tag ${data.name} to ${data.newName} on ${count(data.count, data.noun)}`,
  }),
  'tag.deleted': ({ data }) => ({
    kind: 'deleted',
    summary: `Deleted the tag ${data.name} from ${count(data.count, data.noun)}`,
  }),
};
