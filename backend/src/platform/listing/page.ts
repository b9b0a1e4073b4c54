import pg from 'pg';
import type { ObjectLiteral, SelectQueryBuilder } from 'typeorm';
import { LIMITS } from '../../shared/limits.js';
import { onceForEachShape, withValues } from '../database/built-sql.js';
import { connectionOf, nameIfFrequent } from '../database/prepared.js';
import { readByIds } from '../database/read-by-ids.js';
import type { ListQuery } from './list-query.js';
import { conditionFor } from './search/condition.js';
import { addPassages } from './search/passages.js';
import type { Match } from './search/search-spec.js';
import { Search } from './search/search.js';

export class Page<T> {
  constructor(
    readonly rows: T[],
    /** Infinity if it is past the query's `countTo`. */
    readonly total: number,
    readonly offset: number,
    /** In a search, the rank of the best match. */
    readonly rank = 0,
  ) {}

  map<U>(convert: (row: T) => U): Page<U> {
    return new Page(this.rows.map(convert), this.total, this.offset, this.rank);
  }
}

/** Filters, searches, sorts and pages a query whose alias is `row`. */
export async function findPage<T extends ObjectLiteral>(
  rows: SelectQueryBuilder<T>,
  query: ListQuery,
): Promise<Page<T>> {
  // The page's ids come first, or every row skipped on the way to it would be worked out in full.
  const { ids, total, rank, by } = await findIds(rows, query);
  const inOrder = await readByIds(rows, ids);
  if (by) {
    const options = { match: by.match, inFull: query.across !== undefined };
    await addPassages(by.search, query.spec.search, inOrder, options);
  }
  return new Page(inOrder, total, query.offset, rank);
}

/** The ids of all that a list holds, in its order, whatever its range. */
export async function findAllIds<T extends ObjectLiteral>(
  rows: SelectQueryBuilder<T>,
  query: ListQuery,
): Promise<number[]> {
  return (await findIds(rows, { ...query, offset: 0, limit: LIMITS.integerMax })).ids;
}

interface Found {
  ids: number[];
  total: number;
  rank?: number;
  by?: ListQuery['across'];
}

function filtered<T extends ObjectLiteral>(
  unfiltered: SelectQueryBuilder<T>,
  { filters }: ListQuery,
) {
  const rows = unfiltered.clone();
  for (const { name, filter, values } of filters) {
    if (values.length === 1 && values[0] === null) {
      rows.andWhere(`(${filter.sql} IS NULL)`);
      continue;
    }
    // One value is compared plainly, which lets an index give the rows already in order.
    const isPlain = !filter.condition && values.length === 1;
    if (isPlain && filter.hasFewValues) {
      rows.andWhere(`(${filter.sql} = ${pg.escapeLiteral(String(values[0]))})`);
      continue;
    }
    const matches =
      filter.condition?.(`:${name}`) ?? `${filter.sql} = ${isPlain ? `:${name}` : `ANY(:${name})`}`;
    const orBlank = values.includes(null) ? ` OR ${filter.sql} IS NULL` : '';
    rows.andWhere(`(${matches}${orBlank})`, { [name]: isPlain ? values[0] : values });
  }
  return rows;
}

/** Finds the rows that match exactly, and looser ones only if there are none, so that none is buried. */
export async function findIds<T extends ObjectLiteral>(
  unfiltered: SelectQueryBuilder<T>,
  query: ListQuery,
): Promise<Found> {
  const rows = filtered(unfiltered, query);
  if (!query.search) return readIds(rows, query, query.limit === 0 ? totalOnly : inIndexOrder);

  const { across, spec, reader } = query;
  const search =
    across?.search ?? (await Search.for(rows.dataSource.manager, query.search, reader));
  const table = rows.expressionMap.findAliasByName('row').metadata.tablePath;
  async function find(within: SelectQueryBuilder<T>, match: Match): Promise<Found> {
    const condition = await conditionFor(search, table, spec.search, match);
    if (!condition) return { ids: [], total: 0 };
    const matching = within.clone().andWhere(condition.sql, condition.parameters);
    return {
      ...(await readIds(matching, query, inOnePass, condition.rank)),
      by: { search, match },
    };
  }
  const found = await find(rows, across?.match ?? 'substring');
  if (found.total > 0 || across) return found;
  // Judged before the filters, or each column of the board would loosen the search for itself.
  const isElsewhere = query.filters.length > 0 && (await find(unfiltered, 'substring')).total > 0;
  return isElsewhere ? found : find(rows, 'skipping');
}

type Plan = (matching: string, order: string, range: ListQuery) => string;

/** At least to the end of the page, so that a list with no total always has another. */
const countsTo = ({ countTo = Infinity, offset, limit }: ListQuery) =>
  Math.max(countTo, offset + limit);

/** Reads no further than the page, and counts only if there may be more. */
const inIndexOrder: Plan = (matching, order, query) => {
  const { offset, limit, countTo } = query;
  const most = countTo === undefined ? '' : `LIMIT ${countsTo(query) + 1}`;
  return `
  SELECT ids, CASE WHEN cardinality(ids) < ${limit} AND (ids <> '{}' OR ${offset} = 0) THEN ${offset} + cardinality(ids)
    ELSE (SELECT count(*) FROM (SELECT FROM (${matching}) matching ${most}) counted) END::integer AS total
  FROM (SELECT ARRAY(SELECT id FROM (${matching}) matching ORDER BY ${order} OFFSET ${offset} LIMIT ${limit}) AS ids OFFSET 0) page`;
};

const totalOnly: Plan = (matching) =>
  `SELECT '{}'::integer[] AS ids, count(*)::integer AS total FROM (${matching}) matching`;

/** For a search, where finding the matches is the cost, and is paid once. */
const inOnePass: Plan = (matching, order, { offset, limit }) => `
  WITH matching AS MATERIALIZED (${matching})
  SELECT ARRAY(SELECT id FROM matching ORDER BY rank, ${order} OFFSET ${offset} LIMIT ${limit}) AS ids,
    count(*)::integer AS total, coalesce(min(rank), 0) AS rank FROM matching`;

const sqlOf = onceForEachShape((query) => query.getQuery());

async function readIds<T extends ObjectLiteral>(
  rows: SelectQueryBuilder<T>,
  query: ListQuery,
  plan: Plan,
  rank = '0',
): Promise<Found> {
  const { sql, order, isCoarse } = query.sort;
  rows.select('row.id', 'id').addSelect(`(${sql} )`, 'place').addSelect(`(${rank} )`, 'rank');
  const [matching, values] = withValues(rows, sqlOf(rows));
  // The id is a tie-break, so that no row is repeated or missed between pages.
  const text = plan(matching, `place ${order}, ${isCoarse ? 'id + 0' : 'id'} ${order}`, query);
  const connection = await connectionOf(rows.dataSource.manager);
  // The best plan depends on the values, so only a statement that has none keeps its plan.
  const name = values.length === 0 ? nameIfFrequent(text) : undefined;
  const found = (await connection.query<Found>({ name, text, values })).rows[0] as Found;
  return plan === inIndexOrder && found.total > countsTo(query)
    ? { ...found, total: Infinity }
    : found;
}
