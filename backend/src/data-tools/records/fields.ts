/** The fields that a spreadsheet can fill, in the order that an export has them. */
import { CANDIDATE_STATUSES } from '../../modules/candidates/candidate.entity.js';
import { CLIENT_STATUSES } from '../../modules/clients/client.entity.js';
import { LEAD_SOURCES, LEAD_STATUSES } from '../../modules/leads/lead.entity.js';

export const SQL_TYPES = {
  text: 'text',
  longText: 'text',
  email: 'text',
  phone: 'text',
  url: 'text',
  choice: 'text',
  list: 'text[]',
  years: 'integer',
  salary: 'integer',
  cents: 'integer',
  urgency: 'integer',
  staff: 'integer',
  date: 'date',
  instant: 'timestamptz',
} as const;

export type FieldType = keyof typeof SQL_TYPES;

export interface Field {
  /** As in the API. */
  name: string;
  label: string;
  type: FieldType;
  column: string;
  /** Other programs' headings for it, best first. Its name and label count too, and come before. */
  headings: string[];
  choices?: readonly string[];
}

const field = (
  name: string,
  label: string,
  type: FieldType,
  headings = '',
  more: Partial<Field> = {},
): Field => ({
  name,
  label,
  type,
  column: name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`),
  headings: headings.split(/,\s*/).filter(Boolean),
  ...more,
});

const PERSON = `contact name, contact person, your name, lead name, candidate name, applicant name,
  customer name, name, contact, person, candidate, applicant, lead, display name`;

const fullName = field('fullName', 'Full name', 'text', PERSON);

const email = field(
  'email',
  'Email',
  'email',
  `email address, email 1 value, primary email, work email, business email,
  contact email, your email, email 1, email id, mail, personal email, home email, email 2 value, email 2 address, email 2,
  email 3 value, email 3 address, other email, secondary email`,
);

const phone = field(
  'phone',
  'Phone',
  'phone',
  `mobile, mobile phone, mobile number, mobile phone number, mobile no, mob, cell, cell phone,
  phone number, phone no, phone 1 value, phone 1, primary phone, contact number, contact no, contact phone, telephone, telephone number, tel, ph,
  work phone, work phone number, business phone, company main phone, home phone, phone 2 value, phone 2, other phone, landline`,
);

const companyName = field(
  'companyName',
  'Company',
  'text',
  `business name, organization name, organization 1 name, organization,
  associated company, account name, trading name, client name, business, employer, account, client`,
);

const location = field(
  'location',
  'Location',
  'text',
  `suburb, city, town, address 1 city, business city, home city, town city, region, state, address`,
);
const notes = field(
  'notes',
  'Notes',
  'longText',
  'note, comments, comment, message, remarks, last note',
);
const assignedTo = field(
  'assignedTo',
  'Assigned to',
  'staff',
  'contact owner, lead owner, account owner, assignee, owner',
);
const followUpOn = field(
  'followUpOn',
  'Follow up on',
  'date',
  'follow up, follow up date, next follow up, call back',
);

const createdAt = field(
  'createdAt',
  'Created',
  'instant',
  `created time, create date, created date, created on, date created,
  connected on, date added, added, added on, enquiry date, submitted at, timestamp, date`,
);

export const LEAD_FIELDS = [
  fullName,
  email,
  phone,
  companyName,
  field('status', 'Status', 'choice', 'lead status, stage', { choices: LEAD_STATUSES }),
  field('source', 'Source type', 'choice', '', { choices: LEAD_SOURCES }),
  field(
    'leadSource',
    'Lead source',
    'text',
    'campaign name, campaign, original source, original traffic source, form name',
  ),
  field('urgencyScore', 'Urgency', 'urgency', 'priority'),
  field('hiringTimeline', 'Hiring timeline', 'text', 'timeline, timeframe'),
  assignedTo,
  followUpOn,
  notes,
  createdAt,
];

export const CLIENT_FIELDS = [
  companyName,
  field('contactName', 'Contact name', 'text', `full name, ${PERSON}`),
  email,
  phone,
  field(
    'billingEmail',
    'Billing email',
    'email',
    'billing email address, accounts email, invoice email',
  ),
  location,
  field('industry', 'Industry', 'text', 'sector'),
  field('status', 'Status', 'choice', '', { choices: CLIENT_STATUSES }),
  field('roleTitle', 'Role to fill', 'text', 'vacancy, hiring for'),
  field('customPrice', 'Price', 'cents', 'fee, agreed fee, flat fee', {
    column: 'custom_price_cents',
  }),
  assignedTo,
  followUpOn,
  notes,
  createdAt,
];

export const CANDIDATE_FIELDS = [
  fullName,
  email,
  phone,
  location,
  field('skills', 'Skills', 'list', 'key skills, skill, skill set'),
  field(
    'experience',
    'Experience',
    'longText',
    `experience summary, summary, background, current role, job title, position, organization title,
    organization 1 title, headline`,
  ),
  field(
    'yearsExperience',
    'Years of experience',
    'years',
    'years, experience years, years exp, yrs experience, yrs exp, yrs',
  ),
  field('currentSalary', 'Current salary', 'salary', 'current pay, current package'),
  field(
    'expectedSalary',
    'Expected salary',
    'salary',
    'salary expectation, salary expectations, desired salary, salary expected, salary',
  ),
  field('resumeUrl', 'Resume link', 'url', 'resume, cv, cv url, cv link'),
  field('status', 'Status', 'choice', '', { choices: CANDIDATE_STATUSES }),
  notes,
  createdAt,
];
