/** What each list's export holds. Leads, clients and candidates are written as an import reads them. */
import { summaryOf } from '../../core/activity/summary.js';
import { sentAtOf } from '../../modules/alerts/alert.entity.js';
import { REVIEW } from '../../modules/applications/applications.service.js';
import {
  BOOKING_STATUS,
  CALLER_COMPANY,
  CALLER_NAME,
} from '../../modules/bookings/bookings.list.js';
import { INVOICE_STATUS_NOW } from '../../modules/invoices/invoice.dto.js';
import { INVOICE_NUMBER } from '../../modules/invoices/invoices.list.js';
import { emailHashOf } from '../../modules/leads/marketing/mail-preference.entity.js';
import { PLACEMENT_STATUS } from '../../modules/placements/placement.dto.js';
import { STATUS_NOW } from '../../modules/proposals/proposal-rules.js';
import { STATUS_SQL } from '../../modules/shortlists/interviews/interview.dto.js';
import { guarded } from '../../platform/files/cells.js';
import { MATCH_STATUS, type MatchStatus } from '../../shared/shortlists.js';
import { sentenceCase } from '../../shared/text.js';
import { isPlaceholder } from '../imports/values.js';
import type { FieldType } from '../records/fields.js';
import { CANDIDATES, CLIENTS, LEADS, type RecordKind } from '../records/kinds.js';
import { isRoundedNumber, repairPhone } from '../records/phones.js';

export interface Column {
  heading: string;
  /** With the alias `row`, and the agency's time zone as `:zone`. */
  sql: string;
  write: (value: never) => string | number;
}

const text = (heading: string, sql: string, write: Column['write'] = guarded): Column => ({
  heading,
  sql,
  write,
});
const number = (heading: string, sql: string) => text(heading, sql, (value: number) => value);
const words = (heading: string, sql: string) => text(heading, sql, sentenceCase);
const money = (heading: string, sql: string) =>
  text(heading, sql, (cents: number) => (cents / 100).toFixed(2));
const date = (heading: string, sql: string) => text(heading, `to_char(${sql}, 'YYYY-MM-DD')`);
const time = (heading: string, sql: string) =>
  text(heading, `to_char((${sql}) AT TIME ZONE :zone, 'YYYY-MM-DD HH24:MI:SS')`);

