import { parsePhoneNumberFromString as parsePhone } from 'libphonenumber-js';

/** The same as `search_phone` in the database, whose indexes hold it: a number without its 0 or +61. */
export const phoneKey = (phone: string) =>
  phone
    .replace(/[^\d+]/g, '')
    .replace(/^((\+|0011|00)610?|61(?=\d{9}$)|0)/, '')
    .replaceAll('+', '');

/** Fewer digits than this are an extension or a placeholder, and identify nobody. */
export const PHONE_KEY_MIN = 6;

export const isRoundedNumber = (text: string) => /^\d([.,]\d+)?e\+?\d+$/i.test(text);

/** Whether a text is nothing but a number that could be rung from Australia. */
export const isPhoneNumber = (text: string): boolean =>
  parsePhone(text, { defaultCountry: 'AU', extract: false })?.isValid() ?? false;

/** Undoes what other programs do to a phone number. Its spelling is otherwise kept. */
export function repairPhone(cell: string): string {
  const text = (cell.split(' ::: ')[0] ?? '')
    .replace(/[\u200b-\u200f\u202a-\u202e]/g, '')
    .replace(/^(p|tel):|^="(.*)"$/i, '$2')
    .trim();
  // A spreadsheet that took it for a number drops the 0 or the +, and may add commas or decimals.
  if (!/^[1-9][\d ,]*(\.0+)?$/.test(text)) return text;
  const digits = text.replace(/\.0+$|[ ,]/g, '');
  if (digits.length === 9) return isPhoneNumber(`+61${digits}`) ? `0${digits}` : text;
  // With ten digits or fewer, it could as well be another country's number without its code.
  return digits.length > 10 && isPhoneNumber(`+${digits}`) ? `+${digits}` : text;
}
