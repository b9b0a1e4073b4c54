/** What a file can say about a role, with the headings that applicant trackers give it. */
import { CREATED_AT, FIRSTDAY_ID, PHONE } from '../../../core/records/common-fields.js';
import { field, importTarget, wordsFor } from '../../../core/records/field.js';
import type { ImportKind } from '../../../core/records/record-definition.js';
import { TAGS } from '../../../core/tags/tags.js';
import { JOB_ROLE_STATUSES } from '../../../modules/jobs/job-role.entity.js';
import { saysOnlyRemote } from '../../../modules/jobs/remote.js';

export const NO_LOCATION = 'To be confirmed';

const TITLE = field(
  'title',
  'Title',
  'text',
  `job title, position title, role title, vacancy title, job order title, posting title, job opening name,
  job name, role, position, job, vacancy, job order, opening, name`,
);

const CLIENT_FIELDS = [
  field(
    'companyName',
    'Client',
    'text',
    `client name, client company, client company name, client corporation, company, business name,
    organization, organization name, employer, account name, account, customer, business, department`,
  ),
  field(
    'email',
    'Client email',
    'email',
    `contact email, client contact email, contact email address, primary contact email,
    hiring manager email, company email, email address`,
  ),
  field(
    'contactName',
    'Client contact',
    'text',
    'contact, client contact name, primary contact, hiring manager, contact person',
  ),
  { ...PHONE, label: 'Client phone' },
];

const OWN_FIELDS = [
  field(
    'location',
    'Location',
    'text',
    `job location, work location, suburb, city, job city, town, address city, office, area, region,
    state, job state, address state, province, address`,
    { whenBlank: NO_LOCATION },
  ),
  field('status', 'Status', 'choice', 'job status, job opening status, stage, open closed', {
    choices: JOB_ROLE_STATUSES,
    words: wordsFor({
      active: `open, live, current, new, published, internal, confidential, in progress, accepting candidates,
        currently interviewing, interviewing, sourcing, shortlisting, offer, offer out, covered`,
      paused: 'on hold, hold, draft, pending, lead, inactive, waiting for approval',
      complete: 'completed, filled, placed, hired, won, closed won, closed filled, filled by us',
      closed: `archived, archive, cancelled, canceled, withdrawn, lost, expired, declined, closed lost,
        filled by client, filled internally, filled by competitor, lost to competitor`,
    }),
  }),
  field('urgency', 'Urgency', 'urgency', 'priority'),
  field(
    'places',
    'People to hire',
    'count',
    `openings, of openings, number of openings, no of openings, num openings, positions, number of positions,
    no of positions, number of jobs, no of jobs, vacancies, number of vacancies, headcount, hires`,
  ),
  field(
    'salaryMin',
    'Salary from',
    'salary',
    'min salary, minimum salary, salary minimum, salary low, low salary, salary range min, salary range from, pay from, rate low',
  ),
  field(
    'salaryMax',
    'Salary to',
    'salary',
    'max salary, maximum salary, salary maximum, salary high, high salary, salary range max, salary range to, pay to, rate high',
  ),
  field('roleType', 'Type', 'text', 'work type, employment type, job type, contract type'),
  field('industry', 'Industry', 'text', 'sector, business sector, category, classification'),
  field(
    'description',
    'Description',
    'longText',
    'job description, internal description, public description, published description, summary, details, brief, notes',
    { mayBeHtml: true },
  ),
  field(
    'skills',
    'Skills',
    'list',
    'required skills, key skills, skills required, skill list, skill tags, skill set, keywords',
  ),
  field(
    'minYearsExperience',
    'Years of experience',
    'years',
    `years required, minimum experience, min experience, minimum years of experience, min years,
    years experience, experience years, experience required, work experience, years, experience`,
  ),
  field(
    'isRemote',
    'Fully remote',
    'flag',
    'remote, remote job, telecommuting, workplace type, workplace',
  ),
  {
    ...CREATED_AT,
    headings: [
      ...CREATED_AT.headings,
      'date opened',
      'opened',
      'open date',
      'date posted',
      'posted',
    ],
  },
  TAGS,
];

export const ROLE_IMPORT: ImportKind = {
  table: 'job_roles',
  noun: 'role',
  path: 'api/admin/job-roles',
  permission: 'hiring.manage',
  subjectColumn: 'job_role_id',
  nameField: 'title',
  fields: [TITLE, ...CLIENT_FIELDS, ...OWN_FIELDS],
  import: {
    helpers: [
      importTarget(
        'salaryRange',
        'Salary or range',
        'salary, annual salary, base salary, remuneration, package, compensation, pay range, pay',
      ),
      importTarget(
        'reference',
        'Job ID',
        'job order id, job opening id, id, shortcode, job number, job no, job reference, job ref, ref, job code, code',
      ),
      FIRSTDAY_ID,
    ],
    defaults: ({ location }) => ({
      location: NO_LOCATION,
      status: 'active',
      urgency: 1,
      places: 1,
      skills: [],
      isRemote: typeof location === 'string' && saysOnlyRemote(location),
    }),
  },
};

/** A role as it is stored, once its client is known. */
export const STORED_ROLE: ImportKind = {
  ...ROLE_IMPORT,
  fields: [TITLE, field('clientCompanyId', 'Client', 'count'), ...OWN_FIELDS],
};
