/** For the few statements that nearly every request runs, where building and planning them is most of the cost. */
import type { Type } from '@nestjs/common';
import type { Pool, PoolClient } from 'pg';
import type { EntityManager } from 'typeorm';
import type { PostgresDriver } from 'typeorm/driver/postgres/PostgresDriver.js';

const names = new Map<string, string>();

export function statementNameOf(text: string): string {
  const name = names.get(text) ?? `firstday_${names.size}`;
  names.set(text, name);
  return name;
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

/** Inserts the fields that are given, and returns the row's id. With `onConflict`, it is 0 if none was written. */
export async function insertRow<T extends { id: number }>(
  tx: EntityManager,
  entity: Type<T>,
  row: Partial<T>,
  onConflict = '',
) {
  const { driver } = tx.dataSource;
  const { tableName, columns } = tx.dataSource.getMetadata(entity);
  const given = columns.filter(({ propertyName }) => row[propertyName as keyof T] !== undefined);
  const [inserted] = await runPrepared<{ id: number }>(
    tx,
    `INSERT INTO ${tableName} (${given.map(({ databaseName }) => databaseName).join()})
     VALUES (${given.map((_, at) => `$${at + 1}`).join()}) ${onConflict} RETURNING id`,
    given.map((column): unknown =>
      driver.preparePersistentValue(row[column.propertyName as keyof T], column),
    ),
  );
  return inserted?.id ?? 0;
}
