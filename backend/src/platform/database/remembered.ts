import type { EntityManager } from 'typeorm';

const byTransaction = new WeakMap<EntityManager, Map<unknown, Promise<unknown>>>();

/** Has `read` run once in each transaction. Whatever writes to what it reads must call `forgetReads`. */
export const onceInTransaction =
  <T>(read: (tx: EntityManager) => Promise<T>) =>
  (tx: EntityManager): Promise<T> => {
    if (!tx.queryRunner) return read(tx);
    const remembered = byTransaction.get(tx) ?? new Map<unknown, Promise<unknown>>();
    byTransaction.set(tx, remembered);
    const result = (remembered.get(read) as Promise<T> | undefined) ?? read(tx);
    remembered.set(read, result);
    return result;
  };

export function forgetReads(tx: EntityManager): void {
  byTransaction.delete(tx);
}
