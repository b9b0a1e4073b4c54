/** The parts of Xero's accounting API that Firstday reads. Amounts are dollars. */
import { toCents } from '../../../shared/money.js';
import { Unavailable } from './failures.js';

export interface XeroAccount {
  Code?: string;
  Name: string;
  Class: string;
  Status: string;
  SystemAccount?: string | null;
}

export interface XeroContact {
  ContactID: string;
  Name?: string;
  ContactStatus?: string;
  MergedToContactID?: string;
  TaxNumber?: string;
  EmailAddress?: string;
}

export interface XeroPayment {
  PaymentID: string;
  Date: string;
  Amount: number;
  Reference?: string;
  Status?: 'AUTHORISED' | 'DELETED';
  Invoice?: { InvoiceID: string };
  CreditNote?: { CreditNoteID: string };
}

export type XeroStatus = 'DRAFT' | 'SUBMITTED' | 'AUTHORISED' | 'PAID' | 'VOIDED' | 'DELETED';

interface XeroDocument {
  Type: string;
  Status: XeroStatus;
  Contact: XeroContact;
  Date: string;
  Total: number;
  TotalTax: number;
  LineItems?: { Description?: string; AccountCode?: string }[];
  Payments?: XeroPayment[];
}

interface Applied {
  AppliedAmount: number;
  Date: string;
}

export interface XeroInvoice extends XeroDocument {
  InvoiceID: string;
  InvoiceNumber?: string;
  DueDate?: string;
  AmountDue?: number;
  AmountPaid?: number;
  AmountCredited?: number;
  UpdatedDateUTC: string;
  CreditNotes?: (Applied & { CreditNoteID: string; CreditNoteNumber?: string })[];
  Overpayments?: (Applied & { OverpaymentID: string })[];
  Prepayments?: (Applied & { PrepaymentID: string })[];
}

export interface XeroCreditNote extends XeroDocument {
  CreditNoteID: string;
  RemainingCredit?: number;
  Allocations?: { AllocationID: string; Amount: number; Invoice: { InvoiceID: string } }[];
}

/** A reply holds a list, under the name of its kind. */
export interface Lists {
  Accounts: XeroAccount;
  Allocations: object;
  Contacts: XeroContact;
  CreditNotes: XeroCreditNote;
  Invoices: XeroInvoice;
  Payments: XeroPayment;
}

export const centsOf = (dollars = 0): number => toCents(dollars);

export const isCancelled = ({ Status }: XeroDocument): boolean =>
  Status === 'VOIDED' || Status === 'DELETED';

export const isDraft = ({ Status }: XeroDocument): boolean =>
  Status === 'DRAFT' || Status === 'SUBMITTED';

/** Xero voids what has been approved, and deletes a draft. */
export const cancellationOf = (document: XeroDocument) =>
  isDraft(document) ? 'DELETED' : 'VOIDED';

/** Xero writes a day as its midnight in UTC, in the form `/Date(1804032000000+0000)/`. */
export function dayOf(date: string): string {
  const instant = new Date(Number(/^\/Date\((-?\d+)/.exec(date)?.[1]));
  if (!Number.isNaN(instant.getTime())) return instant.toISOString().slice(0, 10);
  if (/^\d{4}-\d\d-\d\d/.test(date)) return date.slice(0, 10);
  throw new Unavailable('Xero’s answer has a date that Firstday cannot read.');
}
