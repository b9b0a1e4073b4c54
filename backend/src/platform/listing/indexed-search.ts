import { isPhone, type SearchedColumn, searchedTextOf } from '../database/search-text.js';
import type { ListSpec } from './list-spec.js';

const inRow = (column: SearchedColumn) => searchedTextOf('row', column);

/** A list's search of the columns in `search_text`. */
export const indexedSearch = (columns: SearchedColumn[]): ListSpec['search'] => ({
  text: columns.filter((column) => !isPhone(column)).map(inRow),
  phones: columns.filter(isPhone).map(inRow),
  isIndexed: true,
});
