import { labelled } from '../../../shared/facts.js';
import { automaticMail } from './wording.js';

const sample = {
  facts: labelled({ Period: '1 Jan 2027 to 15 Mar 2027', 'Closing balance': '$3,500.00' }),
  toPay: [
    {
      number: 'INV-0042',
      about: '$3,500.00, due 2 Mar 2027',
      payUrl: 'https://example.com/pay/sample',
    },
  ],
  /** How many unpaid invoices only the PDF lists. */
  more: 0,
};

export const STATEMENT_MAIL = automaticMail({
  id: 'statement',
  template: 'statement',
  name: 'Statement',
  sentWhen: 'staff email a statement from a client’s page',
  original: {
    subject: 'Your statement from {{agencyName}}',
    heading: 'Your statement',
    opening: 'Your statement of account is attached.',
    closing: 'If it doesn’t match your records, reply or call us on {{agencyPhone}}.',
  },
  sample,
  fieldsOf: () => ({}),
});
