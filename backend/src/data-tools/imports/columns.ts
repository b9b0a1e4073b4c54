/** Finds a file's heading row, and which field each of its columns is. */
import type { ImportTarget } from '../../core/records/field.js';
import type { RecordKind } from '../../core/records/record-definition.js';
import { FieldErrors } from '../../platform/http/errors.js';
import { openFile } from './reading/open-file.js';
import { firstRowsOf, isFilled, refusal, type Sheet, type SheetRow } from './reading/sheet.js';

/** A kind's fields, and the columns that help to fill them. */
export const targetsOf = (kind: RecordKind): ImportTarget[] => [
  ...kind.fields,
  ...kind.import.helpers,
];

/** Case, spacing, accents, spelling and a note in brackets make no difference. */
export const keyOf = (heading: string) =>
  heading
    .slice(0, 200)
    .normalize('NFKD')
    .toLowerCase()
    .replace(/\(.*?\)|[^a-z\d]/g, '')
    .replace('organisation', 'organization');

const keys = new WeakMap<ImportTarget, string[]>();

/** 0 for a field's own name, more for its other headings in turn, and -1 for none of them. */
function rankOf(target: ImportTarget, heading: string) {
  if (!keys.has(target))
    keys.set(target, [target.name, target.label, ...target.headings].map(keyOf));
  return keys.get(target)?.indexOf(keyOf(heading)) ?? -1;
}

export interface Layout {
  sheet: Sheet;
  sheetNames: string[];
  /** Sheets that also look like lists, and are not being read. */
  otherLists: string[];
  /** 0 if the file has none. */
  headingRow: number;
  /** How many cells that row has, blank ones too. */
  headingCells: number;
  headings: string[];
  /** A field's name for each column, or '' to leave it out. */
  mapping: string[];
  sample: SheetRow[];
}

const LOOKED_AT = 60;
const hasEmail = (cell: string) => /\S@\S+\.\S/.test(cell.slice(0, 300));
const widthOf = ({ cells }: SheetRow) => cells.filter(isFilled).length;

type Reading = ReturnType<typeof readHeadings> & { sheet: Sheet; failure?: Error };

export async function findLayout(
  kind: RecordKind,
  bytes: Buffer,
  sheetName?: string,
): Promise<Layout> {
  const sheets = await openFile(bytes);
  const readings: Reading[] = [];
  for (const sheet of sheets) {
    // With the wrong separator a file may not parse at all, which only rules that separator out.
    const rows = await firstRowsOf(sheet, LOOKED_AT).catch((error: unknown) =>
      sheet.separator ? (error as Error) : Promise.reject(error as Error),
    );
    readings.push({
      sheet,
      ...readHeadings(kind, Array.isArray(rows) ? rows : []),
      failure: Array.isArray(rows) ? undefined : rows,
    });
  }
  const allowed = readings.filter(({ sheet }) => !sheetName || sheet.name === sheetName);
  if (sheetName && allowed.length === 0)
    throw new FieldErrors({ sheet: 'The file has no sheet of that name' });
  // Of a workbook's sheets, the first that is a list. Of separators, the one that fits best.
  const best =
    allowed.find(
      ({ sheet, known, sample }) => sheet.name !== undefined && known > 1 && sample.length > 0,
    ) ?? allowed.toSorted((a, b) => b.known - a.known || b.headings.length - a.headings.length)[0];
  const failure = readings.find((one) => one.failure)?.failure;
  if (failure && !best?.known) throw failure;
  if (!best?.headings.length) throw refusal('The file is empty.');

  const namesOf = (some: Reading[]) => some.flatMap(({ sheet }) => sheet.name ?? []);
  const otherLists = namesOf(readings.filter((one) => one !== best && one.known > 1 && !sheetName));
  return { ...best, sheetNames: namesOf(readings), otherLists };
}

