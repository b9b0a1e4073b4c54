import { creationEntries, editEntries, deletionEntry } from '../../core/activity/common-entries.js';
import type { HistoryRules } from '../../core/activity/history.js';

export const ROLE_HISTORY: HistoryRules = {
  'role.created': ({ data }, context) => creationEntries('Added the role', data.role, context),
  'role.updated': editEntries,
  'role.deleted': deletionEntry,
  'advert.published': () => ({ kind: 'edited', summary: 'Published the advert' }),
  'advert.changed': () => ({ kind: 'edited', summary: 'Changed the advert' }),
  'advert.withdrawn': () => ({ kind: 'edited', summary: 'Took down the advert' }),
};
