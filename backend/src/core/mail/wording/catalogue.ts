import { CALENDAR_STOPPED, SCREEN_MAILS } from './calendar-mails.js';
import { CALL_MAILS, ENQUIRY_RECEIVED, GUIDE, LEAD_REMINDER } from './enquiry-mails.js';
import {
  APPLICATION_RECEIVED,
  INTERVIEW_MAILS,
  PORTAL_LINK,
  SHORTLIST_MAILS,
} from './hiring-mails.js';
import { INVOICE_MAILS, PAYMENT_MAILS } from './invoice-mails.js';
import { PROPOSAL_MAILS } from './proposal-mails.js';
import { TESTIMONIAL_REQUEST } from './testimonial-mails.js';
import { TURN_DOWN_MAILS } from './turn-down-mails.js';
import { NAME_REFEREES, REFEREE_MAILS } from './reference-mails.js';
import { STATEMENT_MAIL } from './statement-mail.js';
import { STEP_MAILS } from './step-mails.js';
import type { AutomaticMail } from './wording.js';

const { reply, book, moreTimes, timesAdded, verdict, ...offers } = STEP_MAILS;

const GROUPS = {
  Enquiries: [ENQUIRY_RECEIVED, GUIDE, LEAD_REMINDER],
  Calls: Object.values(CALL_MAILS),
  Proposals: Object.values(PROPOSAL_MAILS),
  Hiring: [APPLICATION_RECEIVED, ...Object.values(SHORTLIST_MAILS), PORTAL_LINK, reply],
  'Phone screens': Object.values(SCREEN_MAILS),
  Interviews: [book, moreTimes, timesAdded, ...Object.values(INTERVIEW_MAILS), verdict],
  Calendars: [CALENDAR_STOPPED],
  Offers: Object.values(offers),
  'Turning down': Object.values(TURN_DOWN_MAILS),
  References: [NAME_REFEREES, ...Object.values(REFEREE_MAILS)],
  Invoices: [...Object.values(INVOICE_MAILS), STATEMENT_MAIL],
  Payments: Object.values(PAYMENT_MAILS),
  Testimonials: [TESTIMONIAL_REQUEST],
};

/** All that leads, clients and candidates get, in the order of the work. Mail to staff is not here. */
export const AUTOMATIC_MAILS = Object.entries(GROUPS).flatMap(([group, mails]) =>
  // Each is only ever given its own sample.
  mails.map((mail) => ({ ...(mail as unknown as AutomaticMail), group })),
);
