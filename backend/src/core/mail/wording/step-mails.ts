/** The mails between a shortlist and a hire. They share one pair of Handlebars files. */
import { type Fact, labelled } from '../../../shared/facts.js';
import { SAMPLE } from './samples.js';
import { automaticMail } from './wording.js';

export interface HiringStep {
  firstName: string;
  candidateName: string;
  company: string;
  role: string;
  facts: Fact[];
  /** What a person wrote for this reader. */
  message: string | null;
  url: string;
  button: string;
  footnote: string;
}

const OWN_LINK = 'Please keep this link to yourself.';
const SIGNS_IN =
  'The link works once, for 7 days, and signs you in, so please do not forward it. After that, it offers to send you a new one.';

const OFFER = labelled({
  Role: SAMPLE.role,
  Employer: SAMPLE.company,
  'Base salary': '$80,000 a year',
  'First day': '1 Mar 2027',
});

const stepMail = (
  id: string,
  [name, sentWhen]: [string, string],
  [subject, heading, news]: [string, string, string],
  sample: Pick<HiringStep, 'firstName' | 'button'> & Partial<HiringStep>,
) =>
  automaticMail<HiringStep>({
    id,
    template: 'hiring-step',
    name,
    sentWhen,
    original: { subject, heading, opening: `Hi {{firstName}},\n\n${news}`, closing: '' },
    sample: {
      candidateName: 'Sam Okafor',
      company: SAMPLE.company,
      role: SAMPLE.role,
      facts: [],
      message: null,
      url: SAMPLE.url,
      footnote: OWN_LINK,
      ...sample,
    },
    fieldsOf: ({ firstName, candidateName, company, role }) => ({
      firstName,
      candidateName,
      company,
      role,
    }),
  });

export const STEP_MAILS = {
  reply: stepMail(
    'portal-reply',
    ['Reply in the portal', 'staff write to a client in a candidate’s notes'],
    [
      'About {{candidateName}}, for {{role}}',
      'About {{candidateName}}',
      'We have added a note for you in your portal.',
    ],
    {
      firstName: 'Jo',
      button: 'Reply in your portal',
      footnote: SIGNS_IN,
      message: 'Yes, Sam has led a team for two years.',
    },
  ),
  book: stepMail(
    'interview-invitation',
    ['Pick an interview time', 'a candidate is invited to book an interview'],
    [
      'Pick a time to meet {{company}}: {{role}}',
      'Pick a time for your interview',
      '{{company}} has times open to meet you about the {{role}} role. Choose the one that suits you, and we will send you both a calendar invitation.',
    ],
    {
      firstName: 'Sam',
      button: 'Choose a time',
      facts: labelled({
        With: `Jo Citizen, ${SAMPLE.company}`,
        Length: '30 minutes',
        Where: '12 Example Road, Geelong',
      }),
    },
  ),
  moreTimes: stepMail(
    'interview-more-times',
    ['More times needed', 'none of a client’s open times suits a candidate'],
    [
      '{{candidateName}} needs more times: {{role}}',
      'Can you offer more times?',
      '{{candidateName}} would like to meet you, but has not found a time that works. Mark a few more, and we will send them on.',
    ],
    { firstName: 'Jo', button: 'Add interview times', footnote: SIGNS_IN },
  ),
  timesAdded: stepMail(
    'interview-times-added',
    ['More times added', 'a client adds times for a candidate who wants to move an interview'],
    [
      'More times to meet {{company}}: {{role}}',
      'There are more times',
      '{{company}} has added more times. Your interview stays as it is booked, unless you choose another.',
    ],
    { firstName: 'Sam', button: 'Move your interview' },
  ),
  verdict: stepMail(
    'interview-verdict',
    ['How did it go?', 'an interview ends. It goes to the client.'],
    [
      'How did it go with {{candidateName}}?',
      'How did it go with {{candidateName}}?',
      'One tap tells us whether you are keen, want to meet again, or would rather pass. Good people go quickly, so today is best.',
    ],
    { firstName: 'Jo', button: 'Give your verdict' },
  ),
  offer: stepMail(
    'offer',
    ['Offer', 'a client or staff make an offer. It goes to the candidate.'],
    [
      'An offer from {{company}}: {{role}}',
      'You have an offer',
      '{{company}} would like you to join them. Here is what they are offering.',
    ],
    { firstName: 'Sam', button: 'Read and answer the offer', facts: OFFER },
  ),
  offerWithdrawn: stepMail(
    'offer-withdrawn',
    ['Offer withdrawn', 'an offer is withdrawn before it is answered'],
    [
      'Your offer from {{company}} has been withdrawn',
      'This offer has been withdrawn',
      'We are sorry: the offer from {{company}} for the {{role}} role is no longer open. Call us on {{agencyPhone}} and we will talk it through.',
    ],
    { firstName: 'Sam', button: '', footnote: '' },
  ),
  welcome: stepMail(
    'offer-accepted-candidate',
    ['Offer accepted, to the candidate', 'a candidate accepts an offer'],
    [
      'You have accepted the offer from {{company}}',
      'Congratulations',
      'We have told {{company}} that you accept. Your employment contract comes next, with what to expect on your first day.',
    ],
    { firstName: 'Sam', button: '', footnote: '', facts: OFFER },
  ),
  accepted: stepMail(
    'offer-accepted-client',
    ['Offer accepted, to the client', 'a candidate accepts an offer'],
    [
      '{{candidateName}} has accepted your offer',
      '{{candidateName}} said yes',
      '{{candidateName}} has accepted your offer for the {{role}} role. Please send their employment contract, to them or through us, and tell us if their first day changes.',
    ],
    { firstName: 'Jo', button: 'Open your portal', footnote: SIGNS_IN, facts: OFFER },
  ),
  declined: stepMail(
    'offer-declined',
    ['Offer declined', 'a candidate declines an offer. It goes to the client.'],
    [
      '{{candidateName}} has declined your offer',
      '{{candidateName}} has declined',
      '{{candidateName}} has declined your offer for the {{role}} role. We will call you about what comes next.',
    ],
    { firstName: 'Jo', button: 'Open your portal', footnote: SIGNS_IN },
  ),
};
