/** Reads XLSX as a stream. The libraries for it hold a whole sheet in memory, whatever its size. */
import { Archive } from '../../../platform/files/archive.js';
import { DAY } from '../../../shared/dates.js';
import { LIMITS } from '../../../shared/limits.js';
import {
  isFilled,
  refusal,
  type Sheet,
  type SheetRow,
  tooManyColumns,
  tooManyRows,
} from './sheet.js';

const RULES = {
  megabytes: LIMITS.importUnpackedMegabytes,
  damaged: () => refusal('The workbook is damaged. Open it, save it again, and import that.'),
  unpacksTooFar: () =>
    refusal(
      `The workbook unpacks to more than the limit of ${LIMITS.importUnpackedMegabytes} MB. Save the sheet as CSV, and import that.`,
      413,
    ),
};

export const NOT_CALCULATED = '#FORMULA';

const MOST_SHEETS = 50;
const MOST_TEXTS = 3_000_000;

/** What a sheet's cells refer to. */
interface Tables {
  texts: string[];
  isDateStyle: boolean[];
  countsFrom1904: boolean;
  /** A program wrote it, and left the formulas for Excel to work out. */
  isUncalculated: boolean;
}

export const fromSerial = (days: number, countsFrom1904 = false) =>
  new Date(
    Date.UTC(1899, 11, 30) +
      Math.round(((days + (countsFrom1904 ? 1_462 : 0)) * DAY) / 1_000) * 1_000,
  );

/** A workbook writes a character that XML cannot hold as `_x000D_`. */
const unescaped = (text: string) =>
  text.includes('_x')
    ? text
        .replace(/_x([0-9a-f]{4})_/gi, (_, code: string) =>
          String.fromCharCode(parseInt(code, 16) || 32),
        )
        .toWellFormed()
    : text;

export async function workbookSheets(bytes: Buffer): Promise<Sheet[]> {
  const archive = await Archive.open(bytes, RULES);
  if (!archive.has('xl/workbook.xml')) {
    throw refusal(
      'This file is a zip file or another kind of document, not an XLSX workbook. Save the list as CSV or XLSX, and import that.',
    );
  }
  const paths = new Map<string | undefined, string>();
  await archive.read('xl/_rels/workbook.xml.rels', {
    open: (_, { Id, Target = '' }) =>
      paths.set(Id, Target.startsWith('/') ? Target.slice(1) : `xl/${Target}`),
  });
  const tables = {
    texts: await textsOf(archive),
    isDateStyle: await dateStylesOf(archive),
    countsFrom1904: false,
    isUncalculated: false,
  };
  const sheets: Sheet[] = [];
  await archive.read('xl/workbook.xml', {
    open(tag, { name, state = 'visible', date1904 = '', ...others }) {
      if (tag === 'workbookPr') tables.countsFrom1904 = ['1', 'true'].includes(date1904);
      if (tag === 'calcPr') tables.isUncalculated = others.fullCalcOnLoad === '1';
      const path = paths.get(Object.entries(others).find(([key]) => key.endsWith(':id'))?.[1]);
      if (tag !== 'sheet' || state !== 'visible' || !path || sheets.length === MOST_SHEETS) return;
      sheets.push({
        name,
        format: 'an Excel workbook',
        batches: () => batchesOf(archive, path, tables),
      });
    },
  });
  return sheets;
}

async function textsOf(archive: Archive) {
  const texts: string[] = [];
  let [text, isInText, isPhonetic] = ['', false, false];
  await archive.read('xl/sharedStrings.xml', {
    open(tag) {
      if (tag === 'rPh') isPhonetic = true;
      isInText = tag === 't' && !isPhonetic;
    },
    text: (more) => isInText && (text += more),
    close(tag) {
      isInText = false;
      if (tag === 'rPh') isPhonetic = false;
      if (tag !== 'si') return;
      if (texts.push(unescaped(text)) > MOST_TEXTS) throw tooManyRows();
      text = '';
    },
  });
  return texts;
}

/** A date is stored as a number, and only its cell's format says that it is one. */
async function dateStylesOf(archive: Archive) {
  const dateFormats = new Set(['14', '15', '16', '17', '22']);
  const styles: boolean[] = [];
  let isInCellStyles = false;
  await archive.read('xl/styles.xml', {
    open(tag, { numFmtId = '', formatCode = '' }) {
      if (tag === 'numFmt' && /[dy]/i.test(formatCode.replace(/"[^"]*"|\[[^\]]*\]|\\./g, '')))
        dateFormats.add(numFmtId);
      if (tag === 'cellXfs') isInCellStyles = true;
      if (tag === 'xf' && isInCellStyles) styles.push(dateFormats.has(numFmtId));
    },
    close: (tag) => tag === 'cellXfs' && (isInCellStyles = false),
  });
  return styles;
}

function textOf(value: string, type: string, style: number, tables: Tables) {
  if (type === 's') return tables.texts[Number(value)] ?? '';
  if (type === 'b') return value === '1' ? 'TRUE' : 'FALSE';
  if (type !== 'n' || !value) return unescaped(value);
  const number = Number(value);
  if (tables.isDateStyle[style] && number > 0 && number < 200_000) {
    return fromSerial(number, tables.countsFrom1904)
      .toISOString()
      .slice(0, 19)
      .replace('T', ' ')
      .replace(' 00:00:00', '');
  }
  // As Excel shows it: 0.1 + 0.2 is stored with more digits than it means.
  return Number.isFinite(number) ? String(Number(number.toPrecision(15))) : value;
}

const columnOf = (reference: string) =>
  Array.from(/^[A-Z]*/.exec(reference)?.[0] ?? '').reduce(
    (sum, letter) => sum * 26 + letter.charCodeAt(0) - 64,
    0,
  ) - 1;

async function* batchesOf(archive: Archive, path: string, tables: Tables) {
  let rows: SheetRow[] = [];
  let row: SheetRow = { number: 0, cells: [] };
  let cell = { column: -1, type: 'n', style: 0, value: '' };
  let isFormula = false;
  let isInValue = false;
  let characters = 0;
  const steps = archive.readInSteps(path, {
    open(tag, { r, t = 'n', s }) {
      if (tag === 'row')
        [row, cell.column] = [{ number: Number(r) || row.number + 1, cells: [] }, -1];
      if (tag === 'c')
        cell = { column: r ? columnOf(r) : cell.column + 1, type: t, style: Number(s), value: '' };
      if (tag === 'c' || tag === 'f') isFormula = tag === 'f';
      isInValue = tag === 'v' || tag === 't';
    },
    text: (more) => isInValue && (cell.value += more),
    close(tag) {
      isInValue = false;
      if (tag === 'row' && row.cells.some(isFilled))
        rows.push({ ...row, cells: Array.from(row.cells, (one?: string) => one ?? '') });
      const isBlank = !cell.value || (cell.value === '0' && tables.isUncalculated);
      if (tag === 'c' && isFormula && cell.type === 'n' && isBlank) cell.value = NOT_CALCULATED;
      if (tag !== 'c' || !cell.value) return;
      if (cell.column >= LIMITS.importColumns) throw tooManyColumns();
      const text = textOf(cell.value, cell.type, cell.style, tables);
      // One long text, stored once, can be in a million cells.
      characters += text.length;
      if (characters > LIMITS.importUnpackedMegabytes * 1e6) throw RULES.unpacksTooFar();
      row.cells[cell.column] = text;
    },
  });
  for await (const shareRead of steps) {
    yield { rows, shareRead };
    rows = [];
  }
}
