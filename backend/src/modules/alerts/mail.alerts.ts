import type { EntityManager } from 'typeorm';
import { type MailMessage, WRITTEN } from '../../core/mail/mail-message.entity.js';
import { fullSubjectOf } from '../../core/records/subject.js';
import { labelled } from '../../shared/facts.js';
import type { AlertRules } from './alert-rules.js';
import { ALERT_MAIL } from './alerts.service.js';

const failureOf = ({ recipient, subjectLine, template }: MailMessage) =>
  ({
    alertType: template === WRITTEN ? 'message_failed' : 'mail_failed',
    message: `The email “${subjectLine}” was not delivered`,
    email: recipient,
  }) as const;

/** For mail that Firstday wrote by itself: whoever the lead, the role or the client is assigned to. */
async function ownerOf(tx: EntityManager, message: MailMessage) {
  const [{ owner }] = await tx.query<[{ owner: number | null }]>(
    `SELECT coalesce(
       (SELECT assigned_to FROM leads WHERE id = $1),
       (SELECT assigned_to FROM job_roles WHERE id = $4),
       (SELECT assigned_to FROM client_companies WHERE id = coalesce($2,
         (SELECT client_company_id FROM proposals WHERE id = $3),
         (SELECT client_company_id FROM job_roles WHERE id = $4))),
       (SELECT assigned_to FROM leads WHERE id = (SELECT lead_id FROM proposals WHERE id = $3))) AS owner`,
    [message.leadId, message.clientCompanyId, message.proposalId, message.jobRoleId],
  );
  return owner;
}

export const MAIL_ALERTS: AlertRules = {
  'mail.failed': async ({ data: { message } }, { tx }) => {
    // An alert about an alert's own mail could be refused in turn, without end.
    if (message.template === ALERT_MAIL.name) return undefined;
    return {
      ...failureOf(message),
      occasion: `mail ${message.id} failed`,
      about: fullSubjectOf(message),
      owner: message.sentBy ?? (await ownerOf(tx, message)),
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
