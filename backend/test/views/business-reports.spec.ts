import { BusinessReports1798358400000 } from '../../src/platform/database/migrations/1798358400000-business-reports.js';
import { BACKGROUND_HEADER } from '../../src/shared/session.js';
import { useAgency } from '../support/agency.js';
import { place, setBusiness, setUpBilling, sign } from '../support/billing.js';
import { applicant, apply } from '../support/hiring.js';
import { addClient, addProposal, created, enquiry, leadsOf } from '../support/records.js';

const agency = useAgency();
const team = {};
let r4Id;

/** Sets the clock to a time in Melbourne in 2027, and says who acts. Daylight saving ends on 4 April. */
function at(time, who = 'owner') {
  agency.clock.set(new Date(`2027-${time}${time < '04-04' ? '+11:00' : '+10:00'}`));
  // Their sessions began after the story ends, and a background request does not move them.
  agency.staff = team[who].caller.with({ [BACKGROUND_HEADER]: '1' });
}
async function ok(answer) {
  const { status, body } = await answer;
  if (status >= 300) throw new Error(`${status}: ${body.message}`);
  return body;
}
const post = (path, body) => ok(agency.staff.post(`/api/admin/${path}`, body));
const put = (path, body) => ok(agency.staff.put(`/api/admin/${path}`, body));
const editRole = ({ id }, changes) => put(`job-roles/${id}`, changes);
const advertise = ({ id }) => put(`job-roles/${id}/advert`, { advert: 'Sell solar.' });

async function enquire(name, time, campaign) {
  at(time);
  const body = enquiry({ email: `${name}@example.com`, campaign, form: 'booking' });
  await ok(agency.stranger.post('/api/contact', body));
  return (await leadsOf(agency, body.email))[0];
}
async function answer({ id }, time, who, owner) {
  at(time, who);
  const changes = { status: 'contacted', assignedTo: team[owner]?.id ?? null };
  await ok(agency.staff.put(`/api/leads/${id}`, changes));
}
const convert = async ({ id }) =>
  (await ok(agency.staff.post(`/api/leads/${id}/convert-to-client`))).clientCompany;
async function agree(client, investmentAmount, who, sent, signed, places = 1) {
  at(sent, who);
  const proposal = await addProposal(agency, { clientCompanyId: client.id, investmentAmount });
  at(signed);
  return editRole(await sign(agency, proposal), { places, assignedTo: team[who].id ?? null });
}
async function hire(role, time, start = time.slice(0, 5)) {
  at(time);
  return place(agency, role, `2027-${start}`);
}
const cancel = ({ invoiceId }) => post(`invoices/${invoiceId}/void`, { reason: 'Typo' });
const claim = ({ id }) => post(`placements/${id}/claim`, { reason: 'Left' });
async function pay(invoiceId, day) {
  at(`${day}T12:00`);
  await put(`invoices/${invoiceId}`, { paidOn: `2027-${day}` });
}
async function applyFrom(role, source) {
  const answers = applicant(source && { utm_source: source });
  await ok(apply(agency, role, answers));
  return (await agency.staff.list('/api/admin/applications', { q: answers.email }))[0];
}
async function move({ id }, ...stages) {
  for (const stage of stages) await put(`applications/${id}`, { stage });
}
const spend = (campaign, from, to, dollars) =>
  agency.staff.post('/api/admin/campaign-spend', {
    campaign,
    startsOn: `2027-${from}`,
    endsOn: `2027-${to}`,
    amountCents: dollars * 100,
  });

