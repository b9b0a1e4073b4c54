import type { HistoryRules } from '../../core/activity/history.js';
import { labelled } from '../../shared/facts.js';
import type { AlertRules } from '../alerts/alert-rules.js';

declare module '../../core/events/event.js' {
  interface EventData {
    /** For a client's contact, the subject of these two is the client. `email` is the owner's. */
    'calendar.linked': { email: string };
    'calendar.unlinked': { email: string };
    /** A staff member's has failed several times in a row. */
    'calendar.failed': { staffId: number; name: string; email: string; reason: string };
    'calendar.recovered': { email: string };
    'staff.hours_changed': undefined;
  }
}

export const CALENDARS_HISTORY: HistoryRules = {
  'calendar.linked': ({ subject }) => ({
    kind: subject ? 'portal' : 'edited',
    summary: 'Connected their calendar',
  }),
  'calendar.unlinked': ({ subject }) => ({
    kind: subject ? 'portal' : 'edited',
    summary: 'Disconnected their calendar',
  }),
  'staff.hours_changed': () => ({ kind: 'edited', summary: 'Changed when they can be booked' }),
};

const closeAlert = ({ data: { email } }: { data: { email: string } }) => ({
  closesWhere: { alertType: 'calendar_failed', email } as const,
});

export const CALENDARS_ALERTS: AlertRules = {
  'calendar.failed': ({ data: { staffId, name, email, reason } }) => ({
    alertType: 'calendar_failed',
    message: `${name}’s calendar has stopped answering`,
    email,
    owner: staffId,
    path: '/admin/account',
    facts: labelled({
      Reason: reason,
      Meanwhile:
        'The busy times that were last read still count, but newer ones can be booked over.',
      'What to do': 'If its address has changed, replace it in your account.',
    }),
  }),
  'calendar.recovered': closeAlert,
  'calendar.linked': closeAlert,
  'calendar.unlinked': closeAlert,
};
