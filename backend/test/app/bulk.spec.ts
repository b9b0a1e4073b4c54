import { useAgency } from '../support/agency.js';
import { addClient, addLead, addProposal, atOnce, historyOf } from '../support/records.js';

const agency = useAgency();
const CLIENTS = '/api/admin/client-companies';
const idsOf = (records) => records.map(({ id }) => id);

test('leads are moved, assigned, counted and deleted together, each with its history', async () => {
  const ids = idsOf(await atOnce(3, () => addLead(agency)));
  await addLead(agency);
  const edits = await Promise.all([
    agency.staff.post('/api/leads/bulk-edit', { ids: [...ids, 999_999], status: 'client' }),
    agency.staff.post('/api/leads/bulk-edit', { ids: ids.toReversed(), assignedTo: 1 }),
  ]);
  expect(edits.map(({ body }) => body)).toEqual([{ count: 3 }, { count: 3 }]);
  expect(await agency.staff.list('/api/leads', { status: 'client', assignedTo: 1 })).toHaveLength(
    3,
  );
  expect(await agency.staff.list(CLIENTS)).toHaveLength(3);
  expect(await historyOf(agency, { leadId: ids, kind: 'assigned' })).toHaveLength(3);

  const { body: counts } = await agency.staff.get('/api/leads/counts');
  expect(counts.map(({ status, count }) => `${status} ${count}`).join(', ')).toBe(
    'new 1, contacted 0, booked 0, call_done 0, client 3, not_ready 0, closed 0, dnq 0',
  );

  const remove = async () =>
    (await agency.staff.post('/api/leads/bulk-delete', { ids })).body.count;
  expect([await remove(), await remove()]).toEqual([3, 0]);
});

test('one client with a signed proposal stops the deletion of all, by name', async () => {
  const clients = [await addClient(agency), await addClient(agency, { companyName: 'Signed Up' })];
  const { token } = await addProposal(agency, { clientCompanyId: clients[1].id });
  await agency.stranger.post(`/api/proposals/${token}/sign`, { signerName: 'Jo' });
  const ids = idsOf(clients);

  const { body } = await agency.staff.post(`${CLIENTS}/bulk-delete`, { ids });
  expect(body).toEqual({
    statusCode: 409,
    message: expect.stringContaining('Signed Up has a signed proposal'),
  });
  await agency.staff.post(`${CLIENTS}/bulk-edit`, { ids, status: 'inactive' });
  expect(await agency.staff.list(CLIENTS, { status: 'inactive' })).toHaveLength(2);
});

test.each([[[]], [['1']], [[1e12]], [Array(5_001).fill(1)], [null]])(
  'a bad list of ids is refused (%#)',
  async (ids) => {
    expect(
      Object.keys((await agency.staff.post('/api/leads/bulk-delete', { ids })).body.errors),
    ).toEqual(['ids']);
  },
);