/** Marked as text wherever Excel, or an import's repairs, would otherwise change it. */
function phoneCell(phone: string) {
  const isAtRisk =
    /^('|[\d.]+$)/.test(phone) || guarded(phone) !== phone || repairPhone(phone) !== phone;
  return isAtRisk || isRoundedNumber(phone) || isPlaceholder(phone) ? `'${phone}` : phone;
}

/** One to a line if any has a separator in it. */
const listCell = (entries: string[]) =>
  guarded(
    entries.some((entry) => /[,;|]|:::/.test(entry))
      ? `${entries.join('\n')}\n`
      : entries.join(', '),
  );

const phone = (heading: string, sql: string) => text(heading, sql, phoneCell);

const BY_TYPE: Record<FieldType, (heading: string, sql: string) => Column> = {
  text,
  longText: text,
  email: text,
  url: text,
  phone,
  choice: words,
  list: (heading, sql) => text(heading, sql, listCell),
  years: number,
  salary: number,
  cents: money,
  urgency: (heading, sql) => text(heading, `(ARRAY['Low', 'Medium', 'High'])[${sql}]`),
  staff: (heading, sql) => text(heading, `(SELECT email FROM staff WHERE staff.id = ${sql})`),
  date,
  instant: time,
};

// Not plain "ID", which at the start of a file makes Excel take it for another format.
const ID = number('Firstday ID', 'row.id');
const CREATED = time('Created', 'row.created_at');
const ROLE = [text('Role', 'role.title'), text('Client', 'client.company_name')];
const CANDIDATE = text('Candidate', 'candidate.full_name');

const importable = ({ fields }: RecordKind) => [
  ID,
  ...fields.map(({ label, column, type }) => BY_TYPE[type](label, `row.${column}`)),
];

const events = (what: string) =>
  `(SELECT (${what})::integer FROM proposal_events WHERE proposal_id = row.id)`;

export const COLUMNS = {
  leads: [
    ...importable(LEADS),
    time('Consented to marketing', 'row.consented_at'),
    time(
      'Unsubscribed',
      `SELECT unsubscribed_at FROM mail_preferences WHERE email_hash = ${emailHashOf('row.email')}`,
    ),
    time('First contacted', 'row.contacted_at'),
    time('Became a client', 'row.converted_at'),
  ],
  clients: importable(CLIENTS),
  candidates: importable(CANDIDATES),
  'job-roles': [
    ID,
    text('Title', 'row.title'),
    text('Client', 'client.company_name'),
    text('Location', 'row.location'),
    words('Status', 'row.status'),
    BY_TYPE.urgency('Urgency', 'row.urgency'),
    number('People to hire', 'row.places'),
    number('Salary from', 'row.salary_min'),
    number('Salary to', 'row.salary_max'),
    text('Type', 'row.role_type'),
    text('Industry', 'row.industry'),
    text('Description', 'row.description'),
    BY_TYPE.list('Skills', 'row.skills'),
    CREATED,
  ],
  applications: [
    ID,
    time('Submitted', 'row.created_at'),
    ...ROLE,
    text('Full name', 'row.full_name'),
    text('Email', 'row.email'),
    phone('Phone', 'row.phone'),
    text('Location', 'row.location'),
    number('Years of experience', 'row.years_experience'),
    text('Experience', 'row.experience'),
    text('Resume', '(SELECT name FROM resumes WHERE id = row.resume_id)'),
    words('Review', REVIEW),
    text('Notes', 'row.notes'),
  ],
  matches: [
    ID,
    CREATED,
    ...ROLE,
    CANDIDATE,
    text('Status', 'row.status', (status: MatchStatus) => MATCH_STATUS[status][0]),
    number('Score set by staff', 'row.score_override'),
    time('Shared', 'row.shared_at'),
    time('Viewed', 'row.viewed_at'),
  ],
  interviews: [
    ID,
    ...ROLE,
    CANDIDATE,
    words('Status', STATUS_SQL),
    time('Starts', 'row.starts_at'),
    number('Minutes', 'row.minutes'),
    text('Where', 'row.place'),
    text('Interviewer', 'row.contact_name'),
  ],
  bookings: [
    ID,
    text('Name', CALLER_NAME),
    text('Company', CALLER_COMPANY),
    text('Email', 'row.email'),
    phone('Phone', 'row.phone'),
    words('Call', 'row.kind'),
    words('Status', BOOKING_STATUS),
    time('Starts', 'row.starts_at'),
    time('Ends', 'row.ends_at'),
    CREATED,
  ],
  placements: [
    ID,
    ...ROLE,
    CANDIDATE,
    words('Status', PLACEMENT_STATUS),
    date('Start date', 'row.start_date'),
    money('Fee including GST', 'row.fee_cents'),
    text('Replacement', `CASE WHEN row.replaces_id IS NULL THEN 'No' ELSE 'Yes' END`),
    date('Guarantee ends', 'CASE WHEN row.replaces_id IS NULL THEN row.guarantee_ends_on END'),
    date('Claimed', 'row.claimed_on'),
    text('Reason for the claim', 'row.claim_reason'),
    CREATED,
  ],
  invoices: [
    text('Number', INVOICE_NUMBER),
    text('Client', `row.document #>> '{buyer,name}'`),
    text('Description', `row.document ->> 'description'`),
    words('Status', INVOICE_STATUS_NOW),
    date('Issued', 'row.issued_on'),
    time('Due', 'row.due_at'),
    date('Paid', 'row.paid_on'),
    money('Before GST', 'row.total_cents - row.gst_cents'),
    money('GST', 'row.gst_cents'),
    money('Total', 'row.total_cents'),
    text('Reason voided', 'row.void_reason'),
  ],
  // Not its link, with which anyone who is handed the file could sign.
  proposals: [
    ID,
    text('Client', 'row.client_name'),
    text('Contact', 'row.contact_person'),
    text('Email', 'row.contact_email'),
    text('Role', 'row.role_title'),
    money('Fee including GST', 'row.fee_cents'),
    words('Status', STATUS_NOW),
    number('Version', 'row.version'),
    number('Views', events(`count(*) FILTER (WHERE event_type = 'view')`)),
    number('Confirmed views', events('count(confirmed_at)')),
    CREATED,
    time('Sent', 'row.sent_at'),
    time('Expires', 'row.expires_at'),
    time('Signed', 'row.signed_at'),
    text('Signed by', 'row.signer_name'),
    text('Reason declined', 'row.decline_reason'),
    text('Notes', 'row.notes'),
  ],
  alerts: [
    ID,
    CREATED,
    words('Type', 'row.alert_type'),
    text('Message', 'row.message'),
    text('About', 'row.email'),
    time('Sent', sentAtOf('row')),
    text('Dismissed', `CASE WHEN row.is_dismissed THEN 'Yes' ELSE 'No' END`),
  ],
  outbox: [
    ID,
    CREATED,
    text('To', 'row.recipient'),
    text('Subject', 'row.subject_line'),
    words('Status', 'row.status'),
    time('Sent', 'row.sent_at'),
    text('Error', 'row.last_error'),
  ],
  activity: [
    ID,
    CREATED,
    text('Who', 'row.actor_name'),
    text('About', 'row.subject_label'),
    words('Kind', 'row.kind'),
    text('What', `(${summaryOf('row')})`),
    text('Text', 'row.body'),
    text(
      'Details',
      `(SELECT string_agg(concat(fact->>'label', ': ', fact->>'value'), chr(10)) FROM jsonb_array_elements(row.facts) fact)`,
    ),
  ],
} satisfies Record<string, Column[]>;
