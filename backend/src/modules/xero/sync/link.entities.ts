import { Column, Entity, ForeignKey, Index, PrimaryColumn, Unique } from 'typeorm';
import { InstantColumn, OptionalText, Row } from '../../../platform/database/columns.js';
import type { XeroStatus } from '../connection/shapes.js';

/** What one Xero organisation has of one invoice. */
@Entity('xero_invoices')
@Unique(['invoiceId', 'tenantId'])
export class InvoiceLink extends Row {
  @Column('integer') @ForeignKey('invoices') invoiceId: number;
  @Column('text') tenantId: string;
  @OptionalText() xeroId: string | null;
  @OptionalText() contactId: string | null;
  /** Staff have asked for one that would be held back. */
  @Column('boolean', { default: false }) isWanted: boolean;
  /** Set before sending, as Xero may have it from then on. */
  @InstantColumn({ nullable: true }) sentAt: Date | null;

  /** Set while the two sides are still to be compared. */
  @InstantColumn({ nullable: true }) @Index({ where: 'due_at IS NOT NULL' }) dueAt: Date | null;
  /** Counts the reasons to compare, so that one which arises during a comparison is not lost. */
  @Column('integer', { default: 0 }) changes: number;
  /** Those in a row that Xero did not answer. */
  @Column('integer', { default: 0 }) attempts: number;
  /** Part of each idempotency key, as Xero answers a repeated key with the same refusal. */
  @Column('integer', { default: 0 }) refusals: number;
  @OptionalText() error: string | null;
  @Column('boolean', { default: false }) isReported: boolean;

  /** When its payments were last read. */
  @InstantColumn({ nullable: true }) checkedAt: Date | null;
  @OptionalText() xeroStatus: XeroStatus | null;
  /** Of Xero's invoice as last read, so that a poll can tell whether it has changed. */
  @OptionalText() fingerprint: string | null;
  /** Sentences on how Xero's differs. */
  @Column('text', { array: true, default: [] }) differences: string[];
}

@Entity('xero_credit_notes')
@Unique(['linkId', 'creditNoteId'])
export class CreditNoteLink extends Row {
  @Column('integer') @ForeignKey('xero_invoices') linkId: number;
  @Column('integer') @ForeignKey('credit_notes') creditNoteId: number;
  @Column('text') xeroId: string;
  /** The most that has been allocated. An allocation that the bookkeeper removes is not made again. */
  @Column('integer', { default: 0 }) allocatedCents: number;
}

/** Says that this much of a payment here and of one in Xero are the same money. */
@Entity('xero_payments')
export class PaymentLink extends Row {
  @Column('integer') @ForeignKey('xero_invoices') @Index() linkId: number;
  @Column('text') xeroId: string;
  @Column('integer') @ForeignKey('payments') paymentId: number;
  @Column('integer') amountCents: number;
}

/** An invoice that has been in a CSV file for Xero. */
@Entity('xero_exports')
export class XeroExport {
  @PrimaryColumn('integer') @ForeignKey('invoices') invoiceId: number;
  @InstantColumn() exportedAt: Date;
  /** False for an export by an earlier release, which did not record its invoices. */
  @Column('boolean') isCertain: boolean;
}
