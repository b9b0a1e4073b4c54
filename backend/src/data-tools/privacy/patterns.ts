/** Finds a person's addresses, phones and names in text, however they are written. */
import { phoneKey } from '../../core/records/phones.js';
import { escapeRegExp } from '../../shared/text.js';

export interface Details {
  emails: string[];
  phones: string[];
  names: string[];
}

/** Fewer digits than this could be any number. */
const FEWEST_DIGITS = 8;
const GAP = String.raw`[\s()./‐-―-]{0,4}`;
const LETTER = String.raw`\p{sc=Latin}\p{N}`;

/** How a character may also be written in HTML or a link, or by a word processor. */
const SPELLINGS: Partial<Record<string, string>> = {
  '@': '(?:@|%40)',
  '+': String.raw`(?:\+|%2B)`,
  '&': '&(?:amp;)?',
  "'": "(?:['’]|&#x27;)",
  '’': "(?:['’]|&#x27;)",
  ' ': String.raw`[\s_]{1,6}`,
};

const spelled = (text: string) =>
  Array.from(text, (one) => SPELLINGS[one] ?? escapeRegExp(one)).join('');

/** The numbers in a phone field, which may hold two, or an extension. Placeholders such as 0400 000 000 are left out. */
export const phoneKeysIn = (phone: string): string[] =>
  phone
    .split(/[,;\p{L}]+|(?<=(?:\d\D*){8})\//u)
    .map(phoneKey)
    .filter((key) => key.length >= FEWEST_DIGITS && !/^\d?(\d)\1+$/.test(key));

function phonePattern(key: string) {
  const digits = (text: string) => Array.from(text).join(GAP);
  const prefix = String.raw`(?:\((?=[+\d ]{1,5}\)))?(?:(?:\+|%2B|00(?:11)?)${GAP})?(?:61${GAP})?(?:0${GAP})?`;
  const whole = String.raw`(?<!\d)${prefix}${digits(key)}`;
  // A landline is often written without its area code, but after another area code it is another number.
  const local = String.raw`(?<!\d[ ).-]{0,2})${digits(key.slice(1))}`;
  return String.raw`(?:${/^[2378]\d{8}$/.test(key) ? `${whole}|${local}` : whole})(?!\d)`;
}

// It may also follow an ellipsis, or a line break or space that has been escaped.
const emailPattern = (email: string) =>
  String.raw`(?:(?<![${LETTER}._%+-])|(?<=\\n|%20|\.\.))${spelled(email)}(?![${LETTER}]|[.-][${LETTER}])`;

const wholeWords = (pattern: string) => `(?<![${LETTER}])${pattern}(?![${LETTER}])`;

/** One short word could be any word. */
const usableNames = (names: string[]) =>
  names
    .map((name) => name.trim().replace(/\s+/g, ' '))
    .filter((name) => /\p{L}/u.test(name) && (name.length > 4 || /[^ -~]/.test(name)))
    .sort((a, b) => b.length - a.length);

const anyOf = (patterns: string[]) => new RegExp(patterns.join('|') || '(?!)', 'giu');

export interface Patterns {
  /** Their addresses and phones. */
  contact: RegExp;
  name: RegExp;
}

export const patternsFor = ({ emails, phones, names }: Details): Patterns => ({
  contact: anyOf([...emails.map(emailPattern), ...phones.flatMap(phoneKeysIn).map(phonePattern)]),
  name: anyOf(usableNames(names).map((name) => wholeWords(spelled(name)))),
});

/** As `resume_words` in the database splits text: no accents, and no punctuation. */
const asWords = (text: string) =>
  text
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .split(/[^\p{L}\p{N}]+/u)
    .filter(Boolean);

/** The same for the words of a resume, joined by spaces. */
export function wordPatternsFor({ emails, phones, names }: Details): Patterns {
  const phrase = (text: string) => wholeWords(asWords(text).join(' '));
  return {
    contact: anyOf([...emails.map(phrase), ...phones.flatMap(phoneKeysIn).map(phonePattern)]),
    name: anyOf(usableNames(names).map(phrase)),
  };
}

/**
 * A regular expression for PostgreSQL, which passes at least every text that the patterns match.
 * It has no look-arounds, which would make it many times slower.
 */
export function prefilterFor({ emails, phones, names }: Details): string {
  const loosely = (text: string) =>
    text.replace(/[^\p{L}\p{N}]+|[^ -~]/gu, (found) =>
      /[\p{L}\p{N}]/u.test(found)
        ? `(${found.toLowerCase()}|${found.toUpperCase()})`
        : `.{1,${6 * Math.min(found.length, 40)}}`,
    );
  const ending = (key: string) => Array.from(key.slice(-FEWEST_DIGITS)).join('[^0-9]{0,6}');
  const all = [
    ...[...emails, ...usableNames(names)].map(loosely),
    ...phones.flatMap(phoneKeysIn).map(ending),
  ];
  return all.join('|') || '.^';
}

/** A `tsquery` that passes at least every resume that the word patterns match. */
export function wordQueryFor({ emails, phones, names }: Details): string {
  const phrases = [...emails, ...usableNames(names)].map(
    (text) => `(${asWords(text).join(' & ')})`,
  );
  // However a number is grouped, some word starts with its last group.
  const endings = phones
    .flatMap(phoneKeysIn)
    .flatMap((key) => [`0${key}`, `610${key}`, `001161${key}`, `0061${key}`, `0011${key}`])
    .flatMap((number) =>
      Array.from(number, (_, at) =>
        at < number.length - 2 ? `${number.slice(at)}:*` : number.slice(at),
      ),
    );
  return [...phrases, ...new Set(endings)].join(' | ');
}
