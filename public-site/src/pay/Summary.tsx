import type { PayEntryDto, PayPageDto } from '@firstday/backend/api';
import { formatCalendarDate } from '@firstday/backend/dates';
import { PAYMENT_METHOD } from '@firstday/backend/invoices';
import { formatMoneyExact } from '@firstday/backend/money';
import { Download } from 'lucide-react';
import { thisLink } from '../links/useLinked';

function labelOf({ kind, method }: PayEntryDto) {
  if (kind === 'refund') return 'Refunded to you';
  if (kind === 'chargeback') return 'Returned by your bank';
  return method === 'other' ? 'Paid' : `Paid by ${PAYMENT_METHOD[method].toLowerCase()}`;
}

const Line = ({ label, detail, cents }: { label: string; detail?: string; cents: number }) => (
  <div>
    <dt>
      {label} {detail && <small>{detail}</small>}
    </dt>
    <dd>{formatMoneyExact(cents)}</dd>
  </div>
);

/** How the total comes to the balance, and the documents behind that. */
export function Summary({ page }: { page: PayPageDto }) {
  const { totalCents, balanceCents, creditNotes, payments } = page;
  const lines = [
    ...creditNotes.map(({ number, issuedOn, amountCents }) => ({
      label: `Credit note ${number}`,
      on: issuedOn,
      cents: -amountCents,
    })),
    ...payments.map((entry) => ({
      label: labelOf(entry),
      on: entry.paidOn,
      cents: entry.kind === 'payment' ? -entry.amountCents : entry.amountCents,
    })),
  ].sort((a, b) => a.on.localeCompare(b.on));
  return (
    <section className="card pay-summary" aria-labelledby="pay-summary">
      <h2 id="pay-summary">What it is for</h2>
      <div>
        <p>{page.description}</p>
        <p className="pay-note">
          Issued {formatCalendarDate(page.issuedOn)}.
          {page.purchaseOrder && ` Purchase order ${page.purchaseOrder}.`}
        </p>
      </div>
      <dl className="pay-rows pay-sums">
        <Line
          label="Invoice total"
          detail={`Includes ${formatMoneyExact(page.gstCents)} GST`}
          cents={totalCents}
        />
        {page.status === 'void' && <Line label="Cancelled" cents={-totalCents} />}
        {lines.map(({ label, on, cents }, at) => (
          <Line key={at} label={label} detail={formatCalendarDate(on)} cents={cents} />
        ))}
        <Line label={balanceCents < 0 ? 'We owe you' : 'Balance'} cents={Math.abs(balanceCents)} />
      </dl>
      <div className="pay-files">
        <a className="button button-outline" href={`/api/pay/${thisLink().token}/pdf`} download>
          <Download /> {page.status === 'void' ? 'Void invoice' : 'Tax invoice'} (PDF)
        </a>
        {creditNotes.map(({ number, pdfUrl }) => (
          <a key={number} className="button button-outline" href={pdfUrl} download>
            <Download /> {number} (PDF)
          </a>
        ))}
      </div>
    </section>
  );
}
