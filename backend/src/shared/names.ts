import { plainWords } from './text.js';

const TITLES = new Set(['dr', 'mr', 'mrs', 'ms', 'miss', 'mx', 'prof']);

export const wordsOf = (name: string) =>
  plainWords(name.replace(/['’]/g, ''))
    .split(' ')
    .filter((word) => word !== '' && !TITLES.has(word));

/** Sam is short for Samuel, and S for either. Paul is not short for Paula, nor Daniel for Danielle. */
const isShortFor = (short: string, long: string) =>
  short === long || (short.length <= 5 && long.startsWith(short) && long !== `${short}a`);

export const isAlike = (a: string, b: string) => isShortFor(a, b) || isShortFor(b, a);

/** Whether each word of the shorter name has one of its own in the longer that is like it. */
function fits([word, ...rest]: string[], longer: string[]): boolean {
  if (word === undefined) return true;
  const exact = longer.indexOf(word);
  const at = exact >= 0 ? exact : longer.findIndex((one) => isAlike(one, word));
  return at >= 0 && fits(rest, longer.toSpliced(at, 1));
}

/** Whether two names could be one person's: "Jo Citizen" is "J. Citizen" and "Citizen, Joanne Mae". */
export function isSameName(one: string, two: string): boolean {
  const [first, second] = [wordsOf(one), wordsOf(two)];
  if (first.length === 0 || second.length === 0) return one === two;
  return fits(first, second) || fits(second, first);
}
