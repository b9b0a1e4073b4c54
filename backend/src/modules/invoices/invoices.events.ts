import type { BankDetailsDto } from '../../core/settings/bank.dto.js';
import type { Placement } from '../placements/placement.entity.js';
import type { CreditNote } from './credit-notes/credit-note.entity.js';
import type { Invoice } from './invoice.entity.js';
import type { Payment } from './payments/payment.entity.js';

declare module '../../core/events/event.js' {
  interface EventData {
    'invoice.issued': { invoice: Invoice };
    /** One is due, but Settings lack what must be printed on it. */
    'invoice.held': { placement: Placement; advice: string };
    /** It was issued to a client who has no address. */
    'invoice.not_mailed': { invoice: Invoice; placement?: Placement };
    'invoice.overdue': { invoice: Invoice; remindedAddress: string | null; nextReminder?: string };
    'invoice.paid': { invoice: Invoice; paidOn: string };
    'invoice.marked_unpaid': { invoice: Invoice };
    'invoice.voided': { invoice: Invoice; reason: string };
    /** A refund from outside was more than the client was owed. */
    'invoice.left_owing': { invoice: Invoice; refund: Payment };
    /** These are about refunds too. Each one's invoice has its new balance. */
    'payment.recorded': { invoice: Invoice; payment: Payment };
    'payment.reversed': { invoice: Invoice; payment: Payment };
    'payment.redated': { invoice: Invoice; payment: Payment };
    'credit_note.issued': { invoice: Invoice; creditNote: CreditNote };
    'credit_note.voided': { invoice: Invoice; creditNote: CreditNote };
    'invoice.exported_for_xero': { count: number };
    'bank_details.changed': { before: BankDetailsDto; after: BankDetailsDto };
  }
}
