import type { ClauseDto, ProposalDocumentDto } from '@firstday/backend/api';
import { formatCalendarDate } from '@firstday/backend/dates';
import { formatMoney, formatMoneyExact } from '@firstday/backend/money';
import { ArrowDown } from 'lucide-react';

function Entry({ label, lines }: { label: string; lines: (string | null)[] }) {
  return (
    <div>
      <dt>{label}</dt>
      {lines.map((line, index) => line && <dd key={index}>{line}</dd>)}
    </div>
  );
}

export function Parties({ document: { agency, ...document } }: { document: ProposalDocumentDto }) {
  return (
    <dl className="parties">
      <Entry
        label="Prepared for"
        lines={[document.clientName, document.contactPerson, document.contactEmail]}
      />
      <Entry
        label="Prepared by"
        lines={[
          agency.name,
          agency.abn && `ABN ${agency.abn}`,
          agency.address,
          `${agency.phone} · ${agency.email}`,
        ]}
      />
      <Entry label="Position" lines={[document.roleTitle]} />
      <Entry label="Campaign start" lines={[formatCalendarDate(document.campaignStart)]} />
    </dl>
  );
}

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

interface ClausesProps {
  title: string;
  clauses: ClauseDto[];
  isNumbered?: boolean;
}

export function Clauses({ title, clauses, isNumbered }: ClausesProps) {
  const List = isNumbered ? 'ol' : 'ul';
  return (
    <section className="clauses">
      <h2>{title}</h2>
      <List>
        {clauses.map(({ heading, text }, index) => (
          <li key={index}>
            <h3>{heading}</h3>
            <p>{text}</p>
          </li>
        ))}
      </List>
    </section>
  );
}
