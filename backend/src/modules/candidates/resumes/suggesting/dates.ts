/** Finds the dates of a job in a line. */

const MONTHS = 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ');
const MONTH = String.raw`(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t(?:ember)?)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)`;
const YEAR = String.raw`(?:19[5-9]|20[0-4])\d`;
const SEASON = '(?:summer|autumn|fall|winter|spring|early|mid|late)';
const DATE = [
  String.raw`(?:\d{1,2}(?:st|nd|rd|th)? )?${MONTH}\.?,?[ /-]?(?:${YEAR}|['’]?\d\d)`,
  String.raw`(?:\d{1,2}[/.])?\d{1,2}[/.-]${YEAR}`,
  String.raw`${YEAR}[/.-](?:0[1-9]|1[0-2])(?:-[0-3]\d)?`,
  String.raw`(?:${SEASON} )?${YEAR}`,
  String.raw`(?:0[1-9]|1[0-2])/\d\d`,
].join('|');
const NOW = String.raw`(?:the )?(?:present|current(?:ly)?|now|ongoing|today|date)`;
const TO = String.raw`\s?(?:[-‐-―−~→]{1,2}(?: ?to)?|to|until|till|through)\s?`;
const START = String.raw`(?<![\p{L}\d/.-])`;
const END = String.raw`(?![\p{L}\d])`;

const RANGE = new RegExp(
  String.raw`${START}(?:(?:from )?(?<from>${DATE}|${MONTH}\.?)${TO}(?<to>${DATE}|${NOW}|(?<=\d{4}\D)\d\d)|since (?<since>${DATE}))${END}`,
  'iu',
);
/** One date is a job's only when it is set apart from the words around it. */
const SINGLE = new RegExp(String.raw`(?<=^|[\t|(·] ?|, )(?:${DATE})(?=$| ?[\t|)·])`, 'iu');

export interface Period {
  /** "2021-03" or "2021". */
  from: string;
  /** Null if it has not ended. */
  to: string | null;
  /** As written. */
  words: string;
}

function dateOf(words: string, otherYear?: string): string | undefined {
  const short = /(\d\d)$/.exec(words)?.[1];
  const year =
    /\d{4}/.exec(words)?.[0] ?? (short ? (short < '50' ? '20' : '19') + short : otherYear);
  const figure = /(\d{1,2})[/.-](?:\d{4}|\d\d)$/.exec(words) ?? undefined;
  const month =
    MONTHS.findIndex((name) => words.toLowerCase().includes(name)) + 1 ||
    Number((/^\d{4}\D(\d\d)/.exec(words) ?? figure)?.[1]);
  return year && month <= 12 && month > 0 ? `${year}-${String(month).padStart(2, '0')}` : year;
}

/** From one date to another, or to now. */
export function rangeIn(text: string): Period | undefined {
  const found = RANGE.exec(text);
  if (!found) return undefined;
  const { from: start, to: end = '', since = '' } = found.groups ?? {};
  const to = dateOf(end) ?? null;
  const from = dateOf(start ?? since, to?.slice(0, 4));
  const isInOrder = from && (!to || from.slice(0, 4) <= to);
  return isInOrder ? { from, to, words: found[0] } : undefined;
}

export function singleDateIn(text: string): Period | undefined {
  const words = SINGLE.exec(text)?.[0];
  const date = words && dateOf(words);
  return date ? { from: date, to: date, words } : undefined;
}
