/**
 * The trigger `keep_search_text` folds a row's searched columns into `search_text`. It takes them as
 * its arguments. Migrations call these functions, so what they do to a database must not change.
 */
import type { QueryRunner } from 'typeorm';

/** A column's name. A phone number, an array or a record's number is marked: `mobile:phone`, `skills:list`, `id:number`. */
export type SearchedColumn = string;

type Database = Pick<QueryRunner, 'query'>;

const nameOf = (column: SearchedColumn) => column.replace(/:.*/, '');

export async function searchedColumnsOf(db: Database, table: string): Promise<SearchedColumn[]> {
  const sql = `SELECT tgargs FROM pg_trigger WHERE tgrelid = $1::regclass AND tgname = 'keep_search_text'`;
  const [trigger] = (await db.query(sql, [table])) as { tgargs: Buffer }[];
  return trigger?.tgargs.toString().split('\0').slice(0, -1) ?? [];
}

/** Leaves the text of existing rows as it is. */
export async function setSearchedColumns(db: Database, table: string, columns: SearchedColumn[]) {
  await db.query(`
    CREATE OR REPLACE TRIGGER keep_search_text BEFORE INSERT OR UPDATE OF ${columns.map(nameOf).join(', ')}
    ON ${table} FOR EACH ROW EXECUTE FUNCTION keep_search_text('${columns.join("', '")}')`);
}

/** Makes one more column searchable, in existing rows too. */
export async function addSearchedColumn(db: Database, table: string, column: SearchedColumn) {
  await setSearchedColumns(db, table, [...(await searchedColumnsOf(db, table)), column]);
  const name = nameOf(column);
  await db.query(`UPDATE ${table} SET ${name} = ${name} WHERE ${name} IS NOT NULL`);
}
