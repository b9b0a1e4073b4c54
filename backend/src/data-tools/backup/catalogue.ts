/** What PostgreSQL itself says of our tables, so that a backup suits any release's schema. */
import pg from 'pg';
import { MIGRATIONS } from '../../platform/database/migrations/index.js';
import { OWN_TABLES } from '../../platform/database/own-objects.js';

export const quoted = pg.escapeIdentifier;

export const copyTarget = ({ name, columns }: { name: string; columns: string[] }) =>
  `${quoted(name)} (${columns.map(quoted).join(', ')})`;

export const IN_OUR_SCHEMA = 'current_schema()::regnamespace';

export const NO_TIME_LIMITS =
  'SET LOCAL statement_timeout = 0; SET LOCAL idle_in_transaction_session_timeout = 0;';

/** Text that reads back the same whatever either server's settings. */
export const PLAIN_FORMATS = `SET LOCAL DateStyle = 'ISO, YMD'; SET LOCAL TimeZone = 'UTC';
  SET LOCAL bytea_output = 'hex'; ${NO_TIME_LIMITS}`;

export interface Table {
  name: string;
  columns: string[];
  /** The sequence behind its ids. */
  sequence: string | null;
}

export async function tablesOf(client: pg.ClientBase): Promise<Table[]> {
  const { rows } = await client.query<Table>(
    `
    SELECT relname AS name, array_agg(attname::text ORDER BY attnum) AS columns,
           max(pg_get_serial_sequence(attrelid::regclass::text, attname)) AS sequence
    FROM pg_class JOIN pg_attribute ON attrelid = pg_class.oid
    WHERE relnamespace = ${IN_OUR_SCHEMA} AND relname = ANY($1)
      AND attnum > 0 AND NOT attisdropped AND attgenerated = ''
    GROUP BY relname ORDER BY relname`,
    [OWN_TABLES],
  );
  return rows;
}

export interface TableShape {
  key: string[];
  binaryColumns: string[];
}

export async function shapeOf(client: pg.ClientBase, table: string): Promise<TableShape> {
  const { rows } = await client.query<{ name: string; isBinary: boolean; isKey: boolean }>(
    `
    SELECT attname AS name, atttypid = 'bytea'::regtype AS "isBinary", attnum = ANY(conkey) AS "isKey"
    FROM pg_attribute LEFT JOIN pg_constraint ON conrelid = attrelid AND contype = 'p'
    WHERE attrelid = $1::regclass AND attnum > 0 AND NOT attisdropped
    ORDER BY array_position(conkey, attnum)`,
    [quoted(table)],
  );
  return {
    key: rows.filter(({ isKey }) => isKey).map(({ name }) => name),
    binaryColumns: rows.filter(({ isBinary }) => isBinary).map(({ name }) => name),
  };
}

/** None for a database that is not Firstday's. */
export async function migrationsIn(client: pg.ClientBase, tables: Table[]): Promise<string[]> {
  const log = tables.find(({ name }) => name === 'migrations');
  if (!log?.columns.includes('name')) return [];
  const { rows } = await client.query<{ name: string }>('SELECT name FROM migrations');
  const names = rows.map(({ name }) => name);
  return names.includes(MIGRATIONS[0]?.name ?? '') ? names : [];
}
