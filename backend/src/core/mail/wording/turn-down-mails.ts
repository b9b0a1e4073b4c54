import { SAMPLE } from './samples.js';
import { automaticMail } from './wording.js';

export interface TurnDownValues {
  greeting: string;
  title: string;
  url: string;
}

const turnDownMail = (
  id: string,
  [name, sentWhen]: [string, string],
  [subject, heading]: [string, string],
  news: string,
) =>
  automaticMail<TurnDownValues>({
    id,
    template: 'turn-down',
    name,
    sentWhen,
    original: {
      subject,
      heading,
      opening: `{{greeting}}\n\n${news}`,
      closing: 'We wish you well in your search.\n\nThe team at {{agencyName}}',
    },
    sample: { greeting: 'Hi Sam,', title: SAMPLE.role, url: SAMPLE.url },
    fieldsOf: ({ greeting, title }) => ({ greeting, role: title }),
  });

/** By how far the person came. None has a field for the reason or the client. */
export const TURN_DOWN_MAILS = {
  applied: turnDownMail(
    'turn-down-applied',
    ['After an application', 'staff turn down someone who has only applied'],
    ['Your application for {{role}}', 'About your application'],
    'Thank you for applying for {{role}}. We are sorry to say that we will not be taking your application further this time.\n\nWe know that applying takes effort, and you are welcome to apply for any of our other roles.',
  ),
  contacted: turnDownMail(
    'turn-down-contacted',
    ['After a conversation', 'staff turn down someone whom they have screened or approached'],
    ['An update on {{role}}', 'An update from us'],
    'Thank you for the time that you have given us for {{role}}. We are sorry to say that we will not be going further with you for this one.\n\nIf you have any questions, reply to this email.',
  ),
  interviewed: turnDownMail(
    'turn-down-interviewed',
    ['After an interview', 'staff turn down someone who has been interviewed'],
    ['Your interview for {{role}}', 'About your interview'],
    'Thank you for interviewing for {{role}}, and for the preparation that went into it. We are sorry to say that you have not been successful this time.\n\nWe know that this is hard news after coming so far. If you would like to talk it over, reply to this email or ring us on {{agencyPhone}}.',
  ),
};

export type TurnDownKind = keyof typeof TURN_DOWN_MAILS;
