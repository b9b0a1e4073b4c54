/** The search rule, as SQL. `search_fold` and `search_phone` are functions of the database. */
import type { ListSpec } from './list-spec.js';

interface Condition {
  sql: string;
  parameters: Record<string, unknown>;
}

const anyOf = (conditions: string[]) => `(${conditions.join(' OR ')})`;
const looksLikePhone = (text: string) => /^\+?[\d\s().-]+$/.test(text) && /\d.*\d.*\d/.test(text);

export function substringMatch({ text, phones = [] }: ListSpec['search'], q: string): Condition {
  const inText = text.map((sql) => `strpos(search_fold(${sql}), search_fold(:q)) > 0`);
  const inPhones = phones.map(
    (sql) => `strpos(search_phone(${sql}), nullif(search_phone(:q), '')) > 0`,
  );
  return { sql: anyOf(looksLikePhone(q) ? [...inText, ...inPhones] : inText), parameters: { q } };
}

/**
 * The query's characters in order within one field, skipping at most a third of its length: so
 * they all lie in a window that much longer than the query. The first LIKE is only a quick sieve.
 */
export function skippingMatch({ text }: ListSpec['search'], folded: string): Condition | undefined {
  const characters = Array.from(folded);
  const skips = Math.floor(characters.length / 3);
  if (skips === 0) return undefined;
  const inOrder = characters.map((character) => character.replace(/[\\%_]/, '\\$&')).join('%');
  const conditions = text.map(
    (sql) => `EXISTS (
      SELECT FROM search_fold(${sql}) AS field, generate_series(1, length(field)) AS start
      WHERE field LIKE :anywhere AND substr(field, start, :window) LIKE :fromStart)`,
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
