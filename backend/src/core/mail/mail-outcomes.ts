import { Injectable } from '@nestjs/common';
import { EntityManager, In } from 'typeorm';
import { Clock } from '../../platform/clock.js';
import { messageOf } from '../../platform/config/startup-error.js';
import { takeLock } from '../../platform/database/locks.js';
import { inTransaction } from '../../platform/database/transaction.js';
import { SYSTEM } from '../access/actor.js';
import { EventBus } from '../events/event-bus.js';
import { retryDelay } from '../tasks/task.js';
import { MailMessage } from './mail-message.entity.js';
import { faultOf } from './retry-policy.js';

/** A message's one-time link stopped working before the message could leave. */
export class DeadLink extends Error {
  constructor(readonly isSpent: boolean) {
    super(`Its one-time link ${isSpent ? 'has been used or withdrawn' : 'has expired'}.`);
  }
}

const isSenderBlocked = (tx: EntityManager) =>
  tx
    .createQueryBuilder(MailMessage, 'row')
    .where(`row.status IN ('queued', 'sending') AND row.fault = 'sender'`)
    .getExists();

/** Starts the error of a message that bounced. */
export const BOUNCED = 'Bounced: ';

/** Records how each attempt to send ended. */
@Injectable()
export class MailOutcomes {
  constructor(
    private readonly db: EntityManager,
    private readonly clock: Clock,
    private readonly events: EventBus,
  ) {}

  async sent(message: MailMessage): Promise<void> {
    const cleared = { nextAttemptAt: null, lastError: null, fault: null };
    const sent = { status: 'sent', sentAt: this.clock.now(), ...cleared } as const;
    if (message.lastError === null) await this.settle(this.db, message.id, sent);
    else await this.recover(message, sent);
  }

  async withdrawn({ id }: MailMessage): Promise<void> {
    await this.settle(this.db, id, { status: 'withdrawn', nextAttemptAt: null });
  }

  partlyRefused(message: MailMessage, addresses: string[], reason: string): Promise<void> {
    const data = { message, addresses, reason: reason.replaceAll('\0', '').slice(0, 1_000) };
    return inTransaction(this.db, (tx) =>
      this.events.publish(tx, { type: 'mail.partly_refused', actor: SYSTEM, data }),
    );
  }

  /** A delivery report has said that a message which was accepted reached nobody. */
  async bounced(tx: EntityManager, id: number, reason: string): Promise<void> {
    const lastError = BOUNCED + reason;
    const failed = { status: 'failed', fault: 'message', lastError, nextAttemptAt: null } as const;
    if (!(await tx.update(MailMessage, { id, status: In(['sending', 'sent']) }, failed)).affected)
      return;
    const message = await tx.findOneByOrFail(MailMessage, { id });
    await this.events.publish(tx, { type: 'mail.failed', actor: SYSTEM, data: { message } });
  }

  /** A mailbox's trouble is reported to its owner, so it does not count as the mail server's. */
  async notSent(message: MailMessage, error: unknown, isByMailbox = false): Promise<void> {
    const { id, attempts } = message;
    // The server's own reply, if it gave one, is clearer than the library's wrapping of it.
    const { response } = error as { response?: unknown };
    const reason = typeof response === 'string' ? response : messageOf(error);
    const lastError = reason.replaceAll('\0', '').slice(0, 1_000);
    if (error instanceof DeadLink && error.isSpent) {
      // An attempt that recorded no outcome was cut off by a crash, and its link has been used since.
      if (attempts > 1 && message.lastError === null) return this.sent(message);
      await this.settle(this.db, id, { status: 'withdrawn', nextAttemptAt: null, lastError });
      return;
    }
    const fault = faultOf(error);
    if (error instanceof DeadLink || fault === 'message') {
      return this.fail(id, { lastError, fault });
    }
    const nextAttemptAt = this.clock.in(retryDelay(attempts));
    const waiting = { status: 'queued', nextAttemptAt, lastError } as const;
    if (fault === 'sender' && !isByMailbox) await this.block(id, waiting);
    else await this.settle(this.db, id, waiting);
    if (message.unsubscribeUrl)
      await inTransaction(this.db, (tx) =>
        this.events.publish(tx, { type: 'mail.marketing_deferred', actor: SYSTEM }),
      );
  }

  private fail(id: number, reason: Partial<MailMessage>) {
    return inTransaction(this.db, async (tx) => {
      const failed = { ...reason, status: 'failed', nextAttemptAt: null } as const;
      if (!(await this.settle(tx, id, failed))) return;
      const message = await tx.findOneByOrFail(MailMessage, { id });
      await this.events.publish(tx, { type: 'mail.failed', actor: SYSTEM, data: { message } });
    });
  }

  private block(id: number, waiting: Partial<MailMessage> & { lastError: string }) {
    return inTransaction(this.db, async (tx) => {
      await takeLock(tx, 'mailQueue');
      const isKnown = await isSenderBlocked(tx);
      if (!(await this.settle(tx, id, { ...waiting, fault: 'sender' })) || isKnown) return;
      await this.events.publish(tx, {
        type: 'mail.blocked',
        actor: SYSTEM,
        data: { reason: waiting.lastError },
      });
    });
  }

  private recover(message: MailMessage, sent: Partial<MailMessage>) {
    return inTransaction(this.db, async (tx) => {
      await takeLock(tx, 'mailQueue');
      if (!(await this.settle(tx, message.id, sent))) return;
      await this.events.publish(tx, { type: 'mail.recovered', actor: SYSTEM, data: { message } });
      if (message.fault === 'sender' && !(await isSenderBlocked(tx)))
        await this.events.publish(tx, { type: 'mail.unblocked', actor: SYSTEM });
    });
  }

  private async settle(tx: EntityManager, id: number, outcome: Partial<MailMessage>) {
    return Boolean((await tx.update(MailMessage, { id, status: 'sending' }, outcome)).affected);
  }
}
