import { ConflictException, Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import type { StaffActor } from '../../core/access/actor.js';
import { EventBus } from '../../core/events/event-bus.js';
import type { RunOnce } from '../../core/requests/once.js';
import { TaskQueue } from '../../core/tasks/task-queue.js';
import { Clock } from '../../platform/clock.js';
import { Config } from '../../platform/config/config.js';
import {
  assertFresh,
  changesTo,
  findRow,
  lockRow,
  saveChanges,
  stamps,
} from '../../platform/database/editing.js';
import { Encryption } from '../../platform/database/encryption.js';
import { takeLock } from '../../platform/database/locks.js';
import { insertRow } from '../../platform/database/prepared.js';
import { inTransaction } from '../../platform/database/transaction.js';
import { FieldErrors } from '../../platform/http/errors.js';
import type { ListQuery } from '../../platform/listing/list-query.js';
import { byFlag, type ListSpec } from '../../platform/listing/list-spec.js';
import { findPage } from '../../platform/listing/page.js';
import { checkedAddressOf, isRefusal, reasonFor, Unencrypted } from '../../platform/net/request.js';
import { HOUR } from '../../shared/dates.js';
import { LIMITS } from '../../shared/limits.js';
import { WEBHOOK_EVENT_TYPES, type WebhookEventType } from '../../shared/webhook-events.js';
import { WebhookDelivery } from './delivery.entity.js';
import { DeliveryQueue, SEND_WEBHOOK } from './sending/delivery-queue.js';
import { Outcomes } from './sending/outcomes.js';
import { newSigningSecret } from './sending/signing.js';
import {
  type CreateWebhookDto,
  type DeliveryCounts,
  toWebhookDto,
  type UpdateWebhookDto,
  type WebhookDto,
  type WebhookWithSecretDto,
} from './webhook.dto.js';
import { Webhook } from './webhook.entity.js';

export const TOO_MANY = `There can be at most ${LIMITS.webhooks} webhooks. Delete one first.`;

export const WEBHOOK_LIST: ListSpec = {
  name: 'webhooks',
  sort: ['url'],
  filters: { isActive: byFlag('row.is_active') },
  search: { text: ['row.url', 'row.description'] },
};

const LOOK_UP_TIME = 5_000;

const inOrder = (events: WebhookEventType[]) =>
  WEBHOOK_EVENT_TYPES.filter((type) => events.includes(type));

@Injectable()
export class WebhooksService {
  constructor(
    private readonly db: EntityManager,
    private readonly clock: Clock,
    private readonly config: Config,
    private readonly encryption: Encryption,
    private readonly events: EventBus,
    private readonly outcomes: Outcomes,
    private readonly queue: DeliveryQueue,
    private readonly tasks: TaskQueue,
  ) {}

  async list(query: ListQuery) {
    const page = await findPage(this.db.createQueryBuilder(Webhook, 'row'), query);
    const counts = await this.counts(this.db);
    return page.map((webhook) => toWebhookDto(webhook, counts.get(webhook.id)));
  }

  async get(id: number, tx = this.db): Promise<WebhookDto> {
    const webhook = await findRow(tx, Webhook, id, 'webhook');
    return toWebhookDto(webhook, (await this.counts(tx)).get(id));
  }

  async create(
    input: CreateWebhookDto,
    actor: StaffActor,
    once: RunOnce,
  ): Promise<WebhookWithSecretDto> {
    // Before `once`, whose transaction must not wait for a look-up.
    await this.assertAllowed(input.url);
    return once(
      (db) => this.add(db, input, actor),
      (id) => this.withFirstSecret(id),
    );
  }

  async update(id: number, input: UpdateWebhookDto, actor: StaffActor): Promise<WebhookDto> {
    const { updatedAt, isActive, url, description, events } = input;
    if (url !== undefined && url !== (await this.get(id)).url) await this.assertAllowed(url);
    return inTransaction(this.db, async (tx) => {
      const webhook = await lockRow(tx, Webhook, id, 'webhook');
      assertFresh(webhook, updatedAt);
      const changes = changesTo(webhook, { url, description, events: events && inOrder(events) });
      if (await saveChanges(tx, webhook, changes, this.clock.now())) {
        const data = { webhook, fields: Object.keys(changes) };
        await this.events.publish(tx, { type: 'webhook.edited', actor, data });
      }
      const isSwitched = isActive !== undefined && isActive !== webhook.isActive;
      if (isSwitched) {
        await saveChanges(tx, webhook, { isActive, goneAt: null }, this.clock.now());
        await this.events.publish(tx, { type: 'webhook.switched', actor, data: { webhook } });
      }
      if (isSwitched || (changes.url && !webhook.goneAt)) await this.startAfresh(tx, webhook);
      return this.get(id, tx);
    });
  }

  /** The old one signs as well for a while, so that the receiver can change over without a gap. */
  replaceSecret(id: number, actor: StaffActor): Promise<WebhookWithSecretDto> {
    return inTransaction(this.db, async (tx) => {
      const webhook = await lockRow(tx, Webhook, id, 'webhook');
      const secret = newSigningSecret();
      const changes = {
        secret: this.encryption.encrypt(secret),
        oldSecret: webhook.secret,
        oldSecretEndsAt: this.clock.in(LIMITS.webhookOldSecretHours * HOUR),
      };
      await saveChanges(tx, webhook, changes, this.clock.now());
      await this.events.publish(tx, { type: 'webhook.secret_replaced', actor, data: { webhook } });
      return { ...(await this.get(id, tx)), secret };
    });
  }

  delete(id: number, actor: StaffActor): Promise<{ id: number }> {
    return inTransaction(this.db, async (tx) => {
      const webhook = await lockRow(tx, Webhook, id, 'webhook');
      await tx.delete(Webhook, id);
      await this.tasks.cancel(tx, SEND_WEBHOOK, [id]);
      await this.events.publish(tx, { type: 'webhook.deleted', actor, data: { webhook } });
      return { id };
    });
  }

  private add(db: EntityManager, input: CreateWebhookDto, actor: StaffActor) {
    return inTransaction(db, async (tx) => {
      await takeLock(tx, 'team');
      if ((await tx.count(Webhook)) >= LIMITS.webhooks) throw new ConflictException(TOO_MANY);
      const secret = newSigningSecret();
      const id = await insertRow(tx, Webhook, {
        ...input,
        ...stamps(this.clock.now()),
        events: inOrder(input.events),
        secret: this.encryption.encrypt(secret),
        createdBy: actor.id,
      });
      const webhook = await findRow(tx, Webhook, id, 'webhook');
      await this.events.publish(tx, { type: 'webhook.added', actor, data: { webhook } });
      return { ...toWebhookDto(webhook), secret };
    });
  }

  /** For a caller whose first answer was lost. A later secret is shown only to whoever made it. */
  private async withFirstSecret(id: number): Promise<WebhookWithSecretDto> {
    const webhook = await findRow(this.db, Webhook, id, 'webhook');
    if (webhook.oldSecret)
      throw new ConflictException('That webhook has been added, and has since had a new secret.');
    return { ...(await this.get(id)), secret: this.encryption.decrypt(webhook.secret) };
  }

  /** Forgets its trouble, so that what is waiting need not sit out its retry. */
  private async startAfresh(tx: EntityManager, webhook: Webhook) {
    await this.outcomes.closeAlert(tx, webhook);
    await tx.update(Webhook, webhook.id, { failingSince: null });
    if (!webhook.isActive) return;
    const waiting = { webhookId: webhook.id, status: 'pending' } as const;
    await tx.update(WebhookDelivery, waiting, { nextAttemptAt: this.clock.now() });
    await this.queue.wake(tx, [webhook.id]);
  }

  /** A name that cannot be found yet is taken, as each delivery checks it again. */
  private async assertAllowed(address: string) {
    const url = new URL(address);
    if (url.username || url.password)
      throw new FieldErrors({ url: 'Leave out the user name and password. Deliveries are signed' });
    const allowsPrivate = this.config.allowsPrivateUrls;
    try {
      await checkedAddressOf(url, { allowsPrivate, signal: AbortSignal.timeout(LOOK_UP_TIME) });
    } catch (error) {
      if (isRefusal(error)) throw new FieldErrors({ url: reasonFor(error) });
      if (url.protocol !== 'https:' && !allowsPrivate)
        throw new FieldErrors({ url: reasonFor(new Unencrypted()) });
    }
  }

  private async counts(tx: EntityManager) {
    const rows = await tx.query<({ id: number } & DeliveryCounts)[]>(
      `SELECT id,
         (SELECT count(*) FROM webhook_deliveries WHERE webhook_id = webhooks.id AND status = 'pending')::integer AS "pendingDeliveries",
         (SELECT count(*) FROM webhook_deliveries WHERE webhook_id = webhooks.id AND status = 'failed')::integer AS "failedDeliveries"
       FROM webhooks`,
    );
    return new Map(rows.map((row) => [row.id, row]));
  }
}
