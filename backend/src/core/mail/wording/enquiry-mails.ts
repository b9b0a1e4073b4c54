/** Anyone can type any address into a form, so what a form sets off has no field that a visitor typed. */
import { describeCall } from '../../../shared/calls.js';
import { labelled } from '../../../shared/facts.js';
import { isDoubtfulPhone } from '../../../shared/phone-check.js';
import { SAMPLE } from './samples.js';
import { automaticMail } from './wording.js';

const { url, when } = SAMPLE;

/** Takes the place of an opening that promises a call, when there is no number to ring. */
export const phoneDoubtOf = (phone: string) =>
  isDoubtfulPhone(phone)
    ? {
        phoneDoubt:
          'The phone number that we were given doesn’t look right. Please reply with one that we can ring.',
      }
    : {};

export const ENQUIRY_RECEIVED = automaticMail({
  id: 'enquiry-received',
  template: 'enquiry-received',
  name: 'Enquiry received',
  sentWhen: 'someone sends an enquiry from your site',
  original: {
    subject: 'We’ve received your hiring request',
    heading: 'Thanks, we’ve got your request',
    opening:
      'One of our team will call you within 4 business hours to talk through the role. There is no obligation.',
    closing:
      'It helps to have a rough idea of three things: what the new person must achieve in their first 90 days, the pay on offer, and when you are free to interview.\n\n' +
      'In a hurry? Call us on {{agencyPhone}}, or reply to this email.',
  },
  sample: { url },
  fieldsOf: () => ({}),
});

export const GUIDE = automaticMail({
  id: 'guide',
  template: 'guide',
  name: 'Hiring guide',
  sentWhen: 'someone asks for your free guide',
  original: {
    subject: 'Your free hiring guide',
    heading: 'Here’s your hiring guide',
    opening:
      'Thanks for asking for it. It is yours to keep, print and share with whoever interviews with you.',
    closing:
      'Questions about a role you need to fill? Reply to this email, or call {{agencyPhone}}.',
  },
  sample: { url },
  fieldsOf: () => ({}),
});

export const LEAD_REMINDER = automaticMail({
  id: 'reminder',
  template: 'reminder',
  name: 'Reminder to book',
  sentWhen: 'staff press Remind on a lead',
  original: {
    subject: 'Still hiring? Book a 15-minute call',
    heading: 'Still looking for the right person?',
    opening:
      'Hi {{firstName}},\n\n' +
      'If the role is still open, a 15-minute call is all we need to get started. We find and screen the candidates and book them into your calendar, for one flat fee that you pay only when your hire starts.',
    closing:
      'Or call us on {{agencyPhone}}. If you have already filled it, congratulations: this is our only reminder.',
  },
  sample: { firstName: 'Jo', url, unsubscribePage: url },
  fieldsOf: ({ firstName }) => ({ firstName }),
});

const callMail = (
  id: string,
  [name, sentWhen]: [string, string],
  [heading, opening]: [string, string],
  action = 'Move or cancel',
) =>
  automaticMail({
    id,
    template: 'call',
    name,
    sentWhen,
    original: { subject: `${heading}: {{when}}`, heading, opening, closing: '' },
    sample: { when, url, action, facts: labelled({ When: when, What: describeCall('hiring') }) },
    fieldsOf: (values) => ({ when: values.when }),
  });

export const CALL_MAILS = {
  booked: callMail(
    'call-booked',
    ['Call booked', 'a lead or staff book a call'],
    [
      'Your call is booked',
      'We’ll ring you on the number that you gave us. The attached invitation adds it to your calendar.',
    ],
  ),
  reminder: callMail(
    'call-reminder',
    ['Call coming up', 'a booked call is near'],
    [
      'Your call is coming up',
      'We’ll ring you then. It helps to know what the new person must achieve, and the pay on offer.',
    ],
  ),
  moved: callMail(
    'call-moved',
    ['Call changed', 'a booked call is moved'],
    ['Your call has changed', 'The attached invitation updates your calendar.'],
  ),
  cancelled: callMail(
    'call-cancelled',
    ['Call cancelled', 'a booked call is cancelled'],
    ['Your call is cancelled', 'The attachment takes it out of your calendar.'],
    'Choose another time',
  ),
};
