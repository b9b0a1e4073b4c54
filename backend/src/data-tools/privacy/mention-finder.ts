import { randomUUID } from 'node:crypto';
import { ERASED } from '../../core/records/personal-data.js';
import { type Details, type Patterns, patternsFor, wordPatternsFor } from './patterns.js';
import type { ScannedRow } from './scan.js';
import type { TextColumn } from './tables.js';

/** One text that mentions the person. A JSON value or an array can hold several. */
export interface Mention {
  row: ScannedRow;
  column: TextColumn;
  text: string;
  /** The first of their addresses or phones in it, and the first of their names. */
  contact?: RegExpExecArray;
  name?: RegExpExecArray;
  /** It is part of a signed agreement or an invoice. */
  isKept: boolean;
}

/** Applies a function to every string in a value, keys included. */
function mapStrings(value: unknown, change: (text: string) => string): unknown {
  if (typeof value === 'string') return change(value);
  if (Array.isArray(value)) return value.map((one) => mapStrings(one, change));
  if (typeof value !== 'object' || value === null) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, one]) => [change(key), mapStrings(one, change)]),
  );
}

const firstIn = (text: string, pattern: RegExp) => text.matchAll(pattern).next().value;

const isKept = (row: ScannedRow, { name, content }: TextColumn) =>
  content === 'kept' ||
  (row.isKept && row.table.record.personalData.kept?.columns.includes(name) === true);

/** Finds one person in scanned rows, and works out what a value becomes without them. */
export class MentionFinder {
  private readonly patterns: Record<'text' | 'words' | 'staff', Patterns>;

  constructor(
    readonly details: Details,
    staffDetails: string[],
  ) {
    const notStaff = (texts: string[]) => texts.filter((text) => !staffDetails.includes(text));
    this.patterns = {
      text: patternsFor(details),
      words: wordPatternsFor(details),
      staff: patternsFor({
        ...details,
        emails: notStaff(details.emails),
        names: notStaff(details.names),
      }),
    };
  }

  find(row: ScannedRow): Mention[] {
    const mentions: Mention[] = [];
    for (const [at, column] of row.table.columns.entries()) {
      const patterns = this.patternsOf(row, column);
      const mayName = !['generated', 'address'].includes(column.content);
      mapStrings(row.values[at], (text) => {
        const contact = firstIn(text, patterns.contact);
        // Their address may spell their name, which is then no separate mention.
        const rest = text.replace(patterns.contact, (found) => ' '.repeat(found.length));
        const name = mayName ? firstIn(rest, patterns.name) : undefined;
        if (contact ?? name)
          mentions.push({ row, column, text, contact, name, isKept: isKept(row, column) });
        return text;
      });
    }
    return mentions;
  }

  /** Returns a column's value without their address and phone, and without their name if asked. */
  blank(row: ScannedRow, column: TextColumn, withName: boolean): unknown {
    const { contact, name } = this.patternsOf(row, column);
    const { content, isNullable } = column;
    // Brackets would spoil a link.
    const mark = content === 'generated' ? 'erased' : ERASED;
    const value = mapStrings(row.values[row.table.columns.indexOf(column)], (text) => {
      const rest = text.replace(contact, mark);
      return withName ? rest.replace(name, mark) : rest;
    });
    if (value !== ERASED || !['address', 'phone'].includes(content)) return value;
    if (isNullable) return null;
    // It may have to be unique. The domain is reserved, so no mail can reach it.
    return content === 'address' ? `erased-${randomUUID().slice(0, 8)}@erased.invalid` : ERASED;
  }

  private patternsOf({ table }: ScannedRow, { name, content }: TextColumn) {
    if (content === 'words') return this.patterns.words;
    return this.patterns[table.record.personalData.staffColumns?.includes(name) ? 'staff' : 'text'];
  }
}
