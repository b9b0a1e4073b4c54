import { useAgency } from '../support/agency.js';
import { addSignedRole, callPathOf, goTo, place, setUpBilling, sign } from '../support/billing.js';
import { addLead, addProposal, enquiry, leadsOf } from '../support/records.js';

const agency = useAgency();

const at = (time) => goTo(agency, `2027-${time}+11:00`);
const SOLAR = { utm_campaign: 'solar', gclid: 'x' };

async function enquire(time, campaign) {
  await at(time);
  const body = enquiry({ campaign, form: 'booking' });
  const { bookingUrl } = (await agency.stranger.post('/api/contact', body)).body;
  return { ...(await leadsOf(agency, body.email))[0], bookingUrl };
}
async function reply(time, { id }) {
  await at(time);
  await agency.staff.put(`/api/leads/${id}`, { status: 'contacted' });
}
const convert = async ({ id }, body) =>
  (await agency.staff.post(`/api/leads/${id}/convert-to-client`, body)).body.clientCompany;
async function agree(lead, investmentAmount, sent, signed) {
  await at(sent);
  const proposal = await addProposal(agency, {
    clientCompanyId: (await convert(lead)).id,
    investmentAmount,
  });
  await at(signed);
  return sign(agency, proposal);
}
async function hire(role, time) {
  await at(time);
  return place(agency, role, `2027-${time.slice(0, 5)}`);
}
async function pay({ invoiceId }, day) {
  await at(`${day}T12:00`);
  await agency.staff.put(`/api/admin/invoices/${invoiceId}`, { paidOn: `2027-${day}` });
}

/*
 * The period is 1 February to 31 March, in Melbourne. The expected figures are read off this table.
 *
 * Lead  In      Origin    Reply  Signed after  Hired after  Invoiced        Paid
 * Old   31 Jan  solar     30 m   2 d (Feb)     5 d          $1,000 7 Feb    9 Feb
 * Ann   1 Feb   solar     2 h    12 h          10 d         $3,500 12 Feb   2 Mar
 * Bob   2 Feb   solar     6 h    4 d           30 d         $2,000 9 Mar    overdue (and one void)
 * Cy    3 Feb   form      4 d    20 d          withdrew
 * Di    4 Feb   form      -      attached to Ann's client after 10 h
 * Ed    5 Feb   form      booked a call themselves
 * Flo   6 Feb   referral  added by staff, so no clock
 * Gus   31 Mar  reps      never
 * Late  1 Apr   solar     never
 * (no lead)                      at once       at once      $500 10 Mar     10 Mar
 */
beforeAll(async () => {
  await setUpBilling(agency);
  const old = await enquire('01-31T23:59', SOLAR);
  await reply('02-01T00:29', old);
  const ann = await enquire('02-01T00:01', SOLAR);
  await reply('02-01T02:01', ann);
  const bob = await enquire('02-02T09:00', SOLAR);
  await reply('02-02T15:00', bob);
  const cy = await enquire('02-03T09:00');
  await reply('02-07T09:00', cy);
  const ed = await enquire('02-05T09:00');
  await agency.stranger.put(callPathOf(ed.bookingUrl), {
    kind: 'hiring',
    startsAt: '2027-02-08T10:00:00+11:00',
  });
  await at('02-06T09:00');
  await addLead(agency, { source: 'referral' });

  await pay(
    await hire(await agree(old, 1000, '01-31T12:00', '02-02T12:00'), '02-07T12:00'),
    '02-09',
  );
  const anns = await agree(ann, 3500, '02-02T00:00', '02-02T12:00');
  await pay(await hire(anns, '02-12T12:00'), '03-02');
  const di = await enquire('02-04T09:00');
  await at('02-04T19:00');
  await convert(di, { clientCompanyId: anns.clientCompanyId });
  const bobs = await hire(await agree(bob, 2000, '02-03T12:00', '02-07T12:00'), '03-09T12:00');
  await agency.staff.post(`/api/admin/invoices/${bobs.invoiceId}/void`, { reason: 'Typo' });
  await agency.staff.post('/api/admin/invoices', { placementId: bobs.id });
  const cys = await place(
    agency,
    await agree(cy, 9000, '02-08T12:00', '02-28T12:00'),
    '2027-04-20',
  );
  await agency.staff.post(`/api/admin/placements/${cys.id}/withdraw`);
  await at('03-10T09:00');
  await pay(await place(agency, await addSignedRole(agency, {}, 500), '2027-03-10'), '03-10');
  await enquire('03-31T23:58', { utm_campaign: 'reps', utm_medium: 'cpc' });
  await enquire('04-01T00:01', SOLAR);
});

