import { randomBytes } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { TaskQueue } from '../../../core/tasks/task-queue.js';
import { defineTask } from '../../../core/tasks/task.js';
import { Clock } from '../../../platform/clock.js';
import { insertRow } from '../../../platform/database/prepared.js';
import { WebhookDelivery } from '../delivery.entity.js';
import type { Payload } from '../payloads.js';

/** Its record is the webhook, not the delivery, so that a slow receiver has only one place in the lane. */
export const SEND_WEBHOOK = defineTask({
  name: 'send-webhook',
  label: 'Sending webhooks',
  lane: 'webhooks',
});

@Injectable()
export class DeliveryQueue {
  constructor(
    private readonly clock: Clock,
    private readonly tasks: TaskQueue,
  ) {}

  /** Returns the deliveries' ids. They wait until `wake` is called. */
  async write(
    tx: EntityManager,
    webhookIds: number[],
    type: WebhookDelivery['type'],
    { data, about }: Payload,
  ): Promise<number[]> {
    const now = this.clock.now();
    const messageId = `msg_${randomBytes(16).toString('hex')}`;
    const row = { ...about, messageId, type, data, createdAt: now, nextAttemptAt: now };
    const ids = [];
    for (const webhookId of webhookIds)
      ids.push(await insertRow(tx, WebhookDelivery, { ...row, webhookId, status: 'pending' }));
    return ids;
  }

  /** Has each webhook's task run now, although it may be waiting for a retry. */
  async wake(tx: EntityManager, webhookIds: number[]): Promise<void> {
    // In this order, so that a task which ends between the two is added again.
    await this.tasks.bringForward(tx, SEND_WEBHOOK, webhookIds);
    await this.tasks.add(
      tx,
      SEND_WEBHOOK,
      webhookIds.map((id) => ({ id })),
    );
  }
}
