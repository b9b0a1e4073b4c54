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
  replaces: null as string | null,
  amount: '$1,500.00',
  creditNumber: 'INV-0042-CN1',
  balance: '$3,500.00',
  dueOn: '2 Mar 2027',
  isOwing: true,
  payUrl: 'https://example.com/pay/sample',
};

/** An invoice keeps the agency's name as it was when it was issued. A sample has none of its own. */
export type InvoiceMailValues = typeof sample & { seller?: string };

const fieldsOf = ({ number, description, balance, seller }: InvoiceMailValues) => ({
  invoiceNumber: number,
  invoiceBalance: balance,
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
        'Thank you for working with us. Tax invoice {{invoiceNumber}} is attached.\n\n{{description}}.',
      closing: '',
    },
    sample,
    fieldsOf,
  }),
  dueSoon: automaticMail({
    id: 'invoice-due-soon',
    template: 'invoice-reminder',
    name: 'Invoice due soon',
    sentWhen: 'your reminder schedule has a step before an invoice is overdue',
    original: {
      subject: 'Invoice {{invoiceNumber}} is due on {{invoiceDue}}',
      heading: 'An invoice is due soon',
      opening:
        'Invoice {{invoiceNumber}}, which is attached again, is due on {{invoiceDue}}. There is {{invoiceBalance}} to pay.\n\n' +
        'If it is already arranged, thank you, and please ignore this. If something isn’t right, reply or call us on {{agencyPhone}} and we’ll sort it out.',
      closing: '',
    },
    sample,
    fieldsOf: (values: InvoiceMailValues) => ({ ...fieldsOf(values), invoiceDue: values.dueOn }),
  }),
  overdue: automaticMail({
    id: 'invoice-reminder',
    template: 'invoice-reminder',
    name: 'Invoice reminder',
    sentWhen: 'an invoice is overdue, at each step of your reminder schedule',
    original: {
      subject: 'A reminder about invoice {{invoiceNumber}}',
      heading: 'A quick reminder',
      opening:
        'We haven’t yet seen the {{invoiceBalance}} that is overdue on invoice {{invoiceNumber}}, which is attached again.\n\n' +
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

const notice = (amountLabel: string, balance = '$2,000.00') => ({
  template: 'invoice-notice',
  sample: {
    ...sample,
    balance,
    isOwing: balance !== '$0.00',
    facts: labelled({
      [amountLabel]: sample.amount,
      Invoice: 'INV-0042, for $3,500.00',
      'Still to pay': balance === '$0.00' ? 'Nothing' : balance,
    }),
  },
  fieldsOf: (values: InvoiceMailValues) => ({ ...fieldsOf(values), amount: values.amount }),
});

const withCreditNumber = (values: InvoiceMailValues) => ({
  ...fieldsOf(values),
  amount: values.amount,
  creditNumber: values.creditNumber,
});

export const PAYMENT_MAILS = {
  payment: automaticMail({
    ...notice('Received'),
    id: 'receipt',
    name: 'Receipt',
    sentWhen: 'a payment is recorded',
    original: {
      subject: 'Receipt for your payment of invoice {{invoiceNumber}}',
      heading: 'Thank you for your payment',
      opening: 'We’ve received {{amount}} for invoice {{invoiceNumber}}. This is your receipt.',
      closing: '',
    },
  }),
  refund: automaticMail({
    ...notice('Refunded', '$0.00'),
    id: 'refund',
    name: 'Refund',
    sentWhen: 'a refund is recorded',
    original: {
      subject: 'A refund of {{amount}} from {{agencyName}}',
      heading: 'We’ve sent you a refund',
      opening:
        'We’ve refunded {{amount}} on invoice {{invoiceNumber}}. It can take a few business days to reach your account.',
      closing: '',
    },
  }),
  reversed: automaticMail({
    ...notice('Reversed payment', '$3,500.00'),
    id: 'receipt-correction',
    name: 'Receipt corrected',
    sentWhen: 'staff reverse a payment or refund that the client was told of',
    original: {
      subject: 'A correction to invoice {{invoiceNumber}}',
      heading: 'A correction to our records',
      opening:
        'Please disregard our earlier email about {{amount}} on invoice {{invoiceNumber}}. We’ve taken that entry off the invoice.',
      closing: 'If that doesn’t match your records, reply or call us on {{agencyPhone}}.',
    },
  }),
  debitFailed: automaticMail({
    ...notice('Failed debit', '$3,500.00'),
    id: 'debit-failed',
    name: 'Bank debit failed',
    sentWhen: 'a bank debit through Stripe fails, and the invoice is still owing',
    original: {
      subject: 'Your payment of invoice {{invoiceNumber}} did not go through',
      heading: 'Your bank debit did not go through',
      opening:
        'Your bank did not pay the debit of {{amount}} for invoice {{invoiceNumber}}, so {{invoiceBalance}} is still owing.',
      closing: 'If that is a surprise, ask your bank why, or call us on {{agencyPhone}}.',
    },
  }),
  credited: automaticMail({
    ...notice('Credit'),
    fieldsOf: withCreditNumber,
    id: 'credit-note',
    name: 'Credit note',
    sentWhen: 'staff issue a credit note',
    original: {
      subject: 'Credit note {{creditNumber}} from {{agencyName}}',
      heading: 'Your credit note',
      opening:
        'We’ve taken {{amount}} off invoice {{invoiceNumber}}. Adjustment note {{creditNumber}} is attached, for your records.',
      closing: '',
    },
  }),
  creditVoided: automaticMail({
    ...notice('Cancelled credit', '$3,500.00'),
    fieldsOf: withCreditNumber,
    id: 'credit-note-void',
    name: 'Credit note cancelled',
    sentWhen: 'staff void a credit note',
    needs: 'creditNumber',
    original: {
      subject: 'Credit note {{creditNumber}} is cancelled',
      heading: 'We’ve cancelled a credit note',
      opening:
        'Please disregard credit note {{creditNumber}}, which no longer applies to invoice {{invoiceNumber}}.',
      closing: 'If you have any questions, reply or call us on {{agencyPhone}}.',
    },
  }),
};
