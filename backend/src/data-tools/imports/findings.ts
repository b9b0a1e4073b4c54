import type { SkippedRowDto, WarningDto } from './import.dto.js';

const MOST_WARNINGS = 30;
const ROWS_NAMED = 10;

/** A value within a sentence. */
export function quoted(cell: string): string {
  const text = cell.trim().replace(/\s+/g, ' ');
  return `“${text.length > 40 ? `${text.slice(0, 40).toWellFormed()}…` : text}”`;
}

/** What staff must be told about a file's rows. */
export class Findings {
  readonly reasons = new Map<number, string>();
  /** Columns that fill no field, but that an import's companion reads. */
  readonly columnsInUse = new Set<number>();
  private readonly warned = new Map<string, WarningDto>();

  skip(row: number, reason: string): void {
    this.reasons.set(row, reason);
  }

  /** The same message for many rows is one warning. */
  warn(message: string, row?: number): void {
    const key =
      row === undefined || this.warned.has(message) || this.warned.size < MOST_WARNINGS
        ? message
        : 'Other rows have warnings like these.';
    const warning = this.warned.get(key) ?? { message: key, rows: [], count: 0 };
    this.warned.set(key, warning);
    if (row === undefined || warning.rows.at(-1) === row) return;
    if (warning.count++ < ROWS_NAMED) warning.rows.push(row);
  }

  get skipped(): SkippedRowDto[] {
    return [...this.reasons]
      .map(([row, reason]) => ({ row, reason }))
      .sort((a, b) => a.row - b.row);
  }

  get warnings(): WarningDto[] {
    // Those about the whole file come first.
    return [...this.warned.values()].sort((a, b) => Math.sign(a.count) - Math.sign(b.count));
  }
}
