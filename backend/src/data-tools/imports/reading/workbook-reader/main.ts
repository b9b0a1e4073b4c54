/** A process of its own that reads one workbook. */
import { CFB, type ParsingOptions, read } from '@e965/xlsx';
import { serve } from '../../../../platform/capped/serve.js';
import { isZip } from '../../../../platform/files/file-kinds.js';
import { sheetsIn } from './cells.js';
import { type Part, partsOf } from './parts.js';
import { type Job, type Result, WorkbookError } from './protocol.js';
import { type Slice, slicerOf } from './slices.js';

const MOST_SHEETS = 50;
const SHEET = /^xl\/(worksheets\/[^/]+|sheet[^/]*)\.xml$/i;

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

async function* xlsxBatches(parts: Part[], job: Job): AsyncGenerator<Result, void> {
  const slicesOf = await slicerOf(parts);
  const sheets = parts.filter(({ path }) => (job.part ? path === job.part : SHEET.test(path)));
  for (const part of sheets.slice(0, MOST_SHEETS)) {
    let rowsBefore = 0;
    for await (const { slice, shareRead } of slicesOf(part)) {
      const [sheet] = sheetsIn(read(zipOf(slice), OPTIONS));
      // SheetJS passes over a sheet that it cannot read, and half a list must not pass for a whole one.
      if (!sheet && job.part) throw new WorkbookError('damaged');
      if (!sheet) break;
      // Some programs do not number their rows, which then start at 1 in each slice.
      const offset = (sheet.rows[0]?.number ?? Infinity) <= rowsBefore ? rowsBefore : 0;
      for (const row of sheet.rows) row.number += offset;
      if (!job.part || rowsBefore > 0)
        yield { ...sheet, shareRead, restIn: shareRead < 1 ? part.path : undefined };
      if (!job.part) break;
      rowsBefore = Math.max(sheet.length + offset, rowsBefore, 1);
    }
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
    throw new WorkbookError('notAWorkbook');
  }
}

await serve(async function* (bytes: Buffer, job: Job): AsyncGenerator<Result, void> {
  try {
    yield* batchesIn(bytes, job);
  } catch (error) {
    yield { problem: error instanceof WorkbookError ? error.problem : 'damaged' };
  }
});
