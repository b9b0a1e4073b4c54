/** Links from a figure to its records, where no filter of the list would find them. */
import type { RecordsDto } from './business.dto.js';

/** So that the link fits in an address. */
const MOST_IDS = 500;

export interface Found {
  count: number;
  ids: number[] | null;
}

/** SQL for the columns of a `Found`. */
export const found = (id: string): string =>
  `count(*)::integer AS count, (array_agg(${id} ORDER BY ${id} DESC))[:${MOST_IDS}] AS ids`;

export const recordsOf = (list: RecordsDto['list'], group?: Found): RecordsDto => ({
  count: group?.count ?? 0,
  list,
  filter: { id: group?.ids ?? [] },
});

export const recordsWith = (list: RecordsDto['list'], ids: number[]): RecordsDto =>
  recordsOf(list, { count: ids.length, ids: ids.toSorted((a, b) => b - a).slice(0, MOST_IDS) });

export const sum = <T>(rows: T[], of: (row: T) => number): number =>
  rows.reduce((total, row) => total + of(row), 0);

export function groupBy<T>(rows: T[], keyOf: (row: T) => number): [T, ...T[]][] {
  const groups = new Map<number, [T, ...T[]]>();
  for (const row of rows) {
    const group = groups.get(keyOf(row));
    if (group) group.push(row);
    else groups.set(keyOf(row), [row]);
  }
  return [...groups.values()];
}

export const rateOf = (part: number, whole: number): number | null =>
  whole === 0 ? null : Math.round((part / whole) * 10_000) / 10_000;

/** SQL for whether the placement `hire` is a new hire who has not withdrawn. */
export const IS_HIRE = 'hire.withdrawn_at IS NULL AND hire.replaces_id IS NULL';

/** Less its credit notes. */
export const HIRE_FEE = `CASE WHEN hire.fee_waived_at IS NULL THEN hire.fee_cents - coalesce(
  (SELECT credited_cents FROM invoices WHERE placement_id = hire.id AND voided_at IS NULL), 0) ELSE 0 END`;

/** SQL for the payments and refunds from the day `$1` to the day `$2`. A refund's `cents` are below zero. */
export const MONEY_MOVED = `
  SELECT invoice_id, paid_on, CASE kind WHEN 'refund' THEN -amount_cents ELSE amount_cents END AS cents
  FROM payments WHERE reversed_at IS NULL AND paid_on BETWEEN $1 AND $2`;
