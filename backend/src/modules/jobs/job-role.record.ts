import * as column from '../../core/records/export-columns.js';
import { partOf } from '../../core/records/personal-data.js';
import type { ExportedRecord } from '../../core/records/record-definition.js';

/** For the export of a list that joins a role and its client. */
export const ROLE_COLUMNS = [
  column.text('Role', 'role.title'),
  column.text('Client', 'client.company_name'),
];
export const CANDIDATE_COLUMN = column.text('Candidate', 'candidate.full_name');

export const JOB_ROLE_RECORD = {
  table: 'job_roles',
  noun: 'role',
  page: { type: 'job_role', title: 'row.title', clientId: 'row.client_company_id' },
  search: ['title', 'description', 'tags:list'],
  export: {
    name: 'job-roles',
    columns: [
      column.ID,
      column.text('Title', 'row.title'),
      column.text('Client', 'client.company_name'),
      column.text('Location', 'row.location'),
      column.words('Status', 'row.status'),
      column.urgency('Urgency', 'row.urgency'),
      column.number('People to hire', 'row.places'),
      column.number('Salary from', 'row.salary_min'),
      column.number('Salary to', 'row.salary_max'),
      column.text('Type', 'row.role_type'),
      column.text('Industry', 'row.industry'),
      column.text('Description', 'row.description'),
      column.list('Skills', 'row.skills'),
      column.CREATED,
      column.number('Years of experience', 'row.min_years_experience'),
      column.flag('Fully remote', 'row.is_remote'),
      column.text('Client contact', 'client.contact_name'),
      column.text('Client email', 'client.email'),
      column.text('Commission', 'row.commission'),
      column.number('On-target earnings', 'row.on_target_earnings'),
      column.date('Closing date', 'row.closes_on'),
      column.text(
        'Questions',
        `(SELECT string_agg(one ->> 'text', E'\\n') FROM jsonb_array_elements(row.questions) one)`,
      ),
      column.text('Latest note', 'row.notes'),
      column.list('Tags', 'row.tags'),
    ],
  },
  personalData: {
    columns: {
      title: 'text',
      location: 'text',
      description: 'text',
      notes: 'text',
      role_type: 'text',
      industry: 'text',
      skills: 'text',
      tags: 'text',
      advert: 'text',
      advert_html: 'html',
      commission: 'text',
      questions: 'text',
      status: 'generated',
      slug: 'generated',
      search_text: 'derived',
    },
    partOf: partOf({ job_role: 'row.id' }),
  },
} satisfies ExportedRecord;
