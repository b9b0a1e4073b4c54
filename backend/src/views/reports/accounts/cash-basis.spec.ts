import fc from 'fast-check';
import { gstOfCredit } from '../../../modules/invoices/balances.js';
import { splitGst } from '../../../shared/money.js';
import { cashSales } from './cash-basis.js';

const total = (rows, field) => rows.reduce((sum, row) => sum + row[field], 0);

const steps = fc.array(
  fc.record({
    kind: fc.constantFrom('payment', 'refund', 'credit_note', 'credit_note_void'),
    percent: fc.integer({ min: 1, max: 100 }),
  }),
  { maxLength: 12 },
);

test('once settled, cash sales are the invoice less its credits, and no later entry changes an earlier sale', () => {
  const property = fc.property(fc.integer({ min: 100, max: 1e8 }), steps, (totalCents, acts) => {
    const invoice = { totalCents, gstCents: splitGst(totalCents).gstCents };
    const entries = [{ kind: 'invoice', cents: totalCents, gstCents: invoice.gstCents }];
    const credits = [];
    let paid = 0;
    const charged = () => totalCents - total(credits, 'amountCents');
    function move(cents) {
      paid += cents;
      entries.push({ kind: cents < 0 ? 'refund' : 'payment', cents: -cents, gstCents: 0 });
    }
    for (const { kind, percent } of acts) {
      const part = (cents) => Math.ceil((cents * percent) / 100);
      if (kind === 'payment') move(part(totalCents));
      if (kind === 'refund') move(-part(paid));
      if (kind === 'credit_note') {
        const amountCents = part(charged());
        const gstCents = gstOfCredit(amountCents, invoice, credits);
        credits.push({ amountCents, gstCents });
        entries.push({ kind, cents: -amountCents, gstCents: -gstCents });
      }
      const voided = kind === 'credit_note_void' && credits.shift();
      if (voided) entries.push({ kind, cents: voided.amountCents, gstCents: voided.gstCents });
    }
    const earlier = cashSales(entries);
    move(charged() - paid);
    const sales = cashSales(entries);
    expect(sales.slice(0, earlier.length)).toEqual(earlier);
    expect([total(sales, 'cents'), total(sales, 'gstCents')]).toEqual([
      charged(),
      invoice.gstCents - total(credits, 'gstCents'),
    ]);
    move(5_00);
    expect(cashSales(entries)).toEqual(sales);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});
