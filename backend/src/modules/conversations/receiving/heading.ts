/** What a message's headers say, which is enough to decide whether to store it. */
import type { AddressObject, ParsedMail } from 'mailparser';
import { OWN_MAIL_HEADER } from '../../../core/mail/outgoing-mail.js';
import { cleanEmail } from '../../../platform/email-address.js';
import { sha256 } from '../../../platform/hashing.js';
import { LIMITS } from '../../../shared/limits.js';
import type { Message, MessageKind } from '../message.entity.js';

export type Heading = Pick<
  Message,
  | 'messageId'
  | 'threadIds'
  | 'kind'
  | 'fromAddress'
  | 'fromName'
  | 'replyTo'
  | 'toAddresses'
  | 'ccAddresses'
  | 'subject'
> & {
  bccAddresses: string[];
  /** Where mail servers say that it was sent, which To and Cc may not. */
  deliveredTo: string[];
  replyToName: string;
  date?: Date;
  /** The Message-ID that Firstday gave it, if Firstday sent it. */
  ownId?: string;
  isDeliveryReport: boolean;
};

export class UnreadableMessage extends Error {}

export const DELIVERY_HEADERS = `delivered-to x-delivered-to x-original-to envelope-to x-envelope-to
  x-forwarded-to resent-to`.split(/\s+/);

const MOST_ADDRESSES = 200;
const MOST_THREAD_IDS = 30;

/** As PostgreSQL can store it. */
export const storable = (text: string): string => text.replaceAll('\0', '').toWellFormed();

export const oneLine = (text: string, length: number): string =>
  storable(
    text
      .replace(/[\s\p{Cc}\u202a-\u202e\u2066-\u2069]+/gu, ' ')
      .trim()
      .slice(0, length),
  );

export const idsIn = (text: string): string[] => text.match(/<[!-;=?-~]{1,250}>/g) ?? [];

/** The first id and the latest ones, as RFC 5537 asks of a list that is too long. */
export const shortened = (ids: string[]): string[] =>
  [...new Set(ids)].filter((_, at, all) => at === 0 || at > all.length - MOST_THREAD_IDS);

export const headerOf = ({ headerLines }: ParsedMail, name: string): string =>
  headerLines
    .find(({ key }) => key === name)
    ?.line.slice(name.length + 1)
    .trim() ?? '';

const peopleIn = (header: AddressObject | AddressObject[] | undefined) =>
  [header ?? []]
    .flat()
    .flatMap(({ value }) => value.flatMap((one) => one.group ?? [one]))
    .map(({ name, address = '' }) => ({
      name,
      address: oneLine(cleanEmail(address), LIMITS.email),
    }))
    .filter(({ address }) => /^\S+@\S+$/.test(address))
    .slice(0, MOST_ADDRESSES);

const addressesIn = (header: AddressObject | AddressObject[] | undefined) => [
  ...new Set(peopleIn(header).map(({ address }) => address)),
];

const deliveriesOf = ({ headerLines }: ParsedMail) =>
  headerLines
    .filter(({ key }) => DELIVERY_HEADERS.includes(key))
    .flatMap(({ line }) => line.split(/[\s<>,;:"]+/).filter((word) => word.includes('@')))
    .slice(0, MOST_ADDRESSES)
    .map((address) => cleanEmail(address.slice(0, LIMITS.email)));

/** Without what a gateway puts in front, such as `[EXTERNAL]`. */
export const untagged = (subject: string): string =>
  subject.replace(/^\s*[[*]+\s*ext(ernal)?[\w ]{0,10}[\]*]+:?\s*/i, '');

const AWAY =
  /^(automatic reply|auto(matic)?[ -]?(reply|response)|out of (the )?office( auto-?reply| reply)?)\s*:/i;

/** What a calendar program sends when an invitation is accepted. */
const isAcceptance = ({ subject = '', attachments }: ParsedMail) =>
  /^accepted\b/i.test(untagged(subject)) &&
  attachments.some(({ contentType }) => contentType === 'text/calendar');

/** A list's headers are no sign of a machine: a shared address is often a group. */
function kindOf(mail: ParsedMail): MessageKind {
  const submitted = headerOf(mail, 'auto-submitted').toLowerCase();
  const precedence = headerOf(mail, 'precedence').toLowerCase();
  const isAutoReply =
    submitted.startsWith('auto-replied') ||
    precedence === 'auto_reply' ||
    ['x-autoreply', 'x-autorespond'].some((name) => headerOf(mail, name)) ||
    AWAY.test(untagged(mail.subject ?? ''));
  if (isAutoReply) return 'auto_reply';
  const isAutomatic =
    submitted.startsWith('auto-') ||
    ['bulk', 'junk'].includes(precedence) ||
    isAcceptance(mail) ||
    /disposition-notification/i.test(headerOf(mail, 'content-type'));
  return isAutomatic ? 'automatic' : 'personal';
}

export function headingOf(mail: ParsedMail): Heading {
  const isDeliveryReport =
    /report-type="?(global-)?delivery-status/i.test(headerOf(mail, 'content-type')) ||
    headerOf(mail, 'x-failed-recipients') !== '';
  const [from] = peopleIn(mail.from);
  if (!from && !isDeliveryReport) throw new UnreadableMessage('It has no sender');
  const [messageId = null] = idsIn(mail.messageId ?? '');
  const parents = idsIn(`${String(mail.references ?? '')} ${mail.inReplyTo ?? ''}`);
  // Not `mail.date`, which is the present time if the header cannot be read.
  const date = new Date(headerOf(mail, 'date'));
  return {
    messageId,
    threadIds: shortened(messageId ? [...parents, messageId] : parents),
    kind: kindOf(mail),
    fromAddress: from?.address ?? '',
    fromName: oneLine(from?.name ?? '', LIMITS.shortText) || null,
    replyTo: addressesIn(mail.replyTo)[0] ?? null,
    replyToName: oneLine(peopleIn(mail.replyTo)[0]?.name ?? '', LIMITS.shortText),
    toAddresses: addressesIn(mail.to),
    ccAddresses: addressesIn(mail.cc),
    bccAddresses: addressesIn(mail.bcc),
    deliveredTo: deliveriesOf(mail),
    subject: oneLine(mail.subject ?? '', LIMITS.subject),
    date: date.getFullYear() > 1970 ? date : undefined,
    ownId: idsIn(headerOf(mail, OWN_MAIL_HEADER))[0],
    isDeliveryReport,
  };
}

/** With the sender, so that nobody can hide another's message by using its id first. */
export const keyOf = ({ messageId, fromAddress }: Pick<Heading, 'messageId' | 'fromAddress'>) =>
  messageId ? sha256(`${messageId} ${fromAddress}`) : undefined;
