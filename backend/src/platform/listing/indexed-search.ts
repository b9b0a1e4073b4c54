import { isPhone, type SearchedColumn, searchedTextOf } from '../database/search-text.js';
import { foldedSql } from './search/fields.js';
import type { SearchSpec } from './search/search-spec.js';

const inRow = (column: SearchedColumn) => searchedTextOf('row', column);

const propertyOf = (column: SearchedColumn) =>
  column.replace(/:.*/, '').replace(/_(.)/g, (_, letter: string) => letter.toUpperCase());

interface Options {
  /** The columns that the list does not show. */
  long?: string[];
  /** Further columns, each with an index of its own. */
  apart?: string[];
}

/** A list's search of the columns in `search_text`. */
export function indexedSearch(
  columns: SearchedColumn[],
  { long = [], apart = [] }: Options = {},
): SearchSpec {
  const all = [...columns, ...apart];
  return {
    text: all.filter((column) => !isPhone(column)).map(inRow),
    phones: all.filter(isPhone).map(inRow),
    index: { texts: ['row.search_text', ...apart.map(inRow).map(foldedSql)], isExact: true },
    quoted: all.map((column) => ({ property: propertyOf(column), isLong: long.includes(column) })),
  };
}

/** For a table that is mostly written, and has an index on each folded column in place of a copy. */
export const eachIndexed = (text: string[]): SearchSpec => ({
  text,
  index: { texts: text.map(foldedSql), isExact: true },
});
