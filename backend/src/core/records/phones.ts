/** The same as `search_phone` in the database: an Australian number without its 0 or +61. */
export const phoneKey = (phone: string) =>
  phone
    .replace(/[^\d+]/g, '')
    .replace(/^((\+|0011|00)610?|61(?=\d{9}$)|0)/, '')
    .replaceAll('+', '');

/** Fewer digits than this are an extension or a placeholder, and identify nobody. */
export const PHONE_KEY_MIN = 6;

export const isRoundedNumber = (text: string) => /^\d([.,]\d+)?e\+?\d+$/i.test(text);

/** Undoes what other programs do to a phone number. Its spelling is otherwise kept. */
export function repairPhone(cell: string): string {
  const text = (cell.split(' ::: ')[0] ?? '')
    .replace(/[\u200b-\u200f\u202a-\u202e]/g, '')
    .replace(/^(p|tel):|^="(.*)"$/i, '$2')
    .trim();
  // A spreadsheet that took it for a number drops the 0 or the +, and may add commas or decimals.
  const digits = /^\d[\d ,]*(\.0+)?$/.test(text) ? text.replace(/\.0+$|[ ,]/g, '') : '';
  if (/^[23478]\d{8}$/.test(digits)) return `0${digits}`;
  return /^61[23478]\d{8}$/.test(digits) ? `+${digits}` : text;
}
