/** Turns what SheetJS has read into rows of text. */
import { type CellObject, SSF, utils, type WorkBook } from '@e965/xlsx';
import { fromSerial } from '../../../../platform/files/serial-dates.js';
import { LIMITS } from '../../../../shared/limits.js';
import { NOT_CALCULATED, type SheetRow } from './protocol.js';

const { is_date: isDateFormat } = SSF as { is_date: (format: unknown) => boolean };

function textOf(cell: CellObject, { Workbook }: WorkBook, isCalculated: boolean) {
  const { t: type, v: value, f: formula, z: format } = cell;
  if (formula && !isCalculated && (type === 'z' || value === 0)) return NOT_CALCULATED;
  if (type === 'b' || type === 'e') return utils.format_cell(cell);
  if (typeof value !== 'number')
    return String(value ?? '')
      .replaceAll('\0', ' ')
      .toWellFormed();
  if (format && value >= 1 && value < 200_000 && isDateFormat(format)) {
    return fromSerial(value, Workbook?.WBProps?.date1904)
      .toISOString()
      .slice(0, 19)
      .replace('T', ' ')
      .replace(' 00:00:00', '');
  }
  // As Excel shows it: 0.1 + 0.2 is stored with more digits than it means.
  return String(Number(value.toPrecision(15)));
}

/** Those of the visible sheets that were read. */
export function sheetsIn(book: WorkBook) {
  return book.SheetNames.flatMap((name, position) => {
    const data = book.Sheets[name]?.['!data'];
    if (!data || book.Workbook?.Sheets?.[position]?.Hidden) return [];
    // Most of a late slice's rows are gaps.
    const filled = Object.entries(data);
    // A program that leaves its formulas for Excel to work out stores 0 or nothing for them all.
    const isCalculated = filled.some(([, row]) => row.some(({ f, v }) => f && v));
    const rows: SheetRow[] = [];
    for (const [index, row] of filled) {
      const cells: string[] = [];
      row.forEach((cell, column) => {
        const text = textOf(cell, book, isCalculated);
        if (text) cells[Math.min(column, LIMITS.importColumns)] = text;
      });
      if (cells.some((text) => text.trim()))
        rows.push({
          number: Number(index) + 1,
          cells: Array.from(cells, (text?: string) => text ?? ''),
        });
    }
    return [{ name, position, rows, length: data.length }];
  });
}
