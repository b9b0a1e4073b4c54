import { createRequire } from 'node:module';
import iconv from 'iconv-lite';
import type * as Detector from 'jschardet';

/** What Windows, Excel and the web save English text in. Among more, short files are misjudged. */
const ENCODINGS = [
  'ascii',
  'utf-8',
  'utf-8-sig',
  'windows-1252',
  'utf-16',
  'utf-16-le',
  'utf-16-be',
];

/** A file's text in whichever encoding it was saved, or nothing if it is not text. */
export function plainTextOf(file: Buffer): { text: string; encoding: string } | undefined {
  // Loaded when first used, as its model is large.
  const { chardet } = createRequire(import.meta.url)('jschardet') as typeof Detector;
  // DOS programs end a file with a character of their own.
  const bytes = file.at(-1) === 0x1a ? file.subarray(0, -1) : file;
  // All of it, since a long list's first accent may be on its last row.
  const maxBytes = Math.max(bytes.length, 1);
  const { encoding } = chardet.detect(bytes, { includeEncodings: ENCODINGS, maxBytes });
  if (!encoding) return undefined;
  const name = encoding
    .replace(/-sig$/i, '')
    .replace(/^(utf|ascii).*/i, (all) => all.toUpperCase());
  // PostgreSQL cannot store NUL.
  const text = iconv.decode(bytes, name).replace(/^\uFEFF+|\0/g, '');
  return { text: text.toWellFormed(), encoding: name };
}
