/** A process of its own that reads one workbook. */
import { CFB, type ParsingOptions, read } from '@e965/xlsx';
import { serve } from '../../../../platform/capped/serve.js';
import { isZip } from '../../../../platform/files/file-kinds.js';
import { LIMITS } from '../../../../shared/limits.js';
import { sheetsIn } from './cells.js';
import { type Part, partsOf } from './parts.js';
import {
  type Batch,
  type Job,
  pack,
  type Result,
  type SheetRow,
  type SheetStart,
  START_ROWS,
  WorkbookError,
} from './protocol.js';
import { type Slice, slicerOf } from './slices.js';

const MOST_SHEETS = 50;
/** Of the rows that are not packed, all of which the server holds at once. */
const MOST_CHARACTERS = 30_000_000;
const SHEET = /^xl\/(worksheets\/[^/]+|sheet[^/]*)\.xml$/i;
/** What marks a zip as an Office or OpenDocument file. */
const DOCUMENT_PART = /^(\[Content_Types\]\.xml|mimetype)$/;

const OPTIONS: ParsingOptions = {
  dense: true,
  cellNF: true,
  cellText: false,
  cellHTML: false,
  sheetStubs: true,
};

const zipper = CFB as {
  utils: { cfb_new: () => object; cfb_add: (zip: object, path: string, bytes: Buffer) => void };
  write: (zip: object, options: object) => Buffer;
};

function zipOf(slice: Slice) {
  const zip = zipper.utils.cfb_new();
  for (const [path, bytes] of Object.entries(slice)) zipper.utils.cfb_add(zip, path, bytes);
  return zipper.write(zip, { fileType: 'zip' });
}

/** One long text, stored once, can be in a million cells. */
const charactersIn = (rows: SheetRow[]) =>
  rows.reduce((sum, { cells }) => cells.reduce((all, cell) => all + cell.length, sum), 0);

/** Nothing for a sheet that is hidden. */
async function* batchesOf(slices: AsyncIterable<{ slice: Slice; shareRead: number }>) {
  let [rowsBefore, isFirst] = [0, true];
  for await (const { slice, shareRead } of slices) {
    const [sheet] = sheetsIn(read(zipOf(slice), OPTIONS));
    if (!sheet && isFirst) return;
    // SheetJS passes over a sheet that it cannot read, and half a list must not pass for a whole one.
    if (!sheet) throw new WorkbookError('damaged');
    // Some programs do not number their rows, which then start at 1 in each slice.
    const offset = (sheet.rows[0]?.number ?? Infinity) <= rowsBefore ? rowsBefore : 0;
    for (const row of sheet.rows) row.number += offset;
    [rowsBefore, isFirst] = [Math.max(sheet.length + offset, rowsBefore), false];
    yield { ...sheet, shareRead };
  }
}

async function startOf(batches: AsyncIterable<SheetStart>, { path }: Part) {
  let start: SheetStart | undefined;
  for await (const batch of batches) {
    start = { ...batch, rows: [...(start?.rows ?? []), ...batch.rows] };
    if (start.rows.length >= START_ROWS && start.shareRead < 1) return { ...start, restIn: path };
  }
  return start;
}

async function* wholeOf(batches: AsyncIterable<Batch>): AsyncGenerator<Result, void> {
  let [count, characters] = [0, 0];
  for await (const { rows, shareRead } of batches) {
    count += rows.length;
    if (count > LIMITS.importRows + START_ROWS) throw new WorkbookError('tooManyRows');
    characters += charactersIn(rows);
    if (characters > LIMITS.importUnpackedMegabytes * 1e6) throw new WorkbookError('unpacksTooFar');
    yield { packed: pack(rows), shareRead };
  }
}

async function* xlsxBatches(parts: Part[], job: Job): AsyncGenerator<Result, void> {
  const slicesOf = await slicerOf(parts);
  const wanted = parts.find(({ path }) => path === job.part);
  if (wanted) return yield* wholeOf(batchesOf(slicesOf(wanted)));
  for (const part of parts.filter(({ path }) => SHEET.test(path)).slice(0, MOST_SHEETS)) {
    const start = await startOf(batchesOf(slicesOf(part)), part);
    if (start) yield start;
  }
}

async function* batchesIn(bytes: Buffer, job: Job): AsyncGenerator<Result, void> {
  const parts = isZip(bytes) ? await partsOf(bytes) : undefined;
  if (parts?.some(({ path }) => path.toLowerCase() === 'xl/workbook.xml'))
    return yield* xlsxBatches(parts, job);
  // XLS and ODS are read whole.
  try {
    const sheets = sheetsIn(read(bytes, OPTIONS)).slice(0, MOST_SHEETS);
    yield* sheets.map((sheet) => ({ ...sheet, shareRead: 1 }));
  } catch {
    const isArchive = parts?.every(({ path }) => !DOCUMENT_PART.test(path));
    throw new WorkbookError(isArchive ? 'archive' : 'notAWorkbook');
  }
}

await serve(async function* (bytes: Buffer, job: Job): AsyncGenerator<Result, void> {
  try {
    let characters = 0;
    for await (const result of batchesIn(bytes, job)) {
      if ('rows' in result) characters += charactersIn(result.rows);
      if (characters > MOST_CHARACTERS) throw new WorkbookError('tooMuchText');
      yield result;
    }
  } catch (error) {
    yield { problem: error instanceof WorkbookError ? error.problem : 'damaged' };
  }
});
