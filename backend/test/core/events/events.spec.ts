import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ConflictException } from '@nestjs/common';
import { EventBus } from '../../../src/core/events/event-bus.js';
import { useAgency } from '../../support/agency.js';
import { addSignedRole, goTo, invoicesFor, place, setUpBilling } from '../../support/billing.js';
import { addLead, enquiry, everyTable, historyOf, leadsOf } from '../../support/records.js';

const agency = useAgency();

function handle(type, handler) {
  agency.app.get(EventBus).subscribeRules(
    { [type]: handler },
    (tx) => tx,
    async () => {},
  );
}

test('a handler gets the fact, and sees the change inside its transaction', async () => {
  const lead = await addLead(agency);
  const seen = [];
  const statusIn = async (db) =>
    (await db.query('SELECT status FROM leads WHERE id = $1', [lead.id]))[0].status;
  handle('lead.status_changed', async (event, tx) => {
    if (event.subject.id === lead.id)
      seen.push({ ...event, inside: await statusIn(tx), outside: await statusIn(agency.db) });
  });
  for (const status of ['contacted', 'contacted'])
    await agency.staff.put(`/api/leads/${lead.id}`, { status });
  expect(seen).toMatchObject([
    {
      subject: { type: 'lead', label: lead.fullName },
      actor: { type: 'staff' },
      data: { from: 'new', to: 'contacted' },
      inside: 'contacted',
      outside: 'new',
    },
  ]);
});

test('a handler that throws undoes the action, with its history, alert and mail', async () => {
  const form = enquiry();
  handle('lead.enquired', ({ data }) => {
    if (data.enquiry.email === form.email) throw new ConflictException('Refused by a handler.');
  });
  expect((await agency.stranger.post('/api/contact', form)).status).toBe(409);
  expect(await leadsOf(agency, form.email)).toEqual([]);
  expect(JSON.stringify(await everyTable(agency.db))).not.toContain(form.email);
});

test('an invoice has a history of its own, in which paid and voided are different events', async () => {
  await goTo(agency, '2027-03-01T10:00:00+11:00');
  await setUpBilling(agency);
  const role = await addSignedRole(agency);
  const [invoice] = await invoicesFor(agency, await place(agency, role, '2027-03-01'));
  const path = `/api/admin/invoices/${invoice.id}`;
  for (const paidOn of ['2027-03-01', null]) await agency.staff.put(path, { paidOn });
  await agency.staff.post(`${path}/void`, { reason: 'Wrong date' });

  const entries = await historyOf(agency, { invoiceId: invoice.id });
  expect(entries.map(({ event }) => event)).toEqual([
    'invoice.issued',
    'mail.queued',
    'payment.recorded',
    'invoice.paid',
    'payment.reversed',
    'invoice.marked_unpaid',
    'invoice.voided',
    'mail.queued',
  ]);
  expect(
    await historyOf(agency, { clientCompanyId: invoice.clientCompanyId, event: 'invoice.paid' }),
  ).toMatchObject([
    { invoiceId: invoice.id, subject: { type: 'client', id: invoice.clientCompanyId } },
  ]);
});

test('every type of event that is declared has a handler', () => {
  const source = join(import.meta.dirname, '../../../src');
  const declared = readdirSync(source, { recursive: true })
    .filter((name) => name.endsWith('.events.ts'))
    .flatMap((name) =>
      readFileSync(join(source, name), 'utf8').match(/(?<=^ {4}')[a-z_]+\.[a-z_]+(?=':)/gm),
    );
  expect([...agency.app.get(EventBus).handlers.keys()].sort()).toEqual(declared.sort());
});
