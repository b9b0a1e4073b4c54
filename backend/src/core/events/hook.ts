import type { EntityManager } from 'typeorm';
import type { Actor } from '../access/actor.js';

type Listener<T> = (tx: EntityManager, target: T, actor: Actor) => Promise<void>;

/** Lets a higher module take part in a lower one's transaction, since imports only point down. */
export class Hook<T> {
  private readonly listeners: Listener<T>[] = [];

  add(listener: Listener<T>): void {
    this.listeners.push(listener);
  }

  async run(tx: EntityManager, target: T, actor: Actor): Promise<void> {
    for (const listener of this.listeners) await listener(tx, target, actor);
  }
}
