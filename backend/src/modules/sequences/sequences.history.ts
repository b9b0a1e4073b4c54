import type { HistoryEntry, HistoryRules } from '../../core/activity/history.js';
import { ENDINGS } from './endings.js';
import type { Cause } from './sequence.entity.js';

const AFTER: Record<Cause, string> = {
  by_hand: '',
  guide_requested: ', as they asked for the guide',
  enquiry_unanswered: ', as their enquiry was unanswered',
  call_missed: ', as they missed a call',
};

const entry = (did: string, name: string, why = ''): HistoryEntry => ({
  kind: 'sequence',
  summary: `${did} the sequence “${name}”${why}`,
});

export const SEQUENCE_HISTORY: HistoryRules = {
  'sequence.added': ({ data }) => entry('Added', data.name),
  'sequence.edited': ({ data }) => entry('Edited', data.name),
  'sequence.switched': ({ data }) => entry(data.isActive ? 'Turned on' : 'Turned off', data.name),
  'sequence.deleted': ({ data }) => entry('Deleted', data.name),
  'sequence.started': ({ data }) => entry('Started', data.name, AFTER[data.cause]),
  'sequence.held': ({ data }) => ({ ...entry('Held', data.name), body: data.reason }),
  'sequence.ended': ({ data: { name, reason } }) => {
    if (reason === 'finished') return entry('Finished', name);
    return entry('Stopped', name, reason === 'by_hand' ? '' : `, as ${ENDINGS[reason]}`);
  },
};
