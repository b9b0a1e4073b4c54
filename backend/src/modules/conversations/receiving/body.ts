/** A received message's text and HTML, with its quotation of earlier messages set apart. */
import ReplyParser from 'email-reply-parser';
import { textOf } from '../../../platform/html/rich-text.js';
import { withinTime } from '../../../platform/time-limit.js';
import type { Message } from '../message.entity.js';
import { isReplySubject } from '../threads.js';
import { storable, untagged } from './heading.js';
import { inertHtml, quotationStartIn } from './received-html.js';

export type Body = Pick<Message, 'text' | 'quotedText' | 'html' | 'quotedHtml'>;

export interface Parts {
  subject: string;
  inReplyTo?: string;
  text?: string;
  html?: string | false;
}

const LONGEST_TEXT = 100_000;
const LONGEST_HTML = 1_000_000;
const CUT_SHORT = '\n\n[The rest is too long to keep. Read it in your mail program.]';

/** Anyone can send mail, and the libraries take far too long over some of it. */
const TIME_ALLOWED = 500;

function attempt<T>(work: () => T): T | undefined {
  try {
    return withinTime(TIME_ALLOWED, work);
  } catch {
    return undefined;
  }
}

/** What is forwarded is the point of the message, so it is not folded away. */
const isForward = (subject: string) => /^\s*fwd?\s*:/i.test(untagged(subject));

/** Outlook quotes with no marks: all that follows a block of headers is the earlier message. */
const HEADER_BLOCK =
  /^(?:(?:_{8,}|-{3,} ?Original Message ?-{3,})\n+)?\*?From:.+\n(?:.+\n)?\*?(?:Sent|Date):/im;

function splitText(whole: string): [text: string, quoted?: string] {
  const blockAt = whole.search(HEADER_BLOCK);
  const [above, below] =
    blockAt > 0 ? [whole.slice(0, blockAt), whole.slice(blockAt)] : [whole, ''];
  const fragments = new ReplyParser().read(above).getFragments();
  const lastOwn = fragments.findLastIndex((one) => !one.isHidden());
  const first = fragments.findIndex((one, at) => at > lastOwn && one.isQuoted());
  // The library tidies what it returns, so its fragment only shows where to cut the original.
  const opening = fragments[first]?.getContent().trim().split('\n')[0]?.slice(0, 25);
  const ownText = fragments
    .slice(0, first)
    .reduce((sum, one) => sum + one.getContent().trim().length, 0);
  const at = opening ? above.indexOf(opening, ownText) : -1;
  const [text, quoted] = at > 0 ? [above.slice(0, at), above.slice(at) + below] : [above, below];
  return text.trim() && quoted.trim() ? [text, quoted] : [whole];
}

function splitHtml(whole: string, folds: boolean): [html: string, quoted?: string] {
  const at = folds ? quotationStartIn(whole) : undefined;
  const html = inertHtml(whole.slice(0, at));
  if (at === undefined) return [html];
  return textOf(html).trim() ? [html, inertHtml(whole.slice(at))] : [inertHtml(whole)];
}

/** A reply may quote a link that signs someone in, and Firstday keeps none of those. */
const withoutTokens = (text: string, publicUrl: string) => {
  const host = new URL(publicUrl).host.replace(/[^\w-]/g, '.{1,3}');
  const link = new RegExp(`(${host}[^\\s"'<>]{0,100}?(?:\\?|%3F)token(?:=|%3D))[\\w-]+`, 'gi');
  return text.replace(link, '$1hidden');
};

export function bodyOf(mail: Parts, publicUrl: string): Body {
  const clean = (text: string) => withoutTokens(storable(text), publicUrl);
  const folds = !isForward(mail.subject);
  // Pictures written into the HTML are dropped anyway, and would count against its limit.
  const source = mail.html && mail.html.replace(/data:image\/[^"')\s]+/g, '');
  const [html, quotedHtml] =
    (source && source.length <= LONGEST_HTML && attempt(() => splitHtml(clean(source), folds))) ||
    [];
  const fromHtml = (part?: string) => part && attempt(() => textOf(part));

  const given = mail.text?.trim() ? mail.text : undefined;
  const whole = (given ?? fromHtml(html) ?? '').replace(/\r\n?/g, '\n');
  const kept = clean(
    whole.length > LONGEST_TEXT ? whole.slice(0, LONGEST_TEXT) + CUT_SHORT : whole,
  );
  // In fresh mail, lines such as `From:` and `Date:` are the writer's own.
  const mayQuote = Boolean(mail.inReplyTo) || isReplySubject(mail.subject) || /^>/m.test(kept);
  const [text, quotedText] = (folds && mayQuote && attempt(() => splitText(kept))) || [kept];
  // Where only the text shows what is quoted, the text is what is shown.
  const isHtmlShown = Boolean(html?.trim()) && (quotedHtml !== undefined || !quotedText);
  return {
    text: storable(text.trim()),
    quotedText: (quotedText ?? (given ? undefined : fromHtml(quotedHtml)))?.trim() ?? null,
    html: isHtmlShown ? (html ?? null) : null,
    quotedHtml: isHtmlShown ? (quotedHtml ?? null) : null,
  };
}
