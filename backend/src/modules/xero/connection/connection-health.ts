import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { SYSTEM } from '../../../core/access/actor.js';
import { EventBus } from '../../../core/events/event-bus.js';
import { Clock } from '../../../platform/clock.js';
import { inTransaction } from '../../../platform/database/transaction.js';
import { HOUR, MINUTE } from '../../../shared/dates.js';
import { lockConnection, XeroConnection } from './connection.entity.js';
import { AccessRefused, type Unavailable } from './failures.js';

/** A Xero that is merely away is given this long before anyone is told. */
const PATIENCE = 30 * MINUTE;

export const WELL = { failingSince: null, retryAt: null, isReported: false };

/** Keeps the connection's last success and failure, and when to try again. */
@Injectable()
export class ConnectionHealth {
  constructor(
    private readonly db: EntityManager,
    private readonly clock: Clock,
    private readonly events: EventBus,
  ) {}

  worked(): Promise<void> {
    return this.change(async (tx, { id, isReported }) => {
      await tx.update(XeroConnection, id, { ...WELL, lastSuccessAt: this.clock.now() });
      if (isReported) await this.events.publish(tx, { type: 'xero.recovered', actor: SYSTEM });
    });
  }

  failed(failure: AccessRefused | Unavailable): Promise<void> {
    return this.change(async (tx, connection) => {
      const now = this.clock.now();
      const failingSince = connection.failingSince ?? now;
      const lasted = now.getTime() - failingSince.getTime();
      const isRefusal = failure instanceof AccessRefused;
      const isDue = isRefusal || lasted >= PATIENCE;
      // Never long after an outage, as a refresh whose reply was lost can be repeated for only 30 minutes.
      const wait = isRefusal ? HOUR : Math.min(Math.max(lasted, MINUTE / 2), 5 * MINUTE);
      await tx.update(XeroConnection, connection.id, {
        lastFailureAt: now,
        lastError: failure.message,
        failingSince,
        retryAt: this.clock.in(wait),
        isReported: connection.isReported || isDue,
      });
      if (!isDue || connection.isReported) return;
      const data = { reason: failure.message, isRefusal };
      await this.events.publish(tx, { type: 'xero.stopped', actor: SYSTEM, data });
    });
  }

  private change(work: (tx: EntityManager, connection: XeroConnection) => Promise<void>) {
    return inTransaction(this.db, async (tx) => {
      const connection = await lockConnection(tx);
      if (connection?.refreshToken) await work(tx, connection);
    });
  }
}
