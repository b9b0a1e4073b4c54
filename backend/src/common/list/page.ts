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
export async function findPage<T extends ObjectLiteral>(
  rows: SelectQueryBuilder<T>,
  query: ListQuery,
): Promise<Page<T>> {
  const unfiltered = rows.clone();
  for (const { name, filter, values } of query.filters) {
    // One value is compared plainly, which lets an index give the rows already in order.
    const isPlain = !filter.condition && values.length === 1;
    const matches =
      filter.condition?.(`:${name}`) ?? `${filter.sql} = ${isPlain ? `:${name}` : `ANY(:${name})`}`;
    const orBlank = values.includes(null) ? ` OR ${filter.sql} IS NULL` : '';
    rows.andWhere(`(${matches}${orBlank})`, { [name]: isPlain ? values[0] : values });
  }
  if (!query.search) return pageOf(unfiltered, rows, query);

  if (query.match !== 'skipping') {
    const { sql, parameters } = substringMatch(query.spec.search, query.search);
    const exact = await pageOf(unfiltered, rows.clone().andWhere(sql, parameters), query);
    if (exact.total > 0 || query.match === 'substring') return exact;
    // Judged before the filters, or each column of the board would loosen the search for itself.
    if (
      query.filters.length > 0 &&
      (await unfiltered.clone().andWhere(sql, parameters).getExists())
    )
      return exact;
  }

  // Looser matches are offered only now, so that they never bury an exact one.
  const [{ folded }] = await rows.dataSource.query<[{ folded: string }]>(
    'SELECT search_fold($1) AS folded',
    [query.search],
  );
  const skipping = skippingMatch(query.spec.search, folded);
  return skipping
    ? pageOf(unfiltered, rows.andWhere(skipping.sql, skipping.parameters), query)
    : new Page([], 0, query.offset);
}

async function pageOf<T extends ObjectLiteral>(
  unfiltered: SelectQueryBuilder<T>,
  matching: SelectQueryBuilder<T>,
  { sort, offset, limit }: ListQuery,
) {
  // The id is a tie-break, so that no row is repeated or missed between pages.
  const sorted = (rows: SelectQueryBuilder<T>) =>
    rows.clone().orderBy(sort.sql, sort.order).addOrderBy('row.id', sort.order);
  // The page's ids come first, or every row skipped on the way to it would be worked out in full.
  const ids = sorted(matching).select('row.id').offset(offset).limit(limit);
  const found = await sorted(unfiltered)
    .andWhere(`row.id = ANY(ARRAY(${ids.getQuery()}))`, ids.getParameters())
    .getMany();
  if (found.length < limit && (found.length > 0 || offset === 0))
    return new Page(found, offset + found.length, offset);
  const counted = await matching
    .select('count(*)::integer', 'total')
    .getRawOne<{ total: number }>();
  return new Page(found, counted?.total ?? 0, offset);
}
