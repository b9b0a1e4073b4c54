/** Turns a file's rows into what each says about one record. It needs no database. */
import type { Field } from '../../core/records/field.js';
import type { RecordKind } from '../../core/records/record-definition.js';
import { LIMITS } from '../../shared/limits.js';
import { sentenceCase } from '../../shared/text.js';
import { columnsByField, type Layout } from './columns.js';
import { instantsIn } from './dates.js';
import { type Findings, quoted } from './findings.js';
import { isFilled, type SheetRow, tooManyRows } from './reading/sheet.js';
import { readCell, type Reading, Unknown, Unreadable, type Value } from './values.js';

export type Values = Partial<Record<string, Value>>;

export interface Draft {
  row: number;
  values: Values;
  /** In one of our own exports, rows with different ids are different records. */
  exportedId?: string;
  isUnsubscribed?: boolean;
  /** Set as its record is written. */
  createdId?: number;
  /** Values that fit no choice here, kept in the record's history. */
  leftOut?: { label: string; value: string }[];
}

const PROSE = ['', 'notes', 'experience', 'skills'];
const FOOTER = /^((grand |sub-?)?totals?|sum|count|average)\b|^\P{L}*$/iu;

interface Setting {
  staff: Map<string, number>;
  timeZone: string;
}

export class DraftReader {
  private readonly columns: Map<string, number[]>;
  private readonly reading: Reading;
  /** For each date field, the rows that show an order, and those that could be read either way. */
  private readonly orders = new Map<
    Field,
    Record<'dayFirst' | 'monthFirst' | 'either', number[]>
  >();
  private row = 0;

  constructor(
    private readonly kind: RecordKind,
    private readonly layout: Layout,
    private readonly findings: Findings,
    { staff, timeZone }: Setting,
  ) {
    this.columns = columnsByField(kind, layout);
    this.reading = {
      staff,
      isOurs: this.columns.has('firstdayId'),
      toInstant: instantsIn(timeZone),
      noteDate: (field, { order }) => {
        if (!this.orders.has(field))
          this.orders.set(field, { dayFirst: [], monthFirst: [], either: [] });
        if (order) this.orders.get(field)?.[order].push(this.row);
      },
    };
  }

  async readAll(onProgress: (share: number) => void): Promise<Draft[]> {
    const drafts: Draft[] = [];
    let count = 0;
    for await (const { rows, shareRead } of this.layout.sheet.batches()) {
      for (const row of rows) {
        if (row.number <= this.layout.headingRow || this.repeatsHeadings(row)) continue;
        if (++count > LIMITS.importRows) throw tooManyRows();
        const draft = this.read(row);
        if (typeof draft === 'string') this.findings.skip(row.number, draft);
        else drafts.push(draft);
      }
      onProgress(shareRead);
    }
    return this.withoutDoubtfulDates(drafts);
  }

  /** As where two exports have been pasted together. */
  private repeatsHeadings({ cells }: SheetRow) {
    const { headings, headingRow } = this.layout;
    return (
      headingRow > 0 &&
      headings.every((heading, column) => (cells[column] ?? '').trim() === heading)
    );
  }

  /** A draft, or the reason that there is none. */
  private read({ number, cells }: SheetRow): Draft | string {
    const misfit = this.misfitOf(cells);
    if (misfit) return misfit;
    this.row = number;
    const draft: Draft = { row: number, values: {} };
    const problems = [];
    for (const field of this.kind.fields) {
      const cell = this.cellFor(field, cells);
      const value = cell ? readCell(cell, field, this.reading) : undefined;
      if (value instanceof Unreadable)
        problems.push(`${field.label} ${quoted(cell)} ${value.why}.`);
      else if (value instanceof Unknown) {
        this.findings.warn(
          `${field.label} ${quoted(cell)} ${value.why}. A new record gets ${this.defaultOf(field)}, with this in its history.`,
          number,
        );
        (draft.leftOut ??= []).push({
          label: field.label,
          value: cell.slice(0, LIMITS.shortText).toWellFormed(),
        });
      } else if (value !== undefined) draft.values[field.name] = value;
    }
    if (problems.length > 0) return problems.join(' ');
    if (this.kind.noun !== 'candidate' && !draft.values.email) return 'It has no email address.';

    const { fullName, email, phone } = draft.values;
    const isFooter = typeof fullName === 'string' && !email && !phone && FOOTER.test(fullName);
    if (isFooter && !this.reading.isOurs) return `${quoted(fullName)} is not a person’s name.`;

    if (this.reading.isOurs) draft.exportedId = this.first('firstdayId', cells);
    if (/^(y|true|1|x|unsub|opted|\d{2,4}\D)/i.test(this.first('unsubscribed', cells).trim()))
      draft.isUnsubscribed = true;
    return draft;
  }

