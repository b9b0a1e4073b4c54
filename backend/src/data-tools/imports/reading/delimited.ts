import { setImmediate as othersTurn } from 'node:timers/promises';
import { type CsvError, parse } from 'csv-parse';
import { LIMITS } from '../../../shared/limits.js';
import {
  assertNarrow,
  isFilled,
  refusal,
  type Sheet,
  type SheetRow,
  tooManyColumns,
  tooManyRows,
} from './sheet.js';

const SEPARATORS = { ',': 'commas', ';': 'semicolons', '\t': 'tabs', '|': 'bars' };
const SLICE = 32_768;
/** Excel's own limits, which a sheet padded with empty rows or columns can reach. */
const [MOST_LINES, MOST_CELLS] = [1_048_576, 16_384];

export function textSheets(whole: string, encoding: string): Sheet[] {
  // Excel's hint, which it does not show as a row.
  const [hint = '', named] = /^"?sep=(.)"?(?:\r\n?|\n)/i.exec(whole) ?? [];
  const bytes = Buffer.from(whole.slice(hint.length));
  return Object.entries(SEPARATORS)
    .filter(([separator]) => !named || !(named in SEPARATORS) || separator === named)
    .map(([separator, name]) => ({
      separator,
      format: `text in ${encoding}, separated by ${name}`,
      batches: () => batchesOf(bytes, separator),
    }));
}

/** The parser leaves the quotation marks on a value that has spaces after them. */
const unquoted = (cell: string) =>
  cell.startsWith('"') ? cell.replace(/^"(.*)" +$/s, '$1') : cell;

async function* batchesOf(bytes: Buffer, delimiter: string) {
  let rows: SheetRow[] = [];
  const rowNumber = (): number => parser.info.records + parser.info.empty_lines;
  const parser = parse({
    delimiter,
    record_delimiter: ['\r\n', '\n', '\r'],
    relax_column_count: true,
    relax_quotes: true,
    ltrim: delimiter !== '\t',
    skip_empty_lines: true,
    max_record_size: 1_000_000,
    ignore_last_delimiters: MOST_CELLS,
    on_record(cells: string[]) {
      if (cells.some(isFilled)) rows.push({ number: rowNumber(), cells: cells.map(unquoted) });
      return null;
    },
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
    if (parser.info.lines > 2 * MOST_LINES) throw tooManyRows();
    yield assertNarrow({ rows, shareRead: Math.min((at + SLICE) / bytes.length, 1) });
    rows = [];
    if (failure) throw explain(failure as CsvError, rowNumber() + 1);
  }
}

function explain({ code, index }: CsvError, row: number) {
  if (Number(index) >= LIMITS.importColumns) return tooManyColumns();
  return refusal(
    code === 'CSV_QUOTE_NOT_CLOSED' || code === 'CSV_MAX_RECORD_SIZE'
      ? `Row ${row} does not end: it has a quotation mark that is never closed, or is far too long.`
      : `Row ${row} cannot be read: check its quotation marks.`,
  );
}
