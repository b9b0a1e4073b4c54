/** The skipped rows as a file to fix and import again. */
import type { ImportKind } from '../../core/records/record-definition.js';
import { BYTE_ORDER_MARK, guarded, toCsv, unguarded } from '../../platform/files/cells.js';
import type { Layout } from './columns.js';
import { withMonthInWords } from './dates.js';
import { isOwnHeading, marked, OWN_HEADINGS } from './skipped-headings.js';

interface Skips {
  reasons: ReadonlyMap<number, string>;
  /** These few rows may no longer show that a field's dates have the month first. */
  monthFirstFields: string[];
}

export async function skippedFileOf(
  kind: ImportKind,
  { sheet, headings, headingCells, mapping }: Layout,
  { reasons, monthFirstFields }: Skips,
): Promise<string> {
  // A file that is one of these already has the two columns, which are not wanted twice.
  const kept = (cells: string[]) => cells.filter((_, at) => !isOwnHeading(headings[at] ?? ''));
  const safe = (cell: string, column: number) => {
    const name = mapping[column] ?? '';
    if (name === 'phone' && cell.startsWith("'")) return cell;
    return guarded(unguarded(monthFirstFields.includes(name) ? withMonthInWords(cell) : cell));
  };
  // No more headings than the first file had, so that a row with too many values still has.
  const named = Array.from({ length: headingCells ?? headings.length }, (_, column) =>
    guarded(unguarded(marked(kind, headings[column] ?? '', mapping[column] ?? ''))),
  );
  const parts = [BYTE_ORDER_MARK, toCsv([[...OWN_HEADINGS, ...kept(named)]])];
  // Read again, so that no row's cells had to be held in memory on the chance of this.
  let left = reasons.size;
  for await (const { rows } of sheet.batches()) {
    const skipped = rows.filter(({ number }) => reasons.has(number));
    const lines = skipped.map(({ number, cells }) => [
      guarded(reasons.get(number) ?? ''),
      number,
      ...kept(cells.map(safe)),
    ]);
    parts.push(toCsv(lines));
    if ((left -= skipped.length) === 0) break;
  }
  return parts.join('');
}
