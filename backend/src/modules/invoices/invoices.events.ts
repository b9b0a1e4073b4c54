import type { BankDetailsDto } from '../../core/settings/bank.dto.js';
import type { Placement } from '../placements/placement.entity.js';
import type { Invoice } from './invoice.entity.js';

declare module '../../core/events/event.js' {
  interface EventData {
    'invoice.issued': { invoice: Invoice };
    /** One is due, but Settings lack what must be printed on it. */
    'invoice.held': { placement: Placement; advice: string };
    /** It was issued to a client who has no address. */
    'invoice.not_mailed': { placement: Placement };
    'invoice.overdue': { invoice: Invoice; remindedAddress: string | null };
    'invoice.paid': { invoice: Invoice; paidOn: string };
    'invoice.marked_unpaid': { invoice: Invoice };
    'invoice.voided': { invoice: Invoice; reason: string };
    'invoice.exported_for_xero': { count: number };
    'bank_details.changed': { before: BankDetailsDto; after: BankDetailsDto };
  }
}
