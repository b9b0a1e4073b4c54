import type { HistoryRules } from '../../core/activity/history.js';
import type { Mailbox } from '../../core/mailboxes/mailbox.entity.js';
import { labelled } from '../../shared/facts.js';
import type { AlertRules } from '../alerts/alert-rules.js';

declare module '../../core/events/event.js' {
  interface EventData {
    'mailbox.connected': { mailbox: Mailbox };
    'mailbox.disconnected': { mailbox: Mailbox };
    'mailbox.automatic_mail_switched': { isOn: boolean };
  }
}

const nameOf = ({ staffId, address }: Mailbox) =>
  `${staffId ? 'mailbox' : 'shared mailbox'} ${address}`;

export const MAILBOX_HISTORY: HistoryRules = {
  'mailbox.connected': ({ data }) => ({
    kind: 'edited',
    summary: `Connected the ${nameOf(data.mailbox)}`,
  }),
  'mailbox.disconnected': ({ data }) => ({
    kind: 'edited',
    summary: `Disconnected the ${nameOf(data.mailbox)}`,
  }),
  'mailbox.automatic_mail_switched': ({ data }) => ({
    kind: 'edited',
    summary: `${data.isOn ? 'Started' : 'Stopped'} sending automatic email through the shared mailbox`,
  }),
};

const alertOf = ({ staffId, address }: Mailbox) =>
  ({ alertType: staffId ? 'mailbox_failed' : 'shared_mailbox_failed', email: address }) as const;

export const MAILBOX_ALERTS: AlertRules = {
  'mailbox.failed': ({ data: { mailbox, reason } }) => ({
    ...alertOf(mailbox),
    message: `The ${nameOf(mailbox)} has stopped working`,
    owner: mailbox.staffId,
    path: mailbox.staffId ? '/admin/account' : '/admin/settings?tab=mailboxes',
    facts: labelled({
      Reason: reason,
      'What to do': 'Connect it again. Mail that waits is sent, and mail that came is brought in.',
    }),
  }),
  'mailbox.recovered': ({ data }) => ({ closesWhere: alertOf(data.mailbox) }),
  'mailbox.disconnected': ({ data }) => ({ closesWhere: alertOf(data.mailbox) }),
};
