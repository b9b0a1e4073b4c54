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
  /** One that failed stays until its rollback, so that catching the error cannot lead to a commit. */
  private readonly unconfirmed = new Set<Promise<unknown>>();

  constructor(tx: EntityManager) {
    byTransaction.set(tx, this);
  }

  static of(tx: EntityManager): UnawaitedWrites | undefined {
    return byTransaction.get(tx);
  }

  async add(reply: Promise<unknown>): Promise<void> {
    this.unconfirmed.add(reply);
    reply.then(
      () => this.unconfirmed.delete(reply),
      () => undefined,
    );
    if (this.unconfirmed.size >= MOST_IN_FLIGHT) await this.settle();
  }

  /** Runs the work of a transaction or savepoint, and waits for the replies to all that it sent. */
  async around<T>(work: () => Promise<T>): Promise<T> {
    try {
      const result = await work();
      await this.settle();
      return result;
    } catch (error) {
      const cause = await this.settle().catch((failure: unknown) => failure);
      this.unconfirmed.clear();
      throw (databaseErrorOf(error).code === ALREADY_FAILED && cause) || error;
    }
  }

  async settle(): Promise<void> {
    await Promise.all(this.unconfirmed);
  }
}
