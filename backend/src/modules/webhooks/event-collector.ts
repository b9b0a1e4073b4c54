import { Injectable, NotFoundException, type OnModuleInit } from '@nestjs/common';
import { ModuleRef } from '@nestjs/core';
import type { EntityManager } from 'typeorm';
import { EventBus } from '../../core/events/event-bus.js';
import { runPrepared } from '../../platform/database/prepared.js';
import { beforeCommit } from '../../platform/database/transaction.js';
import { payloadOf } from './payloads.js';
import { DeliveryQueue } from './sending/delivery-queue.js';
import { type Trigger, TRIGGERS } from './triggers.js';
import type { Webhook } from './webhook.entity.js';

/**
 * Writes deliveries as an action's last step, so that `data` is the record as the action left it,
 * and both are stored or neither is. With no webhook, it costs an action one query.
 */
@Injectable()
export class EventCollector implements OnModuleInit {
  constructor(
    private readonly events: EventBus,
    private readonly modules: ModuleRef,
    private readonly queue: DeliveryQueue,
  ) {}

  onModuleInit(): void {
    this.events.subscribeRules(
      TRIGGERS,
      (tx) => tx,
      (tx, _event, triggers) => beforeCommit(tx, this.write, triggers),
    );
  }

  private readonly write = async (tx: EntityManager, triggers: Trigger[]) => {
    const sql = 'SELECT id, events FROM webhooks WHERE gone_at IS NULL ORDER BY id';
    const webhooks = await runPrepared<Pick<Webhook, 'id' | 'events'>>(tx, sql);
    const written = new Set<number>();
    for (const [type, id] of triggers) {
      const ids = webhooks.filter(({ events }) => events.includes(type)).map((one) => one.id);
      const payload = ids.length > 0 && (await this.read(tx, [type, id]));
      if (!payload) continue;
      await this.queue.write(tx, ids, type, payload);
      for (const webhookId of ids) written.add(webhookId);
    }
    await this.queue.wake(tx, [...written]);
  };

  private async read(tx: EntityManager, [type, id]: Trigger) {
    const { read } = payloadOf(type);
    try {
      return await read(id, tx, (service) => this.modules.get(service, { strict: false }));
    } catch (error) {
      // The same action went on to delete it.
      if (error instanceof NotFoundException) return undefined;
      throw error;
    }
  }
}
