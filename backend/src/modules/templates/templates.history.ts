import type { HistoryRules } from '../../core/activity/history.js';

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
};
