import { snakeCase } from '../../platform/database/naming.js';
import type { MergeRule } from './merging.js';

export const SQL_TYPES = {
  text: 'text',
  longText: 'text',
  email: 'text',
  phone: 'text',
  url: 'text',
  abn: 'text',
  choice: 'text',
  list: 'text[]',
  years: 'integer',
  count: 'integer',
  flag: 'boolean',
  salary: 'integer',
  cents: 'integer',
  urgency: 'integer',
  staff: 'integer',
  date: 'date',
  instant: 'timestamptz',
} as const;

export type FieldType = keyof typeof SQL_TYPES;

/** What a spreadsheet's column can be matched to. */
export interface ImportTarget {
  /** As in the API. */
  name: string;
  label: string;
  /** Other programs' headings for it, best first. Its name and label count too, and come before. */
  headings: string[];
}

/** A value that is imported, exported, merged and erased, each in the way that its type implies. */
export interface Field extends ImportTarget {
  type: FieldType;
  column: string;
  choices?: readonly string[];
  /** The choice that each of other programs' words means, made with `wordsFor`. */
  words?: Map<string, string>;
  /** What a column that cannot be null holds until its value is known. */
  whenBlank?: string;
  /** For a `longText` that other programs export with its markup. */
  mayBeHtml?: boolean;
  isSearched?: boolean;
  /** For a `list` whose entries must be shorter than other text. */
  longest?: number;
  /** For a field that came after an export's columns were released, so that none of them moves. */
  isExportedLast?: boolean;
  /** For an `email` that may hold a few addresses. */
  isSeveral?: boolean;
  /** Without one, staff choose between the two values. */
  merge?: MergeRule;
}

/** `headings` are separated by commas. */
export const importTarget = (name: string, label: string, headings = ''): ImportTarget => ({
  name,
  label,
  headings: headings.split(/,\s*/).filter(Boolean),
});

export const field = (
  name: string,
  label: string,
  type: FieldType,
  headings = '',
  more: Partial<Field> = {},
): Field => ({ ...importTarget(name, label, headings), type, column: snakeCase(name), ...more });

/** Takes each choice's other words, separated by commas. */
export const wordsFor = (choices: Record<string, string>): Map<string, string> =>
  new Map(
    Object.entries(choices).flatMap(([choice, words]) =>
      words.split(/,\s*/).map((word) => [word, choice]),
    ),
  );

export const searched = (one: Field): Field => ({ ...one, isSearched: true });
