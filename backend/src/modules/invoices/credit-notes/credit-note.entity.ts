import { Check, Column, Entity, ForeignKey, Index, Unique } from 'typeorm';
import { InstantColumn, OptionalText, Row } from '../../../platform/database/columns.js';

/** An adjustment note that lowers an invoice. A trigger keeps it as it was issued. */
@Entity('credit_notes')
@Unique('credit_notes_issued_once', ['invoiceId', 'idempotencyKey'])
@Check('credit_notes_are_positive', 'amount_cents > 0 AND gst_cents BETWEEN 0 AND amount_cents')
export class CreditNote extends Row {
  @Column('integer') @ForeignKey('invoices') invoiceId: number;
  /** Made from its invoice's, so that it cannot clash with one in the agency's own accounts. */
  @Column('text', { unique: true }) number: string;
  @Column('date') @Index() issuedOn: string;
  @Column('integer') amountCents: number;
  @Column('integer') gstCents: number;
  @Column('text') reason: string;
  @Column('integer') @ForeignKey('stored_files') fileId: number;
  @OptionalText() idempotencyKey: string | null;
  @InstantColumn({ nullable: true }) voidedAt: Date | null;
  @OptionalText() voidReason: string | null;
}
