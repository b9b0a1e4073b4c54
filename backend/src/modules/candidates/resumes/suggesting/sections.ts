/** Says which part of a resume each line is in. */
import type { Line } from '../reader/outcome.js';
import { rangeIn } from './dates.js';
import { type Heading, headingOf } from './headings.js';
import { couldBeEmployer, isSurelyTitle } from './words.js';

/** `top` comes before any heading. A cover letter has its own, then an `addressee` and a `letter`. */
export type Section = Heading | 'top' | 'addressee' | 'letter' | 'unknown';

export interface PlacedLine {
  text: string;
  size: number;
  section: Section;
  /** How many lines of its section come before it. */
  depth: number;
}

/** Where a person gives their own details. */
export const isOwn = ({ section }: PlacedLine) => section === 'top' || section === 'contact';

const LONGEST_LINE = 1_500;
/** Patterns that trim an item take the square of a gap's length. */
const LONG_GAP = /([^\p{L}\p{N}]{4})[^\p{L}\p{N}]{50,}([^\p{L}\p{N}]{4})/gu;
const MARKDOWN_BOLD = /\*\*([^*]{1,200})\*\*/g;
const MOST_LINES = 800;
/** A resume with no headings has said who it is about by here. */
const TOP_LINES = 16;

const GREETING = /^(dear\b|to whom it may|(hi|hello|good morning)\b[^.!]{0,30},$)/i;
export const SIGN_OFF =
  /^((yours )?(sincerely|faithfully|truly)|((kind|warm|best|with) )?(regards|wishes)|(many )?thanks|thank you|cheers)[,.]?$/i;
const LETTER_DATE =
  /^(date:? )?(\w+,? )?(\d{1,2}\w{0,2}[ /.-]\w+|\w+ \d{1,2}\w{0,2}),?[ /.-]\d{4}$/i;
