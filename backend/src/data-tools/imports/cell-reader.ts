import type { Field } from '../../core/records/field.js';
import { readCell, type Reading, type Result } from './values.js';

const MOST_KEPT = 2_000;

/** Most columns repeat a few values, which are then read once and held in memory once. */
export class CellReader {
  private readonly kept = new Map<Field, Map<string, Result>>();

  constructor(private readonly reading: Reading) {}

  read(cell: string, field: Field): Result {
    const kept = this.kept.get(field) ?? new Map<string, Result>();
    if (kept.size === 0) this.kept.set(field, kept);
    const result = kept.get(cell) ?? readCell(cell, field, this.reading);
    if (kept.size < MOST_KEPT) kept.set(cell, result);
    return result;
  }
}
