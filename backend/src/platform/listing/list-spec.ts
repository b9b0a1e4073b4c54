import { isCalendarDate } from '../../shared/dates.js';
import { LIMITS } from '../../shared/limits.js';
import type { SearchSpec } from './search/search-spec.js';

export interface Filter {
  /** SQL for the value that is compared. The listed row's alias is `row`. */
  sql: string;
  accepts: (value: unknown) => boolean;
  /** What a value must be, for the documentation and for a refusal. */
  expects: string;
  /** In place of comparing `sql` with the values: a condition of its own on the array `values`. */
  condition?: (values: string) => string;
  /** It accepts only a few values of our own, so one may be written into the SQL and its plan kept. */
  hasFewValues?: boolean;
}

/** What a list can be sorted, filtered and searched by. Nothing else reaches its SQL. */
export interface ListSpec {
  name: string;
  /** Field names, or a name and its SQL. `id` and `createdAt` are always there. */
  sort: (string | [name: string, sql: string])[];
  /**
   * Sorts with few distinct values, whose indexes end in `id + 0`. PostgreSQL 18 would use one that
   * ended in `id` to look up a search's ids, once for each of those values.
   */
  coarseSorts?: string[];
  filters: Record<string, Filter>;
  /** A filter that applies unless the request has one of its own by any of these names. */
  usual?: { filter: Record<string, unknown>; unless: string[] };
  search: SearchSpec;
}

export const byInteger = (sql: string): Filter => ({
  sql,
  expects: 'a whole number',
  accepts: (value) =>
    (typeof value === 'number' || typeof value === 'string') &&
    /^\d+$/.test(String(value)) &&
    Number(value) <= LIMITS.integerMax,
});

export const byChoice = (sql: string, choices: readonly string[]): Filter => ({
  sql,
  expects: `one of ${choices.join(', ')}`,
  hasFewValues: true,
  accepts: (value) => typeof value === 'string' && choices.includes(value),
});

/** `prefilter` must pass every row that matches. It is there for an index, which cannot serve `sql`. */
export const narrowedBy = (filter: Filter, prefilter: (values: string) => string): Filter => ({
  ...filter,
  condition: (values) => `${filter.sql} = ANY(${values}) AND (${prefilter(values)})`,
});

export const byText = (sql: string): Filter => ({
  sql,
  expects: 'text',
  accepts: (value) =>
    typeof value === 'string' && value.length <= LIMITS.url && !value.includes('\0'),
});

export const byFlag = (sql: string): Filter => ({
  sql: `(${sql})`,
  expects: 'true or false',
  hasFewValues: true,
  accepts: (value) => typeof value === 'boolean',
});

export const onOrBefore = (sql: string): Filter => ({
  sql,
  expects: 'a date',
  accepts: isCalendarDate,
  condition: (values) => `${sql} <= ANY(${values})`,
});

export const onOrAfter = (sql: string): Filter => ({
  ...onOrBefore(sql),
  condition: (values) => `${sql} >= ANY(${values})`,
});

export const atOrAfter = (sql: string): Filter => ({
  sql,
  expects: 'a time in UTC',
  accepts: (value) =>
    typeof value === 'string' &&
    isCalendarDate(value.slice(0, 10)) &&
    new Date(value).toJSON() === value,
  condition: (values) => `${sql} >= ANY(${values})`,
});

export const atOrBefore = (sql: string): Filter => ({
  ...atOrAfter(sql),
  condition: (values) => `${sql} <= ANY(${values})`,
});

export const sortsOf = (spec: ListSpec) =>
  new Map(
    ['id', 'createdAt', ...spec.sort].map((sort) =>
      typeof sort === 'string' ? [sort, `row.${sort}`] : sort,
    ),
  );

export const filtersOf = (spec: ListSpec) =>
  new Map(Object.entries({ id: byInteger('row.id'), ...spec.filters }));

/** A sort that ignores case and accents, whatever the database's collation. */
export const alphabetical = (name: string, sql = `row.${name}`): [string, string] => [
  name,
  `search_fold(${sql})`,
];
