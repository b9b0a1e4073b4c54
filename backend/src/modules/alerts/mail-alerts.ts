import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { labelled } from '../../core/activity/describe-changes.js';
import type { MailMessage } from '../../core/mail/mail-message.entity.js';
import { MailOutcomes, type TroubleListener } from '../../core/mail/mail-outcomes.js';
import { subjectOf } from '../../core/records/subject.js';
import { ALERT_MAIL, AlertsService } from './alerts.service.js';

const failureOf = ({ recipient, subjectLine }: MailMessage) =>
  ({
    alertType: 'mail_failed',
    message: `The email “${subjectLine}” was not delivered`,
    email: recipient,
  }) as const;

/** Tells staff of mail that is not getting through. */
@Injectable()
export class MailAlerts implements TroubleListener {
  constructor(
    private readonly alerts: AlertsService,
    outcomes: MailOutcomes,
  ) {
    outcomes.listen(this);
  }

  async messageFailed(tx: EntityManager, message: MailMessage): Promise<void> {
    // An alert about an alert's own mail could be refused in turn, without end.
    if (message.template === ALERT_MAIL.name) return;
    const { id, recipient, lastError } = message;
    await this.alerts.raiseOnce(tx, `mail ${id} failed`, {
      ...failureOf(message),
      about: subjectOf(message) ?? undefined,
      owner: message.sentBy ?? (await this.ownerOf(tx, message)),
      facts: labelled({
        To: recipient,
        Reason: lastError,
        'What to do': 'Check the address and send it again, or retry it from the Outbox.',
      }),
    });
  }

  async senderBlocked(tx: EntityManager, reason: string): Promise<void> {
    await this.alerts.raise(tx, {
      alertType: 'mail_blocked',
      message:
        'The mail server refused to send for your account. Mail stays queued until it is accepted, and the Outbox says why.',
      facts: labelled({ Reason: reason }),
    });
  }

  messageRecovered(tx: EntityManager, message: MailMessage): Promise<void> {
    return this.alerts.dismiss(tx, failureOf(message));
  }

  senderUnblocked(tx: EntityManager): Promise<void> {
    return this.alerts.dismiss(tx, { alertType: 'mail_blocked' });
  }

  /** For mail that Firstday wrote by itself: whoever the lead or the client is assigned to. */
  private async ownerOf(tx: EntityManager, message: MailMessage) {
    const [{ owner }] = await tx.query<[{ owner: number | null }]>(
      `SELECT coalesce(
         (SELECT assigned_to FROM leads WHERE id = $1),
         (SELECT assigned_to FROM client_companies WHERE id = coalesce($2,
           (SELECT client_company_id FROM proposals WHERE id = $3),
           (SELECT client_company_id FROM job_roles WHERE id = $4))),
         (SELECT assigned_to FROM leads WHERE id = (SELECT lead_id FROM proposals WHERE id = $3))) AS owner`,
      [message.leadId, message.clientCompanyId, message.proposalId, message.jobRoleId],
    );
    return owner;
  }
}
