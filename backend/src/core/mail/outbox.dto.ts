import { EXAMPLE_TIME, IdDto, present, Shown } from '../../platform/http/dto.js';
import { MAIL_STATUSES, type MailStatus } from '../records/delivery.js';
import { SubjectDto, subjectOf } from '../records/subject.js';
import type { MailMessage } from './mail-message.entity.js';

export class MailMessageDto extends IdDto {
  @Shown(EXAMPLE_TIME) createdAt: Date;
  @Shown('jo@example.com') recipient: string;
  @Shown('Your hiring proposal from Firstday Hiring') subjectLine: string;
  @Shown('proposal') template: string;
  @Shown(false, { description: 'Whether a one-time link is blanked in this copy.' })
  hasHiddenLink: boolean;
  @Shown('Proposal-0042-signed.pdf', { nullable: true }) attachmentName: string | null;

  @Shown('queued', {
    enum: MAIL_STATUSES,
    description: '`held`: written with no mail server set. `failed`: refused for good.',
  })
  status: MailStatus;

  @Shown(2) attempts: number;
  @Shown(EXAMPLE_TIME, { nullable: true }) nextAttemptAt: Date | null;
  @Shown('Connection timeout', { nullable: true }) lastError: string | null;
  @Shown(EXAMPLE_TIME, { nullable: true }) sentAt: Date | null;
  @Shown(SubjectDto, { nullable: true }) subject: SubjectDto | null;
  @Shown('<p>Hi Jo,</p>', { optional: true, description: 'Left out of lists.' }) html?: string;
  @Shown('Hi Jo,', { optional: true, description: 'Left out of lists.' }) text?: string;
}

export const toMailMessageDto = (message: MailMessage) =>
  present(MailMessageDto, {
    ...message,
    // The Outbox reads no message in any other state.
    status: message.status as MailStatus,
    hasHiddenLink: message.tokenId !== null,
    subject: subjectOf(message),
  });

export class OutboxSummaryDto {
  @Shown(true, { description: 'Whether SMTP_URL is set.' }) hasMailServer: boolean;
  @Shown(0) held: number;
  @Shown(0, { description: 'On their first attempt, or about to be.' }) leaving: number;
  @Shown(1, { description: 'Waiting after a failed attempt.' }) retrying: number;
  @Shown(1, { description: 'Refused for good, or waiting after a failed attempt.' })
  troubled: number;
  @Shown(0, { description: "Waiting because the mail server refuses the sender's account." })
  blocked: number;
}

export class RetriedDto {
  @Shown(12, { description: 'How many messages are due to be tried again now.' }) retried: number;
}
