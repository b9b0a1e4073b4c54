/** Joins the record definitions to what the database's catalogue says of their tables. */
import type { EntityManager } from 'typeorm';
import type { Content } from '../../core/records/personal-data.js';
import { type RecordDefinition, tableNameOf } from '../../core/records/record-definition.js';

export interface TextColumn {
  name: string;
  /** As SQL names it. */
  type: string;
  content: Content;
  isNullable: boolean;
}

export interface Table {
  record: RecordDefinition;
  /** With its schema, if it needs one. */
  name: string;
  /** The columns of its primary key. */
  key: string[];
  columns: TextColumn[];
  hasUpdatedAt: boolean;
  /** Estimates, for showing progress. */
  bytes: number;
  rows: number;
}

type Described = Omit<Table, 'record' | 'columns'> & { columns: Omit<TextColumn, 'content'>[] };

const DESCRIBE = `
  SELECT name, pg_table_size(oid)::float AS bytes, greatest(reltuples, 1)::float AS rows,
    ARRAY(SELECT attname::text FROM pg_constraint, unnest(conkey) WITH ORDINALITY part (number, place), pg_attribute
      WHERE conrelid = class.oid AND contype = 'p' AND attrelid = conrelid AND attnum = number ORDER BY place) AS key,
    EXISTS (SELECT FROM pg_attribute WHERE attrelid = class.oid AND attname = 'updated_at') AS "hasUpdatedAt",
    (SELECT coalesce(json_agg(json_build_object(
        'name', attname, 'type', atttypid::regtype, 'isNullable', NOT attnotnull) ORDER BY attnum), '[]')
      FROM pg_attribute WHERE attrelid = class.oid AND attnum > 0
        AND atttypid = ANY('{text,varchar,text[],json,jsonb,tsvector}'::regtype[])) AS columns
  FROM unnest($1::text[]) WITH ORDINALITY wanted (name, place) JOIN pg_class class ON oid = name::regclass
  ORDER BY place`;

/** Returns those that have text of their own. */
export async function tablesOf(db: EntityManager, records: RecordDefinition[]): Promise<Table[]> {
  const names = await Promise.all(records.map((record) => tableNameOf(db, record)));
  const described = await db.query<Described[]>(DESCRIBE, [names]);
  return records
    .map((record, at) => {
      const table = described[at] as Described;
      const columns = table.columns
        .map((column) => ({
          ...column,
          content: record.personalData.columns[column.name] ?? 'text',
        }))
        .filter(({ content }) => content !== 'derived' && content !== 'binned');
      return { ...table, record, columns };
    })
    .filter(({ columns }) => columns.length > 0);
}

/** SQL for a column's text, as the patterns expect it. */
export function textOf({ name, content }: TextColumn): string {
  const sql = `row."${name}"`;
  // iCalendar breaks long lines anywhere, even inside an address.
  if (content === 'calendar') return `replace(${sql}, E'\\r\\n ', '')`;
  if (content !== 'words') return sql;
  return `(SELECT string_agg(word.lexeme, ' ' ORDER BY place) FROM unnest(${sql}) word, unnest(word.positions) place)`;
}

/** The reverse of `textOf`: returns the SQL that stores a parameter, and that parameter's value. */
export function storing(
  { type, content }: TextColumn,
  parameter: string,
  value: unknown,
): [sql: string, value: unknown] {
  if (content === 'words') return [`to_tsvector('simple', ${parameter})`, value];
  if (content === 'calendar')
    return [parameter, (value as string).replace(/.{60}(?=.)/gu, '$&\r\n ')];
  return [parameter, type.startsWith('json') ? JSON.stringify(value) : value];
}

/** SQL that marks a row as edited, so that a form which is open on it cannot put the old text back. */
export const touched = (now: number) =>
  `updated_at = greatest($${now}, row.updated_at + interval '1 ms')`;
