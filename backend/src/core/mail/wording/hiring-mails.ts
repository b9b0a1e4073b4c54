import { labelled } from '../../../shared/facts.js';
import { SAMPLE } from './samples.js';
import { automaticMail } from './wording.js';

const { greeting, company, role, when, url } = SAMPLE;

export const PORTAL_LINK = automaticMail({
  id: 'portal-link',
  template: 'portal-link',
  name: 'Portal sign-in link',
  sentWhen: 'staff invite a client to the portal, or the client asks for a link',
  original: {
    subject: 'Your sign-in link for {{company}}',
    heading: 'Sign in to your hiring portal',
    opening:
      'Here is your link to the portal for {{company}}, where you can review candidates, book interviews and read your agreements.',
    closing: '',
  },
  sample: { url, companyName: company, life: '7 days' },
  fieldsOf: ({ companyName }) => ({ company: companyName }),
});

const shortlistMail = (
  id: string,
  [name, sentWhen]: [string, string],
  heading: string,
  people: string,
) =>
  automaticMail({
    id,
    template: 'shortlist',
    name,
    sentWhen,
    original: {
      subject: `${heading}: {{role}}`,
      heading,
      opening:
        '{{greeting}}\n\nWe have screened {{candidates}} for your {{role}} role. Read why we think that they are worth meeting, then choose who you would like to interview.',
      closing: '',
    },
    sample: { url, greeting, people, title: role },
    fieldsOf: (values) => ({
      greeting: values.greeting,
      role: values.title,
      candidates: values.people,
    }),
  });

export const SHORTLIST_MAILS = {
  ready: shortlistMail(
    'shortlist-ready',
    ['Shortlist ready', 'staff first share a role’s shortlist'],
    'Your shortlist is ready',
    '3 candidates',
  ),
  grown: shortlistMail(
    'shortlist-grown',
    ['Shortlist grown', 'staff share more candidates for a role'],
    'Your shortlist has grown',
    '2 more candidates',
  ),
};

/** Anyone can apply under any address, so it has no field that the applicant typed. */
export const APPLICATION_RECEIVED = automaticMail({
  id: 'application-received',
  template: 'application-received',
  name: 'Application received',
  sentWhen: 'someone applies for a role on your site',
  original: {
    subject: 'We’ve received your application for {{role}}',
    heading: 'Your application is in',
    opening:
      'Thank you for applying for {{role}}. A person reads every application, and we will phone you if it looks like a fit.',
    closing: '',
  },
  sample: { title: role, isResumeDropped: false, isTurnedDown: false, url },
  fieldsOf: ({ title }) => ({ role: title }),
});

const interviewMail = (
  id: string,
  sentWhen: string,
  [heading, news]: [string, string],
  hasLink = true,
) =>
  automaticMail({
    id,
    template: 'interview',
    name: heading,
    sentWhen,
    original: {
      subject: `${heading}: {{interview}}`,
      heading,
      opening: `Hi {{firstName}},\n\n${news}`,
      closing: '',
    },
    sample: {
      firstName: 'Sam',
      about: `${role} at ${company}`,
      role,
      when,
      url: hasLink ? url : null,
      facts: labelled({
        When: when,
        Length: '30 minutes',
        Where: '12 Example Road, Geelong',
        With: `Jo Citizen, ${company}`,
        Role: role,
      }),
    },
    fieldsOf: (values) => ({
      firstName: values.firstName,
      interview: values.about,
      role: values.role,
      when: values.when,
    }),
  });

export const INTERVIEW_MAILS = {
  confirmed: interviewMail(
    'interview-confirmed',
    'an interview is booked. It goes to the candidate and the client.',
    [
      'Interview confirmed',
      'Your interview is booked. The attached invitation adds it to your calendar.',
    ],
  ),
  changed: interviewMail(
    'interview-changed',
    'an interview changes. It goes to the candidate and the client.',
    [
      'Interview changed',
      'Your interview has changed. The attached invitation updates your calendar.',
    ],
  ),
  reminder: interviewMail(
    'interview-reminder',
    'an interview is a day away, or an hour if it was booked at shorter notice',
    ['Interview reminder', 'A reminder that your interview is coming up.'],
  ),
  cancelled: interviewMail(
    'interview-cancelled',
    'an interview is cancelled. It goes to the candidate and the client.',
    [
      'Interview cancelled',
      'This interview is no longer going ahead. The attachment takes it out of your calendar.',
    ],
    false,
  ),
  unchanged: interviewMail(
    'interview-not-moved',
    'a client asked to move an interview, and it stays as booked',
    [
      'Interview not moved',
      'We could not move this interview as you asked. It goes ahead as booked.',
    ],
  ),
};
