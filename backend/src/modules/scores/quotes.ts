import { hasPhrase, plainWords } from '../../shared/text.js';
import { withoutDenials } from '../candidates/skills/denials.js';

const LONGEST = 110;

/** A passage cut to the words around a phrase. */
function around(passage: string, phrase: string) {
  const words = passage.split(' ');
  const has = (from: number, to: number) =>
    hasPhrase(plainWords(words.slice(from, to).join(' ')), phrase);
  let [from, to] = [0, words.length];
  while (words.slice(from, to).join(' ').length > LONGEST) {
    if (has(from, to - 4)) to--;
    else if (has(from + 1, to)) from++;
    else if (has(from, to - 1)) to--;
    else break;
  }
  return `${from > 0 ? '…' : ''}${words.slice(from, to).join(' ')}${to < words.length ? '…' : ''}`;
}

/** Returns what finds a text's first sentence with any of some spellings. */
export function quoterOf(text: string | null | undefined): (spellings: string[]) => string | null {
  // In pieces of at most 60 words, as a text may have no breaks.
  const passages = (text ?? '')
    .split(/\n|(?<=[.!?]) (?=\p{Lu})/u)
    .flatMap(
      (sentence) => sentence.replace(/^[^\p{L}\p{N}$(.]+/u, '').match(/(\S+\s*){1,60}/g) ?? [],
    )
    .map((passage) => passage.replace(/\s+/g, ' ').trim());
  const plain = passages.map((passage) => plainWords(withoutDenials(passage)));
  return (spellings) => {
    const phrases = spellings.map(plainWords).filter((phrase) => phrase.length > 1);
    if (phrases.length === 0) {
      const isSkill = (word: string) => spellings.includes(word);
      return passages.find((one) => one.split(/[\s,.;:/()]/).some(isSkill)) ?? null;
    }
    // Then in pairs, for a phrase that runs on to the next line.
    for (const length of [1, 2]) {
      for (let at = 0; at + length <= plain.length; at++) {
        const words = plain.slice(at, at + length).join(' ');
        const phrase = phrases.find((one) => hasPhrase(words, one));
        if (phrase) return around(passages.slice(at, at + length).join(' '), phrase);
      }
    }
    return null;
  };
}
