import { setImmediate as othersTurn } from 'node:timers/promises';
import { type CsvError, parse } from 'csv-parse';
import { LIMITS } from '../../../shared/limits.js';
import {
  isFilled,
  refusal,
  type Sheet,
  type SheetRow,
  tooManyColumns,
  tooManyRows,
} from './sheet.js';

const SEPARATORS = { ',': 'commas', ';': 'semicolons', '\t': 'tabs', '|': 'bars' };
const SLICE = 32_768;
const SEPARATOR_BYTES = [...Buffer.from(Object.keys(SEPARATORS).join(''))];
const [LF, CR, SPACE, QUOTE] = [0x0a, 0x0d, 0x20, 0x22];
/** Excel's own limits, which a sheet padded with empty rows or columns can reach. */
const [MOST_LINES, MOST_CELLS] = [1_048_576, 16_384];
/** For the heading and any titles above it. The exact count comes with the reading. */
const SPARE_ROWS = 50;

export function textSheets(whole: string, encoding: string): Sheet[] {
  // Excel's hint, which it does not show as a row.
  const [hint = '', named] = /^"?sep=(.)"?(?:\r\n?|\n)/i.exec(whole) ?? [];
  const bytes = Buffer.from(whole.slice(hint.length));
  assertNotTooLong(bytes);
  return Object.entries(SEPARATORS)
    .filter(([separator]) => !named || !(named in SEPARATORS) || separator === named)
    .map(([separator, name]) => ({
      separator,
      format: `text in ${encoding}, separated by ${name}`,
      batches: () => batchesOf(bytes, separator),
    }));
}

/** A quick count, so that a file far past the limit is refused before it is parsed. */
function assertNotTooLong(bytes: Buffer) {
  let [lines, rows, separators, isQuoted, hasText] = [0, 0, 0, false, false];
  for (let at = 0; at < bytes.length; at++) {
    const byte = bytes[at] ?? 0;
    if (byte === QUOTE) isQuoted = !isQuoted;
    else if (byte === LF || (byte === CR && bytes[at + 1] !== LF)) {
      [lines, separators] = [lines + 1, 0];
      if (hasText && !isQuoted) [rows, hasText] = [rows + 1, false];
    } else if (SEPARATOR_BYTES.includes(byte)) {
      if (++separators > MOST_CELLS) throw tooManyColumns();
    } else if (byte > SPACE) hasText = true;
  }
  if (rows > LIMITS.importRows + SPARE_ROWS || lines > 2 * MOST_LINES) throw tooManyRows();
}

/** The parser leaves the quotation marks on a value that has spaces after them. */
const unquoted = (cell: string) =>
  cell.startsWith('"') ? cell.replace(/^"(.*)" +$/s, '$1') : cell;

async function* batchesOf(bytes: Buffer, delimiter: string) {
  let rows: SheetRow[] = [];
  let number = 0;
  const parser = parse({
    delimiter,
    record_delimiter: ['\r\n', '\n', '\r'],
    relax_column_count: true,
    relax_quotes: true,
    ltrim: delimiter !== '\t',
    max_record_size: 1_000_000,
  });
  parser.on('data', (cells: string[]) => {
    number++;
    if (cells.some(isFilled)) rows.push({ number, cells: cells.map(unquoted) });
  });
  // Failures are read from the callbacks below.
  parser.on('error', () => undefined);

  for (let at = 0; at < bytes.length; at += SLICE) {
    const slice = bytes.subarray(at, at + SLICE);
    const isLast = at + SLICE >= bytes.length;
    const failure = await new Promise((done) =>
      isLast ? parser.end(slice, done as () => void) : parser.write(slice, done),
    );
    await othersTurn();
    if (rows.some(({ cells }) => cells.slice(LIMITS.importColumns).some(isFilled)))
      throw tooManyColumns();
    yield { rows, shareRead: Math.min((at + SLICE) / bytes.length, 1) };
    rows = [];
    if (failure) throw explain(failure as CsvError, number + 1);
  }
}

const explain = ({ code }: CsvError, row: number) =>
  refusal(
    code === 'CSV_QUOTE_NOT_CLOSED' || code === 'CSV_MAX_RECORD_SIZE'
      ? `Row ${row} does not end: it has a quotation mark that is never closed, or is far too long.`
      : `Row ${row} cannot be read: check its quotation marks.`,
  );
