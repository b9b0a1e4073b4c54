/** What PostgreSQL says of our tables, so that the bin covers a new table or column unasked. */
import type { EntityManager } from 'typeorm';
import { OWN_TABLES } from '../../platform/database/own-objects.js';
import type { RecordDefinition } from '../records/record-definition.js';

/** A foreign key. Each has one column, and refers to its parent's primary key. */
export interface Reference {
  table: string;
  column: string;
  type: string;
  parent: string;
  onDelete: 'cascade' | 'unlink' | 'refuse';
  isNullable: boolean;
}

interface Described {
  name: string;
  key: string[];
  columns: { name: string; default: string | null }[];
  references: Reference[];
}

const DESCRIBE = `
  SELECT relname AS name,
    ARRAY(SELECT attname::text FROM pg_constraint JOIN pg_attribute ON attrelid = conrelid AND attnum = ANY(conkey)
      WHERE conrelid = class.oid AND contype = 'p' ORDER BY attnum) AS key,
    (SELECT json_agg(json_build_object('name', attname, 'default', pg_get_expr(adbin, adrelid)) ORDER BY attnum)
      FROM pg_attribute LEFT JOIN pg_attrdef ON (adrelid, adnum) = (attrelid, attnum)
      WHERE attrelid = class.oid AND attnum > 0 AND NOT attisdropped AND attgenerated = '') AS columns,
    (SELECT coalesce(json_agg(json_build_object(
        'table', class.relname, 'column', attname, 'type', atttypid::regtype, 'parent', confrelid::regclass,
        'onDelete', CASE confdeltype WHEN 'c' THEN 'cascade' WHEN 'n' THEN 'unlink' ELSE 'refuse' END,
        'isNullable', NOT attnotnull) ORDER BY attnum), '[]')
      FROM pg_constraint JOIN pg_attribute ON attrelid = conrelid AND attnum = conkey[1]
      WHERE conrelid = class.oid AND contype = 'f') AS references
  FROM pg_class class WHERE relnamespace = current_schema()::regnamespace AND relname = ANY($1)
  ORDER BY relname`;

/** Its SQL calls a table's row `row`, and the bin's copy of it `kept`. */
export class Catalogue {
  private constructor(
    private readonly tables: Map<string, Described>,
    private readonly records: RecordDefinition[],
  ) {}

  static async read(db: EntityManager, records: RecordDefinition[]): Promise<Catalogue> {
    const tables = await db.query<Described[]>(DESCRIBE, [OWN_TABLES]);
    return new Catalogue(new Map(tables.map((table) => [table.name, table])), records);
  }

  get references(): Reference[] {
    return [...this.tables.values()].flatMap(({ references }) => references);
  }

  /** A migration may have dropped a table since its rows were deleted. */
  has(table: string): boolean {
    return this.tables.has(table);
  }

  referencesFrom(table: string): Reference[] {
    return this.described(table).references;
  }

  referencesTo(table: string): Reference[] {
    return this.references.filter(({ parent }) => parent === table);
  }

  /** SQL for a row's primary key, as the bin stores it. */
  keyOf(table: string): string {
    return this.described(table)
      .key.map((name) => `row."${name}"::text`)
      .join(` || ',' || `);
  }

  /** The column that foreign keys refer to. */
  idOf(table: string): string {
    return `row."${this.described(table).key[0] ?? 'id'}"`;
  }

  /** SQL for the bin's `data`. What a trigger derives is left out, as an erasure could not rewrite it. */
  dataOf(table: string): string {
    const contents = this.records.find((record) => record.table === table)?.personalData.columns;
    const derived = Object.keys(contents ?? {}).filter((name) => contents?.[name] === 'derived');
    return `to_jsonb(row) - '{${['bytes', ...derived].join()}}'::text[]`;
  }

  bytesOf(table: string): string {
    const hasFile = this.described(table).columns.some(({ name }) => name === 'bytes');
    return hasFile ? 'row.bytes' : 'NULL::bytea';
  }

  /** SQL that reads kept rows as the table's. A column that is newer than a row takes its default. */
  unpacking(table: string): { columns: string; select: string } {
    const { columns } = this.described(table);
    const values = columns.map(({ name, default: fallback }) => {
      if (name === 'bytes') return 'kept.bytes';
      return fallback
        ? `CASE WHEN kept.data ? '${name}' THEN row."${name}" ELSE ${fallback} END`
        : `row."${name}"`;
    });
    return {
      columns: columns.map(({ name }) => `"${name}"`).join(', '),
      select: `${values.join(', ')} FROM deleted_rows kept, jsonb_populate_record(NULL::${table}, kept.data) row`,
    };
  }

  private described(table: string) {
    const described = this.tables.get(table);
    if (!described) throw new Error(`There is no table ${table}.`);
    return described;
  }
}
