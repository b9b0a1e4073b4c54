import { isPhone, type SearchedColumn, searchedTextOf } from '../database/search-text.js';
import { foldedSql } from './search/fields.js';
import type { SearchSpec } from './search/search-spec.js';

const inRow = (column: SearchedColumn) => searchedTextOf('row', column);

const propertyOf = (column: SearchedColumn) =>
  column.replace(/:.*/, '').replace(/_(.)/g, (_, letter: string) => letter.toUpperCase());

/** A list's search of the columns in `search_text`. `long` are those that the list does not show. */
export const indexedSearch = (columns: SearchedColumn[], long: string[] = []): SearchSpec => ({
  text: columns.filter((column) => !isPhone(column)).map(inRow),
  phones: columns.filter(isPhone).map(inRow),
  index: { texts: ['row.search_text'], isExact: true },
  quoted: columns.map((column) => ({
    property: propertyOf(column),
    isLong: long.includes(column),
  })),
});

/** For a table that is mostly written, and has an index on each folded column in place of a copy. */
export const eachIndexed = (text: string[]): SearchSpec => ({
  text,
  index: { texts: text.map(foldedSql), isExact: true },
});
