/** Reads a delivery status notification (RFC 3464). */
import type { ParsedMail } from 'mailparser';
import { OWN_MAIL_HEADER } from '../../../core/mail/outgoing-mail.js';
import { cleanEmail } from '../../../platform/email-address.js';
import { headerOf, idsIn, oneLine } from '../receiving/heading.js';

export interface Failure {
  address: string;
  reason: string;
  /** Such as `5.1.1`. */
  status?: string;
}

export interface DeliveryReport {
  /** Empty for a report of a delay, or of success. */
  failures: Failure[];
  /** What may be the Message-ID of the mail that it reports on, likeliest first. */
  originalIds: string[];
}

const STATUS = /^message\/(global-)?delivery-status$/;
const ORIGINAL = /^(message\/(rfc822|global|global-headers)|text\/rfc822-headers)$/;
const MOST_READ = 50_000;

/** Blocks of header fields, which blank lines part. */
const blocksOf = (text: string) =>
  text
    .replaceAll('\r', '')
    .replace(/\n[ \t]+/g, ' ')
    .split('\n\n')
    .map((block) => (name: string) => new RegExp(`^${name}:(.*)`, 'im').exec(block)?.[1]?.trim());

/** A value is given with its type: `rfc822; jo@example.com`. */
const untyped = (value = '') => value.replace(/^[\w-]+;/, '').trim();

export function deliveryReportOf(mail: ParsedMail): DeliveryReport {
  const partOf = (type: RegExp) =>
    mail.attachments
      .find(({ contentType }) => type.test(contentType))
      ?.content.toString('utf8', 0, MOST_READ);
  const status = partOf(STATUS);
  const failures: Failure[] = status
    ? blocksOf(status)
        .filter((field) => /^failed/i.test(field('Action') ?? ''))
        .map((field) => ({
          address: untyped(field('Original-Recipient') ?? field('Final-Recipient')),
          reason: untyped(field('Diagnostic-Code')) || `Status ${field('Status') ?? 'not given'}`,
          status: field('Status'),
        }))
    : // Exim's older form has only this header.
      headerOf(mail, 'x-failed-recipients')
        .split(',')
        .filter(Boolean)
        .map((address) => ({ address, reason: 'The receiving server returned it' }));
  const original = partOf(ORIGINAL);
  const field = blocksOf(
    original ?? mail.text?.slice(0, MOST_READ).replace(/\n\s*\n/g, '\n') ?? '',
  )[0];
  const ids = [field?.(OWN_MAIL_HEADER), field?.('Message-ID'), mail.inReplyTo];
  return {
    failures: failures.slice(0, 100).map(({ address, reason, status }) => ({
      status,
      address: oneLine(cleanEmail(address.replace(/[<>]/g, '')), 254),
      reason: oneLine(reason, 500),
    })),
    originalIds: idsIn(ids.join(' ')).concat(idsIn(String(mail.references ?? '')).slice(-1)),
  };
}
