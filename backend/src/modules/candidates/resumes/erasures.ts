import { ERASED } from '../../../core/records/personal-data.js';
import { plainWords } from '../../../shared/text.js';
import type { Line } from './reader/outcome.js';

/**
 * Erasing a referee blanks them in a resume's words, but not in its file, and nothing remembers who
 * they were. So a resume with a blank in it gains no word by being read again.
 */
export function withErasuresOf(heldWords: string[], lines: Line[]): Line[] {
  const held = new Set(heldWords.flatMap((word) => plainWords(word).split(' ')));
  if (!held.has(plainWords(ERASED))) return lines;
  const isHeld = (words: string) =>
    plainWords(words)
      .split(' ')
      .every((word) => word === '' || held.has(word));
  // A phone goes whole, although a group of its digits may be in another number too.
  const numberOrWord = /[+(]*\d[\d ().-]{6,20}\d|\S+/g;
  return lines.map((line) => ({
    ...line,
    text: line.text.replace(numberOrWord, (words) => (isHeld(words) ? words : ERASED)),
  }));
}
