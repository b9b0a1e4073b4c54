import { domainToUnicode } from 'node:url';
import { isEmail } from 'class-validator';

/** A quoted local part could carry a line break or a second address into a mail header. */
export const EMAIL_RULES = { blacklisted_chars: '"' };

export const isEmailAddress = (text: string): boolean => isEmail(text, { ...EMAIL_RULES });

const INVISIBLE = /[\p{Cf}\p{Default_Ignorable_Code_Point}]/gu;
/** What a word processor or a phone puts in place of an apostrophe or a hyphen. */
const APOSTROPHES = /[‘’‛ʼ´′]/g;
const HYPHENS = /[‐-―−]/g;

/** As people write it: `xn--mller-kva.example` is `müller.example`. */
export function readableDomain(domain: string): string {
  // Node would read anything else as part of a URL, and cut it off.
  if (!/^[-.a-z0-9\P{ASCII}]+$/u.test(domain) || !/xn--|\P{ASCII}/u.test(domain)) return domain;
  const readable = domainToUnicode(domain);
  return readable && readable.search(INVISIBLE) < 0 ? readable : domain;
}

/** The one spelling of an address that is stored and compared. It may still be invalid. */
export function cleanEmail(text: string): string {
  if (/^[ -~]*$/.test(text) && !/xn--/i.test(text)) return text.trim().toLowerCase();
  return text
    .toWellFormed()
    .replace(INVISIBLE, '')
    .replace(APOSTROPHES, "'")
    .normalize('NFKC')
    .toLowerCase()
    .normalize('NFKC')
    .replace(APOSTROPHES, "'")
    .replace(HYPHENS, '-')
    .trim()
    .replace(/(?<=@)[^@]+$/, readableDomain);
}
