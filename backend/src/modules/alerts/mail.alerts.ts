import { ALERT_TEMPLATES, type MailMessage, WRITTEN } from '../../core/mail/mail-message.entity.js';
import { fullSubjectOf } from '../../core/records/subject.js';
import { labelled } from '../../shared/facts.js';
import type { AlertRules } from './alert-rules.js';
import type { AlertType } from './alert.entity.js';

/** These two are read by other staff than the rest of their record's mail. */
const ALERT_OF: Record<string, AlertType> = {
  [WRITTEN]: 'message_failed',
  statement: 'statement_failed',
};

const failureOf = ({ recipient, subjectLine, template }: MailMessage) =>
  ({
    alertType: ALERT_OF[template] ?? 'mail_failed',
    message: `The email “${subjectLine}” was not delivered`,
    email: recipient,
  }) as const;

export const MAIL_ALERTS: AlertRules = {
  'mail.failed': ({ data: { message } }) => {
    // An alert about an alert's own mail could be refused in turn, without end.
    if (ALERT_TEMPLATES.includes(message.template)) return undefined;
    return {
      ...failureOf(message),
      occasion: `mail ${message.id} failed`,
      about: fullSubjectOf(message),
      owner: message.sentBy,
      cause: `mail ${message.id}`,
      facts: labelled({
        To: message.recipient,
        Reason: message.lastError,
        'What to do': 'Check the address and send it again, or retry it from the Outbox.',
      }),
    };
  },
  'mail.recovered': ({ data }) => ({ closesWhere: failureOf(data.message) }),
  'mail.blocked': ({ data }) => ({
    alertType: 'mail_blocked',
    message:
      'The mail server refused to send for your account. Mail stays queued until it is accepted, and the Outbox says why.',
    facts: labelled({ Reason: data.reason }),
  }),
  'mail.unblocked': () => ({ closesWhere: { alertType: 'mail_blocked' } }),
};
