/** Whether a row's own fields have a needle, as SQL. The functions named `search_…` are the database's. */
import { patternOf, skipsFor } from '../../../shared/search.js';
import type { Needle } from './needles.js';
import type { Fields, Match } from './search-spec.js';
import { fieldSkips, textSkips, waysToSkip } from './skipping.js';
import { anyOf, type Bind, within } from './statement.js';

/** What separates the fields in `search_text`, and in a source's text. */
export const SEPARATOR = '\x01';

export const foldedSql = (sql: string) => `search_fold(${sql})`;

export const maySkip = ({ folded, isQuoted, isExcluded }: Needle, match: Match) =>
  match === 'skipping' && !isQuoted && !isExcluded && skipsFor(folded) > 0;

function usableIndex({ index }: Fields, { folded }: Needle, isSkipping: boolean) {
  const lacks = index?.lacks;
  const isLacking = (word: string) =>
    lacks?.includes(word) || new RegExp(patternOf(word, isSkipping)).test(lacks ?? '');
  const mayLack = lacks && folded.split(' ').some((word) => word.length < 3 || isLacking(word));
  return mayLack ? undefined : index;
}

function asSubstring(fields: Fields, needle: Needle, bind: Bind) {
  const { folded, digits } = needle;
  const has = (sql: string, text: string) => text !== '' && `${sql} LIKE ${bind(within(text))}`;
  const exactly = () =>
    anyOf([
      ...fields.text.map((sql) => has(foldedSql(sql), folded)),
      ...(fields.phones ?? []).map((sql) => has(`search_phone(${sql})`, digits)),
    ]);
  const index = usableIndex(fields, needle, false);
  if (!index) return exactly();
  const inIndex = anyOf(
    index.texts.flatMap((sql) => [has(sql, folded), digits !== folded && has(sql, digits)]),
  );
  // Digits might be found in the wrong kind of field.
  const isEnough = index.isExact && !digits && !/^\d+$/.test(folded) && !folded.includes(SEPARATOR);
  return isEnough ? inIndex : `(${inIndex} AND ${exactly()})`;
}

function withSkips(fields: Fields, needle: Needle, bind: Bind) {
  const { folded } = needle;
  const exactly = anyOf(fields.text.map((sql) => fieldSkips(foldedSql(sql), folded, bind)));
  const index = usableIndex(fields, needle, true);
  if (!index) return exactly;
  const { texts, isExact } = index;
  return anyOf(texts.map((text) => textSkips({ text, exactly, isExact }, folded, bind)));
}

export function inFields(fields: Fields, needle: Needle, match: Match, bind: Bind): string {
  if (!maySkip(needle, match)) return asSubstring(fields, needle, bind);
  // A phone skips nothing, but may stand beside a word that does.
  return anyOf([
    withSkips(fields, needle, bind),
    needle.digits && asSubstring(fields, needle, bind),
  ]);
}

export interface Table {
  table: string;
  /** What its fields call a row. */
  alias: string;
  fields: Fields;
}

/** SQL for a table's rows that have a needle, to follow `FROM`. */
export function rowsWith(
  { table, alias, fields }: Table,
  needle: Needle,
  match: Match,
  bind: Bind,
): string {
  const condition = inFields(fields, needle, match, bind);
  const index = maySkip(needle, match) ? usableIndex(fields, needle, true) : undefined;
  const ways = (index?.texts ?? []).flatMap((text) => waysToSkip(text, needle.folded, bind) ?? []);
  if (ways.length === 0) return `${table} ${alias} WHERE ${condition}`;
  if (needle.digits) ways.push({ where: asSubstring(fields, needle, bind) });
  // Joined by OR, each row that one way gave in error would be tried against all the others.
  const candidates = ways.map(({ where, forEach }) => {
    const rows = `SELECT * FROM ${table} ${alias} WHERE ${where}`;
    return forEach
      ? `SELECT found.* FROM unnest(CAST(${forEach} AS text[])) spelling, LATERAL (${rows} OFFSET 0) found`
      : rows;
  });
  // The offset has the condition planned once. The subquery keeps it to one process, as starting
  // more takes longer than reading these rows.
  return `(${candidates.join(' UNION ALL ')} OFFSET 0) ${alias} WHERE (SELECT ${condition})`;
}
