import type { AboutType } from '@firstday/backend/about';
import { proposalNumberOf } from '@firstday/backend/text';
import type { RecordOf, Resource } from '../../api/resources';

interface Kind {
  resource: Resource;
  label: string;
  nameOf: (record: never) => string;
}

const kind = <R extends Resource>(
  resource: R,
  label: string,
  nameOf: (record: RecordOf<R>) => string,
): Kind => ({ resource, label, nameOf });

const joined = (...parts: (string | null)[]) => parts.filter(Boolean).join(', ');

/** The kinds of record that a template is filled from. */
export const RECORD_KINDS: Record<AboutType, Kind> = {
  lead: kind('leads', 'Lead', (lead) => joined(lead.fullName, lead.companyName)),
  client: kind('clients', 'Client', (client) => client.companyName),
  candidate: kind('candidates', 'Candidate', (candidate) => candidate.fullName),
  application: kind('applications', 'Application', (one) => joined(one.fullName, one.roleTitle)),
  proposal: kind('proposals', 'Proposal', (one) => joined(proposalNumberOf(one), one.clientName)),
  invoice: kind('invoices', 'Invoice', (invoice) => joined(invoice.number, invoice.clientName)),
};
