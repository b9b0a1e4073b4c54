import { describeKind, isZip } from '../../../platform/files/file-kinds.js';
import type { NamedBytes } from '../../../platform/files/files.service.js';
import { plainTextOf } from '../../../platform/files/plain-text.js';
import { FieldErrors } from '../../../platform/http/errors.js';
import type { SentFile } from '../../../platform/http/upload.js';
import { MEDIA_TYPES } from './reader/outcome.js';

const refusal = (what: string) =>
  new FieldErrors({ file: `This file is ${what}. Save the resume as a PDF, DOCX or text file` });

function extensionOf(bytes: Buffer): keyof typeof MEDIA_TYPES {
  if (bytes.length === 0) throw refusal('empty');
  if (isZip(bytes)) {
    // A zip file holds the names of its parts as plain text.
    if (bytes.includes('word/')) return 'docx';
    throw refusal('a zip archive, or a document that is not Word’s');
  }
  // Readers allow a little before a PDF's mark.
  if (bytes.subarray(0, 1_024).includes('%PDF-')) return 'pdf';
  const other = describeKind(bytes);
  if (other) throw refusal(other);
  if (plainTextOf(bytes.subarray(0, 8_000))) return 'txt';
  throw refusal('not a kind that can be read');
}

/** Goes by content. A name with the wrong ending gains the right one, so that it opens as what it is. */
export function asResume({ name, bytes }: SentFile): NamedBytes {
  const extension = extensionOf(bytes);
  const isNamedRight = name.toLowerCase().endsWith(`.${extension}`);
  return {
    name: isNamedRight ? name : `${name || 'Resume'}.${extension}`,
    mediaType: MEDIA_TYPES[extension],
    bytes,
  };
}
