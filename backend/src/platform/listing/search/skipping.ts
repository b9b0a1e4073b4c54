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

/** The ways to part a text in two, at each of the given places. */
const partings = (text: string, places: number[]) =>
  places.map((at) => [text.slice(0, at), text.slice(at)] as const);

/** A condition that a trigram index can serve. With `forEach`, it is tried for each `spelling` of those. */
export interface Way {
  where: string;
  forEach?: string;
}

/** For a text with one more character where it is parted. */
function withOneSkip(text: string, halves: (readonly [string, string])[], bind: Bind): Way[] {
  // Listed, as the index passes over so wide a class in a regular expression.
  const spellings = ALPHANUMERIC.flatMap((one) => halves.map((both) => within(both.join(one))));
  return [
    // One at a time, so that a row is checked against only the spelling that found it.
    { where: `${text} LIKE spelling`, forEach: bind(spellings) },
    // The index knows how words start and end, but not which are neighbours. The quick test of that is first.
    ...halves.map(([before, after]) => ({
      where: allOf([
        `${text} LIKE ${bind(`%${before}_${after}%`)}`,
        before.length > 1 && `${text} ~ ${bind(`${before}[${NOT_ALPHANUMERIC}]`)}`,
        `${text} ~ ${bind(`[${NOT_ALPHANUMERIC}]${after}`)}`,
      ]),
    })),
  ];
}

/** Every match is found in one of these ways. Undefined if there are none. */
export function waysToSkip(text: string, folded: string, bind: Bind): Way[] | undefined {
  const hasAny = (...pieces: string[]) => ({
    where: anyOf(pieces.map((piece) => `${text} LIKE ${bind(within(piece))}`)),
  });
  const skips = skipsFor(folded);
  if (skips > 2 || !/^[a-z\d]+$/.test(folded)) {
    // Of one more piece than there may be skips, each overlapping the last by a character, one is unbroken.
    const letters = Array.from(folded);
    const cut = (at: number) => Math.ceil((at * (letters.length - 1)) / (skips + 1));
    const pieces = Array.from({ length: skips + 1 }, (_, at) =>
      letters.slice(cut(at), cut(at + 1) + 1),
    );
    if (pieces.some(({ length }) => length < 3)) return undefined;
    const texts = pieces.map((piece) => piece.join(''));
    const at = texts.findIndex((piece) => /^[a-z\d] [a-z\d]$/.test(piece));
    const [gap, next] = [texts[at], texts[at + 1]];
    if (!gap || !next || !/^[a-z\d]+$/.test(next)) return [hasAny(...texts)];
    // The index can do little with "a k". If that is the only unbroken piece, the next has just one skip.
    const places = Array.from(next.slice(1), (_, nth) => gap.length + nth);
    return [
      hasAny(...texts.toSpliced(at, 1)),
      ...withOneSkip(text, partings(gap + next.slice(1), places), bind),
    ];
  }

  // All turns on three characters at one end. The end with fewer vowels is the rarer.
  const isStart = vowelsIn(folded.slice(0, 3)) <= vowelsIn(folded.slice(-3));
  const near = (length: number) => (isStart ? folded.slice(0, length) : folded.slice(-length));
  const past = (length: number) => (isStart ? folded.slice(length) : folded.slice(0, -length));
  /** One skip among those three, and no other in so many characters. */
  function oneSkipIn(length: number) {
    const places = isStart ? [1, 2] : [length - 2, length - 1];
    return withOneSkip(text, partings(near(length), places), bind);
  }
  if (skips === 1) return [hasAny(near(3)), ...oneSkipIn(folded.length)];
  // A second skip is further off, or else it leaves all past those three unbroken.
  if (folded.length > 6) return [hasAny(near(3), past(3)), ...oneSkipIn(4)];
  // Here that is only three characters, which too many rows have. The other end rules most rows out.
  const other = [past(3), ...partings(past(3), [1, 2]).map((both) => both.join('_'))];
  const mayFinish = `${anyOf(other.map((one) => `${text} LIKE ${bind(`%${one}%`)}`))} IS TRUE`;
  return [
    hasAny(near(3), past(2)),
    ...oneSkipIn(3).map((way) => ({ ...way, where: allOf([way.where, mayFinish]) })),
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

/** For an indexed text of several fields, which are spaced further apart than a match can skip. */
export function textSkips(
  { text, exactly, isExact }: IndexedText,
  folded: string,
  bind: Bind,
): string {
  const skips = skipsFor(folded);
  // With more skips, the pattern would take long to compile.
  const nearby = skips > 4 ? Array.from(folded, escapeRegExp).join('.*') : skippingPattern(folded);
  // Digits might be a phone's, which skips nothing.
  const settles = isExact && !/^\d+$/.test(folded);
  const spaced = `replace(${text}, chr(1), repeat(chr(1), 3))`;
  const spellings = () => spellingsWithSkips(Array.from(folded, inLike), skips);
  // In a CASE, so that no index is tried and the cheaper tests come first.
  return `CASE WHEN ${text} NOT LIKE ${bind(`%${inOrder(folded)}%`)} THEN false
    ${settles ? `WHEN ${text} LIKE ${bind(within(folded))} THEN true` : ''}
    WHEN ${text} !~ ${bind(nearby)} THEN false
    ELSE ${settles && skips <= 2 ? `${spaced} LIKE ANY(${bind(spellings())})` : exactly} END`;
}

/** A LIKE pattern for each way to place up to so many skips, the shortest first. */
function spellingsWithSkips(characters: string[], skips: number): string[] {
  const from = (at: number, left: number): string[] =>
    at === characters.length
      ? ['']
      : Array.from({ length: at > 0 ? left + 1 : 1 }, (_, gap) =>
          from(at + 1, left - gap).map(
            (rest) => `${'_'.repeat(gap)}${characters[at] ?? ''}${rest}`,
          ),
        ).flat();
  return from(0, skips)
    .sort((a, b) => a.length - b.length)
    .map((pattern) => `%${pattern}%`);
}
