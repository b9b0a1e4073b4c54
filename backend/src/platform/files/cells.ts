/** How text is made safe for a spreadsheet, in a way that an import can undo exactly. */
import { stringify } from 'csv-stringify/sync';

/** Without this mark, Excel takes a file for Windows-1252. */
export const BYTE_ORDER_MARK = '\uFEFF';

/** A formula, or digits that would lose a leading zero. Any apostrophes before it are its own. */
const UNSAFE = /^'*(?:[=+\-@\t\r＝＋－＠]|0\d+$|\d{12,}$)/;

export const guarded = (text: string) => (UNSAFE.test(text) ? `'${text}` : text);

export const unguarded = (cell: string) =>
  cell.startsWith("'") && UNSAFE.test(cell) ? cell.slice(1) : cell;

/** Other separators are quoted too, or a spreadsheet set to split at one could start a formula there. */
export const toCsv = (rows: unknown[][]): string =>
  stringify(rows, { record_delimiter: 'windows', quoted_match: /[;\t\n\r]/ });

/** What people type in a cell that they mean to leave blank. */
export const isPlaceholder = (text: string) =>
  /^(#?n\/?a|null|none|nil|tba|tbc|unknown|neg|negotiable|[-–—?]+)$/i.test(text);
