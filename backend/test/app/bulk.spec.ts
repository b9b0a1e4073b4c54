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

describe('all that match', () => {
  const addWave = (leadSource, size) =>
    agency.db.query(
      `INSERT INTO leads (created_at, updated_at, full_name, email, lead_source, awaiting_reply_since)
       SELECT $3, $3, 'Lead ' || n, $1 || n || '@example.com', $1, $3 FROM generate_series(1, $2) n`,
      [leadSource, size, agency.clock.now()],
    );
  const select = (filter) => agency.staff.get(`/api/leads/ids?filter=${JSON.stringify(filter)}`);

  test('are chosen once and changed in one call, which leaves a later match alone', async () => {
    await addWave('wave', 150);
    const { ids } = (await select({ leadSource: 'wave', q: 'lead' })).body;
    await agency.db.query(
      `INSERT INTO leads (created_at, updated_at, full_name, email, lead_source)
       VALUES (now(), now(), 'Late Lead', 'late@example.com', 'wave')`,
    );
    const changes = { assignedTo: 1, status: 'contacted', addTags: ['Wave'] };
    const { body } = await agency.staff.post('/api/leads/bulk-edit', { ids, ...changes });
    expect(body).toEqual({ count: 150 });
    const changed = { assignedTo: 1, status: 'contacted', tags: 'Wave', awaitingReply: false };
    expect((await select(changed)).body.ids).toEqual(ids);
    expect((await historyOf(agency, { leadId: ids[149] })).map(({ summary }) => summary)).toEqual([
      'Assigned to owner@example.com',
      'Added the tag Wave',
      'Changed the status from New to Contacted',
    ]);

    await agency.staff.post('/api/leads/bulk-delete', { ids });
    expect(await agency.staff.list('/api/leads', { leadSource: 'wave' })).toMatchObject([
      { fullName: 'Late Lead', status: 'new', tags: [] },
    ]);
  });

  test('are refused past the limit', async () => {
    await addWave('flood', 5_001);
    expect((await select({ leadSource: 'flood' })).body).toMatchObject({
      statusCode: 400,
      message: '5,001 match, and one action covers at most 5,000. Narrow the filter first.',
    });
  });
});
