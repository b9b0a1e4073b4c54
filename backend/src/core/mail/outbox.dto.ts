import { EXAMPLE_TIME, IdDto, present, ResponseField } from '../../platform/http/dto.js';
import { SubjectDto, subjectOf } from '../records/subject.js';
import { MAIL_STATUSES, type MailStatus } from './delivery.js';
import { type MailMessage, recipientsOf } from './mail-message.entity.js';

export class MailMessageDto extends IdDto {
  @ResponseField(EXAMPLE_TIME) createdAt: Date;
  @ResponseField('jo@example.com') recipient: string;
  @ResponseField(['ben@example.com'], { description: 'The rest of To, and Cc.' })
  otherRecipients: string[];
  @ResponseField('Your hiring proposal from Firstday Hiring') subjectLine: string;
  @ResponseField('proposal') template: string;
  @ResponseField(false, { description: 'Whether a one-time link is blanked in this copy.' })
  hasHiddenLink: boolean;
  @ResponseField('Proposal-0042-signed.pdf', { nullable: true }) attachmentName: string | null;

  @ResponseField('queued', {
    enum: MAIL_STATUSES,
    description: '`held`: written with no mail server set. `failed`: refused for good.',
  })
  status: MailStatus;

  @ResponseField(2) attempts: number;
  @ResponseField(EXAMPLE_TIME, { nullable: true }) nextAttemptAt: Date | null;
  @ResponseField('Connection timeout', { nullable: true }) lastError: string | null;
  @ResponseField(EXAMPLE_TIME, { nullable: true }) sentAt: Date | null;
  @ResponseField(SubjectDto, { nullable: true }) subject: SubjectDto | null;
  @ResponseField('<p>Hi Jo,</p>', { optional: true, description: 'Left out of lists.' })
  html?: string;
  @ResponseField('Hi Jo,', { optional: true, description: 'Left out of lists.' }) text?: string;
  @ResponseField(EXAMPLE_TIME, {
    nullable: true,
    description: 'When `html` and `text` were emptied, as Settings keeps them only so long.',
  })
  bodyRemovedAt: Date | null;
}

export const toMailMessageDto = (message: MailMessage) =>
  present(MailMessageDto, message, {
    // The Outbox reads no message in any other state.
    status: message.status as MailStatus,
    otherRecipients: recipientsOf(message).slice(1),
    hasHiddenLink: message.tokenId !== null,
    subject: subjectOf(message),
  });

export class OutboxSummaryDto {
  @ResponseField(true, {
    description: 'Whether SMTP_URL is set, or the shared mailbox sends automatic mail.',
  })
  hasMailServer: boolean;
  @ResponseField(0) held: number;
  @ResponseField(0, { description: 'On their first attempt, or about to be.' }) leaving: number;
  @ResponseField(1, { description: 'Waiting after a failed attempt.' }) retrying: number;
  @ResponseField(1, { description: 'Refused for good, or waiting after a failed attempt.' })
  troubled: number;
  @ResponseField(0, {
    description: "Waiting because the mail server refuses the sender's account.",
  })
  blocked: number;
}

export class RetriedDto {
  @ResponseField(12, { description: 'How many messages are due to be tried again now.' })
  retried: number;
}
