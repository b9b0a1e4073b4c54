/**
 * Skipped characters: a needle's characters in order within one field, skipping at most a third of
 * its length. They therefore all lie in a window that much longer than the needle.
 */
import { skippingPattern, skipsFor } from '../../../shared/search.js';
import { escapeRegExp } from '../../../shared/text.js';
import { allOf, anyOf, type Bind, inLike, NOT_ALPHANUMERIC, within } from './statement.js';

/** The likeliest to be left out come first, as a row is tried against each in turn. */
const ALPHANUMERIC = Array.from('eaiouyhlnrtscdmbpgwkfvjxzq0123456789');

const vowelsIn = (text: string) => text.replace(/[^aeiou]/g, '').length;

const halvesOf = (three: string) =>
  [1, 2].map((at) => [three.slice(0, at), three.slice(at)] as const);

/** For three characters with one more among them. */
function withOneSkip(text: string, three: string, bind: Bind) {
  const halves = halvesOf(three);
  // Listed, as the index passes over so wide a class in a regular expression.
  const spellings = ALPHANUMERIC.flatMap((one) => halves.map((both) => within(both.join(one))));
  return [
    // In a subquery, or weighing each would take the planner longer than the search takes.
    `${text} LIKE ANY(ARRAY(SELECT unnest(CAST(${bind(spellings)} AS text[]))))`,
    // The index knows how words start and end, but not which are neighbours. The quick test of that is first.
    ...halves.map(([before, after]) =>
      allOf([
        `${text} LIKE ${bind(`%${before}_${after}%`)}`,
        before.length > 1 && `${text} ~ ${bind(`${before}[${NOT_ALPHANUMERIC}]`)}`,
        `${text} ~ ${bind(`[${NOT_ALPHANUMERIC}]${after}`)}`,
      ]),
    ),
  ];
}

/** Conditions that a trigram index can serve, one of which every match meets. Undefined if there are none. */
export function waysToSkip(text: string, folded: string, bind: Bind): string[] | undefined {
  const has = (piece: string) => `${text} LIKE ${bind(within(piece))}`;
  const skips = skipsFor(folded);
  if (skips > 2) {
    // Of one more piece than there may be skips, each overlapping the last by a character, one is unbroken.
    const letters = Array.from(folded);
    const cut = (at: number) => Math.ceil((at * (letters.length - 1)) / (skips + 1));
    const pieceAt = (at: number) => letters.slice(cut(at), cut(at + 1) + 1).join('');
    return [anyOf(Array.from({ length: skips + 1 }, (_, at) => has(pieceAt(at))))];
  }
  if (!/^[a-z\d]+$/.test(folded)) return undefined;
  // Either end has no skip, or one, or else both, which leaves the rest unbroken. Few vowels make it rare.
  const [start, finish] = [folded.slice(0, 3), folded.slice(-3)];
  const [end, rest, otherEnd] =
    vowelsIn(start) <= vowelsIn(finish)
      ? [start, folded.slice(2), finish]
      : [finish, folded.slice(0, -2), start];
  // With one of two skips spent, the other end has at most one, which is quick to rule out.
  const others = [otherEnd, ...halvesOf(otherEnd).map((both) => both.join('_'))];
  const mayFinish =
    skips === 2 && `${anyOf(others.map((one) => `${text} LIKE ${bind(`%${one}%`)}`))} IS TRUE`;
  return [
    anyOf([has(end), skips === 2 && has(rest)]),
    ...withOneSkip(text, end, bind).map((way) => allOf([way, mayFinish])),
  ];
}

const inOrder = (folded: string) => Array.from(folded, inLike).join('%');

const windowOf = (folded: string) => Array.from(folded).length + skipsFor(folded);

/** For one field, folded. */
export const fieldSkips = (field: string, folded: string, bind: Bind) =>
  `(${field} LIKE ${bind(`%${inOrder(folded)}%`)}
    AND search_within(${field}, ${bind(`${inOrder(folded)}%`)}, ${windowOf(folded)}))`;

interface IndexedText {
  text: string;
  /** The slow test of each field. */
  exactly: string;
  /** Whether the text holds only the fields. */
  isExact: boolean;
}

/** For an indexed text of several fields. Its first near miss nearly always settles the matter. */
export function textSkips(
  { text, exactly, isExact }: IndexedText,
  folded: string,
  bind: Bind,
): string {
  // With more skips, the pattern would take long to compile.
  const isShort = skipsFor(folded) <= 4;
  const nearby = bind(
    isShort ? skippingPattern(folded) : Array.from(folded, escapeRegExp).join('.*'),
  );
  // Digits might be a phone's, which skips nothing.
  const settles = isExact && isShort && !/^\d+$/.test(folded);
  const isClose = `length(substring(${text} FROM ${nearby})) <= ${windowOf(folded)}`;
  // In a CASE, so that no index is tried and the cheaper tests come first.
  return `CASE WHEN ${text} NOT LIKE ${bind(`%${inOrder(folded)}%`)} THEN false
    ${settles ? `WHEN ${text} LIKE ${bind(within(folded))} THEN true` : ''}
    WHEN ${text} !~ ${nearby} THEN false ${settles ? `WHEN ${isClose} THEN true` : ''} ELSE ${exactly} END`;
}
