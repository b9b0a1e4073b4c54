import {
  creationEntries,
  editEntries,
  deletionEntry,
  noteEntry,
} from '../../core/activity/common-entries.js';
import type { HistoryRules } from '../../core/activity/history.js';
import { describeMustHave, type Question } from '../../shared/questions.js';

function lineOf(question: Question) {
  const wanted = describeMustHave(question);
  return wanted ? `${question.text} (must-have: ${wanted})` : question.text;
}

export const ROLE_HISTORY: HistoryRules = {
  'role.created': ({ data }, context) => creationEntries('Added the role', data.role, context),
  'role.updated': editEntries,
  'role.noted': noteEntry,
  'role.deleted': deletionEntry,
  'advert.published': () => ({ kind: 'edited', summary: 'Published the advert' }),
  'advert.changed': () => ({ kind: 'edited', summary: 'Changed the advert' }),
  'advert.questions_changed': ({ data: { role } }) => ({
    kind: 'edited',
    summary: 'Changed the advert’s questions',
    body: role.questions.map(lineOf).join('\n'),
  }),
  'advert.withdrawn': () => ({ kind: 'edited', summary: 'Took down the advert' }),
};
