import fc from 'fast-check';
import { LIMITS } from './limits.js';
import {
  formatMoney,
  formatMoneyExact,
  readDollars,
  splitGst,
  toCents,
  toDollars,
} from './money.js';

const fees = fc.integer({ min: LIMITS.feeMinCents, max: LIMITS.feeMaxCents });
const forAnyFee = (check) => fc.assert(fc.property(fees, check), { seed: 1, numRuns: 2_000 });

test('$3,500.00 is $3,181.82 plus $318.18', () => {
  expect(splitGst(350_000)).toEqual({ netCents: 318_182, gstCents: 31_818 });
});

test('GST is the nearest cent to an eleventh, and the parts make the whole', () => {
  forAnyFee((total) => {
    const { netCents, gstCents } = splitGst(total);
    return netCents + gstCents === total && Math.abs(gstCents * 11 - total) <= 5;
  });
});

test('a fee survives the trip through dollars in JSON, and through its written form', () => {
  forAnyFee((cents) => toCents(JSON.parse(JSON.stringify(toDollars(cents)))) === cents);
  forAnyFee((cents) => toCents(Number(formatMoney(cents).replace(/[$,]/g, ''))) === cents);
});

test('cents are written only when there are some', () => {
  expect([350_000, 499_995, 100_050].map(formatMoney)).toEqual([
    '$3,500',
    '$4,999.95',
    '$1,000.50',
  ]);
});

test('amounts are written as en-AU writes them', () => {
  const australian = new Intl.NumberFormat('en-AU', { style: 'currency', currency: 'AUD' });
  forAnyFee((cents) => formatMoneyExact(cents) === australian.format(toDollars(cents)));
});

test.each(['85,000.00', '$85,000', ' A$ 85 000 ', '85000 AUD', '85K', '85000.'])(
  '%s is 85,000 dollars',
  (typed) => {
    expect(readDollars(typed)).toBe(85_000);
  },
);

test.each(['', 'lots', '85.000', '85,00', '-5', '80-90k', '1e5'])(
  '%j is not an amount',
  (typed) => {
    expect(readDollars(typed)).toBeUndefined();
  },
);

test('any amount that is shown can be typed back', () => {
  fc.assert(
    fc.property(fc.nat(), (cents) => {
      expect(toCents(readDollars(formatMoneyExact(cents)))).toBe(cents);
    }),
    { seed: 1 },
  );
});
