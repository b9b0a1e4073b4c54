/** A written message as its recipient gets it: an ordinary email, with none of the automatic mail's layout. */
import type { BusinessSettings } from '../../../core/settings/business.dto.js';
import type { Staff } from '../../../core/staff/staff.entity.js';
import { escapeHtml, htmlOf } from '../../../platform/html/rich-text.js';
import { formatDateTime } from '../../../shared/dates.js';
import { formatAbn } from '../../../shared/parties.js';
import type { Message } from '../message.entity.js';

type Agency = Pick<
  BusinessSettings,
  'tradingName' | 'abn' | 'address' | 'phone' | 'email' | 'timeZone'
>;

const LONGEST_QUOTATION = 20_000;

/** Their own, or else their name over the agency's. */
export function signatureOf(writer: Staff | null, { tradingName, phone }: Agency): string {
  const name = writer && `${writer.firstName} ${writer.lastName}`.trim();
  return writer?.signature ?? [name, tradingName, phone].filter(Boolean).join('\n');
}

interface Parts {
  html: string;
  text: string;
  signature: string;
  answers?: Message | null;
  unsubscribePage?: string;
}

const MUTED = 'color:#666666;';

function footerOf({ tradingName, abn, address, phone, email }: Agency, unsubscribePage: string) {
  const sender = [tradingName, abn && `ABN ${formatAbn(abn)}`, address, phone, email]
    .filter(Boolean)
    .join(' · ');
  const link = `<a href="${escapeHtml(unsubscribePage)}" style="${MUTED}">Unsubscribe</a>`;
  return {
    html: `<p style="font-size:12px;${MUTED}">${escapeHtml(sender)}<br>${link} from emails like this.</p>`,
    text: `${sender}\nUnsubscribe from emails like this: ${unsubscribePage}`,
  };
}

function quotationOf(message: Message, { timeZone }: Agency) {
  const { createdAt, fromName, fromAddress, text, quotedText } = message;
  const who = fromName ? `${fromName} <${fromAddress}>` : fromAddress;
  const opening = `On ${formatDateTime(createdAt, timeZone)}, ${who} wrote:`;
  const quoted = [text, quotedText]
    .filter(Boolean)
    .join('\n\n')
    .slice(0, LONGEST_QUOTATION)
    .toWellFormed();
  const style = 'margin:0 0 0 4px;padding-left:12px;border-left:1px solid #cccccc;';
  return {
    // Mail programs fold what has this class, or this type.
    html: `<div class="gmail_quote"><p style="${MUTED}">${escapeHtml(opening)}</p><blockquote type="cite" style="${style}">${htmlOf(quoted)}</blockquote></div>`,
    text: `${opening}\n${quoted.replace(/^/gm, '> ')}`,
  };
}

export function writtenMail(parts: Parts, agency: Agency): { html: string; text: string } {
  const { signature, answers, unsubscribePage } = parts;
  const all = [
    parts,
    signature && { html: htmlOf(signature), text: signature },
    unsubscribePage && footerOf(agency, unsubscribePage),
    answers?.text && quotationOf(answers, agency),
  ].flatMap((part) => part || []);
  const body = all
    .map(({ html }) => html)
    .join('\n')
    .replaceAll('<li><p>', '<li><p style="margin:0;">');
  const style =
    'font-family:Arial,Helvetica,sans-serif;font-size:15px;line-height:1.5;overflow-wrap:break-word;';
  return {
    html: `<!doctype html>\n<html lang="en-AU"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1"></head>\n<body><div style="${style}">\n${body}\n</div></body></html>\n`,
    text: `${all.map(({ text }) => text).join('\n\n')}\n`,
  };
}
