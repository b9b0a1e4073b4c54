/** Works out what would become of kept rows if they were restored, from what they refer to. */
import type { Reference } from './catalogue.js';

/** A kept row, with only the values of its foreign keys. */
export interface KeptRow {
  id: number;
  entryId: number;
  table: string;
  key: string;
  refs: Partial<Record<string, string>>;
}

export interface Place {
  /** The id of its copy in the bin. */
  id: number;
  entryId: number;
}

/** Where a row is that is not among those being judged. One that is nowhere has no place. */
export type Elsewhere = Map<string, 'live' | Place>;

/** It comes back, it can never come back, or it must wait for another entry to be restored. */
export type Fate = 'back' | 'gone' | { waitsFor: number };

export interface Judged extends KeptRow {
  fate: Fate;
  /** References that must be emptied for it to come back, with their target if the bin has that. */
  broken: { column: string; targetId?: number }[];
}

export const nameOf = (table: string, key: string) => `${table}:${key}`;

/** A row is nothing without a parent that would have taken it along, or that it cannot do without. */
const isNeeded = ({ onDelete, isNullable }: Reference) => onDelete === 'cascade' || !isNullable;

export function judge(
  rows: KeptRow[],
  referencesFrom: (table: string) => Reference[],
  elsewhere: Elsewhere,
): Judged[] {
  const byName = new Map(rows.map((row) => [nameOf(row.table, row.key), row]));
  const fates = new Map<KeptRow, Fate>();

  const parentsOf = ({ table, refs }: KeptRow) =>
    referencesFrom(table).flatMap((reference) => {
      const key = refs[reference.column];
      return key === undefined ? [] : [{ reference, name: nameOf(reference.parent, key) }];
    });

  function standingOf(name: string): { fate: Fate; id?: number } {
    const own = byName.get(name);
    if (own) return { fate: fateOf(own), id: own.id };
    const place = elsewhere.get(name);
    if (!place) return { fate: 'gone' };
    return place === 'live'
      ? { fate: 'back' }
      : { fate: { waitsFor: place.entryId }, id: place.id };
  }

  function fateOf(row: KeptRow): Fate {
    const known = fates.get(row);
    if (known) return known;
    const needed = parentsOf(row)
      .filter(({ reference }) => isNeeded(reference))
      .map(({ name }) => standingOf(name).fate);
    const fate = needed.includes('gone')
      ? 'gone'
      : (needed.find((one) => one !== 'back') ?? 'back');
    fates.set(row, fate);
    return fate;
  }

  return rows.map((row) => {
    const fate = fateOf(row);
    const broken = (fate === 'back' ? parentsOf(row) : []).flatMap(({ reference, name }) => {
      const target = standingOf(name);
      if (target.fate === 'back') return [];
      return [{ column: reference.column, ...(target.fate !== 'gone' && { targetId: target.id }) }];
    });
    return { ...row, fate, broken };
  });
}
