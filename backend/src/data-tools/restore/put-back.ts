/** Moves entries' rows from the bin back into their tables. */
import type { EntityManager } from 'typeorm';
import type { Contents } from '../../core/bin/contents.js';
import type { Judged } from '../../core/bin/fates.js';

interface Link {
  table: string;
  column: string;
  key: string;
  value: string;
}

const CALL_TABLES = ['bookings', 'screen_bookings'];

const idsOf = (rows: { id: number }[]) => rows.map(({ id }) => id);

export function groupBy<T>(all: T[], keyOf: (one: T) => string): Map<string, T[]> {
  const groups = new Map<string, T[]>();
  for (const one of all) {
    const group = groups.get(keyOf(one)) ?? [];
    groups.set(keyOf(one), group);
    group.push(one);
  }
  return groups;
}

/** Returns what became of each row. Those that came back are left for their entries to take along. */
export async function putBack(
  tx: EntityManager,
  contents: Contents,
  entryIds: number[],
): Promise<Judged[]> {
  await contents.moveShared(entryIds, 'in');
  const rows = await contents.judge(entryIds);
  const back = rows.filter(({ fate }) => fate === 'back');
  await contents.drop(idsOf(rows.filter(({ fate }) => fate === 'gone')));
  await passOn(tx, rows);
  await unlink(tx, back);
  await cancelOverlapping(tx, back);
  await insert(tx, contents, back);
  await relink(tx, contents, back);
  return rows;
}

/** A row that also belongs to another record in the bin joins that record's entry. */
async function passOn(tx: EntityManager, rows: Judged[]) {
  const waiting = rows.flatMap(({ id, fate }) => (typeof fate === 'object' ? { id, ...fate } : []));
  await tx.query(
    `UPDATE deleted_rows kept SET entry_id = waiting.entry_id
     FROM unnest($1::integer[], $2::integer[]) waiting (id, entry_id) WHERE kept.id = waiting.id`,
    [idsOf(waiting), waiting.map(({ waitsFor }) => waitsFor)],
  );
}

/** Empties references to rows that are not there. One to a row in the bin returns with that row. */
async function unlink(tx: EntityManager, back: Judged[]) {
  const broken = back.flatMap(({ id, table, key, broken }) =>
    broken.map((one) => ({ id, table, key, ...one })),
  );
  if (broken.length === 0) return;
  await tx.query(
    `WITH broken AS (
       SELECT * FROM json_to_recordset($1) AS one (id integer, "table" text, key text, "column" text, "targetId" integer)),
     remembered AS (
       INSERT INTO deleted_links (target_id, table_name, row_key, column_name)
       SELECT "targetId", "table", key, "column" FROM broken WHERE "targetId" IS NOT NULL)
     UPDATE deleted_rows kept SET data = data || emptied.columns
     FROM (SELECT id, jsonb_object_agg("column", NULL::text) AS columns FROM broken GROUP BY id) emptied
     WHERE kept.id = emptied.id`,
    [JSON.stringify(broken)],
  );
}

/** A call that had begun was not cancelled by the deletion, and its host may have taken another since. */
async function cancelOverlapping(tx: EntityManager, back: Judged[]) {
  const calls = back.filter(({ table }) => CALL_TABLES.includes(table));
  if (calls.length === 0) return;
  const booked = CALL_TABLES.map(
    (table) =>
      `SELECT host_id, starts_at, ends_at FROM ${table} WHERE cancelled_at IS NULL AND starts_at IS NOT NULL`,
  );
  await tx.query(
    `UPDATE deleted_rows kept SET data = data || jsonb_build_object('cancelled_at', entry.created_at)
     FROM deleted_records entry
     WHERE kept.id = ANY($1) AND entry.id = kept.entry_id AND data ->> 'cancelled_at' IS NULL
       AND EXISTS (SELECT FROM (${booked.join(' UNION ALL ')}) other
         WHERE (other.host_id = (data ->> 'host_id')::integer) IS NOT FALSE
           AND other.starts_at < (data ->> 'ends_at')::timestamptz AND other.ends_at > (data ->> 'starts_at')::timestamptz)`,
    [idsOf(calls)],
  );
}

/** One statement, as foreign keys are checked at its end, so the tables need no order. */
async function insert(tx: EntityManager, { catalogue }: Contents, back: Judged[]) {
  const tables = [...groupBy(back, ({ table }) => table)];
  const inserts = tables.map(([table], at) => {
    const { columns, select } = catalogue.unpacking(table);
    return `into_${table} AS (INSERT INTO ${table} (${columns}) SELECT ${select} WHERE kept.id = ANY($${at + 1}))`;
  });
  // The interviews that come back uncancelled have been held, whatever has been booked beside them.
  await tx.query(`SET LOCAL firstday.is_restoring = 'on'`);
  await tx.query(
    `WITH ${inserts.join(', ')} SELECT`,
    tables.map(([, rows]) => idsOf(rows)),
  );
  await tx.query(`SET LOCAL firstday.is_restoring = 'off'`);
}

/** Fills the references that the deletion emptied, unless they have been given another value. */
async function relink(tx: EntityManager, { catalogue }: Contents, back: Judged[]) {
  const links = await tx.query<Link[]>(
    `SELECT link.table_name AS table, column_name AS column, link.row_key AS key, target.row_key AS value
     FROM deleted_links link JOIN deleted_rows target ON target.id = target_id WHERE target_id = ANY($1)`,
    [idsOf(back)],
  );
  const byColumn = groupBy(links, ({ table, column }) => `${table}.${column}`);
  for (const { table, column, type } of catalogue.references) {
    const own = byColumn.get(`${table}.${column}`);
    if (!own) continue;
    await tx.query(
      `WITH link AS (SELECT * FROM unnest($1::text[], $2::${type}[]) link (key, value)),
       binned AS (
         UPDATE deleted_rows SET data = data || jsonb_build_object('${column}', link.value) FROM link
         WHERE table_name = '${table}' AND row_key = link.key AND data ->> '${column}' IS NULL)
       UPDATE ${table} row SET "${column}" = link.value FROM link
       WHERE ${catalogue.keyOf(table)} = link.key AND row."${column}" IS NULL`,
      [own.map(({ key }) => key), own.map(({ value }) => value)],
    );
  }
}
