import type { EntityManager } from 'typeorm';
import type { Contents } from './contents.js';

const twinOf = (table: string) => `pg_temp.binned_${table}`;

/** The triggers that delete these with their last child saw children that are only in the bin. */
const HELD_UP = [
  { table: 'messages', by: 'message_links', column: 'message_id' },
  { table: 'conversations', by: 'messages', column: 'conversation_id' },
];

/**
 * Shows entries of the bin to one transaction as rows of their own tables, so that a merge or a
 * privacy request reaches them with the SQL that it has for live rows. Each table gets a temporary
 * child, which no other connection sees and which has no keys or triggers.
 */
export class OpenBin {
  private readonly entryIds = new Set<number>();
  private readonly tables = new Set<string>();

  constructor(
    private readonly tx: EntityManager,
    readonly contents: Contents,
  ) {}

  shows(table: string): boolean {
    return this.tables.has(table);
  }

  /** Shows these entries, and those that their rows belong to as well. Returns whether any was new. */
  async show(entryIds: number[]): Promise<boolean> {
    const fresh = [...new Set(entryIds)].filter((id) => !this.entryIds.has(id));
    if (fresh.length === 0) return false;
    for (const id of fresh) this.entryIds.add(id);
    const rows = await this.contents.judge(fresh);
    for (const table of new Set(rows.map((row) => row.table))) {
      if (!this.tables.has(table))
        await this.tx.query(
          `CREATE TABLE ${twinOf(table)} (kept_id integer) INHERITS (${table}) ON COMMIT DROP`,
        );
      this.tables.add(table);
      const { columns, select } = this.contents.catalogue.unpacking(table);
      await this.tx.query(
        `INSERT INTO ${twinOf(table)} (kept_id, ${columns}) SELECT kept.id, ${select} WHERE kept.id = ANY($1)`,
        [rows.filter((row) => row.table === table).map(({ id }) => id)],
      );
    }
    await this.show(rows.flatMap(({ fate }) => (typeof fate === 'object' ? fate.waitsFor : [])));
    return true;
  }

  /** Hides the entries again, with whatever has been changed in them or deleted from them. */
  async save(): Promise<void> {
    if (this.entryIds.size === 0) return;
    const { tx, contents } = this;
    const entryIds = [...this.entryIds];
    for (const table of this.tables) {
      const data = `${contents.catalogue.dataOf(table)} - 'kept_id'`;
      await tx.query(
        `UPDATE deleted_rows kept SET data = ${data}, row_key = ${contents.catalogue.keyOf(table)}
         FROM ${twinOf(table)} row WHERE kept.id = row.kept_id AND kept.data <> ${data}`,
      );
      const gone = await tx.query<{ id: number }[]>(
        `SELECT id FROM deleted_rows WHERE entry_id = ANY($1) AND table_name = $2
         EXCEPT SELECT kept_id FROM ${twinOf(table)}`,
        [entryIds, table],
      );
      await contents.drop(gone.map(({ id }) => id));
    }
    await this.hide();
    await this.dropChildless(entryIds);
    await contents.tidy(entryIds);
    await contents.describe(entryIds);
  }

  /** Hides the entries again, as they were. */
  async hide(): Promise<void> {
    if (this.tables.size > 0)
      await this.tx.query(`DROP TABLE ${[...this.tables].map(twinOf).join(', ')}`);
    this.tables.clear();
    this.entryIds.clear();
  }

  private async dropChildless(entryIds: number[]) {
    for (const { table, by, column } of HELD_UP) {
      const parentIds = `SELECT data ->> '${column}' FROM deleted_rows WHERE table_name = '${by}'`;
      await this.tx.query(
        `DELETE FROM ${table} row WHERE id = ANY(ARRAY(${parentIds} AND entry_id = ANY($1))::integer[])
           AND NOT EXISTS (SELECT FROM ${by} WHERE ${column} = row.id)`,
        [entryIds],
      );
      await this.tx.query(
        `DELETE FROM deleted_rows WHERE table_name = '${table}' AND entry_id = ANY($1)
           AND row_key NOT IN (${parentIds})`,
        [entryIds],
      );
    }
  }
}