/*
 * The period is 1 February to 31 March 2027, and it is read on 4 May. The office is open from 9 to 5,
 * and 8 March is a holiday. Every expected figure is worked out from these tables.
 *
 * Lead  Came in           Campaign  Click       Owner  Answered
 * Old   Sun 31 Jan 23:59  solar     OLD         Mia    Mia, 1 Feb 09:30
 * Ann   Mon 1 Feb 00:01   Solar     ANN1        Mia    Mia, 1 Feb 12:59
 *       and again with ANN2 on 4 Feb, ANN1 on 6 Feb, and ANN3 on 18 Feb
 * Bob   Fri 5 Feb 16:00   solar     BOB         Raj    Raj, Mon 8 Feb 11:00
 * Cy    Tue 9 Feb 12:59   reps      wbraid CY   Mia    Raj, 9 Feb 18:00
 * Spam  15 Feb            solar     set aside
 * Di    Fri 5 Mar 16:00   (form)                       Mia, Tue 9 Mar 10:00. Raj sent a proposal.
 * Eve   10 Mar 09:00      news      -2+3        Mia    Mia, 10 Mar 10:00
 * Gus   31 Mar 23:58      news
 * Late  1 Apr 00:01       solar
 *
 * Role  Client   Fee     Places  Sent, owned by  Signed            Hires
 * R0    no lead  $1,000  1       owner, nobody   31 Jan 23:58      none
 * R1    Old      $2,000  1       Mia             Tue 2 Feb 10:00   10 Feb 09:00, paid 12 Feb
 * R2    Ann      $3,300  3       Mia             Mon 8 Feb 10:00   15 Feb: void, reissued, paid 20 Feb, claimed
 *                                                                  22 Feb: its replacement
 *                                                                  1 Mar: starts in June
 * R3    Ann      $2,200  1       Raj             Mon 1 Mar 10:00   10 Mar 09:00, fee waived
 * R4    Bob      $4,400  2       Raj             Wed 10 Feb 10:00  24 Feb: void, claimed, replacement owed
 *                                                                  Its proposal is archived.
 * R5    Cy       $5,500  1       Mia             Thu 11 Feb 10:00  18 Feb: did not start. Closed.
 * R6    Eve      $1,100  1       Mia             31 Mar 23:58      none. Paused the next morning.
 * R7    no lead  $500    1       owner, nobody   15 Mar 10:00      15 Mar 11:00, paid 31 Mar
 */
