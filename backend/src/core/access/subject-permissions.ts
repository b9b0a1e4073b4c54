import type { Permission } from '../../shared/permissions.js';
import { type Subject, subjectColumns } from '../records/subject.js';
import type { VisibilityRule } from './visibility.js';

/** For a row about two records, the earlier one here decides: an invoice's rows name its client too. */
const SUBJECTS: [field: string, column: string, Permission][] = [
  ['invoiceId', 'invoice_id', 'invoices.manage'],
  ['proposalId', 'proposal_id', 'proposals.manage'],
  ['leadId', 'lead_id', 'leads.manage'],
  ['jobRoleId', 'job_role_id', 'hiring.manage'],
  ['candidateId', 'candidate_id', 'hiring.manage'],
  ['clientCompanyId', 'client_company_id', 'clients.manage'],
];

/** A row may be read by those who may open the record that it is about. */
export const subjectRules = (row: string): VisibilityRule[] =>
  SUBJECTS.map(([, column, permission]) => [`${row}.${column} IS NOT NULL`, permission]);

export function permissionOfSubject(subject?: Subject): Permission {
  const columns = subjectColumns(subject);
  return SUBJECTS.find(([field]) => field in columns)?.[2] ?? 'settings.manage';
}
