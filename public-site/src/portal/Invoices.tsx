import type { PortalDocumentsDto, PortalInvoiceDto } from '@firstday/backend/api';
import { formatCalendarDate } from '@firstday/backend/dates';
import { formatDue } from '@firstday/backend/invoices';
import { formatMoney } from '@firstday/backend/money';
import { Download } from 'lucide-react';
import { useContent } from '../content';
import { lookOf } from '../pay/look';
import { Badge } from './Badge';
import { Rows } from './Rows';

function standingOf(invoice: PortalInvoiceDto, timeZone: string) {
  const { status, balanceCents, clearingCents, paidOn } = invoice;
  const owedBack = balanceCents < 0 ? ` We owe you ${formatMoney(-balanceCents)}.` : '';
  if (status === 'void') return `Cancelled: please don’t pay it.${owedBack}`;
  if (paidOn) return `Paid on ${formatCalendarDate(paidOn)}.${owedBack}`;
  if (balanceCents <= 0) return 'Credited in full.';
  if (clearingCents > 0) return `Your bank debit of ${formatMoney(clearingCents)} is clearing.`;
  return `${formatMoney(balanceCents)} to pay. Due ${formatDue(invoice, timeZone)}.`;
}

export function Invoices({ invoices }: Pick<PortalDocumentsDto, 'invoices'>) {
  if (invoices.length === 0) return null;
  return (
    <section className="portal-panel" aria-label="Invoices">
      <h2>Invoices</h2>
      <Rows noun="invoice">
        {invoices.map((invoice) => (
          <Invoice key={invoice.id} invoice={invoice} />
        ))}
      </Rows>
    </section>
  );
}

function Invoice({ invoice }: { invoice: PortalInvoiceDto }) {
  const { timeZone } = useContent();
  const { id, number, status, totalCents, description, balanceCents, clearingCents } = invoice;
  const isToPay = balanceCents > 0 && clearingCents === 0;
  return (
    <li>
      <p>
        <strong>
          {number}, {formatMoney(totalCents)} <Badge look={lookOf(invoice)} />
        </strong>
        {description.replace(/\.$/, '')}. {standingOf(invoice, timeZone)}
        {invoice.creditNotes.map((note) => (
          <span key={note.number}>
            <br />
            <a href={note.pdfUrl} download>
              Credit note {note.number}
            </a>
            , for {formatMoney(note.amountCents)}.
          </span>
        ))}
      </p>
      <div className="invoice-actions">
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
        <a
          className={isToPay ? 'button button-main' : 'button button-outline'}
          href={invoice.payUrl}
          aria-label={`${isToPay ? 'Pay' : 'View'} ${number}`}
        >
          {isToPay ? 'Pay' : 'View'}
        </a>
      </div>
    </li>
  );
}
