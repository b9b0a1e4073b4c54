/** Reads tables a batch at a time, so that no statement nears its time limit however large they are. */
import type { EntityManager } from 'typeorm';
import { type Details, prefilterFor, wordQueryFor } from './patterns.js';
import { type Table, textOf } from './tables.js';

export interface ScannedRow {
  table: Table;
  key: string[];
  /** The record on whose page it shows, such as `lead:42`. */
  partOf: string | null;
  /** Whether the definition's `kept` columns are kept in this row. */
  isKept: boolean;
  /** One for each of the table's columns. */
  values: unknown[];
}

interface Options {
  /** Reads only rows written since `markTime` returned this. */
  since?: string;
  onProgress: (share: number) => void;
}

const BATCH = 2_000;

/** Passing over an unchanged row costs little, as none of its text is read. */
const BATCH_OF_CHANGES = 100_000;

const keyOf = ({ key }: Table) => key.map((name) => `row."${name}"`).join(', ');
const keyAsText = ({ key }: Table) =>
  `ARRAY[${key.map((name) => `row."${name}"::text`).join(', ')}]`;

/** SQL that compares a row's key with the parameters from `$first` on. */
export const keyIs = (table: Table, operator: string, first: number) =>
  `(${keyOf(table)}) ${operator} (${table.key.map((_, at) => `$${first + at}`).join(', ')})`;

function selectFrom(table: Table) {
  const { partOf = 'NULL', kept } = table.record.personalData;
  return `SELECT ${keyAsText(table)} AS key, ${partOf} AS "partOf", ${kept?.where ?? 'false'} AS "isKept",
    json_build_array(${table.columns.map(textOf).join(', ')}) AS values FROM ${table.name} row`;
}

/** Returns the oldest transaction that is still running. Any later write has this id or a newer one. */
export async function markTime(db: EntityManager): Promise<string> {
  const sql = 'SELECT pg_snapshot_xmin(pg_current_snapshot())::xid::text AS id';
  return (await db.query<[{ id: string }]>(sql))[0].id;
}

/** Yields the rows that may mention a person. The caller's patterns decide which do. */
export async function* scan(
  db: EntityManager,
  tables: Table[],
  details: Details,
  { since, onProgress }: Options,
): AsyncGenerator<ScannedRow> {
  const total = tables.reduce((sum, { bytes }) => sum + bytes, 1);
  const size = since ? BATCH_OF_CHANGES : BATCH;
  let done = 0;
  for (const table of tables) {
    let after: string[] | undefined;
    let batches = 0;
    do {
      const last = await lastKeyOfBatch(db, table, after, size);
      yield* await readBatch(db, table, details, { since, after, last });
      after = last;
      onProgress((done + table.bytes * Math.min((++batches * size) / table.rows, 1)) / total);
    } while (after);
    done += table.bytes;
  }
}

/** Returns nothing for the final batch. */
async function lastKeyOfBatch(
  db: EntityManager,
  table: Table,
  after: string[] | undefined,
  size: number,
) {
  const [last] = await db.query<{ key: string[] }[]>(
    `SELECT ${keyAsText(table)} AS key FROM (
       SELECT ${keyOf(table)} FROM ${table.name} row WHERE ${after ? keyIs(table, '>', 1) : 'true'}
       ORDER BY ${keyOf(table)} OFFSET ${size - 1} LIMIT 1) row`,
    after,
  );
  return last?.key;
}

async function readBatch(
  db: EntityManager,
  table: Table,
  details: Details,
  { since, after, last }: { since?: string; after?: string[]; last?: string[] },
): Promise<ScannedRow[]> {
  const parameters: string[] = [];
  /** Adds parameters, and returns the number of the first. */
  const add = (...values: string[]) => parameters.push(...values) - values.length + 1;
  const texts = table.columns.filter(({ content }) => content !== 'words').map(textOf);
  const mayMention = [
    `concat_ws(chr(1), ${texts.join(', ')}) COLLATE "C" ~* $${add(prefilterFor(details))}`,
    ...table.columns
      .filter(({ content }) => content === 'words')
      .map(({ name }) => `row."${name}" @@ $${add(wordQueryFor(details))}::tsquery`),
  ];
  const isChanged = since ? `age(row.xmin) <= age($${add(since)}::xid)` : 'true';
  const conditions = [
    after && keyIs(table, '>', add(...after)),
    last && keyIs(table, '<=', add(...last)),
    `CASE WHEN ${isChanged} THEN ${mayMention.join(' OR ')} END`,
  ];
  const rows = await db.query<Omit<ScannedRow, 'table'>[]>(
    `${selectFrom(table)} WHERE ${conditions.filter(Boolean).join(' AND ')} ORDER BY ${keyOf(table)}`,
    parameters,
  );
  return rows.map((row) => ({ ...row, table }));
}

/** Locks a row and reads it afresh. Returns nothing if it has gone. */
export async function lockScanned(
  tx: EntityManager,
  { table, key }: ScannedRow,
): Promise<ScannedRow | undefined> {
  const [row] = await tx.query<Omit<ScannedRow, 'table'>[]>(
    `${selectFrom(table)} WHERE ${keyIs(table, '=', 1)} FOR NO KEY UPDATE OF row`,
    key,
  );
  return row && { ...row, table };
}