beforeAll(async () => {
  await setUpBilling(agency);
  await setBusiness(agency, { opensAt: '09:00', closesAt: '17:00' });
  agency.clock.set(new Date('2027-06-01'));
  team.owner = { caller: await agency.signIn() };
  team.mia = await agency.addStaff('Mia', 'Tran', 'recruiter');
  team.raj = await agency.addStaff('Raj', 'Patel', 'recruiter');
  team.ben = await agency.addStaff('Ben', 'Walsh', 'bookkeeper');

  at('01-30T09:00');
  const walkIn = await addClient(agency);
  const r0 = await advertise(await agree(walkIn, 1000, 'owner', '01-30T10:00', '01-31T23:58'));
  const old = await enquire('old', '01-31T23:59', { utm_campaign: 'solar', gclid: 'OLD' });
  await applyFrom(r0);
  const ann = await enquire('ann', '02-01T00:01', { utm_campaign: 'Solar', gclid: 'ANN1' });
  await answer(old, '02-01T09:30', 'mia', 'mia');
  await answer(ann, '02-01T12:59', 'mia', 'mia');
  await enquire('ann', '02-04T10:00', { gclid: 'ANN2-_x', gbraid: '0AAA' });
  await enquire('ann', '02-06T10:00', { gclid: 'ANN1' });
  const bob = await enquire('bob', '02-05T16:00', { utm_campaign: 'solar', gclid: 'BOB' });
  await answer(bob, '02-08T11:00', 'raj', 'raj');
  const cy = await enquire('cy', '02-09T12:59', { utm_campaign: 'reps', wbraid: 'CY' });
  await answer(cy, '02-09T18:00', 'raj', 'mia');

  const r1 = await agree(await convert(old), 2000, 'mia', '02-01T10:00', '02-02T10:00');
  await pay((await hire(r1, '02-10T09:00')).invoiceId, '02-12');

  const anns = await convert(ann);
  const r2 = await agree(anns, 3300, 'mia', '02-05T10:00', '02-08T10:00', 3);
  at('02-09T11:00');
  await advertise(r2);
  const first = await hire(r2, '02-15T10:00');
  await cancel(first);
  const reissued = await post('invoices', { placementId: first.id });
  await enquire('ann', '02-18T10:00', { gclid: 'ANN3' });
  await claim(first);
  await pay(reissued.id, '02-20');
  await hire(r2, '02-22T10:00');
  await hire(r2, '03-01T09:00', '06-01');

  const r3 = await agree(anns, 2200, 'raj', '02-25T10:00', '03-01T10:00');
  const waived = await hire(r3, '03-10T09:00');
  await cancel(waived);
  await post(`placements/${waived.id}/waive-fee`);

  const r4 = await agree(await convert(bob), 4400, 'raj', '02-09T10:00', '02-10T10:00', 2);
  const voided = await hire(r4, '02-24T10:00');
  await cancel(voided);
  await claim(voided);
  await ok(agency.staff.delete(`/api/proposals/${r4.proposalId}`));
  await editRole(r4, { assignedTo: team.mia.id });

  let r5 = await agree(await convert(cy), 5500, 'mia', '02-10T10:00', '02-11T10:00');
  at('02-11T15:00', 'raj');
  r5 = await advertise(r5);
  const seek = [];
  const indeed = [];
  while (seek.length < 4) seek.push(await applyFrom(r5, 'seek'));
  while (indeed.length < 3) indeed.push(await applyFrom(r5, 'indeed'));
  await move(seek[1], 'to_call', 'new');
  const screen = `applications/${seek[2].id}/phone-screen`;
  await put(`${screen}/entry`, { field: 'notes', value: 'Keen.' });
  await post(`${screen}/finish`, { isScreened: true });
  at('02-12T12:00', 'mia');
  for (const one of [seek[3], indeed[0], indeed[1]]) await move(one, 'presented');
  const [{ id: matchId }] = await agency.staff.list('/api/admin/matches', {
    candidateId: seek[3].candidateId,
  });
  await post('interviews', { matchId, startsAt: '2027-02-15T10:00:00+11:00' });
  at('02-16T10:00');
  await move(seek[2], 'rejected');
  await move(seek[3], 'withdrawn');
  await move(indeed[0], 'offer', 'rejected');
  await move(indeed[2], 'rejected');
  await post(`placements/${(await hire(r5, '02-18T10:00', '03-01')).id}/withdraw`);
  await editRole(r5, { status: 'closed' });

  const spam = await enquire('spam', '02-15T10:00', { utm_campaign: 'solar' });
  await agency.db.query('UPDATE leads SET set_aside_at = created_at WHERE id = $1', [spam.id]);
  const di = await enquire('di', '03-05T16:00');
  await answer(di, '03-09T10:00', 'mia');
  at('03-10T10:00', 'raj');
  await addProposal(agency, { clientCompanyId: (await convert(di)).id });
  const eve = await enquire('eve', '03-10T09:00', { utm_campaign: 'news', gclid: '-2+3' });
  await answer(eve, '03-10T10:00', 'mia', 'mia');
  const r6 = await agree(await convert(eve), 1100, 'mia', '03-11T10:00', '03-31T23:58');
  const r7 = await agree(walkIn, 500, 'owner', '03-15T09:00', '03-15T10:00');
  await pay((await hire(r7, '03-15T11:00')).invoiceId, '03-31');
  await enquire('gus', '03-31T23:58', { utm_campaign: 'news' });
  await applyFrom(r0);
  await enquire('late', '04-01T00:01', { utm_campaign: 'solar' });
  await applyFrom(r0);
  at('04-01T09:00');
  await editRole(r6, { status: 'paused' });
  await agency.db.query('UPDATE staff SET is_active = false WHERE id = $1', [team.raj.id]);

  at('05-04T12:00');
  await created(spend('SOLAR', '02-01', '02-28', 1000));
  await created(spend('solar', '01-22', '02-10', 400));
  await created(spend('solar', '04-01', '04-30', 9000));
  await created(spend('reps', '03-30', '04-01', 100));
  await created(spend('Billboard', '03-01', '03-31', 500));
  r4Id = r4.id;
}, 180_000);

