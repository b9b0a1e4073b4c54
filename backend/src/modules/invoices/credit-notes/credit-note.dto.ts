import { EXAMPLE_TIME, IdDto, present, ResponseField } from '../../../platform/http/dto.js';
import { NumberField, TextField, UpdatedAtField } from '../../../platform/http/fields.js';
import { INVOICE_LIMITS } from '../../../shared/invoices.js';
import { IdempotencyKeyField } from '../idempotency-key.js';
import type { CreditNote } from './credit-note.entity.js';

export class IssueCreditNoteDto {
  @NumberField(500_00, { min: 1, max: INVOICE_LIMITS.amountCents, description: 'Including GST.' })
  amountCents: number;

  @TextField('Goodwill discount for a late shortlist.', {
    max: INVOICE_LIMITS.creditReason,
    message: 'Give a reason',
    description: 'It is printed on the note.',
  })
  reason: string;

  @IdempotencyKeyField() idempotencyKey?: string;
  /** The invoice's. */
  @UpdatedAtField() updatedAt?: string;
}

export class CreditNoteDto extends IdDto {
  @ResponseField(EXAMPLE_TIME) createdAt: Date;
  @ResponseField(12) invoiceId: number;
  @ResponseField('INV-0012-CN1') number: string;
  @ResponseField('2027-03-04', { format: 'date' }) issuedOn: string;
  @ResponseField(500_00) amountCents: number;
  @ResponseField(45_45) gstCents: number;
  @ResponseField(454_55) netCents: number;
  @ResponseField('Goodwill discount for a late shortlist.') reason: string;
  @ResponseField(EXAMPLE_TIME, { nullable: true }) voidedAt: Date | null;
  @ResponseField('Wrong amount.', { nullable: true }) voidReason: string | null;
}

export const toCreditNoteDto = (note: CreditNote): CreditNoteDto =>
  present(CreditNoteDto, { ...note, netCents: note.amountCents - note.gstCents });
