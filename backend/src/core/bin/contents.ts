import type { EntityManager } from 'typeorm';
import type { Catalogue } from './catalogue.js';
import { type Elsewhere, judge, type Judged, type KeptRow, nameOf, type Place } from './fates.js';
import { isRootOf, KIND_TABLES } from './kinds.js';

/** Rows that several records can share, each with the column by which a record reaches it. */
const SHARED = [
  { table: 'messages', from: 'message_links', column: 'message_id' },
  { table: 'conversations', from: 'messages', column: 'conversation_id' },
];

const IS_APPLICATION = `table_name = 'applications' AND data -> 'is_current' = 'true'`;

/** The rows in the bin, within a transaction that holds its lock. */
export class Contents {
  constructor(
    private readonly tx: EntityManager,
    readonly catalogue: Catalogue,
  ) {}

  /** The entries with a row that refers to one of these. */
  async entriesReferringTo(parent: string, ids: number[]): Promise<number[]> {
    if (ids.length === 0) return [];
    const conditions = this.catalogue
      .referencesTo(parent)
      .map(({ table, column }) => `table_name = '${table}' AND data ->> '${column}' = ANY($1)`);
    const rows = await this.tx.query<{ id: number }[]>(
      `SELECT DISTINCT entry_id AS id FROM deleted_rows WHERE ${conditions.join(' OR ')}`,
      [ids],
    );
    return rows.map(({ id }) => id);
  }

  /** The rows of some entries, and what restoring just those entries would do with each. */
  async judge(entryIds: number[]): Promise<Judged[]> {
    const { catalogue } = this;
    const all = await this.tx.query<KeptRow[]>(
      `SELECT id, entry_id AS "entryId", table_name AS table, row_key AS key,
         (SELECT coalesce(jsonb_object_agg(key, value #>> '{}'), '{}') FROM jsonb_each(data)
          WHERE key = ANY($2) AND value <> 'null') AS refs
       FROM deleted_rows WHERE entry_id = ANY($1) ORDER BY id`,
      [entryIds, [...new Set(catalogue.references.map(({ column }) => column))]],
    );
    const rows = all.filter(({ table }) => catalogue.has(table));
    return judge(rows, (table) => catalogue.referencesFrom(table), await this.parentsOf(rows));
  }

  /** Deletes kept rows for good. Their entries remember the losses that staff will ask about. */
  async drop(rowIds: number[]): Promise<void> {
    if (rowIds.length === 0) return;
    await this.tx.query(
      `WITH gone AS (DELETE FROM deleted_rows WHERE id = ANY($1) RETURNING entry_id, table_name, data)
       UPDATE deleted_records SET lost_applications = lost_applications + applications,
         lost_documents = lost_documents + documents
       FROM (SELECT entry_id, count(*) FILTER (WHERE ${IS_APPLICATION}) AS applications,
           count(*) FILTER (WHERE table_name = 'candidate_documents') AS documents
         FROM gone GROUP BY entry_id) lost
       WHERE id = entry_id`,
      [rowIds],
    );
  }

  /** Drops from some entries what can never come back, and any entry that has lost its record. */
  async tidy(entryIds: number[]): Promise<void> {
    if (entryIds.length === 0) return;
    const rows = await this.judge(entryIds);
    await this.drop(rows.filter(({ fate }) => fate === 'gone').map(({ id }) => id));
    const emptied = await this.tx.query<{ id: number }[]>(
      `SELECT id FROM deleted_records entry
       WHERE id = ANY($1) AND NOT EXISTS (SELECT FROM deleted_rows kept WHERE ${isRootOf('entry')})`,
      [entryIds],
    );
    await this.destroy(emptied.map(({ id }) => id));
  }

  /** Deletes entries for good, with the rows of theirs that other entries hold. Returns how many. */
  async destroy(entryIds: number[]): Promise<number> {
    if (entryIds.length === 0) return 0;
    await this.moveShared(entryIds, 'out');
    const [gone] = await this.tx.query<[{ kind: string; id: number }[]]>(
      'DELETE FROM deleted_records WHERE id = ANY($1) RETURNING kind, record_id AS id',
      [entryIds],
    );
    for (const [kind, table] of Object.entries(KIND_TABLES)) {
      const ids = gone.filter((one) => one.kind === kind).map(({ id }) => id);
      await this.tidy(await this.entriesReferringTo(table, ids));
    }
    return gone.length;
  }

  /**
   * An email about two records went into the bin with the second to be deleted. This moves such
   * emails into these entries from the others, or out of these entries to the others.
   */
  async moveShared(entryIds: number[], way: 'in' | 'out'): Promise<void> {
    const [wanting, having] = way === 'in' ? ['= ANY', '<> ALL'] : ['<> ALL', '= ANY'];
    for (const { table, from, column } of SHARED) {
      await this.tx.query(
        `WITH moved AS (
           UPDATE deleted_rows shared SET entry_id = holder.entry_id FROM deleted_rows holder
           WHERE holder.table_name = '${from}' AND holder.entry_id ${wanting}($1)
             AND shared.table_name = '${table}' AND shared.row_key = holder.data ->> '${column}'
             AND shared.entry_id ${having}($1)
           RETURNING shared.row_key, shared.entry_id)
         UPDATE deleted_rows file SET entry_id = moved.entry_id FROM moved
         WHERE file.table_name = 'attachments' AND file.data ->> '${column}' = moved.row_key`,
        [entryIds],
      );
    }
  }

  /** Copies what the list shows from each entry's record. */
  async describe(entryIds: number[]): Promise<void> {
    await this.tx.query(
      `UPDATE deleted_records entry SET (name, email, phone, company_name) = (
         SELECT coalesce(data ->> 'full_name', data ->> 'title'), data ->> 'email', data ->> 'phone', data ->> 'company_name'
         FROM deleted_rows kept WHERE ${isRootOf('entry')})
       WHERE id = ANY($1)`,
      [entryIds],
    );
  }

  private async parentsOf(rows: KeptRow[]): Promise<Elsewhere> {
    const own = new Set(rows.map(({ table, key }) => nameOf(table, key)));
    const wanted = new Map<string, Set<string>>();
    for (const { table, refs } of rows)
      for (const { column, parent } of this.catalogue.referencesFrom(table)) {
        const key = refs[column];
        if (key !== undefined && !own.has(nameOf(parent, key)))
          wanted.set(parent, (wanted.get(parent) ?? new Set<string>()).add(key));
      }

    const elsewhere: Elsewhere = new Map();
    for (const [table, keys] of wanted) {
      const id = this.catalogue.idOf(table);
      const live = await this.tx.query<{ key: string }[]>(
        `SELECT ${id}::text AS key FROM ONLY ${table} row WHERE ${id} = ANY($1)`,
        [[...keys]],
      );
      for (const { key } of live) elsewhere.set(nameOf(table, key), 'live');
      if (live.length === keys.size) continue;
      const kept = await this.tx.query<(Place & { key: string })[]>(
        `SELECT id, entry_id AS "entryId", row_key AS key FROM deleted_rows
         WHERE table_name = $1 AND row_key = ANY($2)`,
        [table, [...keys]],
      );
      for (const { key, ...place } of kept) elsewhere.set(nameOf(table, key), place);
    }
    return elsewhere;
  }
}