  private defaultOf({ type, choices = [] }: Field) {
    return type === 'staff' ? 'nobody' : sentenceCase(choices[0] ?? 'low');
  }

  /** Signs that a row's values are not in the columns that they belong to. */
  private misfitOf(cells: string[]) {
    const { headingCells, mapping, sheet } = this.layout;
    if (!sheet.separator) return undefined;
    if (cells.slice(headingCells).some(isFilled)) {
      return `It has more values than the file’s ${headingCells} columns. A value with ${quoted(sheet.separator.replace('\t', 'tab'))} in it needs quotation marks.`;
    }
    const { separator } = sheet;
    // In a note, only a line that is a whole row gives it away. Elsewhere no line break is at home.
    const isRow = (line: string, column: number) =>
      line.includes('@') &&
      line.split(separator).length >=
        (PROSE.includes(mapping[column] ?? '') ? Math.max(headingCells, 3) : 2);
    const hasSwallowedRows =
      !this.reading.isOurs &&
      cells.some((cell, column) =>
        cell
          .split(/[\r\n]/)
          .slice(1)
          .some((line) => isRow(line, column)),
      );
    return hasSwallowedRows
      ? 'A quotation mark in it is not closed until a later row, so those rows are part of it.'
      : undefined;
  }

  private first(name: string, cells: string[]) {
    for (const column of this.columns.get(name) ?? [])
      if (isFilled(cells[column])) return cells[column] ?? '';
    return '';
  }

  private cellFor({ name }: Field, cells: string[]) {
    if (name === 'fullName' || name === 'contactName') return this.personIn(name, cells);
    const columns = this.columns.get(name) ?? [];
    if (columns.length > 1 && name === 'phone') return this.phoneIn(columns, cells);
    // Outlook puts a colleague's Exchange path where their first address would be.
    const address =
      name === 'email' &&
      columns.map((column) => cells[column]).find((cell) => cell?.includes('@'));
    if (address) return address;
    if (name !== 'notes' || columns.length < 2) return this.first(name, cells);
    // Any number of columns can go into the note, each under its heading.
    const { headings } = this.layout;
    const filled = columns.filter((column) => isFilled(cells[column]));
    return filled
      .map((column) => [headings[column], cells[column]?.trim()].filter(Boolean).join(': '))
      .join('\n');
  }

  /** Google Contacts says in the column before each number what kind it is. */
  private phoneIn(columns: number[], cells: string[]) {
    const { headings } = this.layout;
    const isOfKind = (column: number, kind: RegExp) =>
      /^phone \d - (label|type)$/i.test(headings[column - 1] ?? '') &&
      kind.test(cells[column - 1] ?? '');
    const usable = columns.filter(
      (column) => isFilled(cells[column]) && !isOfKind(column, /fax|pager/i),
    );
    const best = usable.find((column) => isOfKind(column, /mobile|cell/i)) ?? usable[0];
    return best === undefined ? '' : (cells[best] ?? '');
  }

  private personIn(name: string, cells: string[]) {
    const [whole = '', first, middle, last = ''] = [
      name,
      'firstName',
      'middleName',
      'lastName',
    ].map((part) => this.first(part, cells).trim());
    // "Name" beside "Surname" is a first name.
    const isFirstName = !this.columns.has('firstName') && last && !whole.includes(last);
    return whole && !isFirstName ? whole : [first || whole, middle, last].filter(Boolean).join(' ');
  }

  /** Once a column has shown itself to be month first, 03/04 in it cannot be taken as 3 April. */
  private withoutDoubtfulDates(drafts: Draft[]) {
    const doubts = new Map<number, string>();
    for (const [{ label }, { dayFirst, monthFirst, either }] of this.orders) {
      if (monthFirst.length <= dayFirst.length) continue;
      const reason = `${label} could be read either way, as row ${monthFirst[0] ?? ''} has its month first. Write the dates day first.`;
      for (const row of either) doubts.set(row, reason);
    }
    return drafts.filter(({ row }) => {
      const doubt = doubts.get(row);
      if (doubt) this.findings.skip(row, doubt);
      return !doubt;
    });
  }
}
