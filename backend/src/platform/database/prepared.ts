/** For the few statements that nearly every request runs, where building and planning them is most of the cost. */
import type { Type } from '@nestjs/common';
import type { Pool, PoolClient } from 'pg';
import type { EntityManager } from 'typeorm';
import type { PostgresDriver } from 'typeorm/driver/postgres/PostgresDriver.js';
import { UnawaitedWrites } from './unawaited-writes.js';

const names = new Map<string, string>();

export function statementNameOf(text: string): string {
  const name = names.get(text) ?? `firstday_${names.size}`;
  names.set(text, name);
  return name;
}

/** Each takes memory on every connection. */
const MOST_FREQUENT = 100;
const FREQUENT_FROM = 5;
const MOST_COUNTED = 1_000;
const frequent = new Set<string>();
const uses = new Map<string, number>();

/** For a statement that varies without end with what callers send. Only some that recur are prepared. */
export function nameIfFrequent(text: string): string | undefined {
  if (frequent.has(text)) return statementNameOf(text);
  if (uses.size >= MOST_COUNTED) uses.clear();
  const count = (uses.get(text) ?? 0) + 1;
  uses.set(text, count);
  if (count >= FREQUENT_FROM && frequent.size < MOST_FREQUENT) frequent.add(text);
  return undefined;
}

/** The driver's connection for a transaction, or its pool outside one. */
export const connectionOf = async (db: EntityManager): Promise<Pool | PoolClient> =>
  db.queryRunner
    ? ((await db.queryRunner.connect()) as PoolClient)
    : ((db.dataSource.driver as PostgresDriver).master as Pool);

/** Each connection plans `text` once and keeps it, so it must not vary with what a caller sends. */
export async function runPrepared<Row extends object>(
  db: EntityManager,
  text: string,
  values: unknown[] = [],
): Promise<Row[]> {
  const name = statementNameOf(text);
  const connection = await connectionOf(db);
  return (await connection.query<Row>({ name, text, values })).rows;
}

function insertOf<T>({ dataSource }: EntityManager, entity: Type<T>, row: Partial<T>) {
  const { tableName, columns } = dataSource.getMetadata(entity);
  const given = columns.filter(({ propertyName }) => row[propertyName as keyof T] !== undefined);
  return {
    text: `INSERT INTO ${tableName} (${given.map(({ databaseName }) => databaseName).join()})
      VALUES (${given.map((_, at) => `$${at + 1}`).join()})`,
    values: given.map((column): unknown =>
      dataSource.driver.preparePersistentValue(row[column.propertyName as keyof T], column),
    ),
  };
}

/** Inserts the fields that are given, and returns the row's id. With `onConflict`, it is 0 if none was written. */
export async function insertRow<T extends { id: number }>(
  tx: EntityManager,
  entity: Type<T>,
  row: Partial<T>,
  onConflict = '',
) {
  const { text, values } = insertOf(tx, entity, row);
  const sql = `${text} ${onConflict} RETURNING id`;
  return (await runPrepared<{ id: number }>(tx, sql, values))[0]?.id ?? 0;
}

/** For a row whose id is not needed. In a transaction it takes no round trip, but goes with the next statement. */
export async function appendRow<T>(
  tx: EntityManager,
  entity: Type<T>,
  row: Partial<T>,
): Promise<void> {
  const { text, values } = insertOf(tx, entity, row);
  const connection = await connectionOf(tx);
  const reply = connection.query({ name: statementNameOf(text), text, values });
  await (UnawaitedWrites.of(tx)?.add(reply) ?? reply);
}