/** The heading is the row that names the most fields, and comes before any row with an address. */
function readHeadings(kind: RecordKind, rows: SheetRow[]) {
  const targets = targetsOf(kind);
  const guess = (heading: string) =>
    targets.find((target) => rankOf(target, heading) >= 0)?.name ?? '';
  const knownIn = ({ cells }: SheetRow) => new Set(cells.map(guess).filter(Boolean)).size;
  const scored = rows
    .filter(({ cells }) => !cells.some(hasEmail))
    .map((row) => ({ row, known: knownIn(row) }));
  const top = scored.toSorted((a, b) => b.known - a.known)[0];
  const widest = rows.toSorted((a, b) => widthOf(b) - widthOf(a))[0];
  const firstPerson = rows.find(({ cells }) => cells.some(hasEmail))?.number ?? Infinity;
  const isNamed = top && (top.known > 1 || (top.known === 1 && top.row.number < firstPerson));
  const heading = isNamed ? top.row : widest && widest.number < firstPerson ? widest : undefined;

  const sample = rows.filter(({ number }) => number > (heading?.number ?? 0));
  // A column with values but no heading still counts, so that staff can say what it is.
  const width = Math.max(0, ...rows.map(({ cells }) => cells.findLastIndex(isFilled) + 1));
  const headings = Array.from(
    { length: width },
    (_, column) => heading?.cells[column]?.trim() ?? '',
  );
  const valuesIn = (column: number) =>
    sample.map(({ cells }) => cells[column] ?? '').filter(isFilled);
  const mapping = headings
    .map(guess)
    .map((name, column) => byContent(name, valuesIn(column), headings[column] ?? ''));
  return {
    known: isNamed ? top.known : 0,
    headingRow: heading?.number ?? 0,
    headingCells: heading?.cells.length ?? Math.max(0, ...rows.map(({ cells }) => cells.length)),
    headings,
    mapping: withEmailByContent(withCompanyByName(mapping, headings), valuesIn),
    sample,
  };
}

/** Some headings mean one thing in one file and another in the next, and the values tell which. */
function byContent(name: string, values: string[], heading: string) {
  const all = (pattern: RegExp) =>
    values.length > 0 && values.every((value) => pattern.test(value.trim()));
  const key = keyOf(heading);
  if (key === 'source' && name && !all(/^(contact|guide|ad|referral)$/i)) return 'leadSource';
  if (key === 'experience' && name && /\((years|yrs)\)/i.test(heading)) return 'yearsExperience';
  if (['resume', 'cv'].includes(key) && !all(/^https?:/i)) return '';
  if (['contact', 'mail'].includes(key) && values.length > 0)
    return values.some(hasEmail) ? 'email' : key === 'mail' ? '' : all(/^[+(\d]/) ? 'phone' : name;
  return name;
}

/** In a list of clients that has a contact, "Name" is the company's. */
function withCompanyByName(mapping: string[], headings: string[]) {
  const column = headings.findIndex((heading) => keyOf(heading) === 'name');
  const hasContact = mapping.some(
    (name, at) => at !== column && ['contactName', 'firstName'].includes(name),
  );
  return mapping[column] === 'contactName' && hasContact && !mapping.includes('companyName')
    ? mapping.with(column, 'companyName')
    : mapping;
}

/** With no heading for it, the one column that is all addresses can be nothing else. */
function withEmailByContent(mapping: string[], valuesIn: (column: number) => string[]) {
  if (mapping.includes('email')) return mapping;
  const isAddresses = (values: string[]) =>
    values.filter((value) => /^\S+@\S+$/.test(value.trim())).length > values.length / 2;
  const [only, ...others] = [...mapping.keys()].filter(
    (column) => !mapping[column] && isAddresses(valuesIn(column)),
  );
  return only === undefined || others.length > 0 ? mapping : mapping.with(only, 'email');
}

/** For each field, its columns in the order to try them: a mobile before a switchboard. */
export function columnsByField(
  kind: RecordKind,
  { headings, mapping }: Layout,
): Map<string, number[]> {
  const columns = new Map<string, number[]>();
  for (const target of targetsOf(kind)) {
    const rank = (column: number) =>
      ((found) => (found < 0 ? Infinity : found))(rankOf(target, headings[column] ?? ''));
    const own = [...mapping.keys()].filter((column) => mapping[column] === target.name);
    if (own.length > 0)
      columns.set(
        target.name,
        own.toSorted((a, b) => rank(a) - rank(b) || 0),
      );
  }
  return columns;
}

/** What the columns lack, without which no row could be imported. */
export function missingFrom({ noun }: RecordKind, mapping: string[]): string | undefined {
  const has = (...names: string[]) => names.some((name) => mapping.includes(name));
  if (noun !== 'candidate' && !has('email')) return 'email addresses';
  const hasName =
    has('fullName', 'contactName', 'firstName', 'lastName') ||
    (noun === 'client' && has('companyName'));
  return hasName ? undefined : 'names';
}
