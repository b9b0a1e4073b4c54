import { Check, Column, Entity, ForeignKey, Index, Unique } from 'typeorm';
import { InstantColumn, OptionalText, Row } from '../../../platform/database/columns.js';
import type { PaymentKind, PaymentMethod, PaymentSource } from '../../../shared/invoices.js';

/** Money that came in for an invoice, or went back. A mistake is reversed, never deleted. */
@Entity('payments')
@Unique('payments_recorded_once', ['source', 'externalId'])
@Check('payments_are_positive', 'amount_cents > 0')
export class Payment extends Row {
  @Column('integer') @ForeignKey('invoices') @Index() invoiceId: number;
  @Column('text') kind: PaymentKind;
  @Column('integer') amountCents: number;
  @Column('date') @Index() paidOn: string;
  @Column('text') method: PaymentMethod;
  @OptionalText() reference: string | null;
  @Column('text') source: PaymentSource;
  /** Its id at its source. For staff's, the invoice's id and the request's idempotency key. */
  @OptionalText() externalId: string | null;
  /** Its receipts in the Outbox. */
  @Column('integer', { array: true, default: [] }) receiptIds: number[];
  @InstantColumn({ nullable: true }) reversedAt: Date | null;
  @OptionalText() reversalReason: string | null;
}
