import { XERO_APP } from '../../../backend/test/support/xero/identity.js';
import { change, copy, differing, lose } from '../sql.js';
import { Flow } from './flow.js';

/** Every flow's invoices go to Xero. This one's are paid there, and the payments come back. */
export class Xero extends Flow {
  unpaid = [];

  async setUp() {
    const { traffic, site } = this;
    this.books = site.xero.addOrganisation('Drill Pty Ltd');
    const { url } = await traffic.post('admin/xero/oauth', XERO_APP);
    if (!url.startsWith(site.lines.xero.url)) throw new Error(`${url} is not the stand-in.`);
    const back = new URL((await fetch(url, { redirect: 'manual' })).headers.get('location'));
    await traffic.get(back.pathname.replace('/api/', '') + back.search);
    const accounts = { placementAccount: '200', oneOffAccount: '260' };
    await traffic.put('admin/xero/options', { ...accounts, sendsFrom: site.day() });
  }

  async story(n) {
    const { books, site, traffic } = this;
    const invoice = await this.issue(n, 'Training', 550_00);
    const waiting = this.unpaid.splice(0, Infinity, invoice);
    for (const { id, number } of waiting) {
      if (!books.invoice(number)) {
        this.unpaid.push({ id, number });
        continue;
      }
      books.pay(books.invoice(number), 550, site.day(), 'Bank feed');
      traffic.expect('invoices', { id, balance_cents: 0 });
    }
    await traffic.post('admin/xero/sync');
  }

  evidence() {
    const { books } = this;
    const cents = (dollars) => Math.round(dollars * 100);
    const documents = (kind, number) =>
      books[kind].map((one) => ({
        number: Number(/\d+/.exec(one[number])),
        cents: cents(books.show(kind, one).Total),
        allocated: cents(books.allocations.find(({ from }) => from === one)?.Amount ?? 0),
      }));
    return {
      'xero_invoices (number integer, cents integer)': documents('Invoices', 'InvoiceNumber'),
      'xero_credits (number integer, cents integer, allocated integer)': documents(
        'CreditNotes',
        'CreditNoteNumber',
      ),
      'xero_contacts (name text)': books.Contacts.map(({ Name }) => ({ name: Name })),
      'xero_payments (number integer, cents integer)': books.Payments.map(
        ({ document, Amount }) => ({
          number: Number(/\d+/.exec(document.InvoiceNumber)),
          cents: cents(Amount),
        }),
      ),
    };
  }

  counts = {
    'invoice in Xero': 'drill.xero_invoices',
    'payment from Xero': `payments WHERE source = 'xero'`,
  };

  rules = {
    'Each invoice is in Xero once, for its total': [
      differing('SELECT number, total_cents FROM invoices', 'SELECT * FROM drill.xero_invoices'),
      lose('drill.xero_invoices'),
      copy('drill.xero_invoices'),
    ],
    'Each credit note is in Xero once, and allocated': [
      differing(
        'SELECT invoices.number, amount_cents, amount_cents AS allocated FROM credit_notes JOIN invoices ON invoices.id = invoice_id',
        'SELECT * FROM drill.xero_credits',
      ),
      change('drill.xero_credits', 'allocated = 0'),
    ],
    'Each invoiced client is one contact in Xero': [
      differing(
        'SELECT company_name FROM client_companies WHERE id IN (SELECT client_company_id FROM invoices)',
        'SELECT * FROM drill.xero_contacts',
      ),
      copy('drill.xero_contacts'),
    ],
    'Each payment in Xero came back, once': [
      differing(
        `SELECT number, amount_cents FROM payments JOIN invoices ON invoices.id = invoice_id WHERE source = 'xero'`,
        'SELECT * FROM drill.xero_payments',
      ),
      lose('payments', `source = 'xero'`),
      copy('payments', `source = 'xero'`),
    ],
  };
}
