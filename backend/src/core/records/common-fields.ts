import { field, importTarget } from './field.js';
import { either, earliest } from './merging.js';

/** The fields that several kinds of record have, with the headings that other programs give them. */
export const PERSON_HEADINGS = `contact name, contact person, your name, lead name, candidate name, applicant name,
  customer name, name, contact, person, candidate, applicant, lead, display name`;

export const FULL_NAME = field('fullName', 'Full name', 'text', PERSON_HEADINGS);

export const EMAIL = field(
  'email',
  'Email',
  'email',
  `email address, email 1 value, primary email, work email, business email,
  contact email, your email, email 1, email id, mail, personal email, home email, email 2 value, email 2 address, email 2,
  email 3 value, email 3 address, other email, secondary email`,
);

export const PHONE = field(
  'phone',
  'Phone',
  'phone',
  `mobile, mobile phone, mobile number, mobile phone number, mobile no, mob, cell, cell phone,
  phone number, phone no, phone 1 value, phone 1, primary phone, contact number, contact no, contact phone, telephone, telephone number, tel, ph,
  work phone, work phone number, business phone, company main phone, home phone, phone 2 value, phone 2, other phone, landline`,
);

export const COMPANY = field(
  'companyName',
  'Company',
  'text',
  `business name, organization name, organization 1 name, organization,
  associated company, account name, trading name, client name, business, employer, account, client`,
);

export const LOCATION = field(
  'location',
  'Location',
  'text',
  `suburb, city, town, address 1 city, business city, home city, mailing city, town city, region, state,
  state region, address 1 region, business state, home state, mailing state, address`,
);
export const NOTES = field(
  'notes',
  'Notes',
  'longText',
  'note, comments, comment, message, remarks, last note, url, profile url, linkedin, linkedin url, linkedin profile',
  { merge: either },
);
export const ASSIGNED_TO = field(
  'assignedTo',
  'Assigned to',
  'staff',
  'contact owner, lead owner, account owner, assignee, owner',
);
export const FOLLOW_UP_ON = field(
  'followUpOn',
  'Follow up on',
  'date',
  'follow up, follow up date, next follow up, call back',
  // There is nothing to choose: the follow-ups of both are kept, and the next is then copied here.
  { merge: either },
);

export const CREATED_AT = field(
  'createdAt',
  'Created',
  'instant',
  `created time, create date, created date, created on, date created,
  connected on, date added, added, added on, enquiry date, submitted at, timestamp, date`,
  { merge: earliest },
);

export const UNSUBSCRIBED = importTarget(
  'unsubscribed',
  'Unsubscribed',
  'unsubscribed from all email, email opt out, opted out, do not email',
);

export const FIRSTDAY_ID = importTarget('firstdayId', 'Firstday ID');

/** Columns that help an import to fill in a name, or to tell two records apart. */
export const IMPORT_HELPERS = [
  importTarget(
    'firstName',
    'First name',
    'given name, given names, first, forename, contact first name, fname',
  ),
  importTarget('middleName', 'Middle name', 'additional name'),
  importTarget('lastName', 'Last name', 'surname, family name, last, contact last name, lname'),
  FIRSTDAY_ID,
];
