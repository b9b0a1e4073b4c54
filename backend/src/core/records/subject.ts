import { ForeignKey, Index } from 'typeorm';
import { OptionalInteger, Row } from '../../platform/database/columns.js';
import { ResponseField } from '../../platform/http/dto.js';

const COLUMNS = {
  lead: 'leadId',
  client: 'clientCompanyId',
  job_role: 'jobRoleId',
  candidate: 'candidateId',
  proposal: 'proposalId',
  invoice: 'invoiceId',
} as const;

export type SubjectType = keyof typeof COLUMNS;

/** An invoice's rows are its client's too, and the API's `subject` names the client. */
export const SUBJECT_TYPES = (Object.keys(COLUMNS) as SubjectType[]).filter(
  (type) => type !== 'invoice',
);

/** The record that a history entry, an alert or a message is about. */
export interface Subject {
  type: SubjectType;
  id: number;
  /** A second record that it belongs to as much, such as the candidate on a role's shortlist. */
  and?: Subject;
}

export type LabelledSubject = Subject & { label?: string };

const SubjectColumn =
  (table: string, column: string): PropertyDecorator =>
  (target, key) => {
    OptionalInteger()(target, key);
    ForeignKey(table, { onDelete: 'CASCADE' })(target, key);
    Index({ where: `${column} IS NOT NULL` })(target, key);
  };

/** A foreign key for each kind of subject, so that deleting a record takes these rows along. */
export abstract class RowWithSubject extends Row {
  @SubjectColumn('leads', 'lead_id') leadId: number | null;
  @SubjectColumn('client_companies', 'client_company_id') clientCompanyId: number | null;
  @SubjectColumn('job_roles', 'job_role_id') jobRoleId: number | null;
  @SubjectColumn('candidates', 'candidate_id') candidateId: number | null;
  @SubjectColumn('proposals', 'proposal_id') proposalId: number | null;
  @SubjectColumn('invoices', 'invoice_id') invoiceId: number | null;
}

export const subjectColumnOf = (type: SubjectType) => COLUMNS[type];

export const subjectColumns = (subject?: Subject): Record<string, number> =>
  subject ? { [COLUMNS[subject.type]]: subject.id, ...subjectColumns(subject.and) } : {};

export class SubjectDto implements Subject {
  @ResponseField('lead', { enum: SUBJECT_TYPES }) type: SubjectType;
  @ResponseField(42) id: number;
}

export function subjectOf(row: RowWithSubject): Subject | null {
  for (const type of SUBJECT_TYPES) {
    const id = row[COLUMNS[type]];
    if (id !== null) return { type, id };
  }
  return null;
}

/** The same, but the invoice if the row is about one. */
export function fullSubjectOf(row: RowWithSubject): Subject | undefined {
  const main = subjectOf(row) ?? undefined;
  return row.invoiceId === null ? main : { type: 'invoice', id: row.invoiceId, and: main };
}

const CONSOLE_PATHS: Record<SubjectType, string> = {
  lead: 'leads',
  client: 'clients',
  job_role: 'roles',
  candidate: 'candidates',
  proposal: 'proposals',
  invoice: 'invoices',
};

export const consolePathOf = ({ type, id }: Subject) => `/admin/${CONSOLE_PATHS[type]}/${id}/show`;
