import type { PortalDocumentsDto } from '@firstday/backend/api';
import { formatCalendarDate } from '@firstday/backend/dates';
import { formatDue, INVOICE_STATUS } from '@firstday/backend/invoices';
import { formatMoney } from '@firstday/backend/money';
import { Download } from 'lucide-react';
import { useContent } from '../content';
import { Badge } from './Badge';
import { Rows } from './Rows';

export function Invoices({ invoices }: Pick<PortalDocumentsDto, 'invoices'>) {
  const { timeZone } = useContent();
  if (invoices.length === 0) return null;
  return (
    <section className="portal-panel" aria-label="Invoices">
      <h2>Invoices</h2>
      <Rows noun="invoice">
        {invoices.map(({ id, number, status, totalCents, description, paidOn, ...due }) => (
          <li key={id}>
            <p>
              <strong>
                {number}, {formatMoney(totalCents)} <Badge look={INVOICE_STATUS[status]} />
              </strong>
              {description}.{' '}
              {status === 'void'
                ? 'Cancelled: please don’t pay it.'
                : paidOn
                  ? `Paid on ${formatCalendarDate(paidOn)}.`
                  : `Due ${formatDue(due, timeZone)}.`}
            </p>
            {status !== 'void' && (
              <a
                className="button button-outline"
                href={`/api/portal/invoices/${id}/pdf`}
                download
                aria-label={`Download ${number}`}
              >
                <Download /> Download
              </a>
            )}
          </li>
        ))}
      </Rows>
    </section>
  );
}