const PERIOD = 'from=2027-02-01&to=2027-03-31';
const EMPTY = 'from=2020-01-01&to=2020-01-31';
const read = (name, query = PERIOD) => ok(agency.staff.get(`/api/admin/reports/${name}?${query}`));
const dollars = (cents) => (cents === null ? null : cents / 100);

test('expected fees are the places still to be charged for, and the hires not yet invoiced', async () => {
  expect(await read('expected-fees', '')).toMatchObject({
    // R0 $1,000, R2's third place $3,300, and R4 $4,400. R4's other place is a free replacement.
    toFill: { places: 3, totalCents: 8700_00, count: 3 },
    // R2's June start $3,300, and R4's void invoice $4,400. R3's fee was waived.
    toInvoice: { totalCents: 7700_00, count: 2 },
    totalCents: 16_400_00,
    gstCents: 1490_91,
    paused: { places: 1, totalCents: 1100_00, count: 1 },
  });
});

test('the fill rate counts places, and a replacement refills its place', async () => {
  expect(await read('fill-rate')).toMatchObject({
    // R1 to R7: 1 + 3 + 1 + 2 + 1 + 1 + 1.
    signed: { places: 10, count: 7 },
    // R1 1, R2 2, R3 1, R7 1.
    filled: { places: 5, count: 4 },
    // R2 1, R4 2, R6 1.
    open: { places: 4, count: 3 },
    unfilled: { places: 1, count: 1 },
    rate: 0.5,
  });
});

test('applicants count at every stage that they got to, wherever they are now', async () => {
  const { all, sources } = await read('applicants');
  const counts = (stages) => stages.map(({ count }) => count);
  expect(sources.map(({ source, stages }) => [source, ...counts(stages)])).toEqual([
    // The eight placements. R5's hire did not start, so got as far as an offer.
    ['pool', 8, 8, 8, 8, 8, 8, 7],
    // One is new, one's review was undone, one was screened, and one withdrew after an interview.
    ['seek', 4, 2, 2, 1, 1, 0, 0],
    // One was turned down after an offer, one was presented, and one was turned down unseen.
    ['indeed', 3, 2, 2, 2, 1, 1, 0],
    // Of 31 January 23:59, 31 March 23:58 and 1 April 00:01.
    ['website', 1, 0, 0, 0, 0, 0, 0],
  ]);
  expect(counts(all)).toEqual([16, 12, 12, 11, 10, 9, 7]);
});

const memberLine = (one) => [
  one.name,
  one.isActive,
  ...['leads', 'answered', 'sent', 'signed', 'screens', 'shortlists', 'hires'].map(
    (name) => one[name]?.count ?? null,
  ),
  one.medianReplyHours && Math.round(one.medianReplyHours),
  dollars(one.feeCents),
];

test('each member is credited with what they did, even after leaving or handing a role on', async () => {
  expect((await read('team')).members.map(memberLine)).toEqual([
    // Owns Ann, Cy and Eve. Answered in 1, 9.5, 13 and 90 hours. Fees $2,000 + $3,300 + $3,300.
    ['Mia Tran', true, 3, 4, 4, 4, 0, 1, 3, 11, 8600],
    ['owner@example.com', true, 0, 0, 1, 1, 0, 0, 0, null, 0],
    // Answered in 5 and 67 hours. Sent R3, R4 and Di's. R3's fee was waived, and R4 is now Mia's.
    ['Raj Patel', false, 1, 2, 3, 2, 1, 0, 2, 36, 4400],
    // Di, Gus and R7.
    [null, false, 2, 0, 0, 0, 0, 0, 1, null, 500],
  ]);
  expect((await read('team', EMPTY)).members.map(({ name }) => name)).toEqual([
    'Mia Tran',
    'owner@example.com',
  ]);
});

