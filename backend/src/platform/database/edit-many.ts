/** The steps of `editing.ts` for thousands of rows, in one statement each. */
import type { Type } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import type { EditableRow } from './columns.js';
import { changesTo, type Edit, nextUpdatedAt } from './editing.js';

/** Locks those that exist, by ascending id. Virtual columns, which each cost a subquery, are not read. */
export function lockRows<T extends EditableRow>(
  tx: EntityManager,
  entity: Type<T>,
  ids: number[],
): Promise<T[]> {
  const stored = tx.dataSource
    .getMetadata(entity)
    .columns.filter(({ isSelect, isVirtualProperty }) => isSelect && !isVirtualProperty);
  return tx
    .createQueryBuilder(entity, 'row')
    .select(stored.map(({ propertyName }) => `row.${propertyName}`))
    .where('row.id = ANY(:ids)', { ids })
    .orderBy('row.id')
    .setLock('for_no_key_update')
    .getMany();
}

/** Writes what differs to locked rows and their objects. Returns an edit for each that changed. */
export async function saveAllChanges<T extends EditableRow>(
  tx: EntityManager,
  rows: T[],
  inputFor: (row: T) => NoInfer<Partial<T>>,
  now: Date,
): Promise<{ row: T; edit: Edit<T> }[]> {
  const edits = rows
    .map((row) => ({ row, edit: { before: { ...row }, changes: changesTo(row, inputFor(row)) } }))
    .filter(({ edit }) => Object.keys(edit.changes).length > 0);
  if (!edits[0]) return [];
  for (const { row, edit } of edits)
    Object.assign(row, edit.changes, { updatedAt: nextUpdatedAt(row, now) });

  const { tableName, columns } = tx.dataSource.getMetadata(edits[0].row.constructor);
  const names = new Set(['updatedAt', ...edits.flatMap(({ edit }) => Object.keys(edit.changes))]);
  const written = columns.filter(({ propertyName }) => names.has(propertyName));
  const values = edits.map(({ row }) => ({
    id: row.id,
    ...Object.fromEntries(
      written.map((one) => [one.databaseName, row[one.propertyName as keyof T]]),
    ),
  }));
  await tx.query(
    `UPDATE ${tableName} row SET ${written.map(({ databaseName: name }) => `${name} = given.${name}`).join(', ')}
     FROM json_populate_recordset(NULL::${tableName}, $1) given WHERE row.id = given.id`,
    [JSON.stringify(values)],
  );
  return edits;
}
