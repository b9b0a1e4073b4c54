import {
  creationEntries,
  editEntries,
  noteEntry,
  deletionEntry,
} from '../../core/activity/common-entries.js';
import type { HistoryRules } from '../../core/activity/history.js';

export const CANDIDATE_HISTORY: HistoryRules = {
  'candidate.created': ({ data }, context) =>
    creationEntries('Added the candidate', data.candidate, context),
  'candidate.updated': editEntries,
  'candidate.noted': noteEntry,
  'candidate.keeping_changed': ({ data }) => ({
    kind: 'edited',
    summary: data.isAgreed
      ? 'Agreed to be kept for other roles'
      : 'Took back their agreement to be kept for other roles',
  }),
  'candidate.consented': ({ data }) => ({
    kind: 'mail',
    summary: `Agreed to marketing email on the ${data.source.toLowerCase()}`,
  }),
  'candidate.subscription_changed': ({ data }) => ({
    kind: 'mail',
    summary: data.isSubscribed ? 'Subscribed again' : 'Unsubscribed from marketing email',
  }),
  'candidate.deleted': deletionEntry,
  'resume.added': ({ data }) => ({ kind: 'resume', summary: `Added ${data.name}` }),
  'resume.made_main': ({ data: { name, replacedUrl } }) => ({
    kind: 'resume',
    summary: `Made ${name} their resume`,
    body: replacedUrl && `In place of ${replacedUrl}`,
  }),
  'resume.deleted': ({ data }) => ({ kind: 'resume', summary: `Deleted ${data.name}` }),
};
