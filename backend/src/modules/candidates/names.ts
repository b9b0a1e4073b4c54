import { isAlike, wordsOf } from '../../shared/names.js';

/** The first name is among the other's given names, or the whole name is the other's in another order. */
function couldBe([first = '', ...rest]: string[], other: string[]) {
  const given = other.length > 1 ? other.slice(0, -1) : other;
  return (
    given.some((name, at) => (at === 0 ? isAlike(first, name) : first === name)) ||
    [first, ...rest].every((word) => other.includes(word))
  );
}

/** Goes by given names, since a family shares its surname, and one person may change theirs. */
export function areClearlyDifferent(one: string, other: string): boolean {
  const [a, b] = [wordsOf(one), wordsOf(other)];
  return a.join('') !== b.join('') && !couldBe(a, b) && !couldBe(b, a);
}
