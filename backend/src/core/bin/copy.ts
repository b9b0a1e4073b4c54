/** Copies into the bin all that deleting some rows will remove or unlink, and locks it. */
import type { EntityManager } from 'typeorm';
import type { Catalogue } from './catalogue.js';

/** A row by its key, and the entry that it goes into. */
export interface Going {
  key: string;
  entryId: number;
}

/** Who has someone open lasts seconds, and a trigger lists a resume's skills again. */
const NOT_KEPT = ['presences', 'skill_mentions'];

/** The rows that are going, from the first two parameters. */
const PARENTS = 'unnest($1::text[], $2::integer[]) parent (key, entry_id)';

const ARE_GOING = 'SELECT unnest($1::text[])::integer';

/** What the triggers on conversations delete, as joins from a table whose rows are going. */
const BY_TRIGGERS = [
  {
    after: 'mail_messages',
    table: 'messages',
    join: `JOIN mail_messages mail ON mail.id = parent.key::integer
        AND mail.template = 'message' AND mail.sent_at IS NULL
      JOIN messages row ON row.message_id = mail.message_id AND row.direction = 'out'`,
  },
  {
    after: 'message_links',
    table: 'messages',
    join: `JOIN message_links link ON link.id = parent.key::integer JOIN messages row ON row.id = link.message_id
      WHERE NOT EXISTS (SELECT FROM message_links WHERE message_id = row.id AND id NOT IN (${ARE_GOING}))`,
  },
  {
    after: 'messages',
    table: 'conversations',
    join: `JOIN messages message ON message.id = parent.key::integer
      JOIN conversations row ON row.id = message.conversation_id
      WHERE NOT EXISTS (SELECT FROM messages WHERE conversation_id = row.id AND id NOT IN (${ARE_GOING}))`,
  },
];

const parametersOf = (rows: Going[]) => [
  rows.map(({ key }) => key),
  rows.map(({ entryId }) => entryId),
];

export async function copyToBin(
  tx: EntityManager,
  catalogue: Catalogue,
  rootTable: string,
  roots: Going[],
): Promise<void> {
  const going = new Map<string, Going[]>();

  async function copy(table: string, parents: Going[], join: string) {
    const copied = await tx.query<Going[]>(
      `INSERT INTO deleted_rows (entry_id, table_name, row_key, data, bytes)
       SELECT parent.entry_id, '${table}', ${catalogue.keyOf(table)}, ${catalogue.dataOf(table)}, ${catalogue.bytesOf(table)}
       FROM ${PARENTS} ${join} FOR UPDATE OF row
       ON CONFLICT DO NOTHING RETURNING row_key AS key, entry_id AS "entryId"`,
      parametersOf(parents),
    );
    if (copied.length === 0) return;
    going.set(table, (going.get(table) ?? []).concat(copied));
    for (const { table: child, column, type, onDelete } of catalogue.referencesTo(table))
      if (onDelete === 'cascade' && !NOT_KEPT.includes(child))
        await copy(child, copied, `JOIN ${child} row ON row."${column}" = parent.key::${type}`);
  }

  await copy(rootTable, roots, `JOIN ${rootTable} row ON row.id = parent.key::integer`);
  for (const { after, table, join } of BY_TRIGGERS) {
    const parents = going.get(after);
    if (parents) await copy(table, parents, join);
  }

  for (const { table, column, type, parent, onDelete } of catalogue.references) {
    const targets = going.get(parent);
    if (onDelete !== 'unlink' || !targets) continue;
    // A row that is going too has the reference in its own copy.
    await tx.query(
      `INSERT INTO deleted_links (target_id, table_name, row_key, column_name)
       SELECT (SELECT id FROM deleted_rows WHERE table_name = '${parent}' AND row_key = row."${column}"::text),
         '${table}', ${catalogue.keyOf(table)}, '${column}'
       FROM ${table} row WHERE row."${column}" = ANY($1::${type}[]) AND ${catalogue.keyOf(table)} <> ALL($2::text[])`,
      [targets, going.get(table) ?? []].map((rows) => rows.map(({ key }) => key)),
    );
  }
}
