import fc from 'fast-check';
import { splitGst } from '../../shared/money.js';
import { gstOfCredit, sumsOf } from './balances.js';

const invoiceOf = (totalCents) => ({ totalCents, voidedAt: null, ...splitGst(totalCents) });
const paid = (amountCents, paidOn) => ({ kind: 'payment', amountCents, paidOn });
const refunded = (amountCents, paidOn) => ({ kind: 'refund', amountCents, paidOn });

test('a $500.00 credit holds $45.45 of GST', () => {
  expect(gstOfCredit(500_00, invoiceOf(3500_00), [])).toBe(45_45);
});

test('however an invoice is credited in parts, they return exactly its GST and never more', () => {
  const parts = fc.array(
    fc.oneof(fc.integer({ min: 1, max: 17 }), fc.integer({ min: 1, max: 1e6 })),
    {
      minLength: 1,
      maxLength: 60,
      size: 'max',
    },
  );
  fc.assert(
    fc.property(parts, (amounts) => {
      const invoice = invoiceOf(amounts.reduce((sum, one) => sum + one));
      const credits = [];
      for (const amountCents of amounts)
        credits.push({ amountCents, gstCents: gstOfCredit(amountCents, invoice, credits) });
      expect(credits.filter((one) => one.gstCents < 0 || one.gstCents > one.amountCents)).toEqual(
        [],
      );
      expect(credits.reduce((sum, one) => sum + one.gstCents, 0)).toBe(invoice.gstCents);
    }),
    { seed: 1, numRuns: 1_000 },
  );
});

test.each([
  ['the last of its parts', [paid(40, 'a'), paid(60, 'b')], [], 'b'],
  [
    'the first, if the second was too much',
    [paid(100, 'a'), paid(100, 'b'), refunded(100, 'c')],
    [],
    'a',
  ],
  [
    'the later, if the first went back',
    [paid(100, 'a'), refunded(100, 'b'), paid(100, 'c')],
    [],
    'c',
  ],
  ['the payment that a credit made enough', [paid(70, 'a')], [{ amountCents: 30 }], 'a'],
  ['none, if credit alone settled it', [], [{ amountCents: 100 }], null],
  ['none, while some is owing', [paid(99, 'a')], [], null],
])('the day that it was paid is %s', (_, movements, credits, paidOn) => {
  expect(sumsOf(invoiceOf(100), movements, credits).paidOn).toBe(paidOn);
});
