import type { ProposalDocumentDto } from '@firstday/backend/api';
import { formatMoney, formatMoneyExact } from '@firstday/backend/money';
import { ArrowDown } from 'lucide-react';
import { Entry } from './Entry';

export function Investment({
  document,
  canSign,
}: {
  document: ProposalDocumentDto;
  canSign: boolean;
}) {
  return (
    <section className="investment on-dark">
      <div>
        <h2>Investment Summary</h2>
        <p className="investment-amount">{formatMoney(document.feeCents)}</p>
        <p>GST Inclusive - Professional Hiring Fee</p>
      </div>
      <dl>
        <Entry label="Fee before GST" lines={[formatMoneyExact(document.netCents)]} />
        <Entry label="GST" lines={[formatMoneyExact(document.gstCents)]} />
        <Entry label="Total for each hire" lines={[formatMoneyExact(document.feeCents)]} />
      </dl>
      {canSign && (
        <a className="no-print" href="#sign">
          Ready to go ahead? Jump to signing <ArrowDown />
        </a>
      )}
    </section>
  );
}
