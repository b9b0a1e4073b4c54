/** Signs that a row's values are not in the columns that they belong to. */
import type { Layout } from './columns.js';
import { quoted } from './findings.js';
import { isFilled } from './reading/sheet.js';
import { isOwnHeading } from './skipped-headings.js';

const PROSE = ['', 'notes', 'experience', 'skills', 'description'];

export const tooManyValues = ({ headingCells, sheet: { separator = ',' } }: Layout) =>
  `It has more values than the file’s ${headingCells ?? ''} columns. A value with ${quoted(separator.replace('\t', 'tab'))} in it needs quotation marks.`;

/** The reason to skip a row, if there is one. */
export function misfitOf(layout: Layout, cells: string[], isOurs: boolean): string | undefined {
  const { headingCells, headings, mapping, sheet } = layout;
  if (headingCells === undefined) return undefined;
  if (cells.slice(headingCells).some(isFilled)) return tooManyValues(layout);
  // A file of skipped rows has columns of its own, and need not have the first file's separator.
  const added = headings.filter(isOwnHeading).length;
  const wholeRow = Math.max(headingCells - added, 3);
  const separators = added > 0 ? /[,;\t|]/ : (sheet.separator ?? ',');
  // In a note, only a line that is a whole row gives it away. Elsewhere no line break is at home.
  const isRow = (line: string, column: number) =>
    line.includes('@') &&
    line.split(separators).length >= (PROSE.includes(mapping[column] ?? '') ? wholeRow : 2);
  const hasRows = (cell: string, column: number) =>
    /[\r\n]/.test(cell) &&
    cell
      .split(/[\r\n]/)
      .slice(1)
      .some((line) => isRow(line, column));
  return !isOurs && cells.some(hasRows)
    ? 'A quotation mark in it is not closed until a later row, so those rows are part of it.'
    : undefined;
}
