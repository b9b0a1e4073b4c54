import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { Scheduled, ScheduledTask } from '../../../core/tasks/scheduled-task.js';
import { OnTask } from '../../../core/tasks/task-handlers.js';
import type { Retry, Task } from '../../../core/tasks/task.js';
import { Clock } from '../../../platform/clock.js';
import { Config } from '../../../platform/config/config.js';
import { Encryption } from '../../../platform/database/encryption.js';
import { post, type PostResult } from '../../../platform/net/post.js';
import { DAY } from '../../../shared/dates.js';
import { LIMITS } from '../../../shared/limits.js';
import { bodyOf, WebhookDelivery } from '../delivery.entity.js';
import { Webhook } from '../webhook.entity.js';
import { DeliveryQueue, SEND_WEBHOOK } from './delivery-queue.js';
import { Outcomes } from './outcomes.js';
import { signedHeaders } from './signing.js';

const RESPONSE_BYTES_KEPT = 1_000;
/** So that no one statement is long, however much has aged at once. */
const DELETED_AT_ONCE = 5_000;

function errorOf({ statusCode, failure }: PostResult) {
  if (statusCode === null) return failure;
  if (statusCode >= 200 && statusCode < 300) return null;
  return statusCode >= 300 && statusCode < 400
    ? `Its server answered with a redirect (${statusCode}), which is not followed`
    : `Its server answered with error ${statusCode}`;
}

/** Sends each webhook's deliveries one at a time, and every webhook's at once. */
@Injectable()
export class WebhookSendingTask extends ScheduledTask {
  constructor(
    private readonly db: EntityManager,
    private readonly clock: Clock,
    private readonly config: Config,
    private readonly encryption: Encryption,
    private readonly outcomes: Outcomes,
    private readonly queue: DeliveryQueue,
  ) {
    super();
  }

  /** Deliveries that came with a restore have no task yet. It also ends what has been kept long enough. */
  @Scheduled({ atStart: true })
  async queueDue(): Promise<void> {
    const now = this.clock.now();
    await this.db.query(
      `DELETE FROM webhook_deliveries WHERE id IN (SELECT id FROM webhook_deliveries
         WHERE created_at < $1 LIMIT ${DELETED_AT_ONCE} FOR UPDATE SKIP LOCKED)`,
      [this.clock.in(-LIMITS.webhookLogDays * DAY)],
    );
    const due = await this.db.query<{ id: number }[]>(
      `SELECT id FROM webhooks WHERE is_active AND EXISTS (SELECT FROM webhook_deliveries
         WHERE webhook_id = webhooks.id AND status = 'pending' AND next_attempt_at <= $1)`,
      [now],
    );
    await this.queue.wake(
      this.db,
      due.map(({ id }) => id),
    );
  }

  @OnTask(SEND_WEBHOOK)
  async sendDue({ id, signal }: Task): Promise<Retry | undefined> {
    while (!signal.aborted) {
      // Read each time, as an admin may have paused or changed it.
      const webhook = await this.db.findOneBy(Webhook, { id, isActive: true });
      const delivery = await this.db.findOne(WebhookDelivery, {
        where: { webhookId: id, status: 'pending' },
        order: { nextAttemptAt: 'ASC', id: 'ASC' },
      });
      if (!webhook || !delivery?.nextAttemptAt) return undefined;
      if (delivery.nextAttemptAt > this.clock.now()) return { retryAt: delivery.nextAttemptAt };
      await this.attempt(webhook, delivery, signal);
    }
    return { retryAt: this.clock.now() };
  }

  private async attempt(webhook: Webhook, delivery: WebhookDelivery, signal: AbortSignal) {
    const [now, began, body] = [this.clock.now(), performance.now(), bodyOf(delivery)];
    const headers = signedHeaders(delivery.messageId, now, body, this.secretsOf(webhook));
    const result = await post(new URL(webhook.url), body, headers, {
      seconds: LIMITS.webhookSeconds,
      bytesRead: RESPONSE_BYTES_KEPT,
      allowsPrivate: this.config.allowsPrivateUrls,
      signal,
    });
    // A shutdown is not the receiver's failure.
    if (signal.aborted && result.statusCode === null) return;
    const attempt = {
      at: now.toISOString(),
      milliseconds: Math.round(performance.now() - began),
      statusCode: result.statusCode,
      error: errorOf(result),
      // PostgreSQL cannot store NUL.
      response: result.text.replaceAll('\0', '').trim() || null,
    };
    await this.outcomes.store(webhook, delivery.id, attempt, result.retryAfter);
  }

  private secretsOf({ secret, oldSecret, oldSecretEndsAt }: Webhook) {
    const stillSigns = oldSecret && oldSecretEndsAt && oldSecretEndsAt > this.clock.now();
    return (stillSigns ? [secret, oldSecret] : [secret]).map((one) => this.encryption.decrypt(one));
  }
}