const promiseLine = ({ promise, kept, missed, pending }) =>
  `${promise} ${kept.count} ${missed.count} ${pending.count}`;

test('promises are judged in business hours, and an offer in time keeps those still ahead', async () => {
  const { promises } = await read('promises');
  expect(promises.map(promiseLine)).toEqual([
    // Ann 3:59, Bob 3:00 over a weekend, Di 2:00 over a long one, Eve 1:00. Cy was due at 16:59. Gus waits.
    'reply 4 2 0',
    // R5 and R7. R2's was an hour late. R6 was paused before anything was due, so is never counted.
    'advert 2 4 0',
    // R5 booked one after 26 hours, and R7 had hired.
    'interview 2 4 0',
    // R5 presented three. R1, R2, R3 and R7 had hired by 10 Feb 10:00, 16 Feb, 10 Mar 10:00 and 23 Mar.
    'shortlist 5 1 0',
  ]);
  expect(promises.map(({ rate }) => rate)).toEqual([0.6667, 0.3333, 0.3333, 0.8333]);
  expect(promises[3].missed.filter).toEqual({ id: [r4Id] });
});

const costLine = (one) => [
  dollars(one.spendCents),
  one.leads?.count ?? null,
  one.clients.count,
  one.hires.count,
  dollars(one.feeCents),
  dollars(one.perClientCents),
  dollars(one.perHireCents),
];

test('spend is shared by the day, and divided among the clients and hires that its leads became', async () => {
  const { campaigns, withSpend, all } = await read('campaign-costs');
  expect(campaigns.map((one) => [one.name.toLowerCase(), ...costLine(one)])).toEqual([
    // $1,000 + 10 of 20 days of $400. Ann signed twice and is one client. No replacement is a hire.
    ['solar', 1200, 2, 2, 4, 11_000, 600, 300],
    ['billboard', 500, 0, 0, 0, 0, null, null],
    // 2 of 3 days of $100. Cy's hire did not start.
    ['reps', 66.67, 1, 1, 0, 0, 66.67, null],
    ['news', 0, 2, 1, 0, 0, null, null],
    // Di was converted, but has not signed.
    ['booking form', 0, 1, 0, 0, 0, null, null],
  ]);
  // $1,766.67 / 3, and / 4.
  expect(costLine(withSpend)).toEqual([1766.67, 3, 3, 4, 11_000, 588.89, 441.67]);
  expect(costLine(all)).toEqual([1766.67, 6, 4, 4, 11_000, 441.67, 441.67]);
});

test('a period with nothing in it has no rates and no costs', async () => {
  expect((await read('fill-rate', EMPTY)).rate).toBeNull();
  expect((await read('applicants', EMPTY)).sources).toEqual([]);
  expect((await read('promises', EMPTY)).promises.map(({ rate }) => rate)).toEqual(
    Array(4).fill(null),
  );
  expect(costLine((await read('campaign-costs', EMPTY)).all)).toEqual([0, 0, 0, 0, 0, null, null]);
  const backwards = await agency.staff.get('/api/admin/reports/team?from=2027-03-02&to=2027-03-01');
  expect(backwards.body.message).toBe('The period must start before it ends');
});

const exported = async (query) =>
  (await read('conversions/export', query))
    // The test's clock keeps running.
    .replace(/ 10:00:\d\d/g, ' 10:00:00')
    .split('\r\n');

