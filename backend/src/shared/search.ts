/** Reads what was typed in a search box, and finds those words in a text so that they can be marked. */
import { escapeRegExp } from './text.js';

export interface Term {
  text: string;
  isQuoted: boolean;
  isExcluded: boolean;
}

export interface Mark {
  start: number;
  end: number;
}

const GAP = String.raw`[\s().-]{0,3}`;
const AUSTRALIAN = String.raw`(?:\+?61${GAP}0?|\(?0)(?:${GAP}\d){9}`;
const ANY_PHONE = String.raw`(?:\+|\(?0)(?:${GAP}\d){6,}`;
// A quote that is never closed runs to the end, as it does while a phrase is being typed.
const TOKEN = new RegExp(
  String.raw`(-(?=[^\s-]))?(?:["“”„]([^"“”„]*)["“”„]?|((?:${AUSTRALIAN}|${ANY_PHONE})(?![^\s,;])|\S+))`,
  'g',
);

export const looksLikePhone = (text: string) =>
  /^\+?[\d\s().-]+$/.test(text) && /\d.*\d.*\d/.test(text);

/** Words, phrases and phone numbers. Punctuation that only parts them, as in `Smith, Fred`, is dropped. */
export function termsIn(q: string): Term[] {
  const tokens = [...q.matchAll(TOKEN)];
  const terms = tokens.flatMap(([, minus, phrase, word = '']) => {
    const bare = tokens.length > 1 ? word.replace(/^[,;(]+|[,;:.)]+$|^[-–—]+$/g, '') : word;
    const text = phrase?.trim() ?? (looksLikePhone(word) ? word : bare);
    return text ? [{ text, isQuoted: phrase !== undefined, isExcluded: Boolean(minus) }] : [];
  });
  return terms.length > 0 || !q ? terms : [{ text: q, isQuoted: true, isExcluded: false }];
}

const LETTERS: Record<string, string> = { ß: 'ss', æ: 'ae', œ: 'oe', ø: 'o', đ: 'd', ł: 'l' };

/** Close enough to the database's `search_fold` for marking, where a difference loses only a mark. */
const fold = (text: string) =>
  text
    .toLowerCase()
    .replace(/[’‘ʼ´]/g, "'")
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .replace(/[ßæœøđł]/g, (letter) => LETTERS[letter] ?? letter);

/** How many characters a match may skip. */
export const skipsFor = (text: string) => Math.floor(Array.from(text).length / 3);

/** Each character at its first chance, so that nothing is tried twice. It limits each gap, not their total. */
export const skippingPattern = (folded: string) =>
  Array.from(folded, escapeRegExp)
    .map((one, at) => (at > 0 ? `[^${one}\\u0001]{0,${skipsFor(folded)}}${one}` : one))
    .join('');

/** A regular expression for a term in folded text, which JavaScript and PostgreSQL read alike. */
export function patternOf(term: string, maySkip = false): string {
  const folded = fold(term);
  if (looksLikePhone(folded)) {
    const digits = folded.replace(/\D/g, '').replace(/^(610?(?=\d{9})|0)/, '');
    return String.raw`(?:\+?61${GAP}|\(?0)?${Array.from(digits).join(GAP)}`;
  }
  if (/^[a-z\d]{1,2}$/.test(folded)) return `(?<![a-z0-9])${folded}`;
  if (maySkip) return skippingPattern(folded);
  // A resume has the words of a phrase whatever parts them.
  return folded
    .split(/(?<=[a-z\d])[\s,./-]+(?=[a-z\d])/)
    .map(escapeRegExp)
    .join(String.raw`\W+`);
}

export const hasPattern = (text: string, pattern: RegExp) =>
  pattern.test(/^[ -~]*$/.test(text) ? text.toLowerCase() : fold(text));

/** Where the patterns are in a text, in order and without overlaps. */
export function marksIn(text: string, patterns: string[]): Mark[] {
  // Where each folded character came from, as folding can change a text's length.
  const starts: number[] = [];
  const ends: number[] = [];
  const folded = text.replace(/([ -~]+(?!\p{M}))|.\p{M}*/gsu, (run, plain: unknown, at: number) => {
    const letters = plain ? run.toLowerCase() : fold(run);
    for (let next = 0; next < letters.length; next++) {
      starts.push(plain ? at + next : at);
      ends.push(plain ? at + next + 1 : at + run.length);
    }
    return letters;
  });
  const found = patterns
    .flatMap((pattern) => (pattern ? [...folded.matchAll(new RegExp(pattern, 'gu'))] : []))
    .map(({ 0: match, index }) => ({
      start: starts[index] ?? 0,
      end: ends[index + match.length - 1] ?? 0,
    }))
    .sort((a, b) => a.start - b.start);
  const marks: Mark[] = [];
  for (const mark of found) {
    const last = marks.at(-1);
    if (last && mark.start <= last.end) last.end = Math.max(last.end, mark.end);
    else marks.push(mark);
  }
  return marks;
}
