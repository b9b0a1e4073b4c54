import type { EntityManager } from 'typeorm';
import { databaseErrorOf } from './violations.js';

/** The time limit runs from when a statement is sent, so a long line of them must not build up. */
const MOST_IN_FLIGHT = 50;

/** PostgreSQL's refusal of every statement after one that failed. */
const ALREADY_FAILED = '25P02';

const byTransaction = new WeakMap<EntityManager, UnawaitedWrites>();

/**
 * A transaction's writes that were sent without waiting for the reply. PostgreSQL runs statements in
 * order, so later ones see them. If one fails, the transaction or savepoint fails with its error.
 */
export class UnawaitedWrites {
  private inFlight: Promise<unknown>[] = [];

  constructor(tx: EntityManager) {
    byTransaction.set(tx, this);
  }

  static of(tx: EntityManager): UnawaitedWrites | undefined {
    return byTransaction.get(tx);
  }

  async add(reply: Promise<unknown>): Promise<void> {
    // Its failure is thrown by `settle`.
    reply.catch(() => undefined);
    if (this.inFlight.push(reply) >= MOST_IN_FLIGHT) await this.settle();
  }

  /** Runs the work of a transaction or savepoint, and waits for the replies to all that it sent. */
  async around<T>(work: () => Promise<T>): Promise<T> {
    try {
      const result = await work();
      await this.settle();
      return result;
    } catch (error) {
      // The rollback that follows undoes them, failures included.
      await Promise.all(this.inFlight.splice(0)).catch((cause: unknown) => {
        if (databaseErrorOf(error).code === ALREADY_FAILED) throw cause;
      });
      throw error;
    }
  }

  /** Keeps a failure, so that catching it cannot lead to a commit. */
  async settle(): Promise<void> {
    const { length } = this.inFlight;
    await Promise.all(this.inFlight);
    this.inFlight.splice(0, length);
  }
}
