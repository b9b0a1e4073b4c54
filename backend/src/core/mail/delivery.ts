/** What became of a message. History and records read it from the message's own row, and keep no copy. */
import { VirtualColumn } from 'typeorm';
import { EXAMPLE_TIME, IdDto, ResponseField } from '../../platform/http/dto.js';

/** The states of a message that is in the Outbox. */
export const MAIL_STATUSES = ['held', 'queued', 'sending', 'sent', 'failed'] as const;
export type MailStatus = (typeof MAIL_STATUSES)[number];

/** Staff discard a message. Firstday withdraws one that has lost its point. */
export const DELIVERY_STATUSES = [...MAIL_STATUSES, 'discarded', 'withdrawn'] as const;
export type DeliveryStatus = (typeof DELIVERY_STATUSES)[number];

export class DeliveryDto extends IdDto {
  @ResponseField('jo@example.com') recipient: string;

  @ResponseField('sent', {
    enum: DELIVERY_STATUSES,
    description:
      'Only `sent` has been accepted by the mail server. `discarded` and `withdrawn` have left the Outbox unsent.',
  })
  status: DeliveryStatus;

  @ResponseField(false, { description: 'Whether the mail server refused it for good.' })
  isRefused: boolean;
  @ResponseField('550 5.1.1 No such user', { nullable: true }) lastError: string | null;
  @ResponseField(EXAMPLE_TIME, { nullable: true }) sentAt: string | null;
}

export const willNotArrive = (mail: DeliveryDto | null): boolean =>
  mail !== null && ['failed', 'discarded', 'withdrawn'].includes(mail.status);

/** SQL: whether the message `mail` is still in the Outbox. */
export const isInOutbox = (mail: string) => `${mail}.status NOT IN ('discarded', 'withdrawn')`;

/**
 * The latest message that meets a condition on `mail`. One that was only taken back does not hide
 * an earlier one.
 */
export const DeliveryColumn = (condition: (row: string) => string) =>
  VirtualColumn('json', {
    query: (row) => `
      SELECT json_build_object(
        'id', mail.id, 'recipient', mail.recipient, 'status', mail.status,
        'isRefused', mail.fault IS NOT DISTINCT FROM 'message', 'lastError', mail.last_error,
        'sentAt', to_char(mail.sent_at AT TIME ZONE 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"'))
      FROM mail_messages mail WHERE ${condition(row)}
      ORDER BY (${isInOutbox('mail')} OR mail.fault = 'message') IS TRUE DESC, mail.id DESC LIMIT 1`,
  });
