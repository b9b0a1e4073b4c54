import { formatCalendarDate } from '@firstday/backend/dates';
import { formatMoney } from '@firstday/backend/money';
import { Related } from '../../ui/record/Related';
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
      detail: `${formatMoney(invoice.totalCents)} · ${formatCalendarDate(invoice.issuedOn)}`,
      end: <InvoiceStatus invoice={invoice} />,
    })}
  />
);
