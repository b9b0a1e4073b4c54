import { describeKind } from '../../../platform/files/file-kinds.js';
import type { NamedBytes } from '../../../platform/files/files.service.js';
import { plainTextOf } from '../../../platform/files/plain-text.js';
import { FieldErrors } from '../../../platform/http/errors.js';
import type { SentFile } from '../../../platform/http/upload.js';
import { RESUME_KINDS } from '../../../shared/limits.js';
import { upperFirst } from '../../../shared/text.js';
import { MEDIA_TYPES } from './reader/outcome.js';

type Extension = keyof typeof MEDIA_TYPES;

// eslint-disable-next-line no-control-regex
const ZIP = /^PK\x03\x04/;
const OLD_OFFICE = /^\xd0\xcf/;

/**
 * How each kind begins, and what tells it from others that begin so. Nothing is unpacked here: that
 * is for the process that has caps.
 */
const MARKS: [Extension, RegExp, (string | Buffer)?][] = [
  ['docx', ZIP, 'word/'],
  ['odt', ZIP, MEDIA_TYPES.odt],
  ['doc', OLD_OFFICE, Buffer.from('WordDocument', 'utf16le')],
  ['rtf', /^\{\\rtf/],
  ['jpg', /^\xff\xd8\xff/],
  ['png', /^\x89PNG/],
  ['webp', /^RIFF....WEBP/s],
  ['heic', /^....ftyp(hei|mif)/s],
];

const OTHER_ENDINGS: Partial<Record<Extension, string>> = { jpg: 'jpeg', heic: 'heif' };

function extensionOf(bytes: Buffer, noun: string): Extension {
  const refusal = (what: string) =>
    new FieldErrors({ file: `This file is ${what}. Send the ${noun} as ${RESUME_KINDS.inWords}` });
  if (bytes.length === 0) throw refusal('empty');
  const start = bytes.toString('latin1', 0, 1_024);
  const known = MARKS.find(([, mark, part = '']) => mark.test(start) && bytes.includes(part));
  if (known) return known[0];
  if (ZIP.test(start)) throw refusal('a zip archive, or another program’s document');
  if (OLD_OFFICE.test(start))
    throw refusal('an old Office file that is not Word’s, or one with a password');
  // Readers allow a little before a PDF's mark.
  if (start.includes('%PDF-')) return 'pdf';
  const other = describeKind(bytes);
  if (other === 'a picture') throw refusal('a picture that is not a JPEG, PNG, HEIC or WebP');
  if (other) throw refusal(other);
  if (plainTextOf(bytes.subarray(0, 8_000))) return 'txt';
  throw refusal('not a kind that can be read');
}

export const isCalledResume = (name: string): boolean =>
  /r[eé]sum[eé]|curriculum|(?<![a-z])cv(?![a-z])/i.test(name.normalize());

/** Goes by content. A name with the wrong ending gains the right one, so that it opens as what it is. */
export function asKnownFile({ name, bytes }: SentFile, noun: string): NamedBytes {
  const extension = extensionOf(bytes, noun);
  const ending = /\.(\w+)$/.exec(name.toLowerCase())?.[1] ?? '';
  const isNamedRight = [extension, OTHER_ENDINGS[extension]].includes(ending);
  return {
    name: isNamedRight ? name : `${name || upperFirst(noun)}.${extension}`,
    mediaType: MEDIA_TYPES[extension],
    bytes,
  };
}

export const asResume = (file: SentFile): NamedBytes => asKnownFile(file, 'resume');
