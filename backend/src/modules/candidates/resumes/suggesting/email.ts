import { cleanEmail, isEmailAddress } from '../../../../platform/email-address.js';
import { agreementOf } from './agreement.js';
import type { PlacedLine } from './sections.js';

const ADDRESS =
  /(?<![\p{L}\p{N}._%+'’-])[\p{L}\p{N}_][\p{L}\p{N}._%+'’-]{0,63}@[\p{L}\p{N}-]{1,63}(\.[\p{L}\p{N}-]{1,63}){1,5}/gu;
/** One before it, and the next one run on after it. */
const LABELS =
  /^([Ee]-?mail-|E-?mail\.|E-)(?=[a-z]\w*[.@])|(?<=\.(com|au|net|org))\.?[A-Z][a-z]{3}\w*$/g;
/** What a narrow column leaves on the next line. */
const REST = /^[a-z\d@.-]*[a-z]$/;
const WHOLE_ENDING = /\.(com|net|org|edu|gov|au|nz|uk|io|me|dev|info|example|co\.[a-z]{2})$/;
/** Spaces that a typist or a PDF has put within an address. */
const GAPS = /(?<=\b[a-z][\w.]{0,63})(?: @|@ )(?=[a-z\d-]+\.com\b)|(?<=@[a-z\d-]+)\. (?=com\b)/g;

export interface FoundEmail {
  email: string;
  /** The index of its line. */
  at: number;
  /** The address with the line before it, if that may be its start. */
  longer?: string;
  /** It was not written as "jo @ example.com" or the like, which a job's title may be too. */
  isAsWritten: boolean;
}

function unwrapped(text: string, next = ''): string {
  const [rest = ''] = next.split('\t');
  const isSplit = rest.startsWith('@')
    ? /[a-z\d]$/.test(text) && !text.includes('@') && rest.includes('.')
    : /@\S*$/.test(text);
  const goesOn = !WHOLE_ENDING.test(text) || /^\.?au$/.test(rest);
  const isRest =
    REST.test(rest) && !rest.startsWith('www.') && (rest.startsWith('@') || !rest.includes('@'));
  return isSplit && goesOn && isRest && WHOLE_ENDING.test(text + rest) ? text + rest : text;
}

/** What a narrow column leaves on the line before. */
function startOf(text: string, above = ''): string {
  if (!/^[a-z\d.]{1,64}@/.test(text) || !/^[a-z][\w.-]{1,63}$/.test(above)) return '';
  if (WHOLE_ENDING.test(above.replace(/\.$/, ''))) return '';
  return /[._-]$/.test(above) || /^\d+@/.test(text) ? above : '';
}

export function emailsIn(lines: PlacedLine[]): FoundEmail[] {
  return lines.flatMap(({ text }, at) => {
    const whole = unwrapped(text, lines[at + 1]?.text);
    const start = startOf(text, lines[at - 1]?.text);
    const plain = whole
      // Markdown's escapes and italics.
      .replace(/\\(?=_)|(?<!\S)_(?=\S{1,99}_(?!\S))/g, '')
      .replace(GAPS, (gap) => gap.trim())
      .replace(/ ?[[({]at[\])}] ?| @ (?=[a-z\d-]+\.[a-z])/gi, '@')
      .replace(/ ?[[({]dot[\])}] ?/gi, '.');
    return (plain.includes('@') ? (plain.match(ADDRESS) ?? []) : [])
      .map((found, nth) => {
        const email = cleanEmail(found.replace(LABELS, ''));
        const longer = start && nth === 0 ? start + email : undefined;
        return { email, at, longer, isAsWritten: whole.includes(found) };
      })
      .filter(({ email }) => isEmailAddress(email));
  });
}

/** One that is among jobs or referees is theirs only if it spells their name. */
export function ownEmailOf(
  found: FoundEmail[],
  lines: PlacedLine[],
  name: string | null,
): FoundEmail | undefined {
  const agreementWith = (email: string) => (name ? agreementOf(name, email.replace(/@.*/, '')) : 0);
  // The line before may instead be the last word of a sentence.
  const inFull = (one: FoundEmail) =>
    one.longer && (/^\d+@/.test(one.email) || agreementWith(one.longer) > agreementWith(one.email))
      ? { ...one, email: one.longer }
      : one;
  const scoreOf = ({ email, at }: FoundEmail) => {
    const agreement = agreementWith(email);
    const section = lines[at]?.section ?? 'unknown';
    if (section === 'top' || section === 'contact') return 4 + Math.min(agreement, 1);
    if (agreement > 1) return 3;
    return ['referees', 'experience', 'addressee'].includes(section) ? 0 : 1 + agreement;
  };
  return found
    .map(inFull)
    .filter((one) => scoreOf(one) > 0)
    .sort((a, b) => scoreOf(b) - scoreOf(a) || Number(b.isAsWritten) - Number(a.isAsWritten))[0];
}
