import type { InvoiceDto } from '@firstday/backend/api';
import { statusLabelOf } from '@firstday/backend/invoices';
import { Tag } from '../../ui/Tag';

export function InvoiceStatus({ invoice }: { invoice: InvoiceDto }) {
  if (invoice.balanceCents < 0) return <Tag tone="progress">Refund due</Tag>;
  const [label, tone] = statusLabelOf(invoice);
  return <Tag tone={tone}>{label}</Tag>;
}
