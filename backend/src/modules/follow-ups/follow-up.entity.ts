import { Check, Column, Entity, ForeignKey, Index, VirtualColumn } from 'typeorm';
import { fullSubjectOf, RowWithSubject, type Subject } from '../../core/records/subject.js';
import { subjectOwnerIn } from '../../core/staff/owners.js';
import { staffNameIn } from '../../core/staff/staff.entity.js';
import { InstantColumn, OptionalInteger, OptionalText } from '../../platform/database/columns.js';
import { askedForBy, type AskedForDto } from '../leads/asked-for.js';

const padded = (number: string) =>
  `lpad(${number}::text, greatest(length(${number}::text), 4), '0')`;

/** SQL for the name of the record that a follow-up is on. */
export const labelOf = (row: string) => `coalesce(
  (SELECT full_name FROM leads WHERE id = ${row}.lead_id),
  (SELECT company_name FROM client_companies WHERE id = ${row}.client_company_id),
  (SELECT full_name FROM candidates WHERE id = ${row}.candidate_id),
  (SELECT title || ' at ' || company_name FROM job_roles role
    JOIN client_companies client ON client.id = role.client_company_id WHERE role.id = ${row}.job_role_id),
  (SELECT 'Proposal #' || ${padded('id')} || ' for ' || client_name FROM proposals WHERE id = ${row}.proposal_id),
  (SELECT prefix || ${padded('number')} || ' for ' || company_name FROM invoices invoice
    JOIN client_companies client ON client.id = invoice.client_company_id WHERE invoice.id = ${row}.invoice_id))`;

/** SQL for a column of its record, if that is a lead, a client or a candidate. */
const personal = (column: string) => (row: string) => `SELECT coalesce(
  (SELECT ${column} FROM leads WHERE id = ${row}.lead_id),
  (SELECT ${column} FROM client_companies WHERE id = ${row}.client_company_id),
  (SELECT ${column} FROM candidates WHERE id = ${row}.candidate_id))`;

/** SQL for whose job it is: its owner, or else whoever its record is assigned to. */
export const responsibleFor = (row: string) => `coalesce(${row}.owner_id, ${subjectOwnerIn(row)})`;

/** SQL that sorts by when it is due. One with no time comes first on its day. */
export const dueOrderOf = (row: string) =>
  `${row}.due_on + coalesce(${row}.due_time, '00:00')::time`;

@Entity('follow_ups')
@Index('follow_ups_unalerted_idx', ['dueOn'], { where: 'done_at IS NULL AND NOT is_alerted' })
@Check(
  'follow_ups_one_subject',
  'num_nonnulls(lead_id, client_company_id, job_role_id, candidate_id, proposal_id, invoice_id) = 1',
)
@Check('follow_ups_time_of_day', `due_time ~ '^([01][0-9]|2[0-3]):[0-5][0-9]$'`)
export class FollowUp extends RowWithSubject {
  @InstantColumn() updatedAt: Date;
  @OptionalText() description: string | null;
  @Column('date') @Index({ where: 'done_at IS NULL' }) dueOn: string;
  /** As the agency's clocks read, such as `14:30`. Without one, it is due at opening time. */
  @OptionalText() dueTime: string | null;
  @OptionalInteger() @ForeignKey('staff') ownerId: number | null;
  @InstantColumn({ nullable: true }) doneAt: Date | null;

  /** Apart from `alertId`, so that a deleted alert does not return. */
  @Column('boolean', { default: false }) isAlerted: boolean;

  @OptionalInteger()
  @ForeignKey('alerts', { onDelete: 'SET NULL' })
  @Index({ where: 'alert_id IS NOT NULL' })
  alertId: number | null;

  @VirtualColumn('text', { query: (row) => `SELECT ${labelOf(row)}` }) label: string;
  @VirtualColumn('text', { query: personal('phone') }) phone: string | null;
  @VirtualColumn('text', { query: personal('email') }) email: string | null;
  @VirtualColumn('text', { query: personal('notes') }) lastNote: string | null;

  @VirtualColumn('json', { query: (row) => askedForBy(`${row}.lead_id`) })
  askedFor: AskedForDto | null;

  @VirtualColumn('integer', { query: (row) => `SELECT ${responsibleFor(row)}` })
  responsibleId: number | null;

  @VirtualColumn('text', { query: (row) => staffNameIn(`(SELECT ${responsibleFor(row)})`) })
  responsibleName: string | null;
}

/** The table's check ensures that there is one. */
export const recordOf = (followUp: FollowUp) => fullSubjectOf(followUp) as Subject;
