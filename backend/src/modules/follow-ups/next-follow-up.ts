/** A lead's or client's `followUpOn` and `followUpOwner` are a copy of its next open follow-up. */
import type { EntityManager } from 'typeorm';
import { type Subject, subjectColumns } from '../../core/records/subject.js';
import { saveChanges, changesTo, findRow } from '../../platform/database/editing.js';
import type { OwnedRow } from '../../core/staff/owned.entity.js';
import { dueOrderOf, FollowUp } from './follow-up.entity.js';
import { SUBJECT_ENTITIES } from './subjects.js';

export const nextFollowUpOf = (tx: EntityManager, { type, id }: Subject) =>
  tx
    .createQueryBuilder(FollowUp, 'row')
    .where(subjectColumns({ type, id }))
    .andWhere('row.done_at IS NULL')
    .orderBy(dueOrderOf('row'))
    .addOrderBy('row.id')
    .limit(1)
    .getOne();

/** It counts as an edit of the locked record, so that a form open on it cannot put the old date back. */
export async function copyNextFollowUp(tx: EntityManager, subject: Subject, now: Date) {
  const { type, id } = subject;
  if (type !== 'lead' && type !== 'client') return;
  const record = await findRow<OwnedRow>(tx, SUBJECT_ENTITIES[type], id, type);
  const next = await nextFollowUpOf(tx, subject);
  // The API lets an owner be chosen before there is a date.
  if (!next && !record.followUpOn) return;
  const copy = { followUpOn: next?.dueOn ?? null, followUpOwner: next?.ownerId ?? null };
  await saveChanges(tx, record, changesTo(record, copy), now);
}

/** The same in bulk, after some follow-ups have changed hands and nothing else. */
export async function copyOwnersOf(tx: EntityManager, followUpIds: number[], now: Date) {
  for (const [table, column] of [
    ['client_companies', 'client_company_id'],
    ['leads', 'lead_id'],
  ])
    await tx.query(
      `UPDATE ${table} record SET updated_at = greatest($2, updated_at + interval '1 ms'),
         follow_up_owner = (SELECT owner_id FROM follow_ups row
           WHERE ${column} = record.id AND done_at IS NULL ORDER BY ${dueOrderOf('row')}, id LIMIT 1)
       WHERE id IN (SELECT ${column} FROM follow_ups WHERE id = ANY($1))`,
      [followUpIds, now],
    );
}
