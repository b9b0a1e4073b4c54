import { repairPhone } from '../../core/records/phones.js';
import { CANDIDATE_RECORD } from '../../modules/candidates/candidate.record.js';
import { LEAD_RECORD } from '../../modules/leads/lead.record.js';
import { guessMapping } from './mapping.js';
import { ROLE_IMPORT } from './roles/role-import.js';

const PHONE = '(03) 5550 4321';
const EMAIL = 'jo@example.com';
const guess = (kind, heading, value) =>
  guessMapping(kind, [{ heading, values: value ? [value] : [] }])[0];

test.each([
  ['phone_work', PHONE, 'phone'],
  ['Office Phone', '', 'phone'],
  ['Phone - Mobile', PHONE, 'phone'],
  ['Phone 3 - Value', PHONE, 'phone'],
  ['homePhone2', PHONE, 'phone'],
  ['Best way to reach you', '0491 570 156', 'phone'],
  ['Callback', '', 'phone'],
  ['Callback', '14/02/2027', 'followUpOn'],
  ['email_other', EMAIL, 'email'],
  ['Reach', EMAIL, 'email'],
  ['Lead First Name', 'Jo', 'firstName'],
  ['Phone 3 - Label', 'Mobile', ''],
  ['Phone screen', 'Passed', ''],
  ['Business Fax', PHONE, ''],
  ['Assistant’s Phone', PHONE, ''],
  ['Record ID', '491570156', ''],
  ['Owner email', EMAIL, ''],
  ['Emails read', '3', ''],
  ['Employer email', EMAIL, 'email'],
  ['Supervisor phone', PHONE, ''],
  ['Do Not Contact', 'Yes', 'unsubscribed'],
  ['Not opted out', 'Yes', ''],
  ['SMS opt out', 'Yes', ''],
])('a lead’s “%s” with “%s” is “%s”', (heading, value, field) => {
  expect(guess(LEAD_RECORD, heading, value)).toBe(field);
});

test.each([
  ['Experience (years)', '4', 'yearsExperience'],
  ['Employer email', EMAIL, ''],
  ['Previous employer phone', PHONE, ''],
  ['CV', 'jo.pdf', ''],
])('a candidate’s “%s” with “%s” is “%s”', (heading, value, field) => {
  expect(guess(CANDIDATE_RECORD, heading, value)).toBe(field);
});

test.each([
  ['State', 'published', 'status'],
  ['State', 'VIC', 'location'],
  ['Salary (max)', '90000', 'salaryMax'],
  ['Salary (AUD)', '80-90k', 'salaryRange'],
  ['Department', 'Volt', 'companyName'],
  ['Consultant email', EMAIL, ''],
])('a role’s “%s” with “%s” is “%s”', (heading, value, field) => {
  expect(guess(ROLE_IMPORT, heading, value)).toBe(field);
});

test.each([
  ['491570156', '0491570156'],
  ['355504321.0', '0355504321'],
  ['61491570156', '+61491570156'],
  ['64211234567', '+64211234567'],
  ['1300975707', '1300975707'],
  ['5550 4321', '5550 4321'],
])('the phone %s, as a spreadsheet left it, is %s', (cell, phone) => {
  expect(repairPhone(cell)).toBe(phone);
});
