import { setTimeout as sleep } from 'node:timers/promises';
import { DAY } from '../../../src/shared/dates.js';
import { useAgency } from '../../support/agency.js';
import {
  addSignedRole,
  addUnsignedRole,
  goTo,
  invoicesFor,
  place,
  setUpBilling,
  sign,
} from '../../support/billing.js';
import { addMatch, addSearch } from '../../support/hiring.js';
import { addProposal, created } from '../../support/records.js';

const agency = useAgency();

beforeAll(() => setUpBilling(agency));
beforeEach(() => goTo(agency, '2027-02-22T10:00+11:00'));

const read = async (path) => (await agency.staff.get(`/api/admin/${path}`)).body;
const put = (path, body) => agency.staff.put(`/api/admin/${path}`, body);
const post = (path, body) => agency.staff.post(`/api/admin/${path}`, body);
const hire = ({ id }, startDate = '2027-03-01') =>
  created(post('placements', { matchId: id, startDate, feeCents: 100_00 }));

describe('someone on two shortlists', () => {
  async function addTwo() {
    const search = await addSearch(agency);
    const role = await addUnsignedRole(agency, { title: 'Office Manager' });
    const other = await addMatch(agency, role, search.candidate);
    return { ...search, other, placement: await hire(other) };
  }
  const statusOf = async ({ id }) => (await read(`candidates/${id}`)).status;

  test('shows as placed elsewhere, and the other client does not learn where', async () => {
    const { match, other, portal } = await addTwo();
    expect((await read(`matches/${match.id}`)).placedElsewhere).toMatchObject({
      roleTitle: 'Office Manager',
      startDate: '2027-03-01',
    });
    expect((await read(`matches/${other.id}`)).placedElsewhere).toBeNull();
    const { body } = await portal.get('/api/portal');
    expect(body.roles[0].matches[0].isPlacedElsewhere).toBe(true);
    expect(JSON.stringify(body)).not.toContain('Office Manager');
  });

  test('stays placed until they have withdrawn from both', async () => {
    const { match, candidate, placement } = await addTwo();
    const second = await hire(match, '2027-03-08');
    await post(`placements/${second.id}/withdraw`);
    expect(await statusOf(candidate)).toBe('placed');
    expect(second.placedElsewhere).toMatchObject({ startDate: '2027-03-01' });
    await post(`placements/${placement.id}/withdraw`);
    expect(await statusOf(candidate)).toBe('available');
  });

  test('is not held to a job that they have since left', async () => {
    const { match, candidate } = await addTwo();
    await agency.wait(DAY);
    await put(`candidates/${candidate.id}`, { status: 'available' });
    expect((await read(`matches/${match.id}`)).placedElsewhere).toBeNull();
    await post(`placements/${(await hire(match)).id}/withdraw`);
    expect(await statusOf(candidate)).toBe('available');
  });

  test('cannot leave the shortlist that they have a start date on', async () => {
    const { match, other, placement } = await addTwo();
    const leave = async ({ id }) => (await agency.staff.delete(`/api/admin/matches/${id}`)).status;
    expect([await leave(other), await leave(match)]).toEqual([409, 200]);
    await post(`placements/${placement.id}/withdraw`);
    expect(await leave(other)).toBe(200);
  });
});

describe('a void invoice', () => {
  const voidIt = ({ invoiceId }) => post(`invoices/${invoiceId}/void`, { reason: 'Wrong.' });
  const onToday = async ({ id }) =>
    (await read('today')).toReissue.flatMap((one) => (one.placementId === id ? one.id : []));
  const addInvoiced = async () => place(agency, await addSignedRole(agency), '2027-02-15');

  test('lets a start date be corrected after a claim', async () => {
    const placement = await addInvoiced();
    const path = `placements/${placement.id}`;
    await post(`${path}/claim`, { reason: 'Left.', claimedOn: '2027-02-19' });
    await voidIt(placement);
    expect((await put(path, { startDate: '2027-02-17' })).body).toMatchObject({
      startDate: '2027-02-17',
      status: 'claimed',
      billing: 'invoiced',
    });
    const [, second] = await invoicesFor(agency, placement);
    expect(second.description).toContain('starting 17 Feb 2027');
    await voidIt({ invoiceId: second.id });
    expect((await put(path, { startDate: '2027-02-20' })).body.errors.startDate).toContain(
      'after the claim',
    );
    expect(await onToday(placement)).toEqual([second.id]);
  });

  test.each([
    ['another is issued', ({ id }) => post('invoices', { placementId: id })],
    ['the start moves', ({ id }) => put(`placements/${id}`, { startDate: '2027-03-01' })],
    ['the hire did not start', ({ id }) => post(`placements/${id}/withdraw`)],
    ['the fee is waived', ({ id }) => post(`placements/${id}/waive-fee`)],
  ])('is on Today until %s', async (_, settle) => {
    const placement = await addInvoiced();
    await voidIt(placement);
    expect(await onToday(placement)).toEqual([placement.invoiceId]);
    await settle(placement);
    expect(await onToday(placement)).toEqual([]);
  });

  test('alone lets a fee be waived, which only issuing another undoes', async () => {
    const placement = await addInvoiced();
    const path = `placements/${placement.id}`;
    expect((await post(`${path}/waive-fee`)).status).toBe(409);
    await voidIt(placement);
    await post(`${path}/waive-fee`);
    expect((await put(path, { startDate: '2027-02-16' })).body).toMatchObject({
      billing: 'voided',
      isFeeWaived: true,
    });
    await post('invoices', { placementId: placement.id });
    expect(await read(path)).toMatchObject({ billing: 'invoiced', isFeeWaived: false });
  });
});

test('a proposal that is signed after its role was filled leaves it filled', async () => {
  const role = await addUnsignedRole(agency);
  const { id: jobRoleId, clientCompanyId } = role;
  const proposal = await addProposal(agency, { clientCompanyId, jobRoleId });
  await place(agency, role, '2027-03-01', { feeCents: 100_00 });
  expect(await sign(agency, proposal)).toMatchObject({
    proposalId: proposal.id,
    status: 'complete',
  });
});

test('placing a hire waits for their client before it takes the role', async () => {
  const { client, role, match } = await addSearch(agency);
  const merger = agency.db.dataSource.createQueryRunner();
  await merger.startTransaction();
  await merger.query('SELECT FROM client_companies WHERE id = $1 FOR UPDATE', [client.id]);
  let isDone = false;
  const placing = post('placements', {
    matchId: match.id,
    startDate: '2027-02-22',
    feeCents: 100_00,
  }).finally(() => (isDone = true));
  try {
    const waiting = `SELECT FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'`;
    while (!isDone && (await agency.db.query(waiting)).length === 0) await sleep(10);
    await merger.query('SELECT FROM job_roles WHERE id = $1 FOR UPDATE NOWAIT', [role.id]);
  } finally {
    await merger.rollbackTransaction();
    await merger.release();
  }
  expect((await placing).body.billing).toBe('invoiced');
});
