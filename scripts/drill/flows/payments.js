import { randomUUID } from 'node:crypto';
import { OWNER } from '../../lib/product.js';
import { change, copy, count, differing, lose, repeated } from '../sql.js';
import { Flow } from './flow.js';

const TOTAL = 1_100_00;

const sum = (from) => `(SELECT coalesce(sum(amount_cents), 0) FROM ${from})`;
const standing = (kind) =>
  sum(`payments WHERE invoice_id = invoices.id AND kind = '${kind}' AND reversed_at IS NULL`);

/** One-off invoices, paid by hand or through Stripe, and some credited, refunded or disputed. */
export class Payments extends Flow {
  share = 2;
  sent = [];

  async setUp() {
    const { key } = this.site.stripe.addAccount();
    const connection = { secretKey: key, currentPassword: OWNER.password };
    await this.traffic.put('admin/settings/stripe', connection);
    this.secret = this.site.stripe.all('webhook_endpoint')[0]?.secret;
    if (this.secret) return;
    this.secret = `whsec_${randomUUID().replaceAll('-', '')}`;
    const byHand = { signingSecret: this.secret, currentPassword: OWNER.password };
    await this.traffic.put('admin/settings/stripe/signing-secret', byHand);
  }

  async story(n, turn) {
    const { stripe } = this.site;
    const invoice = await this.issue(n, 'Advertising', TOTAL);
    const ways = [
      () => this.checkOut(invoice, 'card').then(() => 0),
      () => this.payByHand(invoice),
      async () => {
        await stripe.refund(await this.checkOut(invoice, 'card'), 300_00);
        return 300_00;
      },
      async () => {
        await stripe.clearDebit(await this.checkOut(invoice, 'au_becs_debit'));
        return 0;
      },
      async () => {
        await stripe.failDebit(await this.checkOut(invoice, 'au_becs_debit'));
        return TOTAL;
      },
      async () => {
        const dispute = await stripe.dispute(await this.checkOut(invoice, 'card'));
        await this.deliverEvents();
        await stripe.settle(dispute, 'lost');
        return TOTAL;
      },
    ];
    const balance_cents = await ways[turn % ways.length]();
    await this.deliverEvents();
    this.traffic.expect('invoices', { id: invoice.id, balance_cents });
  }

  /** Two payments and a credit note race for the invoice, and one payment is then reversed. */
  async payByHand({ id }) {
    const { traffic, site } = this;
    const path = `admin/invoices/${id}`;
    const add = (kind, fields) =>
      traffic.post(`${path}/${kind}`, { ...fields, idempotencyKey: randomUUID() });
    const [mistake] = await Promise.all([
      add('payments', { amountCents: 400_00, paidOn: site.day() }),
      add('payments', { amountCents: 500_00, paidOn: site.day() }),
      add('credit-notes', { amountCents: 110_00, reason: 'Goodwill' }),
    ]);
    await traffic.post(`${path}/payments/${mistake.id}/reverse`, { reason: 'A mistake' });
    for (const amount_cents of [400_00, 500_00])
      traffic.expect('payments', { invoice_id: id, amount_cents });
    traffic.expect('credit_notes', { invoice_id: id });
    return TOTAL - 500_00 - 110_00;
  }

  /** The payer has the page open twice, and pays in whichever session is open. */
  async checkOut({ payUrl }, type) {
    const { stripe } = this.site;
    const path = `pay/${payUrl.split('/').at(-1)}/checkout`;
    const press = async () =>
      (await this.traffic.post(path, {}, { refused: /has just changed/ }))?.url;
    for (let tries = 0; tries < 20; tries++) {
      const urls = new Set((await Promise.all([press(), press()])).filter(Boolean));
      const open = [...urls].map(stripe.sessionAt).filter(({ status }) => status === 'open');
      if (open.length > 1) throw new Error(`${path} gave two sessions that could both be paid`);
      if (open.length === 0) continue;
      await stripe.pay(open[0], type);
      await this.deliverEvents();
      return open[0];
    }
    throw new Error(`${path} never gave an open session`);
  }

