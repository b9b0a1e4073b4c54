import { EXAMPLE_TIME, IdDto, present, ResponseField } from '../../../platform/http/dto.js';
import {
  ChoiceField,
  DateField,
  FlagField,
  NumberField,
  TextField,
  UpdatedAtField,
} from '../../../platform/http/fields.js';
import {
  INVOICE_LIMITS,
  PAYMENT_KINDS,
  PAYMENT_METHODS,
  PAYMENT_SOURCES,
  type PaymentKind,
  type PaymentMethod,
  type PaymentSource,
} from '../../../shared/invoices.js';
import { IdempotencyKeyField } from '../idempotency-key.js';
import type { Payment } from './payment.entity.js';

export class RecordPaymentDto {
  @NumberField(1750_00, { min: 1, max: INVOICE_LIMITS.amountCents }) amountCents: number;
  @DateField({ description: 'The day that the money moved.' }) paidOn: string;

  @ChoiceField(PAYMENT_METHODS, { optional: true, description: '`bank_transfer` by default.' })
  method?: PaymentMethod;

  @TextField('EFT 20931', { nullable: true, description: 'The client sees it.' })
  reference?: string | null;

  @FlagField({ optional: true, description: 'True by default.' }) sendReceipt?: boolean;
  @IdempotencyKeyField() idempotencyKey?: string;
  /** The invoice's. */
  @UpdatedAtField() updatedAt?: string;
}

export class ReversePaymentDto {
  @TextField('Entered on the wrong invoice.', { nullable: true, description: 'Only staff see it.' })
  reason?: string | null;

  @FlagField({
    optional: true,
    description: 'Tells whoever had its receipt to disregard that. True by default.',
  })
  tellClient?: boolean;
}

export class PaymentDto extends IdDto {
  @ResponseField(EXAMPLE_TIME) createdAt: Date;
  @ResponseField(12) invoiceId: number;
  @ResponseField('payment', { enum: PAYMENT_KINDS }) kind: PaymentKind;
  @ResponseField(1750_00, { description: 'Above zero, for a refund too.' }) amountCents: number;
  @ResponseField('2027-03-02', { format: 'date' }) paidOn: string;
  @ResponseField('bank_transfer', { enum: PAYMENT_METHODS }) method: PaymentMethod;
  @ResponseField('EFT 20931', { nullable: true }) reference: string | null;
  @ResponseField('staff', { enum: PAYMENT_SOURCES }) source: PaymentSource;
  @ResponseField(true, { description: 'Whether one was written to the client.' })
  hasReceipt: boolean;
  @ResponseField(EXAMPLE_TIME, { nullable: true }) reversedAt: Date | null;
  @ResponseField('Entered on the wrong invoice.', { nullable: true }) reversalReason: string | null;
}

export const toPaymentDto = (payment: Payment): PaymentDto =>
  present(PaymentDto, { ...payment, hasReceipt: payment.receiptIds.length > 0 });
