/** Weighs everything that is shaped like a name, and takes the best if it is good enough. */
import { placeOf } from '../../../../platform/places/places.js';
import { wordsOf } from '../../../../shared/names.js';
import { knownSkillOf } from '../../skills/spellings.js';
import { addressOf } from './address.js';
import { agreementOf } from './agreement.js';
import { headingOf } from './headings.js';
import { cellsOf, isOwn, type PlacedLine, SIGN_OFF } from './sections.js';
import {
  capitalised,
  couldBeEmployer,
  couldBeTitle,
  isLineOfWork,
  isSurelyTitle,
  setOf,
} from './words.js';

const NOT_IN_A_NAME = setOf(`
  about account accounts address and application attachment australian available avenue bachelor birth
  business career certificate citizenship confidential contact copy cover customer data date dear
  details development diploma document draft driven education email employment experience experienced
  file final for from full github here history image img information latest letter licence license
  linkedin location management marketing me mobile motivated name nationality nsw objective of office
  open operations permanent personal phone photo portfolio present print profile project qld qualified
  references reliable resident results retail road scan scanned screenshot seeking service skilled
  skills software summary support team template untitled updated version website whatsapp with work
  working your zealand`);
const SELDOM_IN_A_NAME = setOf(
  'applicant candidate doc example junior my new ready sales sample senior the us vic',
);
/** Few names end so, and many words in a headline do. */
const WORD_ENDING =
  /^.{3,}(tion|sion|ment|ness|ity|ship|ive|ous|ful|ics|ogy|ised|ized|ated|ted|ing)$/;
const PARTICLES = setOf(
  'al bin binti bint da das de del della den der di do dos du el la le te ten ter van von y',
);

