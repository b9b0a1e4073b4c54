import type { ProposalDocumentDto } from '@firstday/backend/api';
import { formatCalendarDate } from '@firstday/backend/dates';
import { clientLinesOf } from '@firstday/backend/parties';
import { Entry } from './Entry';

export function Parties({ document: { agency, ...document } }: { document: ProposalDocumentDto }) {
  return (
    <dl className="parties">
      <Entry
        label="Prepared for"
        lines={[...clientLinesOf(document), document.contactPerson, document.contactEmail]}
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