  /** As Stripe does, it signs each attempt afresh, and tries until it is answered. */
  async deliverEvents() {
    const { traffic } = this;
    const { stripe } = this.site;
    const deliver = (event) =>
      traffic.post('stripe/webhook', undefined, { sign: () => stripe.sign(event, this.secret) });
    for (const event of stripe.events.splice(0)) {
      if (!traffic.meets('lostEvents')) await deliver(event);
      this.sent = [event, ...this.sent.slice(0, 7)];
      if (traffic.meets('repeatedEvents')) await Promise.all(this.sent.map(deliver));
    }
  }

  evidence() {
    const { stripe } = this.site;
    const money = stripe.all('checkout.session').flatMap(({ payment_intent: id, cancel_url }) => {
      const [intent, token] = [stripe.objects.get(id), cancel_url.split('/').at(-1)];
      if (intent?.status !== 'succeeded') return [];
      const returned = [...stripe.all('refund'), ...stripe.all('dispute')].filter(
        ({ payment_intent, status }) => payment_intent === id && /succeeded|lost/.test(status),
      );
      return [
        { token, kind: 'payment', amount: intent.amount },
        ...returned.map(({ amount }) => ({ token, kind: 'refund', amount })),
      ];
    });
    return { 'stripe (token text, kind text, amount integer)': money };
  }

  counts = {
    'payment by hand': `payments WHERE source = 'staff'`,
    'payment through Stripe': `payments WHERE source = 'stripe' AND kind = 'payment'`,
    'refund or lost dispute': `payments WHERE source = 'stripe' AND kind = 'refund'`,
  };

  rules = {
    'Each invoice’s balance follows from its payments and credit notes': [
      `SELECT number FROM invoices WHERE clearing_cents <> 0 OR (paid_on IS NOT NULL) <> (balance_cents <= 0)
        OR balance_cents <> total_cents - ${standing('payment')} + ${standing('refund')}
          - ${sum('credit_notes WHERE invoice_id = invoices.id AND voided_at IS NULL')}`,
      lose('payments', 'reversed_at IS NULL'),
      copy('credit_notes'),
    ],
    'The money that moved in Stripe is recorded, once': [
      differing(
        `SELECT token, kind, amount_cents FROM payments JOIN invoices ON invoices.id = invoice_id WHERE source = 'stripe'`,
        'SELECT * FROM drill.stripe',
      ),
      lose('payments', `source = 'stripe' AND kind = 'refund'`),
      copy('payments', `source = 'stripe'`),
    ],
    'Each payment has one entry in history, and one receipt if Stripe took it': [
      `SELECT number FROM invoices WHERE ${count('payments WHERE invoice_id = invoices.id')}
          <> ${count(`activity WHERE invoice_id = invoices.id AND event = 'payment.recorded'`)}
        OR EXISTS (SELECT FROM payments WHERE invoice_id = invoices.id AND source = 'stripe' AND kind = 'payment'
          AND ${count(`mail_messages WHERE invoice_id = invoices.id AND subject_line LIKE 'Receipt%'`)} <> 1)`,
      lose('activity', `event = 'payment.recorded'`),
      copy(
        'mail_messages',
        `subject_line LIKE 'Receipt%' AND invoice_id IN (SELECT invoice_id FROM payments WHERE source = 'stripe')`,
      ),
    ],
    'No checkout is left open, and no invoice had two paid': [
      `SELECT invoice_id, 1 FROM stripe_checkouts WHERE state IN ('starting', 'open')
        UNION ALL ${repeated('stripe_checkouts', 'invoice_id', 'intent_id IS NOT NULL')}`,
      change('stripe_checkouts', `state = 'open'`),
      copy('stripe_checkouts', 'intent_id IS NOT NULL'),
    ],
  };
}
