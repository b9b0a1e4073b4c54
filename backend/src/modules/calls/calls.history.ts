import type { HistoryRules } from '../../core/activity/history.js';
import type { CallOutcome } from './call.dto.js';

export const CALL_SUMMARIES: Record<CallOutcome, string> = {
  spoke: 'Called and spoke with them',
  no_answer: 'Called, with no answer',
  voicemail: 'Called and left a voicemail',
  wrong_number: 'Called, but it was a wrong number',
};

export const CALL_HISTORY: HistoryRules = {
  'call.logged': ({ data: { outcome, note } }) => ({
    kind: 'call',
    summary: CALL_SUMMARIES[outcome],
    body: note,
    note,
  }),
  'text.logged': ({ data }) => ({
    kind: 'call',
    summary: 'Logged a text message',
    body: data.text,
  }),
};
