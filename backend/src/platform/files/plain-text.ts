import { isUtf8 } from 'node:buffer';
import iconv from 'iconv-lite';

/** A file's text in whichever encoding it was saved, or nothing if it is not text. */
export function plainTextOf(bytes: Buffer) {
  const { text, encoding } = decode(bytes);
  const sample = text.slice(0, 4_000);
  if (sample.replace(/[^\p{Cc}]|[\t\n\r\f]/gu, '').length > 2 + sample.length / 50)
    return undefined;
  // DOS programs end a file with a character of their own, and PostgreSQL cannot store NUL.
  // eslint-disable-next-line no-control-regex
  return { text: text.replace(/^\uFEFF+|[\0\x1a]/g, ''), encoding };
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
