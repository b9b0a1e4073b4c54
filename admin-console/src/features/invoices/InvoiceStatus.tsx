import type { InvoiceDto } from '@firstday/backend/api';
import { INVOICE_STATUS } from '@firstday/backend/invoices';
import { StatusTag } from '../../ui/StatusTag';

export const InvoiceStatus = ({ invoice }: { invoice: InvoiceDto }) => (
  <StatusTag labels={INVOICE_STATUS} value={invoice.status} />
);
