import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { Clock } from '../../platform/clock.js';
import { inTransaction } from '../../platform/database/transaction.js';
import { MINUTE } from '../../shared/dates.js';
import { SYSTEM } from '../access/actor.js';
import { EventBus } from '../events/event-bus.js';
import { isSignInRefused, reasonOf } from './mailbox-errors.js';
import { Mailbox } from './mailbox.entity.js';

/** A server that is merely away is given this long before anyone is told. */
const PATIENCE = 15 * MINUTE;
/** Providers lock an account that keeps being tried with a wrong password. */
const AFTER_REFUSAL = 15 * MINUTE;

type Side = 'syncError' | 'sendError';

/** Keeps each mailbox's last success and failure, for reading and for sending. */
@Injectable()
export class MailboxHealth {
  constructor(
    private readonly db: EntityManager,
    private readonly clock: Clock,
    private readonly events: EventBus,
  ) {}

  /** While mail is still to be read, `syncedAt` stays, or what came during an outage would pass for old. */
  async worked(mailbox: Mailbox, side: Side, isCaughtUp = true): Promise<void> {
    const syncedAt = (!isCaughtUp && mailbox.syncedAt) || this.clock.now();
    const synced = side === 'syncError' && { syncedAt, nextSyncAt: null };
    if (mailbox[side] === null) {
      if (synced) await this.db.update(Mailbox, mailbox.id, synced);
      return;
    }
    await this.change(mailbox, (tx, now) => this.clear(tx, now, { ...synced, [side]: null }));
  }

  /** `isRefusal` is for a refusal that is not of the sign-in, such as a sending limit. */
  async failed(mailbox: Mailbox, side: Side, error: unknown, isRefusal = false): Promise<void> {
    const reason = reasonOf(error);
    const isRefused = isRefusal || isSignInRefused(error);
    await this.change(mailbox, async (tx, now) => {
      // It was connected afresh while the old password was being tried.
      if (now.updatedAt > mailbox.updatedAt) return;
      const failingSince = now.failingSince ?? this.clock.now();
      const isDue = isRefused || failingSince <= this.clock.in(-PATIENCE);
      await tx.update(Mailbox, now.id, {
        [side]: reason,
        failingSince,
        isReported: now.isReported || isDue,
        ...(side === 'syncError' && isRefused && { nextSyncAt: this.clock.in(AFTER_REFUSAL) }),
      });
      if (!isDue || now.isReported) return;
      const data = { mailbox: now, reason };
      await this.events.publish(tx, { type: 'mailbox.failed', actor: SYSTEM, data });
    });
  }

  /** Saves changes to a locked mailbox. If they leave it with no error, its alert closes. */
  async clear(tx: EntityManager, mailbox: Mailbox, changes: Partial<Mailbox>): Promise<void> {
    const { syncError, sendError } = { ...mailbox, ...changes };
    const isWell = syncError === null && sendError === null;
    await tx.update(Mailbox, mailbox.id, {
      ...changes,
      ...(isWell && { failingSince: null, isReported: false }),
    });
    if (isWell && mailbox.isReported)
      await this.events.publish(tx, {
        type: 'mailbox.recovered',
        actor: SYSTEM,
        data: { mailbox },
      });
  }

  private change({ id }: Mailbox, work: (tx: EntityManager, now: Mailbox) => Promise<void>) {
    return inTransaction(this.db, async (tx) => {
      const now = await tx.findOne(Mailbox, { where: { id }, lock: { mode: 'for_no_key_update' } });
      if (now) await work(tx, now);
    });
  }
}
