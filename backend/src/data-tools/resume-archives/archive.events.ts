import type { HistoryRules } from '../../core/activity/history.js';
import { count } from '../../shared/text.js';

declare module '../../core/events/event.js' {
  interface EventData {
    'archive.started': { name: string; files: number };
  }
}

export const ARCHIVE_HISTORY: HistoryRules = {
  'archive.started': ({ data: { name, files } }) => ({
    kind: 'imported',
    summary: `Started importing ${count(files, 'file')} from ${name}`,
  }),
};