const TO_WHOM = /^(to|att(n|ention)):?\s|\b(hiring|recruit\w+|human resources|hr|pty|ltd)\b/i;
const ON_REQUEST = /\b(on|upon|by) request\b|\bif required\b/i;
const REFEREE =
  /^[•*-]? ?((work|personal|character|professional) )?refere(e|nce)s?( ?#?\d)?\b ?([:–-]|\t|$)/i;

const REFEREES = /^(\p{L}+ ){0,2}(referees|references)\b[^\d.]{0,30}$/iu;

export const BULLET = /^[•●▪■◦○‣∙·*➢➤►▶✓✔❖◆>+–—-]\s+|^[•●▪■◦➢➤✓✔]/;

/** The things that are side by side in a line, without any icon before them. */
export const cellsOf = (text: string): string[] =>
  text
    .split(/[\t|•●▪■◦○∙·⋅◆◇♦⋄❖‖│¦]|\s(?:[/~*l]|\/\/)\s|(?![©®™])\p{Extended_Pictographic}/u)
    .map((cell) =>
      cell.replace(/^[^\p{L}\p{N}(+.]+|[\s,;_=*#]+$/gu, (edge) => (edge === '#' ? edge : '')),
    )
    .filter(Boolean);

/** "J O  B L A C K", typed with spaces, and perhaps within a border. */
const unspaced = (text: string) =>
  /^(\S\s+){4,}\S$/u.test(text) ? text.replace(/(?<=\S) (?=\S)/g, '').replace(/\s+/g, ' ') : text;

export function placeLines(source: Line[]): PlacedLine[] {
  const lines: PlacedLine[] = [];
  let [section, depth, headingSize]: [Section, number, number] = ['top', 0, 1];
  /** The section to go back to after this line. */
  let outer: Section | undefined;
  const start = (next: Section, size = 1) => ([section, depth, headingSize] = [next, 0, size]);

  const largest = Math.max(...source.slice(0, MOST_LINES).map(({ size = 1 }) => size));

  for (const { text: whole, size = 1, isTop } of source.slice(0, MOST_LINES)) {
    if (outer) [section, outer] = [outer, undefined];
    // A column may start with a heading that is not known.
    if (isTop)
      start(size > 1.1 && size === headingSize && size < largest ? 'unknown' : 'top', headingSize);
    let text = unspaced(whole.slice(0, LONGEST_LINE).trim().replace(LONG_GAP, '$1\t$2'));
    text = text.replace(MARKDOWN_BOLD, '$1');
    if (!/[\p{L}\p{N}]/u.test(text)) continue;
    const [, label = '', mark, rest = ''] = /^([^:\t]*)(:|\t)?\s*(.*)$/.exec(text) ?? [];
    const heading =
      headingOf(label) ?? (REFEREE.test(text) || REFEREES.test(text) ? 'referees' : undefined);

    if (heading && isHeadingIn(section, heading, text, rest, mark)) {
      if (rest !== '' && isAsideIn(section, heading, label, mark)) outer = section;
      start(heading, size);
      text = headingOf(label) ? rest : text;
      if (!text || headingOf(text)) continue;
    } else if (GREETING.test(text) && lines.length < 30) {
      markAddressee(lines);
      start('letter');
    } else if (section === 'letter' && SIGN_OFF.test(lines.at(-1)?.text ?? '')) start('top');
    else if (section !== 'top' && size === largest && size > Math.max(1.6, headingSize * 1.2))
      start('top', headingSize);
    else if (section === 'top' && (depth >= TOP_LINES || rangeIn(text))) start('unknown');
    else if (
      headingSize > 1.1 &&
      size >= headingSize &&
      !['top', 'experience', 'referees'].includes(section) &&
      depth > 0
    )
      // A heading that is not known.
      start('unknown', headingSize);

    lines.push({ text, size, section, depth: depth++ });
    if (section === 'referees' && depth === 1 && ON_REQUEST.test(text)) start('unknown');
  }
  return lines;
}

/** Whether words that could be a heading are one here, and not a label within the section. */
function isHeadingIn(
  section: Section,
  heading: Heading,
  text: string,
  rest: string,
  mark?: string,
) {
  if (section === 'referees' && heading === 'contact') return rest === '' && mark !== ':';
  if (section === 'experience' && heading !== 'referees') {
    const isOfTheJob = /^(key |major |notable )?(achievement|accomplishment|highlight|project)/i;
    if (isOfTheJob.test(text) && (mark === ':' || /^(key|major|notable|ach|acc)/i.test(text)))
      return /^[^a-z]+$/.test(text) && mark !== ':';
    if (heading === 'contact' || heading === 'summary') return rest === '' && mark !== ':';
  }
  // "Languages: Python, SQL" and "Work: 03 5550 1234".
  if (section === 'skills' && rest !== '' && /^(programming )?languages/i.test(text)) return false;
  if (heading === 'experience' && /^work\b\W*[\d(+]/i.test(text)) return false;
  return !(heading === 'contact' && rest !== '' && ['top', 'contact'].includes(section));
}

/** "Licence: Full" among their details, and "Skills: Xero" in a job, head only their own line. */
function isAsideIn(section: Section, heading: Heading, label: string, mark?: string) {
  if (heading === 'referees' || label === label.toUpperCase() || /^education/i.test(label))
    return false;
  if (section !== 'top' && section !== 'contact')
    return mark === ':' && (section === 'experience' || heading === 'other');
  return mark === ':' || heading === 'other' || heading === 'licences';
}

/** Whom a letter is to comes after its date, or starts with their job or company. */
function markAddressee(lines: PlacedLine[]) {
  const before = lines.slice(-9);
  const date = before.findIndex(({ text }) => LETTER_DATE.test(text));
  const toWhom = before.findIndex(({ text, depth }) =>
    // The second line may be the writer's own title, such as "HR Adviser".
    isSurelyTitle(text)
      ? depth !== 1 && TO_WHOM.test(text)
      : TO_WHOM.test(text) || (!text.includes('@') && couldBeEmployer(text)),
  );
  const isDateFirst = date >= 0 && (toWhom < 0 || date < toWhom);
  const hasName = /^[\p{L} .'’-]+$/u.test(before[toWhom - 1]?.text ?? '') && toWhom > 1;
  const from = isDateFirst ? date : toWhom - Number(hasName);
  if (from >= 0) for (const line of before.slice(from)) line.section = 'addressee';
}
