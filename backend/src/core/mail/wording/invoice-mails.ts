import { labelled } from '../../../shared/facts.js';
import { SAMPLE } from './samples.js';
import { automaticMail } from './wording.js';

const sample = {
  number: 'INV-0042',
  description: `Placement fee: Sam Taylor as ${SAMPLE.role}, starting 1 Mar 2027`,
  facts: labelled({
    Amount: '$3,500.00 including GST',
    Due: '2 Mar 2027, 9:00 am AEDT',
    'Account name': 'Sample account',
    BSB: '000-000',
    'Account number': '00000000',
    Reference: 'INV-0042',
  }),
};

/** An invoice keeps the agency's name as it was when it was issued. A sample has none of its own. */
const fieldsOf = ({ number, description, seller }: typeof sample & { seller?: string }) => ({
  invoiceNumber: number,
  description,
  ...(seller && { agencyName: seller }),
});

export const INVOICE_MAILS = {
  issued: automaticMail({
    id: 'invoice',
    template: 'invoice',
    name: 'Tax invoice',
    sentWhen: 'an invoice is issued, or staff send it again',
    original: {
      subject: 'Tax invoice {{invoiceNumber}} from {{agencyName}}',
      heading: 'Your tax invoice',
      opening:
        'Thank you for hiring with us. Tax invoice {{invoiceNumber}} is attached.\n\n{{description}}.',
      closing: '',
    },
    sample,
    fieldsOf,
  }),
  overdue: automaticMail({
    id: 'invoice-reminder',
    template: 'invoice-reminder',
    name: 'Invoice reminder',
    sentWhen: 'an invoice is overdue',
    original: {
      subject: 'A reminder about invoice {{invoiceNumber}}',
      heading: 'A quick reminder',
      opening:
        'We haven’t yet seen payment of invoice {{invoiceNumber}}, which is attached again.\n\n' +
        'If it is already on its way, thank you, and please ignore this. If something isn’t right, reply or call us on {{agencyPhone}} and we’ll sort it out.',
      closing: '',
    },
    sample,
    fieldsOf,
  }),
  voided: automaticMail({
    id: 'invoice-void',
    template: 'invoice-void',
    name: 'Invoice cancelled',
    sentWhen: 'staff void an invoice',
    needs: 'invoiceNumber',
    original: {
      subject: 'Invoice {{invoiceNumber}} is cancelled',
      heading: 'We’ve cancelled an invoice',
      opening:
        'Please don’t pay invoice {{invoiceNumber}} ({{description}}). If another is to take its place, it will have a new number.',
      closing: 'If you have already paid it, reply or call us on {{agencyPhone}}.',
    },
    sample,
    fieldsOf,
  }),
};
