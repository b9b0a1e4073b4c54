import type { EntityManager } from 'typeorm';

export type Merging = Record<string, unknown> & { id: number; createdAt: Date; updatedAt: Date };

/** How two values become one, where staff do not choose. */
export type MergeRule =
  /** From the value of the record that stays, and the other's. */
  | ((kept: never, other: never) => unknown)
  /** It belongs to another field, and comes from whichever record that one does. */
  | { follows: string };

export interface MergeDefinition {
  /** For each stored property that is not one of the record's `fields`. */
  rules: Record<string, MergeRule>;
  /** Takes the locks that come before those of the two records. */
  prepare?: (tx: EntityManager, ids: number[]) => Promise<void>;
  /** Returns the values that depend on several others. */
  finish?: (values: Record<string, unknown>, both: Merging[]) => Record<string, unknown>;
}

export const earliest = (...times: unknown[]): Date | null =>
  times.filter((time) => time instanceof Date).sort((a, b) => a.getTime() - b.getTime())[0] ?? null;

export const latest = (...times: unknown[]): Date | null =>
  times.filter((time) => time instanceof Date).sort((a, b) => b.getTime() - a.getTime())[0] ?? null;

/** The value of the record that stays, unless it is blank or false. */
export const either = (kept: unknown, other: unknown): unknown => kept || other;

export const isBlank = (value: unknown): boolean =>
  value === null || value === '' || (Array.isArray(value) && value.length === 0);
