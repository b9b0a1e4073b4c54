import { useAgency } from '../../support/agency.js';
import {
  addSignedRole,
  addUnsignedRole,
  goTo,
  invoicesFor,
  place,
  runInvoicing,
  setBusiness,
  setUpBilling,
  tryToPlace,
} from '../../support/billing.js';
import { addMatch, addSearch, signInToPortal } from '../../support/hiring.js';
import { addCandidate, atOnce, everyTable } from '../../support/records.js';

const agency = useAgency();

beforeAll(() => setUpBilling(agency));
beforeEach(async () => {
  await goTo(agency, '2027-02-22T10:00+11:00');
  await setBusiness(agency, { state: 'VIC', closedDates: [] });
});

const read = async (path) => (await agency.staff.get(`/api/admin/${path}`)).body;
const roleStatus = async ({ id }) => (await read(`job-roles/${id}`)).status;
const act = ({ id }, action, body) =>
  agency.staff.post(`/api/admin/placements/${id}/${action}`, body);
const claim = (placement, fields) => act(placement, 'claim', { reason: 'Left.', ...fields });

test('a client’s hire waits on Today for a start date, which fills the role at the signed fee', async () => {
  const role = await addSignedRole(agency, {}, 4999.95);
  const candidate = await addCandidate(agency);
  const match = await addMatch(agency, role, candidate);
  await agency.staff.put(`/api/admin/matches/${match.id}`, { status: 'hired' });
  expect((await read('today')).toPlace).toMatchObject([{ id: match.id }]);
  expect(await read(`job-roles/${(await addUnsignedRole(agency)).id}/ranking`)).toEqual([]);

  const confirm = (fields) =>
    agency.staff.post('/api/admin/placements', {
      matchId: match.id,
      startDate: '2027-03-01',
      ...fields,
    });
  expect((await confirm({ feeCents: 100_00 })).body.message).toBe(
    'The signed proposal sets the fee at $4,999.95',
  );
  const answers = await atOnce(3, () => confirm());
  expect(new Set(answers.map(({ body }) => body.id)).size).toBe(1);
  expect(answers[0].body).toMatchObject({
    feeCents: 4999_95,
    billing: 'scheduled',
    guaranteeEndsOn: '2027-03-16',
  });
  expect([
    await roleStatus(role),
    (await read(`candidates/${candidate.id}`)).status,
    (await read('today')).toPlace,
  ]).toEqual(['complete', 'placed', []]);
});

test('a hire with a start date cannot be rejected behind the invoice’s back', async () => {
  const { match, portal, path } = await addSearch(agency);
  await agency.staff.post('/api/admin/placements', {
    matchId: match.id,
    startDate: '2027-06-01',
    feeCents: 100_00,
  });
  expect((await portal.put(path, { status: 'reject' })).body.message).toContain(
    'tell us through Need Help',
  );
  expect(
    (await agency.staff.put(`/api/admin/matches/${match.id}`, { status: 'reject' })).status,
  ).toBe(409);
});

test('with no signed proposal staff enter the fee, and no more are placed than there are places', async () => {
  const role = await addUnsignedRole(agency, { places: 2 });
  expect((await tryToPlace(agency, role, '2027-03-01')).body.errors).toHaveProperty('feeCents');
  await place(agency, role, '2027-03-01', { feeCents: 2000_00 });
  expect(await roleStatus(role)).toBe('active');
  const answers = await atOnce(3, () =>
    tryToPlace(agency, role, '2027-03-01', { feeCents: 2000_00 }),
  );
  expect([answers.map(({ status }) => status).sort(), await roleStatus(role)]).toEqual([
    [201, 409, 409],
    'complete',
  ]);
});

test.each([
  ['VIC', '2026-12-18', '2027-01-06'],
  ['QLD', '2026-12-23', '2027-01-11'],
  ['NSW', '2027-01-16', '2027-02-01'],
  ['VIC', '2027-03-01', '2027-03-16'],
  ['NSW', '2027-03-01', '2027-03-15'],
  ['NSW', '2027-04-16', '2027-05-03'],
])(
  'in %s, the guarantee on a start of %s ends on %s',
  async (state, startDate, guaranteeEndsOn) => {
    await setBusiness(agency, { state, closedDates: ['2027-03-03'] });
    const placement = await place(agency, await addUnsignedRole(agency), startDate, {
      feeCents: 100_00,
    });
    expect(placement).toMatchObject({ startDate, guaranteeEndsOn });
  },
);

test('a hire who withdraws beforehand costs nothing, and the role opens again', async () => {
  const role = await addSignedRole(agency);
  const placement = await place(agency, role, '2027-03-01');
  await atOnce(2, () => act(placement, 'withdraw'));
  await goTo(agency, '2027-03-02T10:00+11:00');
  await runInvoicing(agency);
  expect(await invoicesFor(agency, placement)).toEqual([]);
  expect([
    await roleStatus(role),
    (await read('today')).toPlace,
    (await claim(placement)).status,
  ]).toEqual(['active', [], 409]);
  expect(
    (await agency.staff.post('/api/admin/invoices', { placementId: placement.id })).status,
  ).toBe(409);
});

