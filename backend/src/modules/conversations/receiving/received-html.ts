/** Makes received HTML inert, and finds where its quotation of earlier messages starts. */
import { Parser } from 'htmlparser2';
import sanitize from 'sanitize-html';

const SPANS = ['colspan', 'rowspan'];

const renamed = (tags: string, to: string) =>
  Object.fromEntries(tags.split(' ').map((tag) => [tag, to]));

/** No styles, images or forms are left, so nothing loads, runs or lies over the console. */
export const inertHtml = (html: string): string =>
  sanitize(html, {
    allowedTags: `p div span br hr b strong i em u s sub sup a ul ol li blockquote pre code
      table thead tbody tfoot tr td th`.split(/\s+/),
    allowedAttributes: {
      '*': ['hidden'],
      a: ['href', 'target', 'rel'],
      ol: ['start'],
      td: SPANS,
      th: SPANS,
    },
    allowedSchemes: ['https', 'http', 'mailto', 'tel'],
    nonTextTags: 'script style head title textarea select option button noscript xmp'.split(' '),
    transformTags: {
      ...renamed('h1 h2 h3 h4 h5 h6', 'p'),
      ...renamed('section article header footer center address dl dt dd caption', 'div'),
      ...renamed('strike del', 's'),
      '*': (tagName, attribs) => ({
        tagName,
        attribs: /display:\s*none/i.test(attribs.style ?? '') ? { hidden: 'hidden' } : attribs,
      }),
      // A relative link would lead into the console.
      a: (_, { href = '' }): sanitize.Tag =>
        /^(https?:\/\/|mailto:|tel:)/i.test(href.trim())
          ? { tagName: 'a', attribs: { href, target: '_blank', rel: 'noopener noreferrer' } }
          : { tagName: 'span', attribs: {} },
    },
    // What its sender hid, a link that was only a picture, or one of Outlook's blank lines.
    exclusiveFilter: ({ tag, text, attribs }) =>
      'hidden' in attribs || (['a', 'p'].includes(tag) && text.trim() === ''),
  });

type Attributes = Partial<Record<string, string>>;

/** Gmail, Yahoo, Proton, Thunderbird and Apple Mail put the quotation inside an element. Gmail's outer one may hold answers too. */
const holdsQuotation = (tag: string, { class: names = '', type }: Attributes) =>
  /\b(gmail_attr|yahoo_quoted|protonmail_quote|moz-cite-prefix)\b/.test(names) ||
  (tag === 'blockquote' && (type === 'cite' || names.includes('gmail_quote')));

const holdsSignature = ({ class: names = '' }: Attributes) =>
  /\b(gmail_signature|moz-signature)/.test(names);

/** Outlook marks only the start, and all that follows is quoted. */
const startsQuotation = ({ id = '', style = '' }: Attributes) =>
  /^(x_)?(divRplyFwdMsg|appendonsend|mail-editor-reference-message-container)$/.test(id) ||
  /border-top:\s*solid #(E1E1E1|B5C4DF)/i.test(style);

/** Undefined unless the quotation comes last, so that answers written between its lines stay in view. */
export function quotationStartIn(html: string): number | undefined {
  let start: number | undefined;
  let isFinal = false;
  /** For each open element, whether its text is not the writer's own. */
  const open: boolean[] = [];
  const parser: Parser = new Parser({
    onopentag(tag, attributes) {
      const isInside = open.at(-1) === true;
      const isQuotation = holdsQuotation(tag, attributes);
      if (!isInside && !isFinal && (isQuotation || startsQuotation(attributes))) {
        start ??= parser.startIndex;
        isFinal = !isQuotation;
      }
      open.push(isInside || isQuotation || holdsSignature(attributes));
    },
    onclosetag: () => open.pop(),
    ontext(text) {
      if (!isFinal && !open.at(-1) && /[\p{L}\p{N}]/u.test(text)) start = undefined;
    },
  });
  parser.end(html);
  return start;
}
