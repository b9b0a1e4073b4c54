import { plainTextOf } from '../../../../platform/files/plain-text.js';
import { type Line, linesIn, MEDIA_TYPES, MOST_CHARACTERS } from './outcome.js';

const office = () => import('./office.js');

/** Each loads only its own library. A photo has no reader. */
const READERS: Partial<Record<string, (bytes: Buffer) => Line[] | Promise<Line[]>>> = {
  [MEDIA_TYPES.pdf]: async (bytes) => (await import('./pdf.js')).readPdf(bytes),
  [MEDIA_TYPES.doc]: async (bytes) => (await import('./doc.js')).readDoc(bytes),
  [MEDIA_TYPES.docx]: async (bytes) => (await office()).readOffice(bytes, 'docx'),
  [MEDIA_TYPES.odt]: async (bytes) => (await office()).readOffice(bytes, 'odt'),
  [MEDIA_TYPES.rtf]: async (bytes) => (await office()).readOffice(bytes, 'rtf'),
  [MEDIA_TYPES.txt]: (bytes) => linesIn(plainTextOf(bytes)?.text ?? ''),
};

const tidy = (text: string) =>
  text
    .toWellFormed()
    // Word's bullets, and then icons, are characters that only their own font knows.
    .replace(/[\uf0a7\uf0b7\uf0d8\uf0fc]/g, '•')
    .replace(/[\p{Co}\u2001\u2003]/gu, '\t')
    // TeX sets an accent before its letter.
    .replace(
      /([´¨ˆ˜])([aeinouy])/g,
      (_, accent: string, letter: string) =>
        letter + '\u0301\u0308\u0302\u0303'.charAt('´¨ˆ˜'.indexOf(accent)),
    )
    // Undoes ligatures, without which "Office" would not be found.
    .normalize('NFKC')
    .replaceAll('\u2010', '-')
    .replace(/[^\P{C}\t]/gu, '')
    .replace(/\s{2,}/g, (gap) => (gap.length > 2 || gap.includes('\t') ? '\t' : gap))
    .trim();

/** In reading order. */
export async function linesOf(bytes: Buffer, mediaType: string): Promise<Line[]> {
  const lines: Line[] = [];
  let room = MOST_CHARACTERS;
  for (const line of (await READERS[mediaType]?.(bytes)) ?? []) {
    if (room <= 0) break;
    const text = tidy(line.text.slice(0, room)).slice(0, room).toWellFormed();
    if (text || line.isTop || lines.at(-1)?.text) lines.push({ ...line, text });
    room -= text.length + 1;
  }
  return lines;
}
