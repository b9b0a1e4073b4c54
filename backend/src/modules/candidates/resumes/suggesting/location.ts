/** Finds where the person lives, among their own details. A job's town is not taken for it. */
import { wordsOf } from '../../../../shared/names.js';
import { addressOf, isEndOfAddress, isStreet } from './address.js';
import { rangeIn } from './dates.js';
import { cellsOf, type PlacedLine } from './sections.js';

const LABEL =
  /(?:^|\s)(?:(?:home|postal|residential|current|street) )?(?:address|location|suburb|city|residence|lives(?: in)?|based in|based|^[al](?=:))(?: ?[:–-] ?|$|(?<=in|^address|^location) | (?=\d))/i;
const OTHER_LABEL =
  /\b(born|birth|nationality|citizenship|preferred|applied|applying|relocat\w+|languages?|territory|passport)\b[^,\d]{0,15}$/i;
/** The same, on a line of its own above its value. */
const OTHER_HEADING =
  /^(place of birth|birthplace|nationality|citizenship|preferred locations?):?$/i;
/** What may be around a town: an initial for a label, a postcode, "Remote", or a remark after it. */
const BEFORE_TOWN = /^(?:[AL]|\d{4}|(?:[Cc]urrently|[Nn]ow) in) |^(?:Remote|Hybrid) \((?=.*\)$)/;
const AFTER_TOWN =
  /(?<=\b[A-Z]{2,3}(?: \d{4})?)[.,]? (?!\d).*|(?:, (?:open|willing|happy|able|available|relocat|moving|near)|, [^,]+ (?:Land|Country)\b| or (?=\p{Lu}|remote)|\/|\)$).*/u;
