/** Years of experience: what the resume says of them, or else the length of its jobs. */
import type { Period } from './dates.js';
import type { PlacedLine } from './sections.js';

const NUMBERS =
  'one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty'.split(
    ' ',
  );
const STATED = new RegExp(
  String.raw`(?<![\w.$-])(?:(?:over|more than|almost|nearly|about) )?(\d{1,2}(?:\.\d)?|a|${NUMBERS.join('|')})(?: ?\+| plus)?[ -]?(years?|yrs?|decades?)\b['’]?s?\+?([^.,;\t]{0,60})`,
  'gi',
);
const OF_WORK = /experience|^ (exp|in|as|across|of|on the|career|background|\w+ing)\b/i;
const NOT_OF_WORK =
  /^ (old|ago|of age|of (study|school)|in (a row|australia|business$|operation\b)|running|living|studying)\b/i;
const NOT_THEIRS = /\b(past|last|next|within|for the|aged?|minimum|at least|requires?)\W*$/i;
const MOST_YEARS = 60;

export interface FoundYears {
  years: number;
  quote: string;
}

function statedYearsIn(lines: PlacedLine[]): FoundYears | undefined {
  const prose = lines
    .filter(({ section }) => ['top', 'contact', 'summary', 'letter', 'unknown'].includes(section))
    .map(({ text }) => text)
    .join(' ');
  const found = Array.from(prose.matchAll(STATED)).flatMap((match) => {
    const [words, amount = '', unit = '', rest = ''] = match;
    const before = prose.slice(Math.max(0, match.index - 20), match.index);
    const isOfWork = OF_WORK.test(rest) || /experience:? ?(of )?$/i.test(before);
    if (!isOfWork || NOT_OF_WORK.test(rest) || NOT_THEIRS.test(before)) return [];
    const figure = Number(amount) || NUMBERS.indexOf(amount.toLowerCase()) + 1 || 1;
    const years = Math.floor(figure * (/decade/i.test(unit) ? 10 : 1));
    const quote =
      /^.*?experience/i.exec(words)?.[0] ?? (rest.length < 60 ? words : words.replace(/ \S*$/, ''));
    return years <= MOST_YEARS ? [{ years, quote: quote.trim() }] : [];
  });
  // "12 years in sales, with 3 years' experience in solar" is 12.
  return found.sort((a, b) => b.years - a.years)[0];
}

/** Time in two jobs at once counts once. A year with no month is taken at its middle. */
function summedYearsOf(periods: Period[], now: Date): FoundYears | undefined {
  const thisMonth = now.getUTCFullYear() * 12 + now.getUTCMonth() + 1;
  const monthOf = (date: string) => Number(date.slice(0, 4)) * 12 + (Number(date.slice(5)) || 6);
  const months = new Set<number>();
  for (const { from, to } of periods) {
    const last = Math.min(to ? monthOf(to) : thisMonth, thisMonth);
    for (let month = monthOf(from); month <= last; month++) months.add(month);
  }
  const years = Math.floor(months.size / 12);
  const hasRange = periods.some(({ from, to }) => from !== to);
  const quote = periods.map(({ words }) => words).join(', ');
  return hasRange && years <= MOST_YEARS ? { years, quote } : undefined;
}

export const yearsIn = (lines: PlacedLine[], jobs: Period[], now: Date): FoundYears | undefined =>
  statedYearsIn(lines) ?? summedYearsOf(jobs, now);
