/** Gathers what a row says for each field, which may be spread over several columns. */
import type { Field } from '../../core/records/field.js';
import type { ImportKind } from '../../core/records/record-definition.js';
import { endsOfRange } from '../../modules/jobs/salary-range.js';
import { isPlaceholder } from '../../platform/files/cells.js';
import { hasPhrase, plainWords } from '../../shared/text.js';
import { columnsByField, type Layout } from './columns.js';
import { keyOf } from './headings.js';
import { isFilled } from './reading/sheet.js';

const STATE = /^(address\d?|business|home|mailing|job)?(state|region|province|stateregion)$/;

export class RowCells {
  private readonly columns: Map<string, number[]>;
  private readonly headings: string[];
  private readonly stateColumn?: number;

  constructor(kind: ImportKind, layout: Layout) {
    this.columns = columnsByField(kind, layout);
    this.headings = layout.headings;
    this.stateColumn = this.columnsOf('location').find((at) =>
      STATE.test(keyOf(this.headingOf(at))),
    );
  }

  columnsOf(name: string): number[] {
    return this.columns.get(name) ?? [];
  }

  headingOf(column: number): string {
    return (this.headings[column] ?? '') || `Column ${column + 1}`;
  }

  first(name: string, cells: string[]): string {
    for (const column of this.columnsOf(name))
      if (isFilled(cells[column])) return cells[column] ?? '';
    return '';
  }

  cellFor({ name }: Field, cells: string[]): string {
    if (name === 'fullName' || name === 'contactName') return this.personIn(name, cells);
    if (name === 'experience') return this.experienceIn(cells);
    if (name === 'salaryMin' || name === 'salaryMax')
      return this.first(name, cells) || endsOfRange(this.first('salaryRange', cells))[name];
    const columns = this.columnsOf(name);
    if (columns.length < 2) return this.first(name, cells);

    const filled = columns.filter((column) => isFilled(cells[column]));
    const texts = filled.map((column) => cells[column]?.trim() ?? '');
    if (name === 'phone') return this.phoneIn(filled, cells);
    if (name === 'location') return this.locationIn(cells);
    // Outlook puts a colleague's Exchange path where their first address would be.
    if (name === 'email') return texts.find((text) => text.includes('@')) ?? texts[0] ?? '';
    if (name !== 'notes') return this.first(name, cells);
    // Any number of columns can go into the note, each under its heading.
    return filled
      .map((column, at) => [this.headings[column], texts[at]].filter(Boolean).join(': '))
      .join('\n');
  }

  /** The further addresses or numbers in a row, which a record has no field for. */
  sparesOf({ name }: Field, taken: string, cells: string[]): { label: string; value: string }[] {
    if ((name !== 'phone' && name !== 'email') || this.columnsOf(name).length < 2) return [];
    return this.columnsOf(name)
      .map((column) => ({ label: this.headingOf(column), value: cells[column]?.trim() ?? '' }))
      .filter(({ value }) => value && value !== taken.trim() && !isPlaceholder(value));
  }

  /** Google Contacts says in the column before each number what kind it is. */
  private phoneIn(filled: number[], cells: string[]) {
    const isOfKind = (column: number, kind: RegExp) =>
      /^phone \d+ - (label|type)$/i.test(this.headings[column - 1] ?? '') &&
      kind.test(cells[column - 1] ?? '');
    const usable = filled.filter(
      (column) => !isOfKind(column, /fax|pager/i) && !isPlaceholder(cells[column]?.trim() ?? ''),
    );
    const best = usable.find((column) => isOfKind(column, /mobile|cell/i)) ?? usable[0];
    return best === undefined ? '' : (cells[best] ?? '');
  }

  /** With its state, as there is a Richmond in most of them. */
  private locationIn(cells: string[]) {
    const place = this.first('location', cells).trim();
    const state = cells[this.stateColumn ?? -1]?.trim() ?? '';
    const isNew =
      state && !isPlaceholder(state) && !hasPhrase(plainWords(place), plainWords(state));
    return isNew ? `${place}, ${state}` : place;
  }

  private experienceIn(cells: string[]) {
    const [work, employer] = [
      this.first('experience', cells),
      this.first('employer', cells).trim(),
    ];
    if (!employer || isPlaceholder(employer) || work.includes(employer)) return work;
    const isTitle = isFilled(work) && work.length <= 80 && !/\n|\.\s*$/.test(work);
    return isTitle ? `${work.trim()} at ${employer}` : `${work.trim()}\nWorks at ${employer}`;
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
}
