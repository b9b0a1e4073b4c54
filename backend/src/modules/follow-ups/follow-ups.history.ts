import type { HistoryContext, HistoryEntry, HistoryRules } from '../../core/activity/history.js';
import { labelled } from '../../shared/facts.js';
import { dueWords } from './due-words.js';
import type { FollowUp } from './follow-up.entity.js';

const entry = (summary: string, { description }: FollowUp): HistoryEntry => ({
  kind: 'follow_up',
  summary,
  body: description,
});

async function planEntry(followUp: FollowUp, { staffName }: HistoryContext) {
  const owner = followUp.ownerId ? ` for ${await staffName(followUp.ownerId)}` : '';
  return entry(`Set a follow-up${owner} on ${dueWords(followUp)}`, followUp);
}

export const FOLLOW_UP_HISTORY: HistoryRules = {
  'follow_up.set': ({ data }, context) => planEntry(data.followUp, context),
  'follow_up.changed': async ({ data: { followUp, before } }, context) => {
    const isMoved = dueWords(before) !== dueWords(followUp);
    if (!isMoved && before.ownerId === followUp.ownerId)
      return entry('Reworded a follow-up', followUp);
    return {
      ...(await planEntry(followUp, context)),
      facts: labelled({ 'Moved from': isMoved ? dueWords(before) : null }),
    };
  },
  'follow_up.finished': ({ data }) => entry('Finished the follow-up', data.followUp),
  'follow_up.reopened': ({ data: { followUp } }) =>
    entry(`Reopened the follow-up for ${dueWords(followUp)}`, followUp),
  'follow_up.deleted': ({ data: { followUp } }) =>
    entry(`Deleted the follow-up for ${dueWords(followUp)}`, followUp),
};