/** An address, a link or a phone, with its label. */
const CONTACT =
  /(?:\b(?:e-?mail|phone|mobile|mob|ph|tel|cell|[empt])\b[.:]{0,2} ?)?(?:[\w.+-]{1,64}@[\w.-]*|(?:https?:|www\.|[\w.-]{1,64}\.com)[^\s|•·]*|(?<![\d/])(?:[+(]|0(?!8\d\d\b)|\d{3}[-.])[\d ().+-]{7,}\d)/gi;
const NAME = String.raw`\p{Lu}[\p{L}'’-]+(?: \p{Lu}[\p{L}'’-]+){0,2}`;
const IN_A_SENTENCE = new RegExp(
  String.raw`\b(?:[Bb]ased|[Ll]iv(?:e|es|ing)|[Ll]ocated|[Rr]esid(?:e|ing)) (?:in|on the) (${NAME}(?:, ${NAME})?)|(${NAME})[- ]based\b`,
  'u',
);

export interface FoundLocation {
  location: string;
  quote: string;
}

interface Guess extends FoundLocation {
  score: number;
}

const piecesOf = (line?: PlacedLine) => cellsOf(line?.text.replace(CONTACT, '\t') ?? '');

/** Clayton and Jordan are places, and so is "Jo Black, MD". */
function withoutName(cell: string, name: string): string {
  const names = wordsOf(name);
  const [first = '', ...rest] = cell.split(',');
  const words = wordsOf(first);
  const isName = words.length > 0 && words.every((word) => names.includes(word));
  return isName && (words.length > 1 || rest.length === 0) ? rest.join(',').trim() : cell;
}

/** Some words that may be an address. Those that took guesswork count only for a listed town. */
interface Reading {
  quote: string;
  mustBeListed?: boolean;
}

/**
 * An address may go on in the next cells or lines, and a narrow column may break it within its town.
 * `ending` is the last character of its line, if it comes last there.
 */
function longerReadingsOf(value: string, following: string[], ending: string): Reading[] {
  const [next = '', last = ''] = following;
  const rest = isEndOfAddress(last) && !isEndOfAddress(next) ? `${next}, ${last}` : next;
  if (isEndOfAddress(next) || ending === ',') return [{ quote: `${value}, ${rest}` }];
  const quote = `${value} ${rest}`;
  const [town] = (ending && next && addressOf(quote)?.location.split(' ')) || [];
  if (!town || !value.toLowerCase().includes(town.toLowerCase())) return [];
  const isCutShort = /^(\d|unit).*, \D+$/i.test(value) && !addressOf(value)?.isListed;
  return [{ quote, mustBeListed: !isCutShort || !addressOf(rest)?.isSure }];
}

function readingsOf(value: string, name: string): Reading[] {
  // A name or a headline may come first.
  const parts = value.split(/ [-–—]{1,2} |: /).map((part) => withoutName(part, name));
  const [first, last = ''] = [parts[0], parts.at(-1)];
  // A state by itself may be that of a licence.
  const isWhole = parts.length > 1 && isEndOfAddress(last);
  const quotes =
    isWhole && first ? [value, ...parts.slice(0, -1), ...(last.length > 3 ? [last] : [])] : parts;
  return [
    ...quotes.map((quote) => ({ quote })),
    { quote: value.replace(BEFORE_TOWN, '').replace(AFTER_TOWN, ''), mustBeListed: true },
  ];
}

function guessesIn(line: PlacedLine, lines: PlacedLine[], name: string): Guess[] {
  const at = lines.indexOf(line);
  const cells = piecesOf(line).slice(0, 12);
  const above = piecesOf(lines[at - 1]);
  return cells.flatMap((cell, nth) => {
    const before = cells[nth - 1] ?? above.at(-1) ?? '';
    const label = LABEL.exec(cell);
    const isLabelled = label !== null || LABEL.exec(before)?.[0] === before;
    const value = label ? cell.slice(label.index + label[0].length) : withoutName(cell, name);
    if (
      !value ||
      (nth > 0 ? OTHER_LABEL : OTHER_HEADING).test(before) ||
      OTHER_LABEL.test(/^[^:]*:/.exec(value)?.[0] ?? '')
    )
      return [];
    const below = lines
      .slice(at + 1, at + 3)
      .map((one) => (one.section === line.section && !rangeIn(one.text) && piecesOf(one)[0]) || '');
    const ending = nth === cells.length - 1 ? line.text.slice(-1) : '';
    const readings = [
      ...longerReadingsOf(value, [...cells.slice(nth + 1), ...below], ending),
      ...readingsOf(value, label ? '' : name),
    ];
    return readings.flatMap(({ quote, mustBeListed }) => {
      const address = addressOf(quote, isLabelled || isStreet(above[nth] ?? ''));
      if (!address || (mustBeListed && !address.isListed)) return [];
      const { location, isSure } = address;
      const score = 2 * Number(isSure) + 2 * Number(isLabelled) + Number(location.length > 3);
      return [{ location, quote, score }];
    });
  });
}

function inASentence({ text }: PlacedLine): FoundLocation[] {
  const [quote, after, before] = IN_A_SENTENCE.exec(text) ?? [];
  // "An experienced Geelong-based electrician", or "Experienced Geelong-based electrician".
  const tries = [after, after?.split(',')[0], before, before?.replace(/^\S+ /, '')];
  const address = tries.map((one) => (one ? addressOf(one) : undefined)).find(Boolean);
  return address && quote ? [{ location: address.location, quote }] : [];
}

export function locationIn(
  lines: PlacedLine[],
  own: PlacedLine[],
  name: string | null,
): FoundLocation | undefined {
  const labelled = lines.filter(
    ({ section, text }) =>
      ['summary', 'unknown', 'other'].includes(section) &&
      /^(home |postal )?address ?[:\t]/i.test(text),
  );
  const [best] = [...own.slice(0, 60), ...labelled.slice(0, 3)]
    .filter(({ text }) => text.length < 300 && !rangeIn(text.replace(CONTACT, '')))
    .flatMap((line) => guessesIn(line, lines, name ?? ''))
    .sort((a, b) => b.score - a.score);
  const prose = lines.filter(({ section }) => ['top', 'summary', 'letter'].includes(section));
  return best ?? prose.slice(0, 60).flatMap(inASentence)[0];
}
