import { FieldErrors } from '../../../platform/http/errors.js';
import { LIMITS } from '../../../shared/limits.js';
import type { Batch, SheetRow } from './workbook-reader/protocol.js';

export type { SheetRow };

export interface Sheet {
  /** How the file was read, for staff to check: "CSV in UTF-8, separated by commas". */
  format: string;
  /** A workbook's sheet. */
  name?: string;
  /** A text file's. */
  separator?: string;
  /** In batches, between which other requests get their turn. */
  batches: () => AsyncGenerator<Batch>;
}

export const refusal = (reason: string, status = 400) => new FieldErrors({ file: reason }, status);

export const SAVE_AS = 'Save the list as CSV or XLSX, and import that.';

const figure = (value: number) => value.toLocaleString('en-AU');

export const tooManyRows = () =>
  refusal(
    `The file has more than the limit of ${figure(LIMITS.importRows)} rows. Split it, and import each part.`,
    413,
  );

export const tooManyColumns = () =>
  refusal(`The file has more than the limit of ${LIMITS.importColumns} columns.`, 413);

export const isFilled = (cell: string | undefined) => cell !== undefined && /\S/.test(cell);

export function assertNarrow(batch: Batch): Batch {
  if (batch.rows.some(({ cells }) => cells.slice(LIMITS.importColumns).some(isFilled)))
    throw tooManyColumns();
  return batch;
}

export async function firstRowsOf(sheet: Sheet, count: number): Promise<SheetRow[]> {
  const found: SheetRow[] = [];
  for await (const { rows } of sheet.batches()) {
    found.push(...rows);
    if (found.length >= count) break;
  }
  return found.slice(0, count);
}