test('each conversion is exported with the last click before its signature, or is accounted for', async () => {
  expect(await exported(PERIOD)).toEqual([
    'Parameters:TimeZone=Australia/Melbourne,,,,,,,',
    'Google Click ID,Conversion Name,Conversion Time,Conversion Value,Conversion Currency,Order ID,Ad User Data,Ad Personalization',
    // ANN1 came back on 6 February, but was clicked first.
    'ANN2-_x,Proposal signed,2027-02-08 10:00:00+1100,3300.00,AUD,proposal-3,,',
    'BOB,Proposal signed,2027-02-10 10:00:00+1100,4400.00,AUD,proposal-5,,',
    // Once, though it had two invoices. ANN3 came after the signature.
    'ANN2-_x,Invoice paid,2027-02-20 23:00:02+1100,3300.00,AUD,hire-2,,',
    'ANN3,Proposal signed,2027-03-01 10:00:00+1100,2200.00,AUD,proposal-4,,',
    '',
  ]);
  expect((await exported(`${PERIOD}&file=braid`)).slice(1)).toEqual([
    'GBRAID,WBRAID,Conversion Name,Conversion Time,Conversion Value,Conversion Currency,Order ID,Ad User Data,Ad Personalization',
    ',CY,Proposal signed,2027-02-11 10:00:00+1100,5500.00,AUD,proposal-6,,',
    '',
  ]);
  const { outcomes } = await read('conversions');
  expect(outcomes.map(({ outcome, signed, paid }) => [outcome, signed.count, paid.count])).toEqual([
    ['gclid', 3, 1],
    ['braid', 1, 0],
    // R7.
    ['no_click', 1, 1],
    // R1: 4 May is 93 days after its click.
    ['too_old', 1, 1],
    // R6: a spreadsheet would run it.
    ['bad_click', 1, 0],
    ['too_soon', 0, 0],
  ]);
});

test('every figure leads to exactly its records', async () => {
  const figuresIn = (value) =>
    value?.list
      ? [value]
      : typeof value === 'object'
        ? Object.values(value ?? {}).flatMap(figuresIn)
        : [];
  const figures = figuresIn([
    await read('expected-fees', ''),
    ...(await Promise.all(
      'fill-rate applicants team promises campaign-costs conversions'
        .split(' ')
        .map((name) => read(name)),
    )),
  ]);
  // 3 + 4 + 35 + 28 + 12 + 21 + 12.
  expect(figures).toHaveLength(115);
  for (const { list, filter, count } of figures) {
    const path = `/api/${/leads|proposals/.test(list) ? '' : 'admin/'}${list}`;
    expect([list, filter, (await agency.staff.list(path, filter)).length]).toEqual([
      list,
      filter,
      count,
    ]);
  }
});

test('a recruiter is shown no fees, and a bookkeeper no leads', async () => {
  at('05-04T12:00', 'mia');
  expect(memberLine((await read('team')).members[0]).slice(2)).toEqual([
    ...[3, 4, 4, 4, 0, 1, 3, 11],
    null,
  ]);
  at('05-04T12:00', 'ben');
  expect(memberLine((await read('team')).members[0]).slice(2)).toEqual([
    ...Array(6).fill(null),
    ...[3, null, 8600],
  ]);
  const { campaigns, all } = await read('campaign-costs');
  expect(costLine(all)).toEqual([1766.67, null, 4, 4, 11_000, 441.67, 441.67]);
  expect(campaigns.map(({ name }) => name)).not.toContain('Booking form');
});

test('spend is added once, edited, and deleted, for campaigns that leads carry', async () => {
  at('05-04T12:00', 'ben');
  const names = await ok(agency.staff.get('/api/admin/campaign-spend/campaigns'));
  expect(names.map(({ name }) => name)).toEqual(['solar', 'news', 'Booking form', 'reps']);

  const entry = await created(spend('News', '03-01', '03-31', 300));
  const path = `/api/admin/campaign-spend/${entry.id}`;
  const refusals = [
    await spend('news', '03-01', '03-31', 300),
    await spend('news', '03-02', '03-01', 300),
    await spend('news', '03-01', '03-02', 0),
    await agency.staff.put(path, { startsOn: '2027-04-01' }),
    await agency.staff.put(path, { amountCents: 1, updatedAt: '2027-01-01T00:00:00Z' }),
  ];
  expect(refusals.map(({ status, body }) => [status, ...Object.keys(body.errors)])).toEqual([
    [409, 'campaign'],
    [400, 'endsOn'],
    [400, 'amountCents'],
    [400, 'endsOn'],
    [409, 'updatedAt'],
  ]);

  const news = async () =>
    (await read('campaign-costs')).campaigns.find(({ name }) => name === 'news').perClientCents;
  await ok(agency.staff.put(path, { amountCents: 250_50, updatedAt: entry.updatedAt }));
  expect(await news()).toBe(250_50);
  await ok(agency.staff.delete(path));
  expect([await news(), (await agency.staff.delete(path)).status]).toEqual([null, 404]);
  const history = await agency.staff.list('/api/admin/activity', {}, { sort: ['id', 'DESC'] });
  expect(history[0].summary).toBe('Deleted spend of $250.50 on News, 1 Mar 2027 to 31 Mar 2027');
  const overlapping = { overlapsFrom: '2027-02-11', overlapsTo: '2027-03-01' };
  expect(await agency.staff.list('/api/admin/campaign-spend', overlapping)).toHaveLength(2);
});

