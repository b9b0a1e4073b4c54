import type { HistoryRules } from '../../core/activity/history.js';
import { WORDING_PARTS } from '../../core/settings/mail-wording.js';

export const TEMPLATE_HISTORY: HistoryRules = {
  'template.added': ({ data }) => ({
    kind: 'created',
    summary: `Added the template “${data.template.name}”`,
  }),
  'template.edited': ({ data }) => ({
    kind: 'edited',
    summary: `Changed the template “${data.template.name}”`,
  }),
  'template.deleted': ({ data }) => ({
    kind: 'deleted',
    summary: `Deleted the template “${data.template.name}”`,
  }),
  // It keeps the words that were replaced, as nothing else does.
  'mail.reworded': ({ data: { name, before, changes, isOriginal } }) => ({
    kind: 'edited',
    summary: `${isOriginal ? 'Restored' : 'Reworded'} the automatic email “${name}”`,
    facts: WORDING_PARTS.filter((part) => part in changes).map((part) => ({
      label: `Earlier ${part}`,
      value: before[part] || 'None',
    })),
  }),
};
