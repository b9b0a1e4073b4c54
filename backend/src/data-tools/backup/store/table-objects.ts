import type pg from 'pg';
import { to as copyTo } from 'pg-copy-streams';
import { sha256 } from '../../../platform/hashing.js';
import { countLines, type TableEntry } from '../backup-file.js';
import { quoted, shapeOf } from '../catalogue.js';
import { chunksOf, wholeLines } from './chunks.js';
import { FILE_MARK, type Kind, objectName, type StoredTable } from './manifest.js';

/** Smaller values stay in their rows, where they take less than an object's own overhead. */
const SMALLEST_FILE = 512;

export interface NewObject {
  name: string;
  kind: Kind;
  bytes: Buffer;
}

export interface Splitting {
  client: pg.Client;
  namingKey: string;
  /** Told of every object that the backup needs. Returns whether it has yet to be sent. */
  isWanted: (name: string) => boolean;
  onRows: (rows: number) => void;
}

/** PostgreSQL hashes each file, so one that the store already has never leaves the database. */
const digestOrValue = (column: string) =>
  `CASE WHEN octet_length(${column}) >= ${SMALLEST_FILE}
     THEN '${FILE_MARK}' || encode(sha256(${column}), 'hex') ELSE ${column}::text END`;

/** Yields a table's chunks and files that are wanted, and returns the names of all its chunks. */
export async function* objectsOf(
  { name: table, columns }: TableEntry,
  { client, namingKey, isWanted, onRows }: Splitting,
): AsyncGenerator<NewObject, StoredTable> {
  const { key, binaryColumns } = await shapeOf(client, table);
  const fileColumns = columns.flatMap((one, at) => (binaryColumns.includes(one) ? [at] : []));
  const hasFiles = fileColumns.length > 0;
  const values = columns.map((one, at) =>
    fileColumns.includes(at) ? digestOrValue(quoted(one)) : quoted(one),
  );
  // In the order of the key, as an update or a vacuum moves a row on the disk.
  const order = key.length > 0 ? `ORDER BY ${key.map(quoted).join()}` : '';
  const sql = `SELECT ${values.join()} ${hasFiles ? ', ctid' : ''} FROM ONLY ${quoted(table)} ${order}`;
  const lines = wholeLines(client.query(copyTo(`COPY (${sql}) TO STDOUT`)));

  const files: { name: string; column: string; address?: string }[] = [];
  function nameFiles(line: string) {
    const fields = line.split('\t');
    const address = fields.pop();
    for (const at of fileColumns) {
      const value = fields[at];
      if (!value?.startsWith(FILE_MARK)) continue;
      const name = objectName(namingKey, 'file', value.slice(FILE_MARK.length));
      fields[at] = FILE_MARK + name;
      if (isWanted(name)) files.push({ name, column: columns[at] ?? '', address });
    }
    return fields.join('\t');
  }
  async function* withFilesNamed() {
    for await (const piece of lines)
      yield Buffer.from(piece.toString('latin1').replace(/[^\n]+/g, nameFiles), 'latin1');
  }

  const chunks = [];
  for await (const bytes of chunksOf(hasFiles ? withFilesNamed() : lines)) {
    const name = objectName(namingKey, 'text', sha256(bytes));
    chunks.push(name);
    if (isWanted(name)) yield { name, kind: 'text', bytes };
    onRows(countLines(bytes).lines);
  }
  for (const { name, column, address } of files) {
    const { rows } = await client.query<{ bytes: Buffer }>(
      `SELECT ${quoted(column)} AS bytes FROM ONLY ${quoted(table)} WHERE ctid = $1`,
      [address],
    );
    const bytes = rows[0]?.bytes;
    if (!bytes || objectName(namingKey, 'file', sha256(bytes)) !== name)
      throw new Error(`A file in ${table} read differently the second time.`);
    yield { name, kind: 'file', bytes };
    onRows(0);
  }
  return { fileColumns, chunks };
}
