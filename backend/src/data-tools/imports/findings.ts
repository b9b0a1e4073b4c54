import { BYTE_ORDER_MARK, guarded, toCsv, unguarded } from '../../platform/files/cells.js';
import { keyOf, type Layout } from './columns.js';
import type { SkippedRowDto, WarningDto } from './import.dto.js';

const OWN_HEADINGS = ['Why it was skipped', 'Row in the first file'];
const MOST_WARNINGS = 30;
const ROWS_NAMED = 10;

/** A value within a sentence. */
export function quoted(cell: string): string {
  const text = cell.trim().replace(/\s+/g, ' ');
  return `“${text.length > 40 ? `${text.slice(0, 40).toWellFormed()}…` : text}”`;
}

/** What staff must be told about a file's rows. */
export class Findings {
  private readonly reasons = new Map<number, string>();
  private readonly warned = new Map<string, WarningDto>();

  skip(row: number, reason: string): void {
    this.reasons.set(row, reason);
  }

  /** The same message for many rows is one warning. */
  warn(message: string, row?: number): void {
    const key =
      this.warned.has(message) || this.warned.size < MOST_WARNINGS
        ? message
        : 'Other rows have warnings like these.';
    const warning = this.warned.get(key) ?? { message: key, rows: [], count: 0 };
    this.warned.set(key, warning);
    if (row !== undefined && warning.count++ < ROWS_NAMED) warning.rows.push(row);
  }

  get skipped(): SkippedRowDto[] {
    return [...this.reasons]
      .map(([row, reason]) => ({ row, reason }))
      .sort((a, b) => a.row - b.row);
  }

  get warnings(): WarningDto[] {
    return [...this.warned.values()];
  }

  /** The skipped rows under their own headings, to be fixed and imported again. */
  async skippedFile({ sheet, headings, mapping }: Layout): Promise<string> {
    // A file that is one of these already has the two columns, which are not wanted twice.
    const own = OWN_HEADINGS.map(keyOf);
    const kept = (cells: string[]) =>
      cells.filter((_, column) => !own.includes(keyOf(headings[column] ?? '')));
    const safe = (cell: string, column: number) =>
      mapping[column] === 'phone' && cell.startsWith("'") ? cell : guarded(unguarded(cell));
    const named = headings.map((heading, column) => heading || (mapping[column] ?? ''));
    const parts = [BYTE_ORDER_MARK, toCsv([[...OWN_HEADINGS, ...kept(named.map(safe))]])];
    // Read again, so that no row's cells had to be held in memory on the chance of this.
    for await (const { rows } of sheet.batches()) {
      const skipped = rows.filter(({ number }) => this.reasons.has(number));
      parts.push(
        toCsv(
          skipped.map(({ number, cells }) => [
            guarded(this.reasons.get(number) ?? ''),
            number,
            ...kept(cells.map(safe)),
          ]),
        ),
      );
    }
    return parts.join('');
  }
}
