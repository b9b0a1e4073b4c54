import fc from 'fast-check';
import { DEFAULT_BUSINESS } from '../core/settings/business.defaults.js';
import { fillClauses, fillContract } from './contract-fields.js';
import { CONTRACT_LIMITS, DEFAULT_CONTRACT, PAYMENT_UNITS } from './contract-terms.js';
import {
  readValues,
  valuesOfVersion,
  valuesToFreeze,
  withPlaceholders,
} from './contract-wording.js';
import { DEFAULT_LANDING } from './landing-copy.js';
import { headlineWarnings, landingWarnings, termsWarnings } from './wording-warnings.js';

const TERMS = DEFAULT_BUSINESS.proposalTerms;
const days = (amount) => ({ amount, unit: 'days' });
const read = (text, heading = 'Terms') => readValues([{ heading, text }]);
const upTo = (max) => fc.integer({ min: 1, max });
const anyValues = fc.record(
  {
    paymentTime: fc.record(
      { amount: upTo(CONTRACT_LIMITS.paymentAmount), unit: fc.constantFrom(...PAYMENT_UNITS) },
      { noNullPrototype: true },
    ),
    guaranteeDays: upTo(CONTRACT_LIMITS.guaranteeDays),
    proposalValidityDays: upTo(CONTRACT_LIMITS.validityDays),
  },
  { noNullPrototype: true },
);

test.each([
  ['The invoice is payable within 14 days of issue.', days(14)],
  ['Payable within fourteen (14) calendar days of the invoice date.', days(14)],
  ['Payment is due within 48 hours.', { amount: 48, unit: 'hours' }],
  ['Please pay our invoice within twenty-one days of your hire’s start.', days(21)],
  ['If you hire someone, the fee is payable in full within two weeks.', days(14)],
  ['Invoices are due 7 days after issue.', days(7)],
  ['Payable by bank transfer within a fortnight.', days(14)],
  ['Our terms are strictly 7 days.', days(7)],
  ['Net 30.', days(30)],
  ['Payable within 14 days. Interest accrues if it is not paid within 30 days.', days(14)],
  ['Payable within 14 days. Any refund is paid within 30 days.', days(14)],
  ['Payable within 14 days. A fee is payable if you hire them within 12 months.', days(14)],
  ['Payable within 14 days. The guarantee applies if the fee is paid within 7 days.', days(14)],
  ['Payable within 14 days, and interest of 2% a month applies after that.', days(14)],
  ['Payable within 14 days, and interest is charged after 30 days.', days(14)],
  ['The fee is not refundable and is payable within 14 days.', days(14)],
  ['No deposit is needed, and the fee is payable within 14 days.', days(14)],
  ['A non-refundable deposit is payable within 7 days.', undefined],
  ['The guarantee applies if they start and the fee is paid within 7 days.', undefined],
  ['Half is payable within 7 days, and the rest within 30 days.', undefined],
  ['Payable within 7 days. Payment is due within 14 days.', undefined],
  ['Payable within 7 business days.', undefined],
  ['Payable within 30 days of the end of the month.', undefined],
  ['Payable within 7 days of signing this proposal.', undefined],
  ['Payable within 7-14 days.', undefined],
  ['Payable within 1.5 days.', undefined],
  ['Payable within 999 days.', undefined],
  ['We present candidates within 5 days.', undefined],
])('the payment time in “%s”', (text, expected) => {
  expect(read(text).paymentTime).toEqual(expected);
});

test.each([
  ['If your hire leaves within 20 business days (two weeks) of starting, we replace them.', 20],
  ['If they resign in the first four weeks, we find another within 5 business days.', 20],
  ['We give a 28-day replacement guarantee.', 20],
  ['The guarantee is valid for 15 working days.', 15],
  ['We replace a hire who does not suit.', 10],
  ['If your hire leaves within 30 days, we replace them.', undefined],
  ['If your hire leaves within 3 months, we replace them.', undefined],
  ['If your hire leaves, tell us within 2 business days.', 10],
])('the guarantee in “%s”, under the old heading', (text, guaranteeDays) => {
  expect(read(text, '14-day placement guarantee')).toEqual({ guaranteeDays });
});

test('only a proposal’s own validity is read', () => {
  expect(read('This quote expires after two weeks.')).toEqual({ proposalValidityDays: 14 });
  expect(read('An introduction is valid for 180 days.')).toEqual({});
});

test('any values can be read back from the stock terms, which then quote them again', () => {
  fc.assert(
    fc.property(anyValues, (values) => {
      const terms = fillClauses(TERMS, values);
      expect(valuesOfVersion({ terms })).toEqual(values);
      const linked = terms.map(({ heading, text }) => ({
        heading: withPlaceholders(heading, values),
        text: withPlaceholders(text, values, { heading }),
      }));
      expect(fillClauses(linked, values)).toEqual(terms);
      expect([TERMS, linked].flatMap((one) => termsWarnings(one, values))).toEqual([]);
      expect(landingWarnings(DEFAULT_LANDING, values)).toEqual([]);
    }),
    { seed: 1 },
  );
});

test('an article and a capital suit the figure, and other braces stay', () => {
  const text = 'A {{guaranteeName}} promise. {{guaranteeInWords}}, or {{guaranteeInWords}} {{fee}}';
  expect(fillContract(text, { ...DEFAULT_CONTRACT, guaranteeDays: 60 })).toBe(
    'An 84-day promise. Sixty business days, or sixty business days {{fee}}',
  );
});

test('a typed figure outranks Settings only where no clause quotes the value', () => {
  const typed = { heading: 'Paying', text: 'Payable within 14 days.' };
  expect(valuesToFreeze([typed], DEFAULT_CONTRACT).paymentTime).toEqual(days(14));
  expect(valuesToFreeze([...TERMS, typed], DEFAULT_CONTRACT)).toEqual(DEFAULT_CONTRACT);
  expect(termsWarnings([...TERMS, typed], DEFAULT_CONTRACT)).toEqual([
    { place: 7, text: expect.stringContaining('will go by the setting') },
  ]);
});

test('a headline figure is warned of only when it conflicts', () => {
  const headlines = [{ value: '14-day', label: 'replacement guarantee' }];
  expect(headlineWarnings(headlines, DEFAULT_CONTRACT)).toEqual([]);
  expect(headlineWarnings(headlines, { ...DEFAULT_CONTRACT, guaranteeDays: 20 })).toHaveLength(1);
});
