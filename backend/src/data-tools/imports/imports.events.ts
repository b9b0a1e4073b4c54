import type { HistoryRules } from '../../core/activity/history.js';

declare module '../../core/events/event.js' {
  interface EventData {
    'file.imported': {
      noun: string;
      fileName: string;
      created: number;
      updated: number;
      unsubscribed?: number;
    };
  }
}

export const IMPORT_HISTORY: HistoryRules = {
  'file.imported': ({ data: { noun, fileName, created, updated, unsubscribed } }) => ({
    kind: 'imported',
    summary: `Imported ${noun}s from ${fileName}: ${created.toLocaleString('en-AU')} new, ${updated.toLocaleString('en-AU')} filled in${unsubscribed ? `, ${unsubscribed.toLocaleString('en-AU')} unsubscribed` : ''}`,
  }),
};
