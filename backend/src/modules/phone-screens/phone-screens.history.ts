import type { HistoryRules } from '../../core/activity/history.js';

export const PHONE_SCREEN_HISTORY: HistoryRules = {
  'phone_screen.finished': ({ data: { fullName, facts, isUpdate, note } }) => ({
    kind: 'call',
    summary: `${isUpdate ? 'Updated' : 'Finished'} ${fullName}’s phone screen`,
    facts,
    note,
  }),
  'phone_script.changed': () => ({ kind: 'edited', summary: 'Changed the phone script' }),
};