const report = async (query = 'from=2027-02-01&to=2027-03-31') =>
  (await agency.staff.get(`/api/admin/reports?${query}`)).body;

test('the funnel counts each of the period’s leads at every stage that it has reached', async () => {
  expect((await report()).funnel.map(({ stage, count }) => `${stage} ${count}`)).toEqual([
    'lead 7',
    'contacted 5',
    'booked 5',
    'client 4',
    'signed 3',
    'hired 2',
    'paid 1',
  ]);
});

test('revenue is credited once, to the source and campaign of the client’s first lead', async () => {
  const { sources, campaigns } = await report();
  const brief = ({ name, leads, paid }) => [name, leads.count, paid.totalCents / 100];
  expect(sources.map(brief)).toEqual([
    ['ad', 3, 4500],
    ['none', 0, 500],
    ['contact', 3, 0],
    ['referral', 1, 0],
  ]);
  expect(campaigns.map(brief)).toEqual([
    ['solar', 2, 4500],
    ['Booking form', 3, 0],
    ['Referral', 1, 0],
    ['reps', 1, 0],
  ]);
});

test('waits have their medians and bands', async () => {
  const { toFirstReply, toSignature, toHire } = await report();
  const brief = ({ medianHours, bands }) => [
    Math.round(medianHours),
    bands.map(({ count }) => count),
  ];
  expect([toFirstReply, toSignature, toHire].map(brief)).toEqual([
    [6, [1, 1, 2, 0, 1]],
    [48, [2, 1, 1, 0, 1]],
    [7.5 * 24, [2, 1, 0, 1, 0]],
  ]);
});

test('each month has what was invoiced, paid and is overdue, cut to the period', async () => {
  const brief = ({ month, ...amounts }) => [
    month,
    ...Object.values(amounts).map(({ totalCents }) => totalCents / 100),
  ];
  expect((await report()).months.map(brief)).toEqual([
    ['2027-02', 4500, 1000, 0],
    ['2027-03', 2500, 4000, 2000],
  ]);
  expect((await report('from=2027-02-08&to=2027-03-09')).months.map(brief)).toEqual([
    ['2027-02', 3500, 1000, 0],
    ['2027-03', 2000, 3500, 2000],
  ]);
});

test('every figure leads to exactly its records', async () => {
  const figuresIn = (value) =>
    value?.list
      ? [value]
      : typeof value === 'object'
        ? Object.values(value ?? {}).flatMap(figuresIn)
        : [];
  const figures = figuresIn(await report());
  expect(figures).toHaveLength(44);
  for (const { list, filter, count, totalCents = 0 } of figures) {
    const rows = await agency.staff.list(
      `/api/${/leads|proposals/.test(list) ? '' : 'admin/'}${list}`,
      filter,
    );
    expect([
      filter,
      rows.length,
      rows.reduce((sum, row) => sum + (row.totalCents ?? 0), 0),
    ]).toEqual([filter, count, totalCents]);
  }
});

test('the period is twelve months by default, may be empty, and must make sense', async () => {
  expect(await report('')).toMatchObject({
    from: '2026-05-01',
    to: '2027-04-01',
    months: { length: 12 },
  });
  expect(await report('from=2020-01-01&to=2020-01-31')).toMatchObject({
    sources: [],
    toHire: { medianHours: null },
  });
  expect((await report('from=2027-03-02&to=2027-03-01')).message).toBe(
    'The period must start before it ends',
  );
  expect((await report('from=2001-01-01')).message).toContain('at most 10 years');
});
