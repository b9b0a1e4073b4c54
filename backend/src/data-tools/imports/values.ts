/** Reads one cell as one field. The rules are the API's, with the spellings of spreadsheets added. */
import { isURL } from 'class-validator';
import type { Field, FieldType } from '../../core/records/field.js';
import { isRoundedNumber, repairPhone } from '../../core/records/phones.js';
import { isAbn } from '../../core/settings/abn.js';
import { addressesIn, cleanEmail, isEmailAddress } from '../../platform/email-address.js';
import { isPlaceholder, unguarded } from '../../platform/files/cells.js';
import { textOf } from '../../platform/html/rich-text.js';
import { LIMITS } from '../../shared/limits.js';
import { formatMoney } from '../../shared/money.js';
import { plainWords, sentenceCase } from '../../shared/text.js';
import { parseDate, swapped, type WrittenDate } from './dates.js';
import { NOT_CALCULATED } from './reading/workbook-reader/protocol.js';

export type Value = string | number | boolean | string[] | Date;

/** Staff are told why. The row is imported without it, unless it says who the row is about. */
export class Unreadable {
  constructor(readonly why: string) {}
}

/** The same for a word that only another program uses, where a new record gets a default. */
export class Unknown {
  constructor(readonly why: string) {}
}

/** A date, with its other meaning if it could be either until its column's order is known. */
export class Dated {
  constructor(
    readonly text: string,
    readonly date: WrittenDate,
    readonly value: Value,
    readonly ifMonthFirst?: Value,
  ) {}
}

export interface Reading {
  /** Staff ids by address and by name, in lower case. */
  staff: Map<string, number>;
  /** The file is one of our own exports, whose figures need no second look. */
  isOurs: boolean;
  toInstant: (date: WrittenDate) => Date;
}

export type Result = Value | Dated | Unreadable | Unknown | undefined;
type Reader = (text: string, field: Field, reading: Reading) => Result;

const oneLine = (text: string) => text.replace(/\s+/g, ' ').trim();

const atMost = (text: string, limit: number) =>
  text.length > limit && Array.from(text).length > limit
    ? new Unreadable(`is longer than ${limit.toLocaleString('en-AU')} characters`)
    : text;

const isAddress = (text: string) => text.length <= LIMITS.email && isEmailAddress(text);

