import type { Type } from '@nestjs/common';
import { Column, type EntityManager, type FindOptionsWhere, ForeignKey, Index } from 'typeorm';
import { Row } from '../../../platform/database/columns.js';
import { lockRow } from '../../../platform/database/editing.js';
import { lockIds } from '../../../platform/database/locks.js';
import { notFound } from '../../../platform/http/errors.js';
import { Candidate } from '../candidate.entity.js';

/** A row that belongs to a candidate, and goes with them. */
export abstract class CandidateRow extends Row {
  @Column('integer')
  @ForeignKey('candidates', { onDelete: 'CASCADE' })
  @Index()
  candidateId: number;
}

export const lockCandidate = (tx: EntityManager, id: number): Promise<Candidate> =>
  lockRow(tx, Candidate, id, 'candidate');

/** Locks a row after its candidate, if it meets a condition both before and after the wait. */
export async function lockIfStill<T extends CandidateRow>(
  tx: EntityManager,
  entity: Type<T>,
  where: FindOptionsWhere<T>,
): Promise<[T, Candidate] | undefined> {
  const seen = await tx.findOneBy(entity, where);
  if (!seen) return undefined;
  await lockIds(tx, 'candidates', [seen.candidateId]);
  const row = await tx.findOne(entity, { where, lock: { mode: 'for_no_key_update' } });
  // A merge may have given it to another candidate in the meantime.
  return row ? [row, await lockCandidate(tx, row.candidateId)] : undefined;
}

export async function lockWithCandidate<T extends CandidateRow>(
  tx: EntityManager,
  entity: Type<T>,
  id: number,
  noun: string,
): Promise<[T, Candidate]> {
  const found = await lockIfStill(tx, entity, { id } as FindOptionsWhere<T>);
  if (!found) throw notFound(noun);
  return found;
}
