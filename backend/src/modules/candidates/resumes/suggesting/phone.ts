import { findPhoneNumbersInText, parseDigits, parsePhoneNumberFromString } from 'libphonenumber-js';
import { rangeIn } from './dates.js';
import { cellsOf, type PlacedLine } from './sections.js';

/** For a number with no country code, in the order that they are tried. */
const COUNTRIES = ['AU', 'US', 'NZ', 'GB', 'IN'] as const;

const LABEL = /\b(?:(?:tele)?phone|tel|ph|mob(?:ile)?|cell|call|contact|whatsapp|^[mpt](?=\b))/i;
const OTHER_LABEL =
  /\b(fax|^f|abn|acn|tfn|licen[cs]e|lic|registration|rego|member\w*|card|id|usi|passport|visa|dob|birth|born|isbn|doi|orcid|account|bsb|ahpra|accreditation|salary|zip|postcode|box)\b[^\d]{0,15}$/i;
/** Figures that stand by themselves, or after a label. Made-up and local numbers are found this way. */
const FIGURES = /(?<=^|[:,;] ?|[\p{L}.] )[(+]{0,2} ?\d[\d ().-]{5,22}\d(?=$|[,;]| ?\(?\p{L})/gu;
const AFTER_POSTCODE = /(?<=\b(?:[A-Z]{2,3}|Vic|Qld),? [2-9]\d{3,4}),? (?=[0(+]|\d{3}[-.])/g;
/** Before a whole mobile number that follows a postcode or another phone. */
const BEFORE_MOBILE = /(?<=\d{3})(?<!(?:\+|\b00)\d{1,3}),? (?=(?:0|\+61 ?)4(?: ?\d){8}(?!\d))/g;
/** The start of a number, at the end of a line. */
const UNFINISHED = /(?<![\d +])\s?(?:\+\d|\(?0)(?:[ ()-]{0,2}\d){1,7}\)?$/;
const NOT_A_PHONE = [
  /^\d{1,4}([./-])\d{1,2}\1\d{1,4}$/,
  /^(19|20)\d\d\D+(19|20)\d\d$/,
  // An ABN, and a ZIP code with its extension.
  /^(?!61 4)[1-9]\d( \d{3}){3}$/,
  /^\d{5}-\d{4}$/,
  /^\D*0[0\D]*$/,
  // A mobile that has lost its end.
  /^04\d\d ?\d{3}$/,
];

interface Found {
  words: string;
  /** What comes before it. */
  label: string;
}

function phonesIn(cell: string, before: string, isOwn: boolean): Found[] {
  const labelAt = (start: number) => cell.slice(0, start).replace(/^.*\d/, '') || before;
  const plain = Array.from(cell.matchAll(FIGURES), ({ 0: words, index }) => ({
    words,
    label: labelAt(index),
  })).filter(({ words, label }) => {
    const { length } = parseDigits(words);
    const isAlone = isOwn && words === cell && (length >= 10 || /\D/.test(words));
    const isWhole = length <= (/^\(?(\+|00)/.test(words) ? 15 : 12);
    return length >= 7 && isWhole && (isAlone || LABEL.test(label));
  });
  // The library is slow on a table of figures.
  const digits = parseDigits(cell).length;
  if (plain.length > 0 || !isOwn || digits < 10 || digits > 40) return plain;

  for (const defaultCountry of COUNTRIES) {
    const found = findPhoneNumbersInText(cell, { defaultCountry, extended: true })
      .map(({ startsAt, endsAt, number }) => ({
        words: cell.slice(startsAt, endsAt),
        label: labelAt(startsAt),
        number,
      }))
      .filter(({ words, number }) => {
        const isLong = parseDigits(words).length >= 10;
        const isWrittenSo = words.includes('+') || (defaultCountry === 'US' && /[-.)]/.test(words));
        return isLong && (number.isValid() || (isWrittenSo && number.isPossible()));
      });
    if (found.length > 0) return found;
  }
  return [];
}

const isMobile = ({ words, label }: Found) =>
  /\b(mob|cell|^m\b)/i.test(label) ||
  parsePhoneNumberFromString(words, 'AU')?.number.startsWith('+614') === true;

/** A narrow column may leave the end of a number on the next line. */
function unwrapped(line: PlacedLine, lines: PlacedLine[]): string {
  const next = lines[lines.indexOf(line) + 1]?.text ?? '';
  const isSplit = /^\d{3,4}( \d{3,4})?$/.test(next) && UNFINISHED.test(line.text);
  return isSplit ? `${line.text} ${next}` : line.text;
}

/** As it is written. Away from their own details, only one that is called a phone counts. */
export function phoneIn(lines: PlacedLine[], own: PlacedLine[]): string | null {
  const others = lines.filter(
    ({ section }) => !['referees', 'experience', 'addressee', 'top', 'contact'].includes(section),
  );
  for (const group of [own, others]) {
    const found = group
      .filter((line) => parseDigits(unwrapped(line, lines)).length >= 7)
      .slice(0, 40)
      .flatMap((line) => {
        const above = lines[lines.indexOf(line) - 1]?.text ?? '';
        const cells = cellsOf(
          unwrapped(line, lines)
            .replace(/[‐-―−]/g, '-')
            .replace(/(?<=\+\d{1,3})\t(?=\d)| {2}/g, ' ')
            .replace(/[\w.+-]{1,64}@[\w.-]+|\.[a-z]{2,4}\/[^\s|•·]*/g, '\t')
            .replace(AFTER_POSTCODE, '\t')
            .replace(BEFORE_MOBILE, '\t'),
        );
        return cells.flatMap((cell, at) => {
          const before = cells[at - 1] ?? above;
          // "Full licence" may be only the thing before a phone, and no label of it.
          const isLabel =
            /^\D{1,25}$/.test(before) &&
            (!/^[0(+]/.test(cell) ||
              !OTHER_LABEL.test(before) ||
              /fax|(no|number|[:#])\.?$/i.test(before));
          return phonesIn(cell, isLabel ? before : '', group === own);
        });
      })
      .filter(({ label }) => !OTHER_LABEL.test(label))
      .filter(
        ({ words }) =>
          rangeIn(words)?.words !== words && !NOT_A_PHONE.some((one) => one.test(words)),
      );
    const best = found.slice(0, 3).find(isMobile) ?? found[0];
    if (best) return best.words.trim();
  }
  return null;
}
