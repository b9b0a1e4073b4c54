/** Turns a file's rows into what each says about one record. It needs no database. */
import type { Field } from '../../core/records/field.js';
import type { ImportKind } from '../../core/records/record-definition.js';
import { LIMITS } from '../../shared/limits.js';
import { sentenceCase } from '../../shared/text.js';
import { CellReader } from './cell-reader.js';
import type { Layout } from './columns.js';
import { DateOrders, type OrderHints } from './date-orders.js';
import { instantsIn } from './dates.js';
import { type Findings, quoted } from './findings.js';
import type { DateColumnDto } from './import.dto.js';
import { LeftOutColumns } from './left-out-columns.js';
import { misfitOf, tooManyValues } from './misfits.js';
import { hasOptedOut, isOptedOutStatus } from './opt-outs.js';
import { type SheetRow, tooManyRows } from './reading/sheet.js';
import { RowCells } from './row-cells.js';
import { Dated, Unknown, Unreadable, type Value } from './values.js';

export type Values = Partial<Record<string, Value>>;

export interface Draft {
  row: number;
  values: Values;
  /** In one of our own exports, rows with different ids are different records. */
  exportedId?: string;
  /** What tells a role from another of the same title: its id in the other program, and its date as written. */
  origin?: { reference: string; date: string };
  isUnsubscribed?: boolean;
  /** Values that fit no field here, kept in the record's history. */
  leftOut?: { label: string; value: string }[];
  /** Notes for its history, besides the one that the record shows. */
  furtherNotes?: string[];
  /** Set once it is written as a new record. */
  createdId?: number;
}

const FOOTER = /^((grand |sub-?)?totals?|sum|count|average)\b|^\P{L}*$/iu;
/** What is left of accents when text is read in another encoding than it was saved in. */
const GARBLED = /\uFFFD|Ã[\u00A1-\u00BF]|â€/;

interface Setting {
  staff: Map<string, number>;
  timeZone: string;
  dateOrder?: OrderHints;
}

interface Fault {
  field: Field;
  cell: string;
  problem: Unreadable | Unknown;
}

const sentenceOf = ({ field, cell, problem }: Fault) =>
  `${field.label} ${quoted(cell)} ${problem.why}.`;

export class DraftReader {
  /** Known once all is read. */
  dateColumns: DateColumnDto[] = [];
  readonly leftOut: LeftOutColumns;

  private readonly cells: RowCells;
  private readonly reader: CellReader;
  private readonly isOurs: boolean;
  private readonly orders: DateOrders;
  /** Dates that are taken as day first until their column's order is known. */
  private readonly unsettled: { values: Values; name: string; dated: Dated }[] = [];

  constructor(
    private readonly kind: ImportKind,
    private readonly layout: Layout,
    private readonly findings: Findings,
    { staff, timeZone, dateOrder = {} }: Setting,
  ) {
    this.cells = new RowCells(kind, layout);
    this.leftOut = new LeftOutColumns(kind, layout);
    this.orders = new DateOrders(layout.headings, dateOrder);
    this.isOurs = layout.mapping.includes('firstdayId');
    this.reader = new CellReader({ staff, isOurs: this.isOurs, toInstant: instantsIn(timeZone) });
  }

  async readAll(onProgress: (share: number) => void): Promise<Draft[]> {
    const drafts: Draft[] = [];
    let count = 0;
    for await (const { rows, shareRead } of this.layout.sheet.batches()) {
      for (const row of rows) {
        if (row.number <= this.layout.headingRow || this.repeatsHeadings(row)) continue;
        if (++count > LIMITS.importRows) throw tooManyRows();
        this.leftOut.see(row.cells);
        const draft = this.read(row);
        if (typeof draft === 'string') this.findings.skip(row.number, draft);
        else drafts.push(draft);
      }
      onProgress(shareRead);
    }
    this.settleDates();
    return drafts;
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
    const { isOurs } = this;
    const misfit = misfitOf(this.layout, cells, isOurs);
    if (misfit) return misfit;
    const draft: Draft = { row: number, values: {} };
    const faults = this.readFields(draft, cells);
    const reason = this.reasonToSkip(draft.values, faults, cells);
    if (reason) return reason;

    for (const fault of faults) this.leaveOut(draft, fault);
    if (!isOurs && cells.some((cell) => GARBLED.test(cell)))
      this.findings.warn('Some letters look garbled. Save the file as CSV UTF-8 or XLSX.', number);
    if (isOurs) draft.exportedId = this.cells.first('firstdayId', cells);
    if (this.kind.noun === 'role') {
      const [reference = '', date = ''] = ['reference', 'createdAt'].map((name) =>
        this.cells.first(name, cells).trim(),
      );
      draft.origin = { reference, date };
    }
    if (this.isUnsubscribed(number, cells)) draft.isUnsubscribed = true;
    return draft;
  }

