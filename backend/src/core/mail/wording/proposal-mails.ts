import { labelled } from '../../../shared/facts.js';
import { SAMPLE } from './samples.js';
import { automaticMail } from './wording.js';

const { url } = SAMPLE;
const LAST_DAY = '14 Feb 2027';

const sampleWith = (facts: Record<string, string>) => ({
  greeting: SAMPLE.greeting,
  clientName: SAMPLE.company,
  roleTitle: SAMPLE.role,
  url,
  facts: labelled({
    Position: SAMPLE.role,
    'Fee for each hire': '$3,500 including GST',
    'Campaign start': '22 Jan 2027',
    ...facts,
  }),
});

const OPEN = { ...sampleWith({ 'Valid until': LAST_DAY }), validUntil: LAST_DAY, pixelUrl: '' };

const SIGNED = {
  ...sampleWith({ 'Signed by': 'Jo Citizen', 'Signed on': '18 Jan 2027, 9:30 am AEDT' }),
  signerName: 'Jo Citizen',
  pdfUrl: url,
  briefUrl: url,
  verifyUrl: url,
};

/** A proposal keeps the agency's name as it was when it was sent. A sample has none of its own. */
const fieldsOf = (values: ReturnType<typeof sampleWith> & { agencyName?: string }) => ({
  greeting: values.greeting,
  company: values.clientName,
  role: values.roleTitle,
  ...(values.agencyName && { agencyName: values.agencyName }),
});

const openFields = (values: typeof OPEN) => ({
  ...fieldsOf(values),
  validUntil: values.validUntil,
});

const signedFields = (values: typeof SIGNED) => ({
  ...fieldsOf(values),
  signer: values.signerName,
});

export const PROPOSAL_MAILS = {
  sent: automaticMail({
    id: 'proposal',
    template: 'proposal',
    name: 'Proposal',
    sentWhen: 'staff send a proposal',
    original: {
      subject: 'Your proposal from {{agencyName}}: {{role}}',
      heading: 'Your hiring proposal is ready',
      opening:
        '{{greeting}}\n\nHere is our proposal for {{company}}. It takes a few minutes to read, and you can sign it on your phone by typing your name. There is nothing to pay until your hire starts.',
      closing: '',
    },
    sample: OPEN,
    fieldsOf: openFields,
  }),
  waiting: automaticMail({
    id: 'proposal-waiting',
    template: 'proposal-reminder',
    name: 'Proposal waiting',
    sentWhen: 'a proposal is unsigned 3 days after sending',
    original: {
      subject: 'A reminder of your proposal from {{agencyName}}',
      heading: 'Your proposal is waiting',
      opening:
        '{{greeting}}\n\nOur proposal for {{company}} is ready when you are. If you have a question, or something in it should change, just reply.',
      closing: '',
    },
    sample: OPEN,
    fieldsOf: openFields,
  }),
  expiring: automaticMail({
    id: 'proposal-expiring',
    template: 'proposal-reminder',
    name: 'Proposal expiring',
    sentWhen: 'a proposal is unsigned 3 days before it expires',
    original: {
      subject: 'Your proposal from {{agencyName}} expires on {{validUntil}}',
      heading: 'Your proposal expires soon',
      opening:
        '{{greeting}}\n\nOur proposal for {{company}} can be signed until {{validUntil}}. If you need longer, or something in it should change, just reply.',
      closing: '',
    },
    sample: OPEN,
    fieldsOf: openFields,
  }),
  signed: automaticMail({
    id: 'proposal-signed',
    template: 'proposal-signed',
    name: 'Signed agreement',
    sentWhen: 'a client signs a proposal',
    original: {
      subject: 'Your signed agreement with {{agencyName}}',
      heading: 'Signed, and under way',
      opening:
        '{{greeting}}\n\nThank you: {{signer}} has signed for {{company}}. The signed agreement is attached: please keep it for your records.\n\nIf you have not yet confirmed the brief and marked when you can interview, it takes two minutes, and lets us launch your campaign.',
      closing: '',
    },
    sample: SIGNED,
    fieldsOf: signedFields,
  }),
  copy: automaticMail({
    id: 'proposal-signed-copy',
    template: 'proposal-signed',
    name: 'Copy of the agreement',
    sentWhen: 'a client signs. It goes to anyone else who was sent the proposal.',
    original: {
      subject: 'A copy of the agreement between {{company}} and {{agencyName}}',
      heading: 'Signed, and under way',
      opening:
        '{{greeting}}\n\n{{signer}} has signed our proposal for {{company}}. You were sent the proposal, so a copy of the signed agreement is attached.',
      closing: '',
    },
    sample: { ...SIGNED, greeting: 'Hello,' },
    fieldsOf: signedFields,
  }),
};
