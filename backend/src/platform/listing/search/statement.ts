import type { EntityManager } from 'typeorm';
import { runPrepared } from '../../database/prepared.js';

/** Makes a value a parameter, and returns its place in the SQL. */
export type Bind = (value: string | string[]) => string;

export function newParameters() {
  const parameters: Record<string, unknown> = {};
  const names = new Map<unknown, string>();
  const bind: Bind = (value) => {
    const name = names.get(value) ?? `search${names.size}`;
    names.set(value, name);
    parameters[name] = value;
    return `:${name}`;
  };
  return { parameters, bind };
}

export function runStatement<Row>(db: EntityManager, write: (bind: Bind) => string) {
  const { parameters, bind } = newParameters();
  const [sql, values] = db.dataSource.driver.escapeQueryWithParameters(write(bind), parameters);
  return db.query<Row[]>(sql, values);
}

/** For a statement that takes few shapes. Its values are hidden from the planner, so one plan is kept. */
export function runShaped<Row extends object>(db: EntityManager, write: (bind: Bind) => string) {
  const values: unknown[] = [];
  const sql = write((value) => `(SELECT $${values.push(value)}::text)`);
  return runPrepared<Row>(db, sql, values);
}

type Conditions = (string | false | undefined)[];

export const anyOf = (conditions: Conditions) =>
  `(${conditions.filter(Boolean).join(' OR ') || 'false'})`;

export const allOf = (conditions: Conditions) =>
  `(${conditions.filter(Boolean).join(' AND ') || 'true'})`;

export const isAmong = (sql: string, ids: number[], bind: Bind) =>
  ids.length > 0 && `${sql} = ANY(CAST(${bind(`{${[...new Set(ids)].join()}}`)} AS integer[]))`;

export const inLike = (text: string) => text.replace(/[\\%_]/g, '\\$&');

export const within = (text: string) => `%${inLike(text)}%`;

/** ASCII but for letters and digits, spelt out, as a trigram index cannot serve `\W`. */
export const NOT_ALPHANUMERIC = String.raw`\u0001-/:-@\[-${'`'}{-~`;
