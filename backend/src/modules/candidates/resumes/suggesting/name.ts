/** Weighs everything that is shaped like a name, and takes the best if it is good enough. */
import { addressOf } from './address.js';
import { agreementOf } from './agreement.js';
import { asName, doubtsOf, inUsualCase, nameOfFile } from './name-shape.js';
import { BULLET, cellsOf, isOwn, type PlacedLine, SIGN_OFF } from './sections.js';
import { capitalised, isSurelyTitle } from './words.js';

const LABEL =
  /^(?:(?:(?:full|my|candidate|applicant)(?:['’]s)? )?name|candidate|applicant)(?: is |\s?[:\t–.-]+\s*| (?=\S+ ))/i;
const INTRODUCTION =
  /^(?:hi|hello|hey)\b.{0,9}\bi(?:['’]m| am) |^i['’]m |^(?:(?:hi|hello|hey)\b.{0,9})?\bmy name is /i;
const CONTACT = /@|\d{3}.?\d{3}/;
/** A line that only names the document. */
const FRONT_MATTER =
  /^(\W*\b(strictly|private|and|confidential|personal|curriculum|vitae|r[eé]sum[eé]|cv|of|for|page|\d\d?)(?!\w)){1,6}\W*$/i;
/** Where a name ends and contact details start, with only a space between them. */
const BEFORE_CONTACT =
  /\s(?=\S+@|[+(]?\d|www\.|\S+\.com\b|(?:(?:tele)?phone|tel|ph|mob(?:ile)?|cell|e-?mail|address|[empt])\.?(?::|\s[+(\d]))/i;

const GOOD_ENOUGH = 3;

interface Guess {
  name: string;
  score: number;
}

/** The stretches of a line that could each be a name. */
const partsOf = (text: string): string[] =>
  cellsOf(text)
    .flatMap((cell) => cell.split(/\s-{1,2}\s|[–—]/))
    .flatMap((cell) => cell.split(BEFORE_CONTACT))
    .flatMap((cell) =>
      cell.split(/:|\/(?=\p{Lu}\p{L}{4})|\s(?=(?:and )?(?:[iI]['’]m|im|[iI] am)(?: |$))/u),
    )
    .flatMap((part) => {
      const pieces = part.split(',').map((piece) => piece.trim());
      const [first = '', second = ''] = pieces;
      // "NGUYEN, Linh", but not "Geelong, Victoria".
      const isReversed =
        pieces.length === 2 &&
        /^((de[lnr]?|d[aiu]|van|von|al|el|la) )*\S+$/i.test(first) &&
        !/^[A-Z]{2,3}$/.test(second) &&
        addressOf(part)?.isSure !== true;
      return isReversed ? [`${second} ${first}`] : pieces;
    });

/** How likely a line is to have the name, by where it is and how it is set. */
function standingOf(lines: PlacedLine[], line: PlacedLine, at: number): number {
  const { text, size, section, depth } = line;
  const place =
    section === 'top'
      ? Math.max(1, 3.5 - Math.min(depth, at) / 2)
      : section === 'contact'
        ? Math.max(1.5, 3.5 - at / 2)
        : section === 'referees'
          ? -4
          : -1;
  const isByContact = CONTACT.test(text + (lines[at + 1]?.text ?? ''));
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
  const [next, last] = isLarge ? following.filter(({ size }) => size > 1.3) : following;
  const [first = '', second = '', third = ''] = [line, next, last].map(
    (one) => cellsOf(one?.text ?? '')[0],
  );
  const isOneWordEach = !`${first}${second}`.includes(' ');
  // Two capitals are a badge with their initials.
  const isBadge =
    /^\p{Lu}{2}$/u.test(first) && (line.size > (next?.size ?? 0) || first[0] === second[0]);
  if (!next || isBadge || second.length < 2) return [];
  const name = `${first} ${second}`.replace(/- (?=\p{Ll})|(?<=-) /u, '');
  if (isLarge && (isOneWordEach || Math.abs(line.size - next.size) < 0.1)) {
    // Two words under two words are more often a headline.
    const isWhole = first.includes(' ') && second.includes(' ');
    const score = isWhole ? 0 : 1 + Math.max(0, next.size - line.size);
    const longer =
      isOneWordEach && last?.size === next.size && !third.includes(' ')
        ? [{ name: `${name} ${third}`, score: score + 1 }]
        : [];
    return [{ name, score }, ...longer];
  }
  return isOneWordEach && isOwn(line) ? [{ name, score: -1 }] : [];
}

/** One word may be two names that have run together, as its capitals or an address show. */
function namesInWord(word: string, handles: string[]): string {
  const spelt = handles
    .map((handle) => handle.toLowerCase().match(/\p{L}{2,}/gu) ?? [])
    .find((names) => names.length > 1 && names.join('') === word.toLowerCase());
  return spelt
    ? capitalised(spelt.join(' '))
    : word.replace(/(?<=\p{Ll}{2})(?<!^Mac)(?=\p{Lu}\p{L})/u, ' ');
}

function guessesAt(lines: PlacedLine[], at: number, handles: string[]): Guess[] {
  const line = lines[at];
  if (!line || line.text.length > 300 || ['addressee', 'letter'].includes(line.section)) return [];
  const agreement = (name: string) => Math.max(0, ...handles.map((one) => agreementOf(name, one)));
  const parts = partsOf(line.text.replace(LABEL, '').replace(INTRODUCTION, '')).slice(0, 6);
  const guesses = [
    // What follows a title, as in "Diesel fitter / Heavy plant", is more of the headline.
    ...parts.map((name, nth) => ({
      name,
      score:
        nth > 0 && isSurelyTitle(parts[0] ?? '') && agreement(name) === 0 ? -5 : -Math.min(nth, 1),
    })),
    ...stackedOn(line, lines.slice(at + 1, at + 5)),
  ];
  // A table may have a cell for each of their names.
  if (isOwn(line) && /^\p{L}+(\t\p{L}+){1,2}$/u.test(line.text))
    guesses.push({ name: line.text, score: -1.5 });
  // A name may run on into a headline, as in "Mara Quill Bookkeeper", or follow one.
  const [first = ''] = parts;
  const words = first.split(' ');
  if (words.length === 1 && isOwn(line) && (at === 0 || line.size > 1.5) && asName(first, true))
    guesses.push({ name: namesInWord(first, handles), score: -1 });
  if (words.length > 2 && isOwn(line) && !asName(first)) {
    const ends = [words.slice(0, 2), words.slice(0, 3), words.slice(-2)].map((some) =>
      some.join(' '),
    );
    guesses.push(
      ...ends
        .filter((name) => agreement(name) > Number(at > 0))
        .map((name) => ({ name, score: -2 })),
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
    new RegExp(`(?:^|\\t)(?:${label}) ?[:\\t\\n][\\s:-]*([^\\t\\n]+)`, 'im').exec(
      own.map(({ text }) => text).join('\n'),
    )?.[1];
  const given = valueOf('(?:first|given|fore) ?names?') ?? valueOf('name');
  const surname = valueOf('surname|(?:last|family) name');
  const name = given && surname && asName(given.endsWith(surname) ? given : `${given} ${surname}`);
  return name ? [{ name, score: 20 }] : [];
}

/** `emails` are those that could be the person's own. */
export function nameIn(all: PlacedLine[], emails: string[], fileName: string): string | null {
  const lines = all.filter(({ text }) => !FRONT_MATTER.test(text));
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
  const name =
    best && best.score >= GOOD_ENOUGH
      ? best.name
      : (strayNameIn(lines) ?? nameOfFile(stem) ?? onlyNameIn(lines, handles));
  return name ? inUsualCase(name) : null;
}

/** Some people have one name. It must be called their name, or be large and in their address. */
function onlyNameIn(lines: PlacedLine[], handles: string[]): string | undefined {
  return lines.filter(isOwn).flatMap(({ text, size }) => {
    const name = text.length < 50 && asName(text.replace(LABEL, ''), true);
    if (!name || name.includes(' ') || doubtsOf(name) > 0) return [];
    const isShown = size > 1.5 && handles.some((handle) => agreementOf(name, handle) > 0);
    return isShown || LABEL.test(text) ? [name] : [];
  })[0];
}

/** A name may come after a sidebar. With no sizes to go by, a headline or a phone under it tells. */
function strayNameIn(lines: PlacedLine[]): string | undefined {
  return lines.slice(0, 60).flatMap(({ text, section }, at) => {
    const [next, after] = [lines[at + 1], lines[at + 2]];
    if (
      !['top', 'contact', 'summary', 'skills', 'other'].includes(section) ||
      !next ||
      BULLET.test(text)
    )
      return [];
    const isOverHeadline =
      isSurelyTitle(next.text) && !/\d/.test(next.text) && next.depth > 0 && after?.depth === 0;
    const isOverContact =
      section === 'summary' && CONTACT.test(`${next.text} ${after?.text ?? ''}`);
    const name = (isOverHeadline || isOverContact) && asName(text.replace(/.*\t/, ''));
    return name && doubtsOf(name) < 1 ? [name] : [];
  })[0];
}
