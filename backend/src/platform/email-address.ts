import { domainToASCII, domainToUnicode } from 'node:url';
import { isEmail } from 'class-validator';

/** A quoted local part could carry a line break or a second address into a mail header. */
export const EMAIL_RULES = { blacklisted_chars: '"' };

// The validator writes its defaults into these, which is slow if done for every address.
const OPTIONS = { ...EMAIL_RULES };

export const isEmailAddress = (text: string): boolean => isEmail(text, OPTIONS);

const INVISIBLE = /[\p{Cf}\p{Default_Ignorable_Code_Point}]/gu;
/** What a word processor or a phone puts in place of an apostrophe or a hyphen. */
const APOSTROPHES = /[‘’‛ʼ´′]/g;
const HYPHENS = /[‐-―−]/g;

/** As people write it: `xn--mller-kva.example` is `müller.example`. */
function readableDomain(domain: string): string {
  // Node would read anything else as part of a URL, and cut it off.
  if (!/^[-.a-z0-9\P{ASCII}]+$/u.test(domain) || !/xn--|\P{ASCII}/u.test(domain)) return domain;
  const readable = domainToUnicode(domain);
  return readable && readable.search(INVISIBLE) < 0 ? readable : domain;
}

const withReadableDomain = (address: string) => address.replace(/(?<=@)[^@]+$/, readableDomain);

/** The one spelling of an address that is stored and compared. It may still be invalid. */
export function cleanEmail(text: string): string {
  if (/^[ -~]*$/.test(text) && !/xn--/i.test(text)) return text.trim().toLowerCase();
  const plain = text
    .toWellFormed()
    .replace(INVISIBLE, '')
    .replace(APOSTROPHES, "'")
    .normalize('NFKC')
    .toLowerCase()
    .normalize('NFKC')
    .replace(APOSTROPHES, "'")
    .replace(HYPHENS, '-')
    .trim();
  return withReadableDomain(plain);
}

/** How else a browser or a phone is likely to have written a clean address. */
export const likelySpellingsOf = (address: string): string[] =>
  [address.replaceAll("'", '’'), address.replace(/(?<=@)[^@]+$/, domainToASCII)].filter(
    (spelling) => spelling !== address,
  );

export const isSameAddress = (one: string, other: string | null): boolean =>
  other !== null && cleanEmail(one) === cleanEmail(other);

/** Stricter: they differ at most in how the domain is written. */
export const isSameMailbox = (one: string, other: string): boolean =>
  withReadableDomain(one) === withReadableDomain(other);

/** Several addresses in one text, however they were separated. They are stored with ", " between. */
export const addressesIn = (text: string | null): string[] => [
  ...new Set(
    (text ?? '')
      .split(/[\s,;]+/)
      .map(cleanEmail)
      .filter(Boolean),
  ),
];

/** The same in SQL, for stored text. */
export const addressArrayOf = (sql: string): string => `string_to_array(${sql}, ', ')`;
