import type { HistoryRules } from '../../core/activity/history.js';

declare module '../../core/events/event.js' {
  interface EventData {
    'list.exported': { list: string; rows: number };
  }
}

export const EXPORT_HISTORY: HistoryRules = {
  'list.exported': ({ data: { list, rows } }) => ({
    kind: 'exported',
    summary: `Exported ${rows.toLocaleString('en-AU')} of the ${list.replace('-', ' ')} list’s rows`,
  }),
};