test('an upgrade reads who answered, who hired and how far people got from what is stored', async () => {
  const runner = agency.db.dataSource.createQueryRunner();
  const tally = async (sql) => (await runner.query(sql)).map((row) => Object.values(row).join(' '));
  const byName = (table, column) =>
    tally(
      `SELECT first_name, count(*) FROM ${table} JOIN staff ON staff.id = ${column} GROUP BY 1 ORDER BY 1`,
    );
  await runner.startTransaction();
  try {
    await runner.query(`DROP TABLE campaign_spend;
      DROP INDEX leads_first_asked_at_idx, leads_first_replied_at_idx, activity_milestones_idx, phone_screens_finished_at_idx;
      ALTER TABLE leads DROP first_replied_by;
      ALTER TABLE placements DROP credited_to;
      ALTER TABLE applications DROP furthest_stage`);
    await new BusinessReports1798358400000().up(runner);
    expect(await byName('leads', 'first_replied_by')).toEqual(['Mia 4', 'Raj 2']);
    // By the present owner, so R4's goes to Mia with those of R1, R2 and R5.
    expect(await byName('placements', 'credited_to')).toEqual(['Mia 6', 'Raj 1']);
    expect(
      await tally(`SELECT furthest_stage FROM applications WHERE source = 'seek' ORDER BY id`),
    ).toEqual(['new', 'new', 'screened', 'interviewing']);
  } finally {
    await runner.rollbackTransaction();
    await runner.release();
  }
});

test('a promise turns from pending to missed when Today says so, and today’s payment waits a day', async () => {
  const MAY = 'from=2027-05-01&to=2027-05-31';
  const flo = await enquire('flo', '05-10T08:00', { gclid: 'FLO' });
  const role = await agree(await addClient(agency), 900, 'owner', '05-10T08:30', '05-10T13:00');
  async function standingAt(time) {
    at(time);
    const today = await ok(agency.staff.get('/api/admin/today'));
    return [
      today.waiting.find(({ id }) => id === flo.id).isOverdue,
      today.promises.find(({ id }) => id === role.id).isMissed,
      ...(await read('promises', MAY)).promises.slice(0, 2).map(promiseLine),
    ];
  }
  expect(await standingAt('05-10T12:59')).toEqual([false, false, 'reply 0 0 1', 'advert 0 0 1']);
  expect(await standingAt('05-10T13:01')).toEqual([true, false, 'reply 0 1 0', 'advert 0 0 1']);
  expect(await standingAt('05-11T13:02')).toEqual([true, true, 'reply 0 1 0', 'advert 0 1 0']);

  const flos = await agree(await convert(flo), 700, 'owner', '05-12T09:00', '05-12T10:00');
  await pay((await hire(flos, '05-12T11:00')).invoiceId, '05-12');
  expect((await read('conversions', MAY)).outcomes.at(-1).paid.count).toBe(1);
  at('05-13T00:01');
  expect((await exported(MAY))[3]).toBe(
    'FLO,Invoice paid,2027-05-12 23:00:09+1000,700.00,AUD,hire-9,,',
  );
});
