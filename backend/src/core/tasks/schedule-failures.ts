import { Injectable, Logger } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { Clock } from '../../platform/clock.js';
import { messageOf } from '../../platform/config/startup-error.js';
import { inTransaction } from '../../platform/database/transaction.js';
import { SYSTEM } from '../access/actor.js';
import { EventBus } from '../events/event-bus.js';
import type { DomainEvent } from '../events/event.js';
import { TaskHandlers } from './task-handlers.js';

/** One or two failures may only mean a busy database, and the next run catches up. */
const RUNS_BEFORE_ALERT = 3;

/** Reports a schedule that keeps failing to find its work, as it then has no task to fail. */
@Injectable()
export class ScheduleFailures {
  private readonly inARow = new Map<object, number>();
  private readonly working = new Set<object>();

  constructor(
    private readonly db: EntityManager,
    private readonly clock: Clock,
    private readonly events: EventBus,
    private readonly handlers: TaskHandlers,
  ) {}

  async failed(provider: object, error: unknown): Promise<void> {
    const count = (this.inARow.get(provider) ?? 0) + 1;
    this.inARow.set(provider, count);
    if (count < RUNS_BEFORE_ALERT) return;
    // At most one alert a day, however many processes see it.
    const day = this.clock.now().toISOString().slice(0, 10);
    const occasion = `schedule ${provider.constructor.name} ${day}`;
    const data = { labels: this.labelsOf(provider), reason: messageOf(error), occasion };
    await this.publish({ type: 'schedule.failed', actor: SYSTEM, data });
  }

  async succeeded(provider: object): Promise<void> {
    // The first success also counts, since the process that raised an alert may have ended.
    const mayHaveAlert =
      !this.working.has(provider) || (this.inARow.get(provider) ?? 0) >= RUNS_BEFORE_ALERT;
    this.working.add(provider);
    this.inARow.delete(provider);
    if (!mayHaveAlert) return;
    const data = { labels: this.labelsOf(provider) };
    await this.publish({ type: 'schedule.recovered', actor: SYSTEM, data });
  }

  private labelsOf(provider: object) {
    return this.handlers.of(provider).map(({ type }) => type.label);
  }

  private publish(event: DomainEvent) {
    return inTransaction(this.db, (tx) => this.events.publish(tx, event)).catch(
      (cause: unknown) => {
        new Logger('Tasks').warn(`Staff could not be alerted: ${messageOf(cause)}`);
      },
    );
  }
}
