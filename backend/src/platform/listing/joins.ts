import type { ObjectLiteral, SelectQueryBuilder } from 'typeorm';

/**
 * Brings in the records that a row belongs to, by alias. The joins are outer ones, which PostgreSQL
 * drops from a query that does not use them. Virtual columns, which each cost a subquery, are left
 * out unless the alias is in `whole`.
 */
export function withParents<T extends ObjectLiteral>(
  rows: SelectQueryBuilder<T>,
  parents: Record<string, string>,
  whole: string[] = [],
): SelectQueryBuilder<T> {
  for (const [alias, relation] of Object.entries(parents)) {
    rows.leftJoin(relation, alias);
    const { columns } = rows.expressionMap.findAliasByName(alias).metadata;
    const stored = columns.filter(
      ({ isSelect, isVirtualProperty }) => isSelect && !isVirtualProperty,
    );
    rows.addSelect(
      whole.includes(alias)
        ? [alias]
        : stored.map(({ propertyName }) => `${alias}.${propertyName}`),
    );
  }
  return rows;
}