/** With a name before it, or other addresses after it. Programs put the main one first. */
const DRESSED_ADDRESS =
  /^(?:[^@]*[<(])?([^\s<>(),;]+@[^\s<>(),;/]+)(?:,?$|[>);]|\s*:::|[\s,/]+\S+@|\s+\()/;

function email(text: string, { isSeveral }: Field) {
  const whole = cleanEmail(text);
  if (isAddress(whole)) return whole;
  const all = isSeveral ? addressesIn(text) : [];
  if (all.length > 1 && all.every(isAddress))
    return all.length > LIMITS.billingAddresses
      ? new Unreadable(`has more than ${LIMITS.billingAddresses} addresses`)
      : all.join(', ');
  const first = cleanEmail(
    DRESSED_ADDRESS.exec(whole.slice(0, 600).replaceAll('mailto:', ''))?.[1] ?? '',
  );
  return isAddress(first) ? first : new Unreadable('is not a valid email address');
}

/** What comes on top of a base salary. */
const EXTRAS =
  /(\bbase( salary)? ?)?(\+|plus) ?([\d.]+ ?% ?)?(super(annuation)?|comms?|commissions?|car|vehicle|bonus(es)?)\b.*|\bbase( salary)?$/;

function dollars(text: string) {
  const plain = text
    .normalize('NFKC')
    .toLowerCase()
    .replace(EXTRAS, '')
    .trim()
    .replace(/\b(aud|au|a)\$|aud|\$|p\.? ?a\.?$|(per |\/ ?|a )(year|yr|annum)$|inc\w*\.? gst/g, '')
    .replace(/[\s'’]/g, '');
  if (/^\d+(\.\d+)?k$/.test(plain)) return parseFloat(plain) * 1_000;
  if (/^\d(\.\d+)?e[+-]?\d\d?$/.test(plain)) return Number(plain);
  if (/^\d{1,3}\.\d{3}$/.test(plain))
    return new Unreadable('could be thousands or a decimal: write it without the full stop');
  if (/^(\d+|\d{1,3}(,\d{3})+)(\.\d+)?$/.test(plain)) return Number(plain.replaceAll(',', ''));
  if (/^(\d+|\d{1,3}(\.\d{3})+)(,\d\d?)?$/.test(plain))
    return Number(plain.replaceAll('.', '').replace(',', '.'));
  return new Unreadable('is not one amount, such as $85,000 or 85k');
}

const salary: Reader = (text, { name }, { isOurs }) => {
  const amount = dollars(text);
  if (typeof amount !== 'number') return amount;
  if (amount > LIMITS.salaryMax)
    return new Unreadable(`is more than ${formatMoney(LIMITS.salaryMax * 100)}`);
  // Applicant trackers put 0 for a role whose salary is not set.
  if (amount === 0 && name.startsWith('salaryM') && !isOurs) return undefined;
  const isDoubtful = amount > 0 && amount < 10_000 && !isOurs;
  return isDoubtful
    ? new Unreadable('could be thousands, or an hourly or weekly rate: write the yearly amount')
    : Math.round(amount);
};

const cents: Reader = (text) => {
  const amount = dollars(text);
  if (typeof amount !== 'number') return amount;
  const whole = Math.round(amount * 100);
  return whole > LIMITS.feeMaxCents
    ? new Unreadable(`is more than ${formatMoney(LIMITS.feeMaxCents)}`)
    : whole || undefined;
};

const years: Reader = (text) => {
  const [, figure = ''] =
    /^(\d\d?([.,]\d+)?(e[+-]?\d+)?)\+? ?(y|yrs?|years?)?$/i.exec(text.normalize('NFKC')) ?? [];
  const number = parseFloat(figure);
  return number <= 80 ? Math.floor(number) : new Unreadable('is not a number of years');
};

const dated: Reader = (text, { type }, { toInstant }) => {
  const written = parseDate(text);
  if (!written) return new Unreadable('is not a date, such as 31/12/2026');
  const valueOf = (one: WrittenDate) => (type === 'date' ? one.date : toInstant(one));
  const monthFirst = written.order === 'either' ? valueOf(swapped(written)) : undefined;
  return new Dated(text, written, valueOf(written), monthFirst);
};

const URGENCIES = new Map([
  ['1', 1],
  ['low', 1],
  ['2', 2],
  ['medium', 2],
  ['3', 3],
  ['high', 3],
  ['cold', 1],
  ['warm', 2],
  ['hot', 3],
  ['urgent', 3],
]);

/** The choice that a word is, or that another program means by it. */
export function choiceOf(text: string, { choices = [], words }: Field): string | undefined {
  const plain = plainWords(text);
  return choices.find((choice) => choice === plain.replaceAll(' ', '_')) ?? words?.get(plain);
}

const count: Reader = (text) => {
  const number = Number(text.normalize('NFKC').replace(',', ''));
  if (number === 0) return undefined;
  return Number.isInteger(number) && number > 0 && number <= 1_000
    ? number
    : new Unreadable('is not a whole number from 1 to 1,000');
};

const flag: Reader = (text) => {
  if (/^(y|yes|true|1|x|(fully )?remote)$/i.test(text)) return true;
  return /^(n|no|false|0|hybrid|on[ _-]?site|(in )?office)$/i.test(text)
    ? false
    : new Unreadable('is not Yes or No');
};

/** Each is given text on one line that is neither blank nor a placeholder. */
const READERS: Record<Exclude<FieldType, 'text' | 'longText' | 'list' | 'phone'>, Reader> = {
  email,
  salary,
  cents,
  years,
  count,
  flag,
  url: (text) =>
    text.length <= LIMITS.url &&
    isURL(text, { protocols: ['http', 'https'], require_protocol: true, require_tld: false })
      ? text
      : new Unreadable('is not a link that starts with https://'),
  abn: (text) => (isAbn(text) ? text : new Unreadable('is not 11 digits that pass the ABN check')),
  choice: (text, field) =>
    choiceOf(text, field) ??
    new Unknown(`is not one of ${(field.choices ?? []).map(sentenceCase).join(', ')}`),
  // Outlook gives every contact a priority of Normal, until someone sets one.
  urgency: (text) =>
    /^normal$/i.test(text)
      ? undefined
      : (URGENCIES.get(text.toLowerCase()) ?? new Unknown('is not High, Medium or Low')),
  staff: (text, _, { staff }) =>
    /^(unassigned|no owner|nobody)$/i.test(text)
      ? undefined
      : (staff.get(text.toLowerCase()) ?? new Unknown('is not an active staff member')),
  date: dated,
  instant: dated,
};

function phone(cell: string) {
  // An apostrophe is how a spreadsheet says "exactly this text".
  if (cell.startsWith("'")) return atMost(cell.slice(1).trim(), LIMITS.shortText);
  if (isRoundedNumber(cell))
    return new Unreadable(
      'lost its last digits in the spreadsheet: format the column as text, and type it again',
    );
  return isPlaceholder(cell) ? undefined : atMost(repairPhone(cell), LIMITS.shortText);
}

/** One to a line if it has lines, so that an entry can hold a comma. */
function list(text: string, { longest = LIMITS.shortText }: Field) {
  const entries = [
    ...new Set(text.split(/[\r\n]/.test(text) ? /[\r\n]/ : /[,;|]| ::: /).map(oneLine)),
  ].filter(Boolean);
  if (entries.length > 100) return new Unreadable('has more than 100 entries');
  const tooLong = entries
    .map((entry) => atMost(entry, longest))
    .find((entry) => entry instanceof Unreadable);
  return tooLong ?? (entries.length > 0 ? entries : undefined);
}

const MARKUP = /<\/(p|div|li|span|strong|b|h\d)>|<br ?\/?>/i;

/** Nothing for a blank. */
export function readCell(cell: string, field: Field, reading: Reading): Result {
  const { type } = field;
  if (cell.includes('#') && !reading.isOurs) {
    if (cell.includes(NOT_CALCULATED))
      return new Unreadable('is a formula with no result: open the workbook, and save it again');
    if (/^#(REF!|VALUE!|DIV\/0!|NAME\?|NUM!|#+)$/.test(cell.trim()))
      return new Unreadable('is an error in the spreadsheet');
  }
  if (type === 'phone') return phone(oneLine(cell)) || undefined;
  const text = unguarded(cell.trimStart());
  if (type === 'list') return list(text, field);
  if (type === 'longText') {
    const isHtml = field.mayBeHtml && !reading.isOurs && MARKUP.test(text);
    const plain = isHtml ? textOf(text.slice(0, 10 * LIMITS.longText)) : text;
    return atMost(plain.replace(/\r\n?/g, '\n').trim(), LIMITS.longText) || undefined;
  }
  const line = oneLine(text);
  if (type === 'text') return atMost(line, LIMITS.shortText) || undefined;
  return line && !isPlaceholder(line)
    ? READERS[type](line.slice(0, 2 * LIMITS.url), field, reading)
    : undefined;
}
