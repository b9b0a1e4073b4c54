import { plainWords } from './text.js';

const TITLES = new Set(['dr', 'mr', 'mrs', 'ms', 'miss', 'mx', 'prof']);

export const wordsOf = (name: string) =>
  plainWords(name.replace(/['’]/g, ''))
    .split(' ')
    .filter((word) => word !== '' && !TITLES.has(word));

/** Whether each word of the shorter has one of its own in the longer that it begins, or that begins it. */
function fits([word, ...rest]: string[], longer: string[]): boolean {
  if (word === undefined) return true;
  const exact = longer.indexOf(word);
  const at =
    exact >= 0 ? exact : longer.findIndex((one) => one.startsWith(word) || word.startsWith(one));
  return at >= 0 && fits(rest, longer.toSpliced(at, 1));
}

/** Whether two names could be one person's: "Jo Citizen" is "J. Citizen" and "Citizen, Joanne Mae". */
export function isSameName(one: string, two: string): boolean {
  const [first, second] = [wordsOf(one), wordsOf(two)];
  if (first.length === 0 || second.length === 0) return one === two;
  return fits(first, second) || fits(second, first);
}
