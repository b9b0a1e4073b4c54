import { ConflictException, Injectable } from '@nestjs/common';
import { EntityManager, type FindOptionsWhere } from 'typeorm';
import { Clock } from '../../platform/clock.js';
import { findRow, lockRow } from '../../platform/database/editing.js';
import { inTransaction } from '../../platform/database/transaction.js';
import type { ListQuery } from '../../platform/listing/list-query.js';
import { byChoice, byInteger, byText, type ListSpec } from '../../platform/listing/list-spec.js';
import { findPage } from '../../platform/listing/page.js';
import { TEST_EVENT, WEBHOOK_EVENT_TYPES } from '../../shared/webhook-events.js';
import { DELIVERY_STATUSES, WebhookDelivery } from './delivery.entity.js';
import type { TestEventDataDto } from './payloads.js';
import { DeliveryQueue } from './sending/delivery-queue.js';
import { Webhook } from './webhook.entity.js';

export const NOT_ACTIVE = 'This webhook is not sending. Switch it on first.';

export const DELIVERY_LIST: ListSpec = {
  name: 'webhook-deliveries',
  sort: [],
  filters: {
    webhookId: byInteger('row.webhook_id'),
    status: byChoice('row.status', DELIVERY_STATUSES),
    type: byChoice('row.type', [...WEBHOOK_EVENT_TYPES, TEST_EVENT]),
    messageId: byText('row.message_id'),
  },
  search: { text: ['row.type', 'row.message_id'] },
};

/** The log of deliveries, and sending them again. */
@Injectable()
export class DeliveriesService {
  constructor(
    private readonly db: EntityManager,
    private readonly clock: Clock,
    private readonly queue: DeliveryQueue,
  ) {}

  list(query: ListQuery) {
    return findPage(this.db.createQueryBuilder(WebhookDelivery, 'row'), query);
  }

  get(id: number, tx = this.db): Promise<WebhookDelivery> {
    return findRow(tx, WebhookDelivery, id, 'delivery');
  }

  test(webhookId: number): Promise<WebhookDelivery> {
    return inTransaction(this.db, async (tx) => {
      await this.lockActive(tx, webhookId);
      const data: TestEventDataDto = { webhookId, message: 'This is a test from Firstday.' };
      const [id = 0] = await this.queue.write(tx, [webhookId], TEST_EVENT, { data, about: {} });
      await this.queue.wake(tx, [webhookId]);
      return this.get(id, tx);
    });
  }

  async replay(id: number): Promise<WebhookDelivery> {
    await this.requeue((await this.get(id)).webhookId, { id });
    return this.get(id);
  }

  replayFailed(webhookId: number): Promise<number> {
    return this.requeue(webhookId, { status: 'failed' });
  }

  private requeue(webhookId: number, which: FindOptionsWhere<WebhookDelivery>) {
    return inTransaction(this.db, async (tx) => {
      await this.lockActive(tx, webhookId);
      const { affected = 0 } = await tx.update(
        WebhookDelivery,
        { ...which, webhookId },
        { status: 'pending', failures: 0, nextAttemptAt: this.clock.now() },
      );
      await this.queue.wake(tx, [webhookId]);
      return affected;
    });
  }

  private async lockActive(tx: EntityManager, id: number) {
    const { isActive } = await lockRow(tx, Webhook, id, 'webhook');
    if (!isActive) throw new ConflictException(NOT_ACTIVE);
  }
}
