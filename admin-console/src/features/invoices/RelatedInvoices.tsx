import { formatCalendarDate } from '@firstday/backend/dates';
import type { ReactNode } from 'react';
import { Related } from '../../ui/record/Related';
import { describeAmount } from './format';
import { InvoiceStatus } from './InvoiceStatus';

export const RelatedInvoices = ({
  title = 'Invoices',
  filter,
  action,
}: {
  title?: string;
  filter: object;
  action?: ReactNode;
}) => (
  <Related
    title={title}
    resource="invoices"
    filter={filter}
    action={action}
    line={(invoice) => ({
      name: invoice.number,
      detail: `${describeAmount(invoice)} · ${formatCalendarDate(invoice.issuedOn)}`,
      end: <InvoiceStatus invoice={invoice} />,
    })}
  />
);