  private readFields(draft: Draft, cells: string[]) {
    const faults: Fault[] = [];
    for (const field of this.kind.fields) {
      const cell = this.cells.cellFor(field, cells);
      if (!cell) continue;
      const value = this.reader.read(cell, field);
      if (value instanceof Unreadable || value instanceof Unknown)
        faults.push({ field, cell, problem: value });
      else if (value instanceof Dated) this.takeDate(draft, field, value);
      else if (value !== undefined) draft.values[field.name] = value;
      for (const spare of this.cells.sparesOf(field, cell, cells)) keep(draft, spare);
    }
    return faults;
  }

  private takeDate({ row, values }: Draft, field: Field, dated: Dated) {
    const { name } = field;
    values[name] = dated.value;
    this.orders.note(field, this.cells.headingOf(this.cells.columnsOf(name)[0] ?? 0), row, dated);
    if (dated.ifMonthFirst) this.unsettled.push({ values, name, dated });
  }

  /** Only what a record is known by can cost it its row. */
  private reasonToSkip(values: Values, faults: Fault[], cells: string[]) {
    const { noun, nameField } = this.kind;
    const { fullName, email, phone } = values;
    const needed = {
      lead: ['email'],
      client: ['email', 'contactName'],
      candidate: email || phone ? [] : ['email', 'phone'],
      role: (email ?? values.companyName) ? [] : ['companyName', 'email'],
    }[noun].concat(nameField);
    const fatal = faults.filter(({ field }) => needed.includes(field.name));
    if (fatal.length > 0) return fatal.map(sentenceOf).join(' ');

    // One cell too many, but blank, is harmless unless the values also sit oddly.
    const isOdd = faults.length > 0 || (typeof phone === 'string' && !/\d/.test(phone));
    if (isOdd && this.isOneOfFewLongRows(cells)) return tooManyValues(this.layout);
    if ((noun === 'lead' || noun === 'client') && !email) return 'It has no email address.';
    const isFooter = typeof fullName === 'string' && !email && !phone && FOOTER.test(fullName);
    return isFooter && !this.isOurs ? `${quoted(fullName)} is not a person’s name.` : undefined;
  }

  private isOneOfFewLongRows({ length }: string[]) {
    const { headingCells = Infinity, sample } = this.layout;
    return length > headingCells && sample.some(({ cells }) => cells.length <= headingCells);
  }

  private leaveOut(draft: Draft, fault: Fault) {
    const { field, cell, problem } = fault;
    const byType = field.type === 'staff' ? 'nobody' : sentenceCase(field.choices?.[0] ?? 'low');
    const outcome =
      problem instanceof Unknown
        ? `A new record gets ${byType}, with this in its history.`
        : 'The row is imported without it.';
    this.findings.warn(`${sentenceOf(fault)} ${outcome}`, draft.row);
    keep(draft, { label: field.label, value: cell });
  }

  /** Any one column is enough, as HubSpot has one for each kind of mail. */
  private isUnsubscribed(row: number, cells: string[]) {
    if (isOptedOutStatus(this.cells.first('status', cells))) return true;
    return this.cells.columnsOf('unsubscribed').some((column) => {
      const cell = cells[column] ?? '';
      const answer = hasOptedOut(cell);
      if (answer === undefined) {
        const heading = quoted(this.cells.headingOf(column));
        this.findings.warn(
          `${quoted(cell)} under ${heading} is not yes or no, so it unsubscribes nobody.`,
          row,
        );
      }
      return answer;
    });
  }

  private settleDates() {
    this.dateColumns = this.orders.settle(this.findings);
    const monthFirst = monthFirstFieldsOf(this.dateColumns);
    for (const { values, name, dated } of this.unsettled.splice(0))
      if (monthFirst.includes(name)) values[name] = dated.ifMonthFirst;
  }
}

export const monthFirstFieldsOf = (columns: DateColumnDto[]): string[] =>
  columns.filter(({ order }) => order === 'monthFirst').map(({ field }) => field);

/** Sets a value aside for a new record's history. */
export function keep(draft: Draft, { label, value }: { label: string; value: string }): void {
  const [short, long] = [label.slice(0, LIMITS.shortText), value.slice(0, LIMITS.longText)];
  if ((draft.leftOut ??= []).length < 50)
    draft.leftOut.push({ label: short.toWellFormed(), value: long.toWellFormed() });
}
