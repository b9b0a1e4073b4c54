/** Reads the work history: each date, with the short lines around it that name the job. */
import { placeOf } from '../../../../platform/places/places.js';
import { isRegionAbroad } from '../../../../platform/places/abroad.js';
import { addressOf } from './address.js';
import { type Period, rangeIn, singleDateIn } from './dates.js';
import { BULLET, cellsOf, type PlacedLine } from './sections.js';
import { couldBeEmployer, couldBeTitle, isSurelyTitle } from './words.js';

export interface FoundJob extends Period {
  title: string | null;
  employer: string | null;
}

const MOST_JOBS = 20;
/** A job's title, employer and town take no more lines than this. */
const HEADER_LINES = 3;

const LABEL =
  /^(job title|title|position(?: held)?|role|employer|company|organi[sz]ation|dates?|period|duration|location)(?: ?: ?|$)/i;
const LENGTH = /\(?\b(\d+ (?:years?|yrs?|months?|mos?)\b[ ,]*){1,2}\)?|\(?less than a year\)?/gi;
const TERMS =
  /^\(?((permanent |casual )?(full|part)[- ]?time|casual|contract|temp(orary)?|permanent|internship|remote|hybrid|on-?site|from|to)\)?$/i;
const HALF = /^(?=.*(\d{4}|present|current))[\w ./–—-]{4,20}$/i;
const STUDY =
  /\b(bachelor|master(['’]?s| of)|diploma|cert(ificate)? (i+v?|\d|in)|degree|high school|secondary|vce|hsc|year 1[012]|b\.?sc|ph\.?d)\b/i;
const DUTIES =
  /^((key|main) )?(responsibilit|dut(y|ies)|achievement|reason for|report(ed|ing) to|page \d)/i;

/** Short, and neither a bullet nor a sentence. */
function isHeader({ text }: PlacedLine): boolean {
  const words = text.split(/\s+/);
  const lowerCase = words.filter((word) => /^\p{Ll}{4}/u.test(word));
  const isSentence =
    /^\p{Ll}+ |:$/u.test(text) ||
    /(?<!\b(Inc|Ltd|Co|Corp))\.$/.test(text) ||
    /^\p{Lu}\p{Ll}+ed \p{Ll}/u.test(text) ||
    (lowerCase.length > 2 && lowerCase.length > words.length / 3);
  return words.length <= 18 && !isSentence && !BULLET.test(text) && !DUTIES.test(text);
}

/** "Geelong" or "Geelong, VIC", but not "Able Living, Geelong VIC". */
function isTown(pieces: string[]): boolean {
  const [, next] = pieces;
  const isRegion =
    !next || isRegionAbroad(next) || /^australia$/i.test(next) || placeOf(next)?.towns.length === 0;
  return isRegion && addressOf(pieces.join(', ')) !== undefined;
}

/** What a line names, without its dates, town and hours. */
function partsOf(text: string): string[] {
  return cellsOf(text.replace(LENGTH, '\t').replace(/\(\s*\)?(?=\s*($|\t))|(?<=\t)\s*\)/g, ''))
    .flatMap((cell) =>
      /^location/i.test(cell)
        ? []
        : cell.replace(LABEL, '').split(/ (?:at|@|[-–—]{1,2}) |—|: | {3,}/),
    )
    .flatMap((cell) => {
      const pieces = cell.split(/, (?!(?:Inc|Ltd|LLC)\b)/);
      const town = pieces.findIndex((_, at) => isTown(pieces.slice(at)));
      return town < 0 ? pieces : pieces.slice(0, town);
    })
    .map((part) =>
      part
        .replace(/\((full|part)[- ]time\)|\((casual|contract)\)|^[\s,:.–—-]+|[\s,:(–—-]+$/gi, '')
        .trim(),
    )
    .filter(
      (part) => /\p{L}{2}/u.test(part) && part.length <= 80 && !TERMS.test(part) && !rangeIn(part),
    );
}

function jobOf(parts: string[]): Pick<FoundJob, 'title' | 'employer'> {
  const titles = [parts.filter(isSurelyTitle), parts.filter(couldBeTitle)].flat();
  const known = titles.find((part) => !couldBeEmployer(part.split(' ').at(-1) ?? '')) ?? titles[0];
  const named = parts.find(
    (part) => part !== known && couldBeEmployer(part) && !isSurelyTitle(part),
  );
  // With no word to go by, it is safe to say only what the other one is not.
  const title = known ?? (named && parts.find((part) => part !== named));
  const others = parts.filter((part) => part !== title);
  const employer = others.find((part) => !isSurelyTitle(part)) ?? others.find(couldBeEmployer);
  return { title: title ?? null, employer: title || named ? (employer ?? null) : null };
}

/** A range may be broken over two lines by a narrow column. */
function withWholeDates(lines: PlacedLine[]): PlacedLine[] {
  const joined = lines.map((line) => ({ ...line }));
  for (const [at, line] of joined.entries()) {
    const next = joined[at + 1];
    const [start, end] = [line, next].map((one) =>
      one?.text.split('\t').find((cell) => HALF.test(cell)),
    );
    if (!next || !start || !end || rangeIn(start) || !rangeIn(`${start} ${end}`)) continue;
    line.text = line.text.replace(start, `${start} ${end}`);
    next.text = next.text.replace(end, '').trim();
  }
  return joined.filter(({ text }) => text);
}

export function jobsIn(all: PlacedLine[]): FoundJob[] {
  const hasHeading = all.some(({ section }) => section === 'experience');
  const lines = withWholeDates(
    all.filter(({ section }) =>
      (hasHeading ? ['experience'] : ['summary', 'unknown']).includes(section),
    ),
  );
  const dated = lines
    .flatMap((line, at) => {
      const period = rangeIn(line.text) ?? (hasHeading ? singleDateIn(line.text) : undefined);
      if (!period) return [];
      // Dates in the margin may be level with a bullet, which is not part of the header.
      const cells = line.text
        .replace(period.words, '\t')
        .split('\t')
        .map((cell) => cell.trim());
      const rest = cells.filter((text) =>
        isHeader({
          ...line,
          text: cells.length > 2 || period.to === period.from ? text : text.replace(BULLET, ''),
        }),
      );
      const isApart = line.text
        .split('\t')
        .some((cell) => cell.length < period.words.length + 25 && cell.includes(period.words));
      return isApart || rest.length === cells.length
        ? [{ at, period, parts: partsOf(rest.join('\t')) }]
        : [];
    })
    .slice(0, MOST_JOBS);

  /** The header's lines, going up or down from a date, and stopping short of the next. */
  function around(at: number, step: number, most: number): string[][] {
    const found: string[][] = [];
    for (let next = at + step; found.length < most; next += step) {
      const line = lines[next];
      if (!line || dated.some((one) => one.at === next) || !isHeader(line)) break;
      found.push(partsOf(line.text));
    }
    return step < 0 ? found.reverse() : found;
  }

  // The first job shows how many lines come before the dates, and after them.
  const above = hasHeading ? around(dated[0]?.at ?? 0, -1, HEADER_LINES).length : 0;
  let below = HEADER_LINES;
  const jobs: FoundJob[] = [];
  for (const { at, period, parts: own } of dated) {
    let parts = [...around(at, -1, own.length > 1 && jobOf(own).title ? 0 : above).flat(), ...own];
    const over = around(at, -1, 1).flat();
    if (
      jobs.length > 0 &&
      above === 0 &&
      parts.length === 1 &&
      !jobOf(parts).title &&
      over.some(isSurelyTitle)
    )
      parts = [...over, ...parts];
    let used = 0;
    for (const more of around(at, 1, parts.length > 0 ? below : HEADER_LINES)) {
      if (parts.length > 1 && jobOf(parts).title) break;
      [parts, used] = [[...parts, ...more], used + 1];
    }
    if (jobs.length === 0 && above > 1) below = used;
    const job = jobOf(parts);
    if (STUDY.test(parts.join(' ')) && !couldBeTitle(job.title ?? '')) continue;
    // Several titles may be listed under one employer.
    const isPromotion = above > 0 && !job.employer && parts.length === 1 && job.title;
    const employer = isPromotion ? (jobs.at(-1)?.employer ?? null) : job.employer;
    // Words that cannot be told apart are given together, as they were written.
    const title = job.title ?? (employer ? null : parts.slice(0, 2).join(', ') || null);
    if (hasHeading ? (title ?? employer) : couldBeTitle(job.title ?? ''))
      jobs.push({ ...period, title, employer });
  }
  // With no heading to go by, a few jobs among many dates are a misreading.
  const ranges = lines.filter(({ text }) => rangeIn(text)).length;
  return hasHeading || jobs.length * 2 >= ranges ? jobs : [];
}
