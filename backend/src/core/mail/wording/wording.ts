/** A mail whose words the owner may change. The rest of it is in its Handlebars files. */
import { fillIn, TEMPLATE_FIELDS } from '../../../shared/template-fields.js';
import {
  MAIL_WORDING,
  type MailWording,
  WORDING_PARTS,
  type Words,
} from '../../settings/mail-wording.js';

export const WORDING_FIELDS = {
  ...TEMPLATE_FIELDS,
  greeting: 'Greeting',
  when: 'Date and time',
  interview: 'Who and what it is for',
  candidates: 'How many candidates',
  validUntil: 'Last day to sign',
  timeInJob: 'Time in the job',
  signer: 'Signer’s name',
  referees: 'How many referees',
  candidateName: 'Candidate’s name',
  description: 'What the invoice is for',
  amount: 'Amount',
  creditNumber: 'Credit note number',
};
export type WordingField = keyof typeof WORDING_FIELDS;

type Fields = Partial<Record<WordingField, string>>;

export interface Agency {
  [MAIL_WORDING]: MailWording;
  tradingName: string;
  phone: string;
}

export interface Wording<Values> {
  /** Stored with the owner's words, so it never changes. */
  id: string;
  original: Words;
  /** Besides the agency's name and phone. Each always has a value, and none is a link. */
  fieldsOf: (values: Values) => Fields;
}

export interface AutomaticMail<Values extends object = object> extends Wording<Values> {
  /** The name of its Handlebars files. */
  template: string;
  name: string;
  /** To follow “Sent when”. */
  sentWhen: string;
  /** A field that its opening must keep, as nothing else in the mail would say it. */
  needs?: WordingField;
  /** Made-up values for a preview. */
  sample: Values;
}

/** Checks a mail's fields against its sample, which the module that sends it must then match. */
export const automaticMail = <Values extends object>(mail: AutomaticMail<Values>) => mail;

export const fieldValuesOf = <Values>(
  wording: Wording<Values>,
  values: Values,
  { tradingName, phone }: Agency,
): Fields => ({ agencyName: tradingName, agencyPhone: phone, ...wording.fieldsOf(values) });

/** The owner's words, or else the original's, filled by plain substitution. */
export function wordsOf<Values>(wording: Wording<Values>, values: Values, agency: Agency): Words {
  const words = { ...wording.original, ...agency[MAIL_WORDING][wording.id]?.words };
  const fields = new Map(Object.entries(fieldValuesOf(wording, values, agency)));
  for (const part of WORDING_PARTS) words[part] = fillIn(words[part], (name) => fields.get(name));
  return words;
}
