import { labelled } from '../../../shared/facts.js';
import { SCREEN_MINUTES } from '../../../shared/phone-screens.js';
import { SAMPLE } from './samples.js';
import { automaticMail } from './wording.js';

const { role, when, url } = SAMPLE;

export const CALENDAR_STOPPED = automaticMail({
  id: 'calendar-stopped',
  template: 'call',
  name: 'Calendar stopped answering',
  sentWhen: 'the calendar that a client connected has failed three times in a row',
  original: {
    subject: 'We can no longer read your calendar',
    heading: 'We can no longer read your calendar',
    opening:
      'The busy times that we last read still count, but a candidate could book an interview over anything newer. If your calendar’s address has changed, please replace it in the portal.',
    closing: 'We keep trying, and need nothing from you if it starts to answer again.',
  },
  sample: {
    url,
    action: 'Open the portal',
    facts: labelled({ Reason: 'Its server answered with error 404', 'Last read': when }),
  },
  fieldsOf: () => ({}),
});

export const SCREEN_CALL = `${SCREEN_MINUTES}-minute phone call`;

/** Anyone can apply under any address, so these have no field that the applicant typed. */
const screenMail = (
  id: string,
  [name, sentWhen]: [string, string],
  [subject, heading, opening]: [string, string, string],
  action: string,
  hasTime = true,
) => ({
  action,
  ...automaticMail({
    id,
    template: 'call',
    name,
    sentWhen,
    original: { subject, heading, opening, closing: '' },
    sample: {
      role,
      when,
      url,
      action,
      facts: labelled({ When: hasTime ? when : null, What: SCREEN_CALL, Role: role }),
    },
    fieldsOf: (values) => ({ role: values.role, ...(hasTime && { when: values.when }) }),
  }),
});

export const SCREEN_MAILS = {
  invited: screenMail(
    'screen-invited',
    ['Choose a time to talk', 'staff invite a candidate to book their phone screen'],
    [
      'Choose a time to talk about {{role}}',
      'We would like to talk with you',
      'Thank you for your interest in {{role}}. The next step is a short phone call. Choose a time that suits you, and we will ring you then.',
    ],
    'Choose a time',
    false,
  ),
  booked: screenMail(
    'screen-booked',
    ['Phone screen booked', 'a candidate books their phone screen'],
    [
      'Your call is booked: {{when}}',
      'Your call is booked',
      'We will ring you to talk about {{role}}. The attached invitation adds it to your calendar.',
    ],
    'Move or cancel',
  ),
  reminder: screenMail(
    'screen-reminder',
    ['Phone screen coming up', 'a booked phone screen is near'],
    [
      'Your call is coming up: {{when}}',
      'Your call is coming up',
      'We will ring you at the time below, to ask about your experience, the pay that you want and when you could start.',
    ],
    'Move or cancel',
  ),
  moved: screenMail(
    'screen-moved',
    ['Phone screen changed', 'a candidate moves their phone screen'],
    [
      'Your call has changed: {{when}}',
      'Your call has changed',
      'The attached invitation updates your calendar.',
    ],
    'Move or cancel',
  ),
  cancelled: screenMail(
    'screen-cancelled',
    ['Phone screen cancelled', 'a phone screen is cancelled, and the candidate can book again'],
    [
      'Your call is cancelled: {{when}}',
      'Your call is cancelled',
      'The attachment takes it out of your calendar. You are welcome to choose another time.',
    ],
    'Choose another time',
  ),
  calledOff: screenMail(
    'screen-called-off',
    [
      'Phone screen called off',
      'a candidate with a booked phone screen moves on, or the role ends',
    ],
    [
      'Your call is cancelled: {{when}}',
      'Your call is cancelled',
      'This call is no longer going ahead. The attachment takes it out of your calendar.',
    ],
    'See open roles',
  ),
};
