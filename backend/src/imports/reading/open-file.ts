import { isUtf8 } from 'node:buffer';
import iconv from 'iconv-lite';
import { textSheets } from './delimited.js';
import { refusal, type Sheet } from './sheet.js';
import { workbookSheets } from './workbook.js';

const SAVE_AS = 'Save the list as CSV or XLSX, and import that.';

/** By how each kind of file begins, since its name may say anything. */
const OTHER_KINDS: [RegExp, string][] = [
  [/^(\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|....ftyp(hei|avi|mif))/s, 'a picture'],
  [/^%PDF-/, 'a PDF'],
  [/^\xd0\xcf/, 'an old Excel workbook (.xls), or one with a password'],
  [/^\s*BEGIN:VCARD/i, 'a vCard file'],
  [/^\s*<(\?xml|!doctype|html|table)/i, 'a web page or XML'],
  [/^\s*(\[\s*)?\{\s*"/, 'JSON'],
];

/** Every way that the file might be read: a workbook's sheets, or a text with each separator. */
export async function openFile(bytes: Buffer): Promise<Sheet[]> {
  const start = bytes.toString('latin1', 0, 64);
  if (start.startsWith('PK\x03\x04')) return workbookSheets(bytes);
  const other = OTHER_KINDS.find(([pattern]) => pattern.test(start));
  if (other)
    throw refusal(`This file is ${other[1]}, not a spreadsheet that can be read. ${SAVE_AS}`);

  const { text, encoding } = decode(bytes);
  const sample = text.slice(0, 4_000);
  if (sample.replace(/[^\p{Cc}]|[\t\n\r]/gu, '').length > 2 + sample.length / 50) {
    throw refusal(`This file is not text or a workbook. ${SAVE_AS}`);
  }
  // DOS programs end a file with a character of their own, and PostgreSQL cannot store NUL.
  // eslint-disable-next-line no-control-regex
  return textSheets(text.replace(/^\uFEFF+|[\0\x1a]/g, ''), encoding);
}

function utf16Order(bytes: Buffer) {
  const mark = bytes.toString('hex', 0, 2);
  if (mark === 'fffe' || mark === 'feff') return mark === 'fffe' ? 'le' : 'be';
  // With no mark, Latin text has a zero in every other byte.
  const start = [...bytes.subarray(0, 200)];
  const zeros = (side: number) => start.filter((byte, at) => byte === 0 && at % 2 === side).length;
  if (Math.abs(zeros(1) - zeros(0)) < start.length / 4 || start.length < 4) return undefined;
  return zeros(1) > zeros(0) ? 'le' : 'be';
}

function decode(bytes: Buffer) {
  const order = utf16Order(bytes);
  if (order)
    return { text: iconv.decode(bytes, `utf16${order}`).toWellFormed(), encoding: 'UTF-16' };
  if (isUtf8(bytes)) return { text: bytes.toString(), encoding: 'UTF-8' };
  // Each run of other bytes on its own, as lists pasted together can be partly in each.
  const text = bytes.toString('latin1').replace(/[\x80-\xff]+/g, (run) => {
    const some = Buffer.from(run, 'latin1');
    return isUtf8(some) ? some.toString() : iconv.decode(some, 'windows-1252');
  });
  return { text, encoding: 'Windows-1252' };
}
