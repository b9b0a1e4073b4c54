import { Column, Entity, ForeignKey, VirtualColumn } from 'typeorm';
import { staffNameIn } from '../../core/staff/staff.entity.js';
import { EditableRow, InstantColumn, OptionalText } from '../../platform/database/columns.js';
import type { WebhookEventType } from '../../shared/webhook-events.js';

@Entity('webhooks')
export class Webhook extends EditableRow {
  @Column('text') url: string;
  @Column('text', { array: true }) events: WebhookEventType[];
  @OptionalText() description: string | null;
  /** Encrypted, as is the one before it. */
  @Column('text') secret: string;
  @OptionalText() oldSecret: string | null;
  @InstantColumn({ nullable: true }) oldSecretEndsAt: Date | null;

  /** While it is paused, deliveries wait. */
  @Column('boolean', { default: true }) isActive: boolean;
  /** When its receiver answered 410. It is then inactive, and collects nothing. */
  @InstantColumn({ nullable: true }) goneAt: Date | null;

  @InstantColumn({ nullable: true }) lastSuccessAt: Date | null;
  @InstantColumn({ nullable: true }) lastFailureAt: Date | null;
  @OptionalText() lastError: string | null;
  /** Null again at the next success. */
  @InstantColumn({ nullable: true }) failingSince: Date | null;
  /** Whether admins have been told since the last success. */
  @Column('boolean', { default: false }) isAlerted: boolean;

  @Column('integer') @ForeignKey('staff') createdBy: number;

  @VirtualColumn('text', { query: (row) => staffNameIn(`${row}.created_by`) })
  createdByName: string;
}

/** The rest of an address may be a secret, so history and alerts leave it out. */
export const nameOfWebhook = ({ id, url }: Webhook) => `webhook ${id} (${new URL(url).host})`;
