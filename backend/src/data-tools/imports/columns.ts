/** Finds a file's list and its heading row. */
import type { ImportKind } from '../../core/records/record-definition.js';
import { FieldErrors } from '../../platform/http/errors.js';
import { fieldOf, rankOf, targetsOf } from './headings.js';
import { guessMapping, hasEmail } from './mapping.js';
import { openFile } from './reading/open-file.js';
import { firstRowsOf, isFilled, refusal, type Sheet, type SheetRow } from './reading/sheet.js';
import { START_ROWS } from './reading/workbook-reader/protocol.js';
import { isOwnHeading, unmarked } from './skipped-headings.js';

export interface Layout {
  sheet: Sheet;
  sheetNames: string[];
  /** Sheets that also look like lists, and are not being read. */
  otherLists: string[];
  /** 0 if the file has none. */
  headingRow: number;
  /** How many cells a row may have, in a file where a stray separator can shift them. */
  headingCells?: number;
  headings: string[];
  /** A field's name for each column, or '' to leave it out. */
  mapping: string[];
  sample: SheetRow[];
}

const widthOf = ({ cells }: SheetRow) => cells.filter(isFilled).length;

type Reading = ReturnType<typeof readHeadings> & { sheet: Sheet; failure?: Error };

export async function findLayout(
  kind: ImportKind,
  bytes: Buffer,
  sheetName?: string,
): Promise<Layout> {
  const readings: Reading[] = [];
  for (const sheet of await openFile(bytes)) {
    // A wrong separator may not parse, and a sheet may be too wide. That rules out only that one.
    const rows = await firstRowsOf(sheet, START_ROWS).catch((error: unknown) =>
      error instanceof FieldErrors ? error : Promise.reject(error as Error),
    );
    readings.push({
      sheet,
      ...readHeadings(kind, sheet, Array.isArray(rows) ? rows : []),
      failure: Array.isArray(rows) ? undefined : rows,
    });
  }
  const allowed = readings.filter(({ sheet }) => !sheetName || sheet.name === sheetName);
  if (sheetName && allowed.length === 0)
    throw new FieldErrors({ sheet: 'The file has no sheet of that name' });
  // Of a workbook's sheets, the first that is a list. Of separators, the one that fits best.
  const isList = ({ sheet, known, sample }: Reading) =>
    sheet.name !== undefined && known > 1 && sample.length > 0;
  const best =
    allowed.find((one) => isList(one) && !missingFrom(kind, one.mapping)) ??
    allowed.find(isList) ??
    allowed.toSorted((a, b) => b.known - a.known || b.headings.length - a.headings.length)[0];
  const failure = allowed.find((one) => one.failure)?.failure;
  if (failure && !best?.known) throw failure;
  if (!best?.headings.length) throw refusal('The file is empty.');

  const namesOf = (some: Reading[]) => some.flatMap(({ sheet }) => sheet.name ?? []);
  const otherLists = namesOf(readings.filter((one) => one !== best && one.known > 1 && !sheetName));
  return { ...best, sheetNames: namesOf(readings), otherLists };
}

/** The heading is the row that names the most fields, and comes before any row with an address. */
function headingOf(kind: ImportKind, rows: SheetRow[]) {
  const nameOf = (cell: string) => (isOwnHeading(cell) ? cell : cell && fieldOf(kind, cell));
  const knownIn = ({ cells }: SheetRow) => new Set(cells.map(nameOf).filter(Boolean)).size;
  const scored = rows
    .filter(({ cells }) => !cells.some(hasEmail))
    .map((row) => ({ row, known: knownIn(row) }));
  const top = scored.toSorted((a, b) => b.known - a.known)[0];
  const widest = rows.toSorted((a, b) => widthOf(b) - widthOf(a))[0];
  const firstPerson = rows.find(({ cells }) => cells.some(hasEmail))?.number ?? Infinity;
  if (top && (top.known > 1 || (top.known === 1 && top.row.number < firstPerson))) return top;
  return { row: widest && widest.number < firstPerson ? widest : undefined, known: 0 };
}

function readHeadings(kind: ImportKind, { separator }: Sheet, rows: SheetRow[]) {
  const { row, known } = headingOf(kind, rows);
  const headingRow = row?.number ?? 0;
  const sample = rows.filter(({ number }) => number > headingRow);
  // A column with values but no heading still counts, so that staff can say what it is.
  const width = Math.max(0, ...rows.map(({ cells }) => cells.findLastIndex(isFilled) + 1));
  const headings = Array.from({ length: width }, (_, column) => row?.cells[column]?.trim() ?? '');
  const found = { known, headingRow, sample };

  if (headings.some(isOwnHeading)) {
    const columns = headings.map((heading) => unmarked(kind, heading));
    return {
      ...found,
      // A spreadsheet pads the heading row to match the longest, when it saves the file again.
      headingCells: headings.findLastIndex(isFilled) + 1,
      headings: columns.map(({ heading }) => heading),
      mapping: columns.map(({ field }) => field),
    };
  }
  const valuesIn = (at: number) => sample.map(({ cells }) => cells[at] ?? '').filter(isFilled);
  const longest = Math.max(0, ...rows.map(({ cells }) => cells.length));
  return {
    ...found,
    headingCells: separator ? (row?.cells.length ?? longest) : undefined,
    headings,
    mapping: guessMapping(
      kind,
      headings.map((heading, column) => ({ heading, values: valuesIn(column) })),
    ),
  };
}

/** For each field, its columns in the order to try them: a mobile before a switchboard. */
export function columnsByField(
  kind: ImportKind,
  { headings, mapping }: Layout,
): Map<string, number[]> {
  const columns = new Map<string, number[]>();
  for (const target of targetsOf(kind)) {
    const rank = (column: number) => rankOf(target, headings[column] ?? '');
    const own = [...mapping.keys()].filter((column) => mapping[column] === target.name);
    if (own.length > 0)
      columns.set(
        target.name,
        own.sort((a, b) => rank(a) - rank(b)),
      );
  }
  return columns;
}

/** What the columns lack, without which no row could be imported. */
export function missingFrom({ noun }: ImportKind, mapping: string[]): string | undefined {
  const has = (...names: string[]) => names.some((name) => mapping.includes(name));
  if (noun === 'role') {
    if (!has('title')) return 'job titles';
    return has('companyName', 'email') ? undefined : 'clients’ names or email addresses';
  }
  if (noun !== 'candidate' && !has('email')) return 'email addresses';
  const hasName =
    has('fullName', 'contactName', 'firstName', 'lastName') ||
    (noun === 'client' && has('companyName'));
  return hasName || (has('email') && has('unsubscribed')) ? undefined : 'names';
}
