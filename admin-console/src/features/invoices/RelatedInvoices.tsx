import { formatCalendarDate } from '@firstday/backend/dates';
import { Related } from '../../ui/record/Related';
import { describeAmount } from './format';
import { InvoiceStatus } from './InvoiceStatus';

export const RelatedInvoices = ({
  title = 'Invoices',
  filter,
}: {
  title?: string;
  filter: object;
}) => (
  <Related
    title={title}
    resource="invoices"
    filter={filter}
    line={(invoice) => ({
      name: invoice.number,
      detail: `${describeAmount(invoice)} · ${formatCalendarDate(invoice.issuedOn)}`,
      end: <InvoiceStatus invoice={invoice} />,
    })}
  />
);