const DOCUMENT = /(?<!\p{L})(curriculum vitae|r[eé]sum[eé]|c\.?v\.?)( (of|for))?(?!\p{L})/giu;
const LABEL =
  /^(?:(?:(?:full|my|candidate|applicant)(?:['’]s)? )?name|candidate|applicant)(?: is |\s?[:\t–-]\s*| (?=\S+ ))/i;
const INTRODUCTION = /^(?:hi|hello|hey)\b.{0,9}\bi(?:['’]m| am) |^i['’]m /i;
const HONORIFIC = /^(dr|mr|mrs|ms|miss|mx|prof)\b\.?\s+/i;
const LETTERS = /(?: (?:Ph\.?D|MBA|CPA|CFA|PMP|RN|M\.?D|[BM]\.?Sc|BEng|BCom|JP)\.?)+$/;
const SHAPE = /^\p{L}[\p{L}\p{M}'’.-]{0,30}( \p{L}[\p{L}\p{M}'’.-]{0,30}){1,5}$/u;
const UNSPACED = /^[\p{sc=Han}\p{sc=Hangul}]{2,4}$/u;

const GOOD_ENOUGH = 3;

interface Guess {
  name: string;
  score: number;
}

function asName(text: string): string | undefined {
  const name = text
    .replace(DOCUMENT, '')
    .replace(/\([^)]{0,30}\)|["“][^"”]{1,20}["”]/g, ' ')
    .replace(/\s+/g, ' ')
    .replace(/^[ :–—-]+|[ :!–—-]+$|(?<=\p{Ll}{3})\.$|['’]s ?$/gu, '')
    .replace(HONORIFIC, '')
    .replace(LETTERS, '');
  if (UNSPACED.test(name)) return name;
  const words = wordsOf(name);
  const isOtherWords =
    words.some((word) => NOT_IN_A_NAME.has(word)) ||
    isLineOfWork(name) ||
    isSurelyTitle(name) ||
    headingOf(name) !== undefined ||
    knownSkillOf(name) !== undefined;
  const hasAWord = words.some((word) => word.length > 1);
  return SHAPE.test(name) && hasAWord && !isOtherWords ? name : undefined;
}

/** What counts against a name: it may be a place, an employer, a job or a phrase. */
function doubtsOf(name: string): number {
  const words = wordsOf(name);
  const place = placeOf(name);
  const isPlace =
    place?.towns.some((town) => wordsOf(town.name).length === words.length) === true ||
    (place?.state !== undefined && place.towns.length > 0 && /[A-Z]{2}$/.test(name)) ||
    / (st|street|rd|ave|drive|crescent|parade)$/i.test(name);
  const lowerCase = name
    .split(' ')
    .filter((word) => /^\p{Ll}+$/u.test(word) && !PARTICLES.has(word));
  return (
    2.4 * Number(isPlace) +
    8 * Number(couldBeEmployer(name)) +
    2 * words.filter((word) => SELDOM_IN_A_NAME.has(word)).length +
    0.5 * Number(couldBeTitle(name)) +
    1.5 * words.filter((word) => word.length > 7 && WORD_ENDING.test(word)).length +
    (lowerCase.length === 0 ? 0 : name === name.toLowerCase() ? 2 : 5) +
    Math.max(0, words.filter((word) => !PARTICLES.has(word)).length - 3) * 0.7
  );
}

/** The stretches of a line that could each be a name. */
const partsOf = (text: string): string[] =>
  cellsOf(text)
    .flatMap((cell) => cell.split(/:|\s-{1,2}\s|[–—]|\s(?=\S+@|[+(]?\d)/))
    .flatMap((part) => {
      const pieces = part.split(',').map((piece) => piece.trim());
      const [first = '', second = ''] = pieces;
      // "NGUYEN, Linh", but not "Geelong, Victoria".
      const isReversed =
        pieces.length === 2 &&
        !first.includes(' ') &&
        !/^[A-Z]{2,3}$/.test(second) &&
        addressOf(part)?.isSure !== true;
      return isReversed ? [`${second} ${first}`] : pieces;
    });

/** How likely a line is to have the name, by where it is and how it is set. */
function standingOf(lines: PlacedLine[], line: PlacedLine, at: number): number {
  const { text, size, section, depth } = line;
  const place =
    section === 'top'
      ? Math.max(1, 3.5 - depth / 2)
      : section === 'contact'
        ? Math.max(1.5, 3.5 - at / 2)
        : section === 'referees'
          ? -4
          : -1;
  const isByContact = /@|\d{3}.?\d{3}/.test(text + (lines[at + 1]?.text ?? ''));
  return (
    place +
    Math.min(6, Math.max(0, size - 1.05) * 4) +
    4 * Number(isOwn(line) && (LABEL.test(text) || INTRODUCTION.test(text))) +
    2 * Number(SIGN_OFF.test(lines[at - 1]?.text ?? '')) +
    Number(isOwn(line) && isByContact) +
    Number(at === 0)
  );
}

/** Given names on one line, and the surname under them. Smaller words may be beside them. */
function stackedOn(line: PlacedLine, following: PlacedLine[]): Guess[] {
  const isLarge = line.size > 1.3;
  const next = isLarge ? following.find(({ size }) => size > 1.3) : following[0];
  const [first = '', second = ''] = [line, next].map((one) => cellsOf(one?.text ?? '')[0]);
  const isOneWordEach = !`${first}${second}`.includes(' ');
  // Two capitals are a badge with their initials.
  if (!next || (/^\p{Lu}{2}$/u.test(first) && line.size > next.size)) return [];
  const name = `${first} ${second}`;
  if (isLarge && (isOneWordEach || Math.abs(line.size - next.size) < 0.1))
    return [{ name, score: 1 + Math.max(0, next.size - line.size) }];
  return isOneWordEach && isOwn(line) ? [{ name, score: -1.5 }] : [];
}

function guessesAt(lines: PlacedLine[], at: number, handles: string[]): Guess[] {
  const line = lines[at];
  if (!line || line.text.length > 300 || ['addressee', 'letter'].includes(line.section)) return [];
  const agreement = (name: string) => Math.max(0, ...handles.map((one) => agreementOf(name, one)));
  const parts = partsOf(line.text.replace(LABEL, '').replace(INTRODUCTION, '')).slice(0, 6);
  const guesses = [
    ...parts.map((name, nth) => ({ name, score: -Math.min(nth, 1) })),
    ...stackedOn(line, lines.slice(at + 1, at + 5)),
  ];
  // A name may run on into a headline, as in "Mara Quill Bookkeeper", or follow one.
  const [first = ''] = parts;
  const words = first.split(' ');
  if (words.length > 2 && isOwn(line) && !asName(first)) {
    const ends = [words.slice(0, 2), words.slice(0, 3), words.slice(-2)].map((some) =>
      some.join(' '),
    );
    guesses.push(
      ...ends.filter((name) => agreement(name) > 1).map((name) => ({ name, score: -2 })),
    );
  }
  const standing = standingOf(lines, line, at);
  return guesses.flatMap(({ name: part, score }) => {
    const name = asName(part);
    return name ? [{ name, score: standing + score + 1.7 * agreement(name) - doubtsOf(name) }] : [];
  });
}

/** A form's "First name" and "Surname". */
function nameInFields(lines: PlacedLine[]): Guess[] {
  const own = lines.filter(isOwn);
  const valueOf = (label: string) =>
    new RegExp(`(?:^|\\t)(?:${label})[:\\t]\\s*([^\\t\\n]+)`, 'im').exec(
      own.map(({ text }) => text).join('\n'),
    )?.[1];
  const parts = ['(?:first|given) names?', 'surname|(?:last|family) name'].map(valueOf);
  const name = parts.every(Boolean) && asName(parts.join(' '));
  return name ? [{ name, score: 20 }] : [];
}

/** `emails` are those that could be the person's own. */
export function nameIn(lines: PlacedLine[], emails: string[], fileName: string): string | null {
  const stem = fileName.replace(/(\.\w{2,4})+$/, '');
  const profiles = lines.flatMap(
    ({ text }) => /linkedin\.com\/in\/([\w-]+)/i.exec(text)?.[1] ?? [],
  );
  const handles = [
    ...emails.slice(0, 3).map((email) => email.replace(/@.*/, '')),
    ...profiles.slice(0, 1),
    stem,
  ];
  const guesses = [
    ...nameInFields(lines),
    ...lines.slice(0, 400).flatMap((_, at) => guessesAt(lines, at, handles)),
  ];
  const [best] = guesses.sort((a, b) => b.score - a.score);
  const name = best && best.score >= GOOD_ENOUGH ? best.name : nameOfFile(stem);
  // "Linh NGUYEN" marks the surname, but "JJ" is initials.
  return name
    ? capitalised(name)
        .replace(/ I(i|ii|v)$/, (numeral) => numeral.toUpperCase())
        .replace(/(?<!\S)\p{Lu}[\p{Lu}'’-]{2,}(?!\S)(?<!III)/gu, capitalised)
    : null;
}

function nameOfFile(stem: string): string | undefined {
  const words = stem.replace(/(?<=\p{Ll}{3})(?=\p{Lu})/gu, ' ').replace(/[\d_().+-]+/g, ' ');
  const name = asName(words.replace(/\b(final|updated|new|latest|copy|v)\b/gi, ''));
  const isMeant = words.search(DOCUMENT) >= 0 || words !== words.toLowerCase();
  return name && isMeant && doubtsOf(capitalised(name)) < 1 ? name : undefined;
}
