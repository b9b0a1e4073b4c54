/** The search rule, as SQL. `search_fold` and `search_phone` are functions of the database. */
import type { ListSpec } from './list-spec.js';

type Fields = ListSpec['search'];

interface Condition {
  sql: string;
  parameters: Record<string, unknown>;
}

/** A test of each field. Staff are tested once by name, and not again for every row of theirs. */
const inAnyField = ({ text, staff }: Fields, matches: (folded: string) => string) => [
  ...text.map((sql) => matches(`search_fold(${sql})`)),
  ...(staff
    ? [
        `${staff.id} = ANY(ARRAY(SELECT id FROM staff WHERE ${matches(`search_fold(${staff.name})`)}))`,
      ]
    : []),
];

const anyOf = (conditions: string[]) => `(${conditions.join(' OR ')})`;
const looksLikePhone = (text: string) => /^\+?[\d\s().-]+$/.test(text) && /\d.*\d.*\d/.test(text);

export function substringMatch(fields: Fields, q: string): Condition {
  const inText = inAnyField(fields, (folded) => `strpos(${folded}, search_fold(:q)) > 0`);
  if (fields.orElse) inText.push(fields.orElse);
  const inPhone = `strpos(search_phone(${fields.phone ?? 'NULL'}), nullif(search_phone(:q), '')) > 0`;
  return { sql: anyOf(looksLikePhone(q) ? [...inText, inPhone] : inText), parameters: { q } };
}

/**
 * The query's characters in order within one field, skipping at most a third of its length: so
 * they all lie in a window that much longer than the query. The first LIKE is only a quick sieve.
 */
export function skippingMatch(fields: Fields, foldedQuery: string): Condition | undefined {
  const characters = Array.from(foldedQuery);
  const skips = Math.floor(characters.length / 3);
  if (skips === 0) return undefined;
  const inOrder = characters.map((character) => character.replace(/[\\%_]/, '\\$&')).join('%');
  const conditions = inAnyField(
    fields,
    (folded) => `(${folded} LIKE :anywhere AND EXISTS (
      SELECT FROM generate_series(1, length(${folded})) AS start
      WHERE substr(${folded}, start, :window) LIKE :fromStart))`,
  );
  return {
    sql: anyOf(conditions),
    parameters: {
      anywhere: `%${inOrder}%`,
      fromStart: `${inOrder}%`,
      window: characters.length + skips,
    },
  };
}
