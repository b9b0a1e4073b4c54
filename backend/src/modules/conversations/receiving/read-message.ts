/** Turns the bytes of an email into what is stored. */
import { Readable } from 'node:stream';
import type { ParsedMail } from 'mailparser';
import type { Attachment } from '../../../core/mail/attachment.entity.js';
import { sha256 } from '../../../platform/hashing.js';
import { LIMITS } from '../../../shared/limits.js';
import { type DeliveryReport, deliveryReportOf } from '../bounces/delivery-report.js';
import type { Body, Parts } from './body.js';
import { type Heading, headingOf, keyOf, oneLine, UnreadableMessage } from './heading.js';

export interface Incoming {
  heading: Heading;
  key: string;
  body: Body & { problem: string | null };
  files: Pick<Attachment, 'name' | 'mediaType' | 'isInline' | 'bytes'>[];
  report?: DeliveryReport;
}

const MOST_FILES = 100;
const NO_BODY: Body = { text: '', quotedText: null, html: null, quotedHtml: null };

/** Whatever `read` throws is the message's fault, and must not hold up those that follow it. */
async function parse<T>(source: Buffer | Readable, read: (mail: ParsedMail) => T): Promise<T> {
  const { simpleParser } = await import('mailparser');
  const options = {
    skipHtmlToText: true,
    skipTextLinks: true,
    skipImageLinks: true,
    keepDeliveryStatus: true,
  };
  return simpleParser(source, options)
    .then(read)
    .catch((error: unknown) => {
      if (error instanceof UnreadableMessage) throw error;
      // A download that failed is no fault of the message's.
      if (source instanceof Readable && source.errored) throw source.errored;
      throw new UnreadableMessage('It is not laid out as an email should be');
    });
}

export const readHeading = (headers: Buffer): Promise<Heading> => parse(headers, headingOf);

/** With no Message-ID, it is known by what it says. Each copy has other headers of its own. */
const keyFor = (heading: Heading, ...content: unknown[]) => {
  const { fromAddress, toAddresses, date, subject } = heading;
  return (
    keyOf(heading) ?? sha256(JSON.stringify([fromAddress, toAddresses, date, subject, content]))
  );
};

const NAMES: Partial<Record<string, string>> = {
  'message/rfc822': 'Email.eml',
  'text/calendar': 'Invitation.ics',
};

export async function readMessage(source: Buffer | Readable, publicUrl: string): Promise<Incoming> {
  const { bodyOf } = await import('./body.js');
  return parse(source, (mail) => incomingOf(mail, (parts) => bodyOf(parts, publicUrl)));
}

function incomingOf(mail: ParsedMail, bodyOf: (parts: Parts) => Body): Incoming {
  const heading = headingOf(mail);
  const words = `${mail.text ?? ''}${mail.html || ''}`.replaceAll('\r', '').trim();
  const key = keyFor(heading, words, ...mail.attachments.map(({ checksum }) => checksum));
  if (heading.isDeliveryReport)
    return { ...unread(heading, ''), key, report: deliveryReportOf(mail) };

  const body = bodyOf({ ...mail, subject: heading.subject });
  const files = mail.attachments.slice(0, MOST_FILES).map((file) => ({
    name:
      oneLine(file.filename ?? '', LIMITS.shortText) || (NAMES[file.contentType] ?? 'Attachment'),
    mediaType: /^[\w.+-]{1,100}\/[\w.+-]{1,100}$/.test(file.contentType)
      ? file.contentType
      : 'application/octet-stream',
    isInline: file.related === true && /^image\/./.test(file.contentType),
    bytes: file.content,
  }));
  const problem =
    mail.attachments.length > MOST_FILES
      ? `Only its first ${MOST_FILES} attachments were kept.`
      : !body.text && !body.html && mail.html && mail.html.length > 10_000
        ? 'Its text could not be read. Open it in your mail program.'
        : null;
  return { heading, key, body: { ...body, problem }, files };
}

/** Stands in for a message that is too large or broken, so that its record still shows it came. */
export const unread = (heading: Heading, problem: string): Incoming => ({
  heading,
  key: keyFor(heading, problem),
  body: { ...NO_BODY, problem },
  files: [],
});
