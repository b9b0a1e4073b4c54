import { useAgency } from '../../support/agency.js';
import { goTo, place, setUpBilling, sign } from '../../support/billing.js';
import { addProposal, enquiry, leadsOf, newEmail } from '../../support/records.js';

const agency = useAgency();
const PATHS = { leads: '/api/leads', invoices: '/api/admin/invoices' };

const askForGuide = (email) => agency.stranger.post('/api/guide-optin', { name: 'Jo', email });
const enquire = (email, campaign) =>
  agency.stranger.post('/api/contact', enquiry({ email, campaign }));

/** Each row's figures, checked against the lists that they lead to. */
async function credited(query, rows) {
  const { body } = await agency.staff.get(`/api/admin/reports?${query}`);
  for (const { count, list, filter } of body[rows].flatMap(({ leads, paid }) => [leads, paid]))
    expect(await agency.staff.list(PATHS[list], filter)).toHaveLength(count);
  return body[rows].map(({ name, leads, paid }) => [name, leads.count, paid.totalCents]);
}

test('a guide lead who enquires from an ad shows both, and Reports credits either', async () => {
  await setUpBilling(agency);
  await goTo(agency, '2027-02-01T09:00+11:00');
  const [email, referred] = [newEmail(), newEmail()];
  await askForGuide(email);
  await askForGuide(referred);
  await agency.staff.put(`/api/leads/${(await leadsOf(agency, referred))[0].id}`, {
    source: 'referral',
  });
  await goTo(agency, '2027-02-02T09:00+11:00');
  await enquire(email, { gclid: 'x', utm_campaign: 'solar' });
  const [lead] = await leadsOf(agency, email);
  expect(lead).toMatchObject({
    source: 'guide',
    leadSource: 'Free guide form',
    laterSources: [{ source: 'ad', leadSource: 'solar' }],
  });

  const { clientCompany } = (await agency.staff.post(`/api/leads/${lead.id}/convert-to-client`))
    .body;
  const proposal = await addProposal(agency, {
    clientCompanyId: clientCompany.id,
    investmentAmount: 3500,
  });
  const { invoiceId } = await place(agency, await sign(agency, proposal), '2027-02-02');
  await agency.staff.put(`/api/admin/invoices/${invoiceId}`, { paidOn: '2027-02-02' });

  expect(await credited('', 'sources')).toEqual([
    ['guide', 1, 3500_00],
    ['referral', 1, 0],
  ]);
  expect(await credited('credit=last', 'sources')).toEqual([
    ['ad', 1, 3500_00],
    ['referral', 1, 0],
  ]);

  // A form sent after the invoice moves the lead, but not the money.
  await goTo(agency, '2027-02-03T09:00+11:00');
  await enquire(email);
  expect(await credited('credit=last', 'campaigns')).toEqual([
    ['solar', 0, 3500_00],
    ['Contact form', 1, 0],
    ['Free guide form', 1, 0],
  ]);
  expect((await agency.staff.get('/api/admin/reports?credit=middle')).status).toBe(400);
});

test.each([
  [{ gbraid: 'x' }, 'ad'],
  [{ wbraid: 'x' }, 'ad'],
  [{ utm_medium: 'Paid_Social' }, 'ad'],
  [{ utm_medium: 'unpaid' }, 'contact'],
  [{ fbclid: 'x' }, 'contact'],
])('%j is %s, on a first form and on a later one', async (campaign, source) => {
  const [fresh, known] = [newEmail(), newEmail()];
  await askForGuide(known);
  await enquire(fresh, campaign);
  await enquire(known, campaign);
  expect(await leadsOf(agency, fresh)).toMatchObject([{ source, laterSources: [] }]);
  expect(await leadsOf(agency, known)).toMatchObject([{ laterSources: [{ source }] }]);
});
