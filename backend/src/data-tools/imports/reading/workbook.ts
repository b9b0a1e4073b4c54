/** A workbook's sheets, which a capped process reads. */
import { setImmediate as othersTurn } from 'node:timers/promises';
import pLimit from 'p-limit';
import { CapExceeded, runCapped } from '../../../platform/capped/run-capped.js';
import { paths } from '../../../platform/config/paths.js';
import { LIMITS } from '../../../shared/limits.js';
import { assertNarrow, refusal, SAVE_AS, type Sheet, tooManyRows } from './sheet.js';
import {
  type Job,
  type PackedBatch,
  type Result,
  type SheetStart,
  unpack,
} from './workbook-reader/protocol.js';

const CAPS = { seconds: 120, megabytes: 400, heapMegabytes: 300 };
const AS_CSV = 'Save the sheet as CSV, and import that.';

const REFUSALS = {
  tooManyRows,
  tooMuchText: () => refusal(`The workbook has too much text to read at once. ${AS_CSV}`, 413),
  archive: () =>
    refusal(
      'This file is a zip. If it holds resumes, use Import a zip. Otherwise unpack it, and import the spreadsheet inside.',
    ),
  damaged: () => refusal('The workbook is damaged. Open it, save it again, and import that.'),
  notAWorkbook: () =>
    refusal(
      `This file is another kind of document, or a workbook (.xlsx, .xls or .ods) that is damaged or has a password. ${SAVE_AS}`,
    ),
  unpacksTooFar: () =>
    refusal(
      `The workbook unpacks to more than the limit of ${LIMITS.importUnpackedMegabytes} MB. ${AS_CSV}`,
      413,
    ),
};

/** Each process that opens a workbook may take all of its cap. */
const inTurn = pLimit(1);

async function* read<Wanted extends Result>(bytes: Buffer, job: Job): AsyncGenerator<Wanted> {
  try {
    const script = paths.workbookReader;
    for await (const result of runCapped<Result>({ script, bytes, job, caps: CAPS })) {
      if ('problem' in result) throw REFUSALS[result.problem]();
      yield result as Wanted;
    }
  } catch (error) {
    if (!(error instanceof CapExceeded)) throw error;
    throw refusal(
      `Reading the workbook took more than the limit of ${CAPS.seconds} seconds or ${CAPS.megabytes} MB. ${AS_CSV}`,
      413,
    );
  }
}

/** A long sheet's rows are used while the reader goes on, and kept packed for a second pass. */
function sheetOf(bytes: Buffer, start: SheetStart): Sheet {
  const lastRow = start.rows.at(-1)?.number ?? 0;
  let whole: PackedBatch[] | undefined;
  async function* batches() {
    yield assertNarrow(start);
    if (!start.restIn) return;
    const found: PackedBatch[] = [];
    for await (const batch of whole ?? read<PackedBatch>(bytes, { part: start.restIn })) {
      found.push(batch);
      await othersTurn();
      const rows = unpack(batch.packed).filter(({ number }) => number > lastRow);
      yield assertNarrow({ rows, shareRead: batch.shareRead });
    }
    whole = found;
  }
  return { name: start.name, format: 'a workbook', batches };
}

export async function workbookSheets(bytes: Buffer): Promise<Sheet[]> {
  const starts: SheetStart[] = [];
  await inTurn(async () => {
    for await (const start of read<SheetStart>(bytes, {})) starts.push(start);
  });
  if (starts.length === 0) throw REFUSALS.notAWorkbook();
  return starts.sort((a, b) => a.position - b.position).map((start) => sheetOf(bytes, start));
}
