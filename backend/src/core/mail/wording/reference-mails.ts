import type { Words } from '../../settings/mail-wording.js';
import { SAMPLE } from './samples.js';
import { automaticMail } from './wording.js';

const link = { url: SAMPLE.url, until: '29 Jan 2027, 9:30 am AEDT' };

export const NAME_REFEREES = automaticMail({
  id: 'name-referees',
  template: 'name-referees',
  name: 'Request to name referees',
  sentWhen: 'staff ask a candidate for references',
  original: {
    subject: 'Who can give you a reference?',
    heading: 'Please name your referees',
    opening:
      'Hi {{firstName}},\n\nWe would like to hear from people who know your work. Please name {{referees}}, and we will email them a short form. A recent manager is best. Check with them first.',
    closing: '',
  },
  sample: { ...link, firstName: 'Sam', referees: '2 referees' },
  fieldsOf: ({ firstName, referees }) => ({ firstName, referees }),
});

/** The candidate chooses where it goes, so it has no field from their form, not even the referee's name. */
const refereeMail = (id: string, name: string, sentWhen: string, original: Words) =>
  automaticMail({
    id,
    template: 'reference',
    name,
    sentWhen,
    original,
    needs: 'candidateName',
    sample: { ...link, candidateName: 'Sam Okafor' },
    fieldsOf: ({ candidateName }) => ({ candidateName }),
  });

export const REFEREE_MAILS = {
  request: refereeMail(
    'reference-request',
    'Request for a reference',
    'a candidate names a referee, or staff add one',
    {
      subject: 'A reference for {{candidateName}}',
      heading: 'Could you give a reference?',
      opening:
        'Hello,\n\nWe are helping {{candidateName}} find their next role, and have been given your name as a referee. There are five short questions, which take about five minutes.',
      closing: '',
    },
  ),
  reminder: refereeMail(
    'reference-reminder',
    'Reminder to a referee',
    'a referee has not answered after three days',
    {
      subject: 'Reminder: a reference for {{candidateName}}',
      heading: 'Could you spare five minutes?',
      opening:
        'Hello,\n\nWe wrote a few days ago to ask for a reference for {{candidateName}}, and would still value it. This is our only reminder.',
      closing: '',
    },
  ),
};
