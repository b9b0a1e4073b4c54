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
  for (const { name, filter, values } of query.filters) {
    // One value is compared plainly, which lets an index give the rows already in order.
    const isPlain = !filter.condition && values.length === 1;
    const matches =
      filter.condition?.(`:${name}`) ?? `${filter.sql} = ${isPlain ? `:${name}` : `ANY(:${name})`}`;
    const orBlank = values.includes(null) ? ` OR ${filter.sql} IS NULL` : '';
    rows.andWhere(`(${matches}${orBlank})`, { [name]: isPlain ? values[0] : values });
  }
  if (!query.search) return pageOf(rows, query);

  if (query.match !== 'skipping') {
    const { sql, parameters } = substringMatch(query.spec.search, query.search);
    const exact = await pageOf(rows.clone().andWhere(sql, parameters), query);
    if (exact.total > 0 || query.match === 'substring') return exact;
  }

  // Looser matches are offered only now, so that they never bury an exact one.
  const [{ folded }] = await rows.dataSource.query<[{ folded: string }]>(
    'SELECT search_fold($1) AS folded',
    [query.search],
  );
  const skipping = skippingMatch(query.spec.search, folded);
  return skipping
    ? pageOf(rows.andWhere(skipping.sql, skipping.parameters), query)
    : new Page([], 0, query.offset);
}

async function pageOf<T extends ObjectLiteral>(
  rows: SelectQueryBuilder<T>,
  { sort, offset, limit }: ListQuery,
) {
  const counting = rows.clone().select('count(*)::integer', 'total');
  const found = await rows
    .orderBy(sort.sql, sort.order)
    // A tie-break, so that no row is repeated or missed between pages.
    .addOrderBy('row.id', sort.order)
    .offset(offset)
    .limit(limit)
    .getMany();
  const isLastPage = found.length < limit && (found.length > 0 || offset === 0);
  const total = isLastPage
    ? offset + found.length
    : ((await counting.getRawOne<{ total: number }>())?.total ?? 0);
  return new Page(found, total, offset);
}
