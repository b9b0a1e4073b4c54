/**
 * The trigger `keep_search_text` folds a row's searched columns into `search_text`. Its arguments
 * list them. Migrations call these functions, so this file is as frozen as they are, and a test pins it.
 */
import type { QueryRunner } from 'typeorm';

/** A column's name. A phone number, an array or a record's number is marked: `mobile:phone`, `skills:list`, `id:number`. */
export type SearchedColumn = string;

type Database = Pick<QueryRunner, 'query'>;

const nameOf = (column: SearchedColumn) => column.replace(/:.*/, '');

export const isPhone = (column: SearchedColumn) => column.endsWith(':phone');

/** SQL for a column's value in a row, as text. */
export function searchedTextOf(row: string, column: SearchedColumn): string {
  const sql = `${row}.${nameOf(column)}`;
  if (column.endsWith(':list')) return `array_to_string(${sql}, ', ')`;
  if (column.endsWith(':number'))
    return `'#' || lpad(${sql}::text, greatest(length(${sql}::text), 4), '0')`;
  return sql;
}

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
  await writeFunction(db);
}

/** Written out from every trigger's arguments, as reading them for each row would slow imports. */
async function writeFunction(db: Database) {
  const tables = (await db.query(
    `SELECT relname AS name FROM pg_trigger JOIN pg_class class ON class.oid = tgrelid
     WHERE tgfoid = 'keep_search_text'::regproc AND tgnargs > 0 ORDER BY class.oid`,
  )) as { name: string }[];
  const cases = [];
  for (const { name } of tables) {
    const texts = (await searchedColumnsOf(db, name)).map((column) => {
      const text = searchedTextOf('NEW', column);
      return isPhone(column) ? `search_phone(${text})` : text;
    });
    cases.push(`WHEN '${name}' THEN NEW.search_text := concat_ws(chr(1), ${texts.join(', ')});`);
  }
  await db.query(`
    CREATE OR REPLACE FUNCTION keep_search_text() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
      CASE TG_TABLE_NAME ${cases.join('\n')} END CASE;
      NEW.search_text := search_fold(NEW.search_text);
      RETURN NEW;
    END $$`);
}

/** Makes one more column searchable, in existing rows too. */
export async function addSearchedColumn(db: Database, table: string, column: SearchedColumn) {
  await setSearchedColumns(db, table, [...(await searchedColumnsOf(db, table)), column]);
  const name = nameOf(column);
  await db.query(`UPDATE ${table} SET ${name} = ${name} WHERE ${name} IS NOT NULL`);
}
