import type { Invoice } from '../../invoices/invoice.entity.js';
import type { ReadyConnection } from '../connection/connection.entity.js';
import type { InvoiceLink } from './link.entities.js';

/** An invoice that is being compared with one organisation's books. */
export interface Pair {
  connection: ReadyConnection;
  invoice: Invoice;
  link: InvoiceLink;
}

/** The same for each try at a write, until Xero has refused one. */
export const occasionOf = ({ link }: Pair): string => `${link.id} ${link.refusals}`;
