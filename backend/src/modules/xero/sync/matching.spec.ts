import fc from 'fast-check';
import { addDays } from '../../../shared/dates.js';
import { matchMoney } from './matching.js';

const money = (amountCents, day = 0) => ({ amountCents, paidOn: addDays('2027-03-01', day) });
const totalOf = (list) => list.reduce((sum, { amountCents }) => sum + amountCents, 0);

/** What an invoice of 1,000 has been paid once Xero's are in. */
const paidAfter = (here, inXero) =>
  totalOf([...here, ...inXero]) -
  totalOf(matchMoney(inXero, here, Math.max(1_000 - totalOf(here), 0)));

test.each([
  ['the same part payment', [money(300)], [money(300, 3)], 300],
  ['equal instalments a month apart', [money(300)], [money(300, 30)], 600],
  ['two equal instalments, of which one was typed', [money(300)], [money(300), money(300, 7)], 600],
  ['another amount', [money(100)], [money(300)], 400],
  ['two that were banked as one', [money(100), money(200)], [money(300, 2)], 300],
  ['the whole, marked paid on the wrong day', [money(1_000)], [money(1_000, 90)], 1_000],
  ['the whole, less a fee', [money(1_000)], [money(982, 2)], 1_000],
  ['a part here and the whole there', [money(400)], [money(1_000, 20)], 1_000],
  ['an overpayment, of which Xero applies what is due', [money(1_200)], [money(1_000)], 1_200],
])('%s', (_, here, inXero, paid) => {
  expect(paidAfter(here, inXero)).toBe(paid);
});

test('Xero’s payments never overpay an invoice, and neither side’s money is lost', () => {
  const payments = fc.array(
    fc.tuple(fc.integer({ min: 1, max: 10 }), fc.nat(40)).map(([n, day]) => money(n * 100, day)),
    { maxLength: 4 },
  );
  const withinTotal = payments.filter((list) => totalOf(list) <= 1_000);
  fc.assert(
    fc.property(payments, withinTotal, (here, inXero) => {
      const paid = paidAfter(here, inXero);
      expect(paid).toBeGreaterThanOrEqual(Math.max(totalOf(here), totalOf(inXero)));
      expect(paid).toBeLessThanOrEqual(Math.max(totalOf(here), 1_000));
    }),
    { seed: 1, numRuns: 500 },
  );
});
