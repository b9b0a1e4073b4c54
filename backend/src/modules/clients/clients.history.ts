import {
  creationEntries,
  editEntries,
  noteEntry,
  deletionEntry,
} from '../../core/activity/common-entries.js';
import type { HistoryRules } from '../../core/activity/history.js';

export const CLIENT_HISTORY: HistoryRules = {
  'client.created': ({ data: { client, bySigning } }, context) =>
    creationEntries(
      bySigning ? `Became a client by signing ${bySigning}` : 'Added the client',
      client,
      context,
    ),
  'client.updated': editEntries,
  'client.noted': noteEntry,
  'client.contact_added': ({ data }) => ({
    kind: 'portal',
    summary: `Added ${data.fullName} (${data.email}) as a contact`,
  }),
  'client.access_changed': ({ data }) => ({
    kind: 'portal',
    summary: `${data.isWithdrawn ? 'Withdrew' : 'Restored'} portal access for ${data.fullName}`,
  }),
  'client.deleted': deletionEntry,
};
