import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';

const unzipped = (name) =>
  gunzipSync(readFileSync(join(import.meta.dirname, '../fixtures/release-1', name))).toString();
export const { at, account } = JSON.parse(unzipped('served.json.gz'));
export const NULL = '\\N';

/** Writes the first release's backup again, after `change` has edited its tables as lists of rows. */
export function alteredBackup(file, change) {
  const [first, ...lines] = unzipped('demo.backup').split('\n');
  const header = JSON.parse(first);
  const tables = {};
  for (const { name, columns, rows } of header.tables) {
    tables[name] = lines
      .splice(0, rows)
      .map((line) => Object.fromEntries(line.split('\t').map((cell, at) => [columns[at], cell])));
  }
  change(tables);
  for (const table of header.tables) table.rows = tables[table.name].length;
  const rows = Object.values(tables)
    .flat()
    .map((row) => Object.values(row).join('\t'));
  writeFileSync(file, gzipSync([JSON.stringify(header), ...rows, ''].join('\n')));
}
