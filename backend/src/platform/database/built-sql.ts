import type { ObjectLiteral, SelectQueryBuilder } from 'typeorm';

/** A search's shape varies with its words, so there is no end to them. */
const MOST_KEPT = 300;

/** All that a list's query is built from. Values are parameters, and are not part of it. */
function shapeOf({ expressionMap: map }: SelectQueryBuilder<ObjectLiteral>) {
  return JSON.stringify([
    map.mainAlias?.tablePath,
    map.selects,
    map.joinAttributes.map((join) => [
      join.direction,
      join.alias.name,
      join.tablePath,
      join.relationPropertyPath,
      join.condition,
    ]),
    map.wheres,
  ]);
}

/**
 * Works something out from a query once for each shape, as TypeORM takes longer to write SQL than
 * PostgreSQL takes to run it. The query may select, join and filter, and nothing else.
 */
export function onceForEachShape<Built>(
  build: (query: SelectQueryBuilder<ObjectLiteral>) => Built,
): (query: SelectQueryBuilder<ObjectLiteral>) => Built {
  const bySource = new WeakMap<object, Map<string, Built>>();
  return (query) => {
    const kept = bySource.get(query.dataSource) ?? new Map<string, Built>();
    bySource.set(query.dataSource, kept);
    const shape = shapeOf(query);
    const built = kept.get(shape) ?? build(query);
    if (kept.size >= MOST_KEPT) kept.clear();
    kept.set(shape, built);
    return built;
  };
}

/** SQL that has a query's named parameters in it, as the driver takes it. */
export const withValues = (
  query: SelectQueryBuilder<ObjectLiteral>,
  sql: string,
  more?: ObjectLiteral,
): [text: string, values: unknown[]] =>
  query.dataSource.driver.escapeQueryWithParameters(sql, { ...query.getParameters(), ...more });
