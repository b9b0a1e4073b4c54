import { LIMITS } from '../../shared/limits.js';
import { FieldErrors } from '../http/errors.js';
import { type Filter, filtersOf, type ListSpec, sortsOf } from './list-spec.js';
import type { Match, Reader } from './search/search-spec.js';
import type { Search } from './search/search.js';

/** The `sort`, `range` and `filter` of a request, checked against a list's spec. */
export interface ListQuery {
  spec: ListSpec;
  sort: { sql: string; order: 'ASC' | 'DESC'; isCoarse?: boolean };
  offset: number;
  limit: number;
  /** A total above this is not needed. A search's is exact all the same, as it reads every match. */
  countTo?: number;
  filters: { name: string; filter: Filter; values: unknown[] }[];
  search: string;
  /** Whose access level decides which notes and mail the search reaches. */
  reader?: Reader;
  /** For a caller that weighs several lists together: one kind of match, and passages from any field. */
  across?: { search: Search; match: Match };
}

export function parseListQuery(spec: ListSpec, params: Record<string, unknown>): ListQuery {
  const { q, ...filter } = parseObject(parseJson(params, 'filter') ?? {});
  const search = parseSearch(q ?? '');
  const isUsual = !spec.usual?.unless.some((name) => name in filter || (name === 'q' && search));
  const filters = parseFilters(spec, { ...(isUsual && spec.usual?.filter), ...filter });
  const namedIds = filters.find(({ name }) => name === 'id')?.values.length;
  const range = parseJson(params, 'range');
  return {
    spec,
    sort: parseSort(spec, parseJson(params, 'sort') ?? ['createdAt', 'DESC']),
    ...(range === undefined
      ? { offset: 0, limit: namedIds ?? LIMITS.pageDefault }
      : parseRange(range)),
    countTo: parseCountTo(params.countTo),
    filters,
    search,
  };
}

/** A query from our own code: newest first, or else ascending by a field. */
export const firstRows = (spec: ListSpec, count: number, filter: object, ascendingBy?: string) =>
  parseListQuery(spec, {
    filter: JSON.stringify(filter),
    range: `[0,${count - 1}]`,
    sort: ascendingBy && JSON.stringify([ascendingBy, 'ASC']),
  });

function parseJson(params: Record<string, unknown>, name: string): unknown {
  const text = params[name];
  if (text === undefined || text === '') return undefined;
  try {
    if (typeof text === 'string') return JSON.parse(text);
  } catch {
    // Refused below, like a parameter that was given twice.
  }
  throw new FieldErrors({ [name]: `The ${name} parameter must be one JSON value` });
}

function parseObject(value: unknown) {
  if (typeof value === 'object' && !Array.isArray(value)) return value as Record<string, unknown>;
  throw new FieldErrors({ filter: 'The filter must be a JSON object, such as {"q":"smith"}' });
}

function parseSort(spec: ListSpec, value: unknown): ListQuery['sort'] {
  const sorts = sortsOf(spec);
  const [field, direction = 'ASC'] = Array.isArray(value) ? (value as unknown[]) : [];
  const sql = typeof field === 'string' ? sorts.get(field) : undefined;
  const order = typeof direction === 'string' ? direction.toUpperCase() : undefined;
  const isCoarse = spec.coarseSorts?.includes(field as string);
  if (sql && (order === 'ASC' || order === 'DESC')) return { sql, order, isCoarse };
  throw new FieldErrors({
    sort: `The sort must be [field, "ASC" or "DESC"], with one of: ${[...sorts.keys()].join(', ')}`,
  });
}

function parseRange(value: unknown) {
  const [first, last] = Array.isArray(value) ? (value as unknown[]) : [];
  if (isIndex(first) && isIndex(last) && first <= last) {
    return { offset: first, limit: Math.min(last - first + 1, LIMITS.pageMax) };
  }
  throw new FieldErrors({ range: 'The range must be [first, last], such as [0,24]' });
}

function parseCountTo(text: unknown) {
  if (text === undefined) return undefined;
  if (typeof text === 'string' && /^\d{1,9}$/.test(text)) return Number(text);
  throw new FieldErrors({
    countTo: 'Count to a whole number of at most nine digits, such as 5000',
  });
}

const isIndex = (value: unknown): value is number =>
  Number.isSafeInteger(value) && (value as number) >= 0;

function parseFilters(spec: ListSpec, given: Record<string, unknown>) {
  const known = filtersOf(spec);
  return Object.entries(given).map(([name, value]) => {
    const filter = known.get(name);
    if (!filter) {
      const names = ['q', ...known.keys()].join(', ');
      throw new FieldErrors({ filter: `There is no filter "${name}". Use one of: ${names}` });
    }
    const values: unknown[] = Array.isArray(value) ? value : [value];
    if (!values.every((one) => one === null || filter.accepts(one))) {
      throw new FieldErrors({ filter: `The filter "${name}" must be ${filter.expects}` });
    }
    return { name, filter, values };
  });
}

function parseSearch(value: unknown) {
  const text = typeof value === 'number' ? String(value) : value;
  if (typeof text === 'string' && text.length <= LIMITS.search && !text.includes('\0')) {
    return text.trim();
  }
  throw new FieldErrors({ q: `Search for text of at most ${LIMITS.search} characters` });
}
