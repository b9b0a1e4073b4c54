import { Column, Entity, ForeignKey, Index } from 'typeorm';
import { RowWithSubject } from '../../core/records/subject.js';
import { InstantColumn, OneOf } from '../../platform/database/columns.js';
import type { TEST_EVENT, WebhookEventType } from '../../shared/webhook-events.js';

export const DELIVERY_STATUSES = ['pending', 'delivered', 'failed'] as const;
export type DeliveryStatus = (typeof DELIVERY_STATUSES)[number];

export interface Attempt {
  at: string;
  milliseconds: number;
  statusCode: number | null;
  error: string | null;
  /** How the receiver's answer starts. */
  response: string | null;
}

/** One event for one webhook. Its subject is the record in `data`, and takes it along when deleted. */
@Entity('webhook_deliveries')
@Index(['webhookId', 'createdAt'])
@Index(['webhookId', 'status', 'nextAttemptAt'])
@Index(['createdAt'])
@OneOf('status', DELIVERY_STATUSES)
export class WebhookDelivery extends RowWithSubject {
  @Column('integer') @ForeignKey('webhooks', { onDelete: 'CASCADE' }) webhookId: number;
  /** The header `webhook-id`. */
  @Column('text') messageId: string;
  @Column('text') type: WebhookEventType | typeof TEST_EVENT;
  @Column('jsonb') data: object;
  @Column('text') status: DeliveryStatus;
  @InstantColumn({ nullable: true }) nextAttemptAt: Date | null;
  /** Since it was queued or last replayed. It is the place in the retry schedule. */
  @Column('integer', { default: 0 }) failures: number;
  /** Oldest first. */
  @Column('jsonb', { default: [] }) attempts: Attempt[];
}

export const bodyOf = ({ type, createdAt, data }: WebhookDelivery): string =>
  JSON.stringify({ type, timestamp: createdAt, data });
