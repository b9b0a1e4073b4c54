/** The search rule, as SQL. The functions named `search_…` are the database's. */
import type { EntityManager } from 'typeorm';
import { escapeRegExp } from '../../shared/text.js';
import type { ListSpec } from './list-spec.js';

type Fields = ListSpec['search'];
export type Match = 'substring' | 'skipping';

/** What was typed, and the same as the database folds text and phone numbers. */
export interface Needle {
  q: string;
  folded: string;
  digits: string;
}

interface Rule {
  /** For one field, folded. */
  matches: (folded: string) => string;
  /** For all of a record's fields in one text. It is quick, and misses no match. */
  prefilter: (text: string) => string;
  isPrefilterEnough: boolean;
  phone?: (sql: string) => string;
  parameters: Record<string, unknown>;
}

/** What separates the fields in `search_text`. */
const SEPARATOR = '\x01';

const anyOf = (conditions: (string | undefined)[]) =>
  `(${conditions.filter(Boolean).join(' OR ')})`;
const looksLikePhone = (text: string) => /^\+?[\d\s().-]+$/.test(text) && /\d.*\d.*\d/.test(text);
const inLike = (text: string) => text.replace(/[\\%_]/g, '\\$&');

export async function needleFor(db: EntityManager, q: string): Promise<Needle> {
  const isPhone = looksLikePhone(q);
  if (/^[ -~]*$/.test(q) && !isPhone) return { q, folded: q.toLowerCase(), digits: '' };
  const [needle] = await db.query<[Omit<Needle, 'q'>]>(
    'SELECT search_fold($1) AS folded, search_phone($2) AS digits',
    [q, isPhone ? q : ''],
  );
  return { q, ...needle };
}

function substringRule({ q, folded, digits }: Needle): Rule {
  return {
    matches: (field) => `${field} LIKE :within`,
    prefilter: (text) => anyOf([`${text} LIKE :within`, digits && `${text} LIKE :digits`]),
    // Digits might be found in the wrong kind of field.
    isPrefilterEnough: !digits && !/^\d+$/.test(folded) && !folded.includes(SEPARATOR),
    phone: digits ? (sql) => `search_phone(${sql}) LIKE :digits` : undefined,
    parameters: { q, within: `%${inLike(folded)}%`, digits: `%${digits}%` },
  };
}

/**
 * The query's characters in order within one field, skipping at most a third of its length: so
 * they all lie in a window that much longer than the query.
 */
function skippingRule({ folded }: Needle): Rule | undefined {
  const characters = Array.from(folded);
  const skips = Math.floor(characters.length / 3);
  if (skips === 0) return undefined;
  const inOrder = characters.map(inLike).join('%');
  // Each skip parts at most one pair of neighbours, so the other pairs are there as they stand.
  const pairs = characters
    .slice(1)
    .map((second, at) => `%${inLike(`${characters[at] ?? ''}${second}`)}%`);
  const pairsIn = (text: string) =>
    pairs.map((_, at) => `(${text} LIKE :pair${at})::integer`).join(' + ');
  return {
    matches: (field) =>
      `(${field} LIKE :anywhere AND search_within(${field}, :fromStart, :window))`,
    // In a CASE, so that no index is tried and the cheaper tests come first.
    prefilter: (text) =>
      `CASE WHEN ${text} NOT LIKE :anywhere THEN false
        WHEN ${pairsIn(text)} >= ${pairs.length - skips} THEN ${text} ~ :nearby END`,
    isPrefilterEnough: false,
    parameters: {
      anywhere: `%${inOrder}%`,
      fromStart: `${inOrder}%`,
      window: characters.length + skips,
      ...Object.fromEntries(pairs.map((pair, at) => [`pair${at}`, pair])),
      nearby: characters.map(escapeRegExp).join(skips > 4 ? '.*' : `.{0,${skips}}`),
    },
  };
}

function inFields(
  rule: Rule,
  alias: string,
  { text, phones = [], isIndexed }: Fields,
  isWhole = true,
) {
  const exactly = anyOf([
    ...text.map((sql) => rule.matches(`search_fold(${sql})`)),
    ...phones.map((sql) => rule.phone?.(sql)),
  ]);
  if (!isIndexed) return exactly;
  const prefilter = rule.prefilter(`${alias}.search_text`);
  return rule.isPrefilterEnough && isWhole ? prefilter : `(${prefilter} AND ${exactly})`;
}

/** Undefined if nothing can match. */
export async function searchCondition(
  db: EntityManager,
  fields: Fields,
  needle: Needle,
  match: Match,
) {
  const rule = match === 'substring' ? substringRule(needle) : skippingRule(needle);
  if (!rule || (fields.isSubstringOnly && match !== 'substring')) return undefined;
  const { related, orElse } = fields;
  // Asked first, as the planner would otherwise allow for many and pass over the index.
  const others = related
    ? await db
        .createQueryBuilder()
        .select('other.id', 'id')
        .from(`(SELECT * FROM ${related.table})`, 'other')
        .where(
          inFields(rule, 'other', { ...related, text: [related.name] }, false),
          rule.parameters,
        )
        .getRawMany<{ id: number }>()
    : [];
  return {
    sql: anyOf([
      fields.text.length > 0 ? inFields(rule, 'row', fields) : undefined,
      related && others.length > 0 ? `${related.id} = ANY(:others)` : undefined,
      match === 'substring' ? orElse : undefined,
    ]),
    parameters: { ...rule.parameters, others: others.map(({ id }) => id) },
  };
}
