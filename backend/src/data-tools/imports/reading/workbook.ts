/** A workbook's sheets, which a capped process reads. */
import pLimit from 'p-limit';
import { CapExceeded, runCapped } from '../../../platform/capped/run-capped.js';
import { paths } from '../../../platform/config/paths.js';
import { LIMITS } from '../../../shared/limits.js';
import { assertNarrow, refusal, SAVE_AS, type Sheet } from './sheet.js';
import type { Job, Result, SheetBatch } from './workbook-reader/protocol.js';

const CAPS = { seconds: 120, megabytes: 400, heapMegabytes: 300 };
const AS_CSV = 'Save the sheet as CSV, and import that.';

const REFUSALS = {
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

async function* read(bytes: Buffer, job: Job): AsyncGenerator<SheetBatch> {
  try {
    const script = paths.workbookReader;
    for await (const result of runCapped<Result>({ script, bytes, job, caps: CAPS })) {
      if ('problem' in result) throw REFUSALS[result.problem]();
      yield result;
    }
  } catch (error) {
    if (!(error instanceof CapExceeded)) throw error;
    throw refusal(
      `Reading the workbook took more than the limit of ${CAPS.seconds} seconds or ${CAPS.megabytes} MB. ${AS_CSV}`,
      413,
    );
  }
}

async function* batchesOf(bytes: Buffer, first: SheetBatch) {
  yield assertNarrow(first);
  if (!first.restIn) return;
  let characters = 0;
  for await (const batch of read(bytes, { part: first.restIn })) {
    // One long text, stored once, can be in a million cells.
    for (const { cells } of batch.rows) for (const cell of cells) characters += cell.length;
    if (characters > LIMITS.importUnpackedMegabytes * 1e6) throw REFUSALS.unpacksTooFar();
    yield assertNarrow(batch);
  }
}

export async function workbookSheets(bytes: Buffer): Promise<Sheet[]> {
  const starts: SheetBatch[] = [];
  await inTurn(async () => {
    for await (const start of read(bytes, {})) starts.push(start);
  });
  if (starts.length === 0) throw REFUSALS.notAWorkbook();
  return starts
    .sort((a, b) => a.position - b.position)
    .map((first) => ({
      name: first.name,
      format: 'a workbook',
      batches: () => batchesOf(bytes, first),
    }));
}
