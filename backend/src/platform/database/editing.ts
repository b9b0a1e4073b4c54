/** The steps that every edit shares: lock, refuse a stale form, and write only what differs. */
import { isDeepStrictEqual } from 'node:util';
import type { Type } from '@nestjs/common';
import { instanceToPlain } from 'class-transformer';
import type {
  EntityManager,
  FindOneOptions,
  FindOptionsWhere,
  QueryDeepPartialEntity,
} from 'typeorm';
import { cleanEmail } from '../email-address.js';
import { FieldErrors, notFound } from '../http/errors.js';
import type { EditableRow, Row } from './columns.js';

export const STALE_EDIT =
  'Someone else has changed this record since you opened it. Reload it, then make your change again.';

export const stamps = (now: Date) => ({ createdAt: now, updatedAt: now });

export async function findRow<T extends Row>(
  tx: EntityManager,
  entity: Type<T>,
  id: number,
  noun: string,
  options: FindOneOptions<T> = {},
): Promise<T> {
  const row = await tx.findOne(entity, { ...options, where: { id } as FindOptionsWhere<T> });
  if (!row) throw notFound(noun);
  return row;
}

/** Holds a row until the transaction ends, so that actions on it take turns. */
export const lockRow = <T extends Row>(
  tx: EntityManager,
  entity: Type<T>,
  id: number,
  noun: string,
) => findRow(tx, entity, id, noun, { lock: { mode: 'for_no_key_update' } });

export function assertFresh(row: { updatedAt: Date }, seenAt: string | undefined): void {
  if (seenAt !== undefined && Date.parse(seenAt) !== row.updatedAt.getTime()) {
    throw new FieldErrors({ updatedAt: STALE_EDIT }, 409);
  }
}

/** The fields of `input` that were sent and that differ from the row. */
export function changesTo<T extends object>(row: T, input: NoInfer<Partial<T>>): Partial<T> {
  const changed = Object.entries(input).filter(([field, value]) => {
    // Notes are only ever added, so a blank one changes nothing.
    if (value === undefined || (field === 'notes' && value === null)) return false;
    const stored = row[field as keyof T];
    // A form sends back an old spelling of an address, which has been cleaned on its way here.
    if (/email$/i.test(field) && typeof stored === 'string' && cleanEmail(stored) === value)
      return false;
    return !isDeepStrictEqual(instanceToPlain(value), stored);
  });
  return Object.fromEntries(changed) as Partial<T>;
}

/** Always later than the last edit, or two edits in one millisecond would look like one. */
export const nextUpdatedAt = (row: { updatedAt: Date }, now: Date) =>
  new Date(Math.max(now.getTime(), row.updatedAt.getTime() + 1));

export interface Edit<T> {
  before: Partial<T>;
  changes: Partial<T>;
}

/** Writes changes to a locked row, and to the object that stands for it. Returns nothing if there are none. */
export async function saveChanges<T extends EditableRow>(
  tx: EntityManager,
  row: T,
  changes: NoInfer<Partial<T>>,
  now: Date,
): Promise<Edit<T> | undefined> {
  if (Object.keys(changes).length === 0) return undefined;
  const before = { ...row };
  const values = { ...changes, updatedAt: nextUpdatedAt(row, now) };
  await tx.update(row.constructor as Type<T>, row.id, values as QueryDeepPartialEntity<T>);
  Object.assign(row, values);
  return { before, changes };
}
