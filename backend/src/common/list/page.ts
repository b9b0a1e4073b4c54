import type { ObjectLiteral, SelectQueryBuilder } from 'typeorm';
import type { ListQuery } from './list-query.js';
import { skippingMatch, substringMatch } from './search.js';

export class Page<T> {
  constructor(
    readonly rows: T[],
    readonly total: number,
    readonly offset: number,
  ) {}

  map<U>(convert: (row: T) => U): Page<U> {
    return new Page(this.rows.map(convert), this.total, this.offset);
  }
}

/** Filters, searches, sorts and pages a query whose alias is `row`. */
export function findPage<T extends ObjectLiteral>(
  rows: SelectQueryBuilder<T>,
  query: ListQuery,
): Promise<Page<T>> {
  return search(rows, query, (matching) => pageOf(rows, matching, query));
}

/** The ids of all that a list holds, in its order, whatever its range. */
export async function findAllIds<T extends ObjectLiteral>(
  rows: SelectQueryBuilder<T>,
  query: ListQuery,
): Promise<number[]> {
  const all = await search(rows, query, async (matching) => {
    const found = await sorted(matching, query).select('row.id', 'id').getRawMany<{ id: number }>();
    return new Page(found, found.length, 0);
  });
  return all.rows.map(({ id }) => id);
}

function filtered<T extends ObjectLiteral>(
  unfiltered: SelectQueryBuilder<T>,
  { filters }: ListQuery,
) {
  const rows = unfiltered.clone();
  for (const { name, filter, values } of filters) {
    // One value is compared plainly, which lets an index give the rows already in order.
    const isPlain = !filter.condition && values.length === 1;
    const matches =
      filter.condition?.(`:${name}`) ?? `${filter.sql} = ${isPlain ? `:${name}` : `ANY(:${name})`}`;
    const orBlank = values.includes(null) ? ` OR ${filter.sql} IS NULL` : '';
    rows.andWhere(`(${matches}${orBlank})`, { [name]: isPlain ? values[0] : values });
  }
  return rows;
}

/** Reads the rows that match exactly, and looser ones only if there are none, so that none is buried. */
async function search<T extends ObjectLiteral, Found>(
  unfiltered: SelectQueryBuilder<T>,
  query: ListQuery,
  read: (matching: SelectQueryBuilder<T>) => Promise<Page<Found>>,
): Promise<Page<Found>> {
  const rows = filtered(unfiltered, query);
  if (!query.search) return read(rows);

  if (query.match !== 'skipping') {
    const { sql, parameters } = substringMatch(query.spec.search, query.search);
    const exact = await read(rows.clone().andWhere(sql, parameters));
    if (exact.total > 0 || query.match === 'substring') return exact;
    // Judged before the filters, or each column of the board would loosen the search for itself.
    const anywhere = unfiltered.clone().andWhere(sql, parameters);
    if (query.filters.length > 0 && (await anywhere.getExists())) return exact;
  }

  const [{ folded }] = await rows.dataSource.query<[{ folded: string }]>(
    'SELECT search_fold($1) AS folded',
    [query.search],
  );
  const skipping = skippingMatch(query.spec.search, folded);
  return skipping
    ? read(rows.andWhere(skipping.sql, skipping.parameters))
    : new Page([], 0, query.offset);
}

/** The id is a tie-break, so that no row is repeated or missed between pages. */
const sorted = <T extends ObjectLiteral>(rows: SelectQueryBuilder<T>, { sort }: ListQuery) =>
  rows.clone().orderBy(sort.sql, sort.order).addOrderBy('row.id', sort.order);

async function pageOf<T extends ObjectLiteral>(
  unfiltered: SelectQueryBuilder<T>,
  matching: SelectQueryBuilder<T>,
  query: ListQuery,
) {
  const { offset, limit } = query;
  // The page's ids come first, or every row skipped on the way to it would be worked out in full.
  const ids = sorted(matching, query).select('row.id').offset(offset).limit(limit);
  const found = await sorted(unfiltered, query)
    .andWhere(`row.id = ANY(ARRAY(${ids.getQuery()}))`, ids.getParameters())
    .getMany();
  if (found.length < limit && (found.length > 0 || offset === 0))
    return new Page(found, offset + found.length, offset);
  const counted = await matching
    .select('count(*)::integer', 'total')
    .getRawOne<{ total: number }>();
  return new Page(found, counted?.total ?? 0, offset);
}