test('a start that slips moves the invoice and the guarantee, even after a void one', async () => {
  const placement = await place(agency, await addSignedRole(agency), '2027-02-22');
  const move = () =>
    agency.staff.put(`/api/admin/placements/${placement.id}`, { startDate: '2027-03-01' });
  expect([(await move()).status, (await act(placement, 'withdraw')).status]).toEqual([409, 409]);
  await agency.staff.post(`/api/admin/invoices/${placement.invoiceId}/void`, {
    reason: 'Starts later.',
  });
  expect((await move()).body).toMatchObject({
    billing: 'scheduled',
    guaranteeEndsOn: '2027-03-16',
  });
  await goTo(agency, '2027-03-01T00:01+11:00');
  await runInvoicing(agency);
  expect(await invoicesFor(agency, placement)).toMatchObject([
    { status: 'void' },
    { issuedOn: '2027-03-01' },
  ]);
});

test('a claim on the last day reopens the role for one replacement, which is not invoiced', async () => {
  const role = await addSignedRole(agency);
  const first = await place(agency, role, '2027-03-01');
  const client = { id: role.clientCompanyId, email: role.clientCompany.email };
  const hires = async () =>
    (await (await signInToPortal(agency, client)).get('/api/portal')).body.roles[0].hires;
  expect(await hires()).toMatchObject([{ guaranteeEndsOn: '2027-03-16' }]);
  expect((await claim(first)).status).toBe(409);

  await goTo(agency, '2027-03-17T00:01+11:00');
  expect((await claim(first)).body.message).toBe(
    'The guarantee covers claims made from 1 Mar 2027 to 16 Mar 2027',
  );
  await goTo(agency, '2027-03-16T23:58+11:00');
  await claim(first, { reason: 'Staff’s own words' });
  expect(await roleStatus(role)).toBe('active');

  await act(await place(agency, role, '2027-03-22'), 'withdraw');
  const replacement = await place(agency, role, '2027-03-16');
  expect(replacement).toMatchObject({
    isReplacement: true,
    feeCents: 0,
    billing: 'no_charge',
    guaranteeEndsOn: null,
  });
  await runInvoicing(agency);
  expect([
    (await invoicesFor(agency, first)).length,
    await invoicesFor(agency, replacement),
  ]).toEqual([1, []]);
  expect([await roleStatus(role), (await claim(replacement)).status]).toEqual(['complete', 409]);
  expect(JSON.stringify(await hires())).not.toContain('own words');

  await agency.staff.put(`/api/admin/job-roles/${role.id}`, { places: 2 });
  expect((await place(agency, role, '2027-04-01')).feeCents).toBe(3500_00);
});

test('of two claims on one role at once, one stands', async () => {
  const role = await addUnsignedRole(agency, { places: 2 });
  const both = await atOnce(2, () => place(agency, role, '2027-02-22', { feeCents: 100_00 }));
  const answers = await Promise.all(both.map((one) => claim(one)));
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 409]);
});

test('a placement stops its client, role and candidate from being deleted, until it is itself', async () => {
  const role = await addUnsignedRole(agency);
  const { id, candidateId } = await place(agency, role, '2027-03-01', { feeCents: 100_00 });
  const paths = [
    `candidates/${candidateId}`,
    `job-roles/${role.id}`,
    `client-companies/${role.clientCompanyId}`,
  ];
  for (const path of paths)
    expect((await agency.staff.delete(`/api/admin/${path}`)).body.message).toContain(
      'has a placement',
    );
  for (const path of [`placements/${id}`, ...paths])
    expect((await agency.staff.delete(`/api/admin/${path}`)).status).toBe(200);
  const invoiced = await place(agency, await addSignedRole(agency), '2027-02-22');
  expect((await agency.staff.delete(`/api/admin/placements/${invoiced.id}`)).status).toBe(409);
});

test('a placement follows merges and is exported, and erasure leaves it and its invoice without the person', async () => {
  const { client, candidate: kept } = await addSearch(agency, { fullName: 'Zed Quill' });
  const role = await addSignedRole(agency);
  const placement = await place(agency, role, '2027-02-22', { fullName: 'Zed Quill' });
  await claim(placement, { reason: 'Zed Quill left.' });
  await agency.staff.post(`/api/admin/candidates/${kept.id}/merge`, {
    otherId: placement.candidateId,
  });
  await agency.staff.post(`/api/admin/client-companies/${client.id}/merge`, {
    otherId: role.clientCompanyId,
  });
  expect(await read(`placements/${placement.id}`)).toMatchObject({
    candidateId: kept.id,
    clientCompanyId: client.id,
  });
  expect(await invoicesFor(agency, placement)).toMatchObject([{ clientCompanyId: client.id }]);
  expect(await read('placements/export')).toContain(
    'Zed Quill,Claimed,2027-02-22,3500.00,No,2027-03-09,2027-02-22',
  );

  const path = `/api/admin/candidates/${kept.id}/personal-data`;
  const { invoiceNumber: number } = placement;
  expect((await agency.staff.get(path)).body).toMatchObject({
    placements: [{ claimReason: 'Zed Quill left.' }],
    invoices: [{ number }],
  });
  expect((await agency.staff.delete(path)).body).toMatchObject({
    placements: 1,
    invoices: [number],
  });
  const tables = Object.entries(await everyTable(agency.db));
  expect(tables.flatMap(([name, rows]) => (/Quill/.test(rows.join()) ? name : []))).toEqual([
    'invoices',
  ]);
  expect(await read(`placements/${placement.id}`)).toMatchObject({
    candidateName: null,
    invoiceNumber: number,
  });
});

test('two who hold places in one role cannot be merged', async () => {
  const role = await addUnsignedRole(agency, { places: 2 });
  const [one, two] = await atOnce(2, () => place(agency, role, '2027-03-01', { feeCents: 100_00 }));
  const { body } = await agency.staff.post(`/api/admin/candidates/${one.candidateId}/merge`, {
    otherId: two.candidateId,
  });
  expect(body.message).toContain('Both have a placement');
});
