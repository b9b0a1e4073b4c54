import { HttpException } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import type { BulkResultDto } from '../http/bulk.js';
import { inTransaction } from './transaction.js';

/** Acts on each record in one transaction, so that one refusal leaves them all as they were. */
export function inBulk(
  db: EntityManager,
  ids: number[],
  act: (id: number, tx: EntityManager) => Promise<unknown>,
): Promise<BulkResultDto> {
  return inTransaction(db, async (tx) => {
    let count = 0;
    // In order, so that two of these at once take their locks the same way round.
    for (const id of new Set(ids.toSorted((a, b) => a - b))) {
      try {
        await act(id, tx);
        count++;
      } catch (error) {
        if (!(error instanceof HttpException && error.getStatus() === 404)) throw error;
      }
    }
    return { count };
  });
}
