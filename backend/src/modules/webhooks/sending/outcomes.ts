import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { SYSTEM } from '../../../core/access/actor.js';
import { EventBus } from '../../../core/events/event-bus.js';
import { Clock } from '../../../platform/clock.js';
import { inTransaction } from '../../../platform/database/transaction.js';
import { MINUTE } from '../../../shared/dates.js';
import { TEST_EVENT } from '../../../shared/webhook-events.js';
import { type Attempt, WebhookDelivery } from '../delivery.entity.js';
import { Webhook } from '../webhook.entity.js';
import { waitAfter } from './retry-schedule.js';

const GONE = 410;
const ATTEMPTS_KEPT = 30;
/** Long enough for a receiver to restart unnoticed. A delivery's third attempt comes just after it. */
const ALERT_AFTER = 4 * MINUTE;

const LOCKED = { mode: 'for_no_key_update' } as const;

/** Stores what came of an attempt, on the delivery and on its webhook. */
@Injectable()
export class Outcomes {
  constructor(
    private readonly db: EntityManager,
    private readonly clock: Clock,
    private readonly events: EventBus,
  ) {}

  store(sentTo: Webhook, id: number, attempt: Attempt, retryAfter?: string): Promise<void> {
    return inTransaction(this.db, async (tx) => {
      // Either may have been deleted during the attempt.
      const webhook = await tx.findOne(Webhook, { where: { id: sentTo.id }, lock: LOCKED });
      const delivery = await tx.findOne(WebhookDelivery, { where: { id }, lock: LOCKED });
      if (!webhook || !delivery) return;

      const { error, statusCode } = attempt;
      const isTest = delivery.type === TEST_EVENT;
      const failures = delivery.failures + (error ? 1 : 0);
      const wait = error && !isTest ? waitAfter(failures, retryAfter, this.clock.now()) : undefined;
      await tx.update(WebhookDelivery, id, {
        failures,
        attempts: [...delivery.attempts, attempt].slice(-ATTEMPTS_KEPT),
        status: !error ? 'delivered' : wait ? 'pending' : 'failed',
        nextAttemptAt: wait ? this.clock.in(wait) : null,
      });

      // What its old address answered says nothing of its new one.
      if (webhook.url !== sentTo.url) return;
      if (!error) return this.succeeded(tx, webhook);
      const failingSince = webhook.failingSince ?? this.clock.now();
      const failure = { lastFailureAt: this.clock.now(), lastError: error, failingSince };
      await tx.update(Webhook, webhook.id, failure);
      if (statusCode === GONE) return this.switchOff(tx, webhook);
      if (!isTest && (!wait || failingSince <= this.clock.in(-ALERT_AFTER)))
        await this.alertOnce(tx, webhook, error);
    });
  }

  /** For a locked webhook. Its next trouble raises a new alert. */
  async closeAlert(tx: EntityManager, webhook: Webhook): Promise<void> {
    if (!webhook.isAlerted) return;
    await tx.update(Webhook, webhook.id, { isAlerted: false });
    await this.events.publish(tx, { type: 'webhook.recovered', actor: SYSTEM, data: { webhook } });
  }

  private async succeeded(tx: EntityManager, webhook: Webhook) {
    await tx.update(Webhook, webhook.id, { lastSuccessAt: this.clock.now(), failingSince: null });
    await this.closeAlert(tx, webhook);
  }

  private async alertOnce(tx: EntityManager, webhook: Webhook, reason: string) {
    if (webhook.isAlerted) return;
    await tx.update(Webhook, webhook.id, { isAlerted: true });
    const data = { webhook, reason };
    await this.events.publish(tx, { type: 'webhook.failing', actor: SYSTEM, data });
  }

  private async switchOff(tx: EntityManager, webhook: Webhook) {
    await this.closeAlert(tx, webhook);
    const off = { isActive: false, goneAt: this.clock.now(), isAlerted: true };
    await tx.update(Webhook, webhook.id, off);
    await tx.update(
      WebhookDelivery,
      { webhookId: webhook.id, status: 'pending' },
      { status: 'failed', nextAttemptAt: null },
    );
    await this.events.publish(tx, { type: 'webhook.gone', actor: SYSTEM, data: { webhook } });
  }
}
