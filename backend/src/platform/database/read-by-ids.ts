/** Reads entities as `getMany` would, in a fraction of its time. */
import type { EntityMetadata, ObjectLiteral, SelectQueryBuilder } from 'typeorm';
import { onceForEachShape, withValues } from './built-sql.js';
import { connectionOf, statementNameOf } from './prepared.js';

type Query = SelectQueryBuilder<ObjectLiteral>;

/** Makes an entity from its columns in a row. Null for a parent that the row does not have. */
type Hydrate = (values: unknown[]) => ObjectLiteral | null;

function selectedFrom(query: Query, alias: string, { columns }: EntityMetadata) {
  const selected = new Set(query.expressionMap.selects.map(({ selection }) => selection));
  return columns.filter(
    ({ isVirtual, isSelect, propertyName }) =>
      !isVirtual && (selected.has(`${alias}.${propertyName}`) || (isSelect && selected.has(alias))),
  );
}

/** Adds an alias's columns to `selects`, and then those of the parents that are joined to it. */
function hydratorFor(query: Query, alias: string, selects: string[]): Hydrate | undefined {
  const { metadata } = query.expressionMap.findAliasByName(alias);
  const { driver } = query.dataSource;
  const columns = selectedFrom(query, alias, metadata).map((column) => {
    const sql = column.query?.(`"${alias}"`) ?? `"${alias}"."${column.databaseName}"`;
    return { column, at: selects.push(`(${sql})`) - 1 };
  });
  const key = columns.find(({ column }) => column.isPrimary);
  if (!key) return undefined;
  const parents = query.expressionMap.joinAttributes.flatMap(
    ({ parentAlias, relation, alias: to }) => {
      const hydrate = parentAlias === alias && relation && hydratorFor(query, to.name, selects);
      return hydrate ? [{ name: relation.propertyName, hydrate }] : [];
    },
  );
  // Copied for each row, since V8 stores an object more slowly if its fields are added one by one.
  const blank = Object.fromEntries(
    [...columns.map(({ column }) => column.propertyName), ...parents.map(({ name }) => name)].map(
      (name) => [name, null],
    ),
  );
  const { prototype } = metadata.target as { prototype: object };
  return (values) => {
    if (values[key.at] === null) return null;
    const entity: ObjectLiteral = { ...blank };
    for (const { column, at } of columns)
      entity[column.propertyName] = driver.prepareHydratedValue(values[at], column) as unknown;
    for (const { name, hydrate } of parents) entity[name] = hydrate(values);
    return Object.setPrototypeOf(entity, prototype) as ObjectLiteral;
  };
}

const readerFor = onceForEachShape((query) => {
  const selects: string[] = [];
  const hydrate = hydratorFor(query, query.alias, selects) as Hydrate;
  const sql = query
    .clone()
    .select(selects)
    .andWhere(`${query.alias}.id = ANY(:pageIds)`)
    .getQuery();
  return { sql, hydrate };
});

/** The query's rows that have these ids, in their order. It may join parents, but not collections. */
export async function readByIds<T extends ObjectLiteral>(
  query: SelectQueryBuilder<T>,
  ids: number[],
): Promise<T[]> {
  if (ids.length === 0) return [];
  const { sql, hydrate } = readerFor(query);
  const [text, values] = withValues(query, sql, { pageIds: ids });
  const connection = await connectionOf(query.dataSource.manager);
  // Prepared, because planning a record's subqueries takes longer than running them for one page.
  const name = statementNameOf(text);
  const { rows } = await connection.query({ name, text, values, rowMode: 'array' });
  const byId = new Map(rows.map(hydrate).map((row) => [row?.id as number, row as T]));
  return ids.flatMap<T>((id) => byId.get(id) ?? []);
}
