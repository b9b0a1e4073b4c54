import type { SearchedColumn } from '../database/search-text.js';
import type { ListSpec } from './list-spec.js';

/** A list's search of the columns in `search_text`. It reads each as the trigger does. */
export function indexedSearch(columns: SearchedColumn[]): ListSpec['search'] {
  const [text, phones]: [string[], string[]] = [[], []];
  for (const [name = '', form] of columns.map((column) => column.split(':'))) {
    const sql = `row.${name}`;
    if (form === 'phone') phones.push(sql);
    else if (form === 'list') text.push(`array_to_string(${sql}, ', ')`);
    else if (form === 'number')
      text.push(`'#' || lpad(${sql}::text, greatest(length(${sql}::text), 4), '0')`);
    else text.push(sql);
  }
  return { text, phones, isIndexed: true };
}
