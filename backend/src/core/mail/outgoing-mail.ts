import type { SendMailOptions } from 'nodemailer';
import { cleanEmail } from '../../platform/email-address.js';
import type { NamedBytes } from '../../platform/files/files.service.js';
import { methodOf } from './calendar.js';
import type { MailMessage } from './mail-message.entity.js';
import type { Sender } from './mail-routes.js';

/** Marks all that Firstday sends, so that a mailbox's copy is known even if its Message-ID was replaced. */
export const OWN_MAIL_HEADER = 'x-firstday-id';

// An erasure may have blanked one.
const addresses = (all: string[] | null) =>
  (all ?? []).filter((one) => one.includes('@')).map((address) => ({ name: '', address }));

/** A message as nodemailer takes it. `secret` fills in its one-time link. */
export function outgoingMail(
  message: MailMessage,
  sender: Sender,
  files: NamedBytes[],
  secret?: string,
): SendMailOptions {
  const { tokenPlaceholder, invitation, unsubscribeUrl, parentIds } = message;
  const fill = (body: string) =>
    secret && tokenPlaceholder ? body.replaceAll(tokenPlaceholder, secret) : body;
  return {
    ...sender,
    to: [
      { name: '', address: cleanEmail(message.recipient) },
      ...addresses(message.otherRecipients),
    ],
    cc: addresses(message.cc),
    messageId: message.messageId,
    inReplyTo: parentIds?.at(-1),
    references: parentIds ?? undefined,
    subject: message.subjectLine,
    html: fill(message.html),
    text: fill(message.text),
    attachments: files.map(({ name, mediaType, bytes }) => ({
      filename: name,
      contentType: mediaType,
      content: bytes,
    })),
    icalEvent: invitation ? { method: methodOf(invitation), content: invitation } : undefined,
    headers: {
      [OWN_MAIL_HEADER]: { prepared: true, value: message.messageId },
      ...(unsubscribeUrl && {
        // Prepared, as folding the address across lines breaks it for some providers.
        'List-Unsubscribe': { prepared: true, value: `<${unsubscribeUrl}>` },
        'List-Unsubscribe-Post': 'List-Unsubscribe=One-Click',
      }),
    },
  };
}
