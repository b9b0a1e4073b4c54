import { wordsOf } from '../../../../shared/names.js';

/** How well an address, a link or a file's name agrees with a name: from 0 to 3. */
export function agreementOf(name: string, handle: string): number {
  const letters = wordsOf(handle.replaceAll('ß', 'ss')).join('').replace(/\d/g, '');
  const words = wordsOf(name.replaceAll('ß', 'ss'));
  const found = words.filter((word) => word.length > 1 && letters.includes(word));
  if (found.length > 1) return 3;
  if (words.length > 2 && letters === words.map((word) => word[0]).join('')) return 2;
  const [word] = found;
  if (!word) return 0;
  // The rest may be an initial, or the start of another of their names.
  const rest = letters.replace(word, '').slice(0, 3);
  const isShortened = words.some(
    (other) =>
      other !== word &&
      rest !== '' &&
      (other.startsWith(rest) || (rest.length < 3 && other[0] === rest[0])),
  );
  return isShortened ? 2 : Number(word.length > 2);
}
