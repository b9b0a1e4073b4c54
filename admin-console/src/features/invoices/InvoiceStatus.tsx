import type { InvoiceDto } from '@firstday/backend/api';
import { INVOICE_STATUS } from '@firstday/backend/invoices';
import { StatusTag } from '../../ui/StatusTag';
import { Tag } from '../../ui/Tag';

export function InvoiceStatus({
  invoice: { status, balanceCents, paidCents },
}: {
  invoice: InvoiceDto;
}) {
  if (balanceCents < 0) return <Tag tone="progress">Refund due</Tag>;
  if (status === 'unpaid' && paidCents > 0) return <Tag tone="warning">Part paid</Tag>;
  return <StatusTag labels={INVOICE_STATUS} value={status} />;
}
