import { useAgency } from '../../support/agency.js';
import { addClient, addLead, atOnce, enquiry, historyOf, leadsOf } from '../../support/records.js';

const agency = useAgency();
const read = async ({ id }) => (await agency.staff.get(`/api/leads/${id}`)).body;
const convert = ({ id }, body) => agency.staff.post(`/api/leads/${id}/convert-to-client`, body);
const clientsOf = ({ email }) => agency.staff.list('/api/admin/client-companies', { q: email });

describe('a lead whose address a client has', () => {
  test.each([
    ['converting', convert],
    ['its status', ({ id }) => agency.staff.put(`/api/leads/${id}/status`, { status: 'client' })],
    [
      'a bulk edit',
      ({ id }) => agency.staff.post('/api/leads/bulk-edit', { ids: [id], status: 'client' }),
    ],
  ])('joins that client by %s', async (_, act) => {
    const client = await addClient(agency);
    const lead = await addLead(agency, { email: client.email, companyName: 'Sunward' });
    await act(lead);
    expect(await read(lead)).toMatchObject({ status: 'client', clientCompanyId: client.id });
    expect(await clientsOf(lead)).toEqual([client]);
    expect((await historyOf(agency, { leadId: lead.id })).at(-1).summary).toBe(
      'Attached to the client Sunward Solar',
    );
  });

  test('joins the client of which it is a further contact', async () => {
    const [client, { id, email }] = [await addClient(agency), await addLead(agency)];
    await agency.staff.post(`/api/admin/client-companies/${client.id}/contacts`, {
      email,
      fullName: 'Jo Citizen',
    });
    expect((await convert({ id })).body.clientCompany.id).toBe(client.id);
  });

  test('joins the one with its company’s name, if several have the address', async () => {
    const first = await addClient(agency);
    const { email } = first;
    const named = await addClient(agency, { email, companyName: 'Redgum Pty Ltd' });
    const lead = await addLead(agency, { email, companyName: 'redgum' });
    const { body } = await agency.staff.get(`/api/leads/${lead.id}/matching-clients`);
    expect(body.map(({ id }) => id)).toEqual([named.id, first.id]);
    expect((await convert(lead)).body.clientCompany.id).toBe(named.id);
  });

  test('gets a client of its own when staff ask, and only one', async () => {
    const client = await addClient(agency);
    const lead = await addLead(agency, { email: client.email });
    expect((await convert(lead, { newClient: true, clientCompanyId: client.id })).status).toBe(400);
    await atOnce(3, () => convert(lead, { newClient: true }));
    expect(await clientsOf(lead)).toHaveLength(2);
    expect((await read(lead)).clientCompanyId).not.toBe(client.id);
  });
});

test('a client is sent no reminder to book', async () => {
  const form = enquiry();
  await agency.stranger.post('/api/contact', form);
  const [lead] = await leadsOf(agency, form.email);
  await convert(lead);
  expect(await agency.staff.post(`/api/leads/${lead.id}/reminder`)).toMatchObject({
    status: 409,
    body: { message: 'Jo Citizen is already a client, so needs no reminder.' },
  });
});

describe('deleting a client', () => {
  const clientsInFunnel = async () =>
    (await agency.staff.get('/api/admin/reports')).body.funnel.find(
      ({ stage }) => stage === 'client',
    ).count;

  test.each([
    ['alone', ({ id }) => agency.staff.delete(`/api/admin/client-companies/${id}`)],
    [
      'in bulk',
      ({ id }) => agency.staff.post('/api/admin/client-companies/bulk-delete', { ids: [id] }),
    ],
  ])('%s returns each of its leads to its earlier status', async (_, remove) => {
    const before = await clientsInFunnel();
    const [first, second] = [await addLead(agency, { status: 'call_done' }), await addLead(agency)];
    const client = (await convert(first)).body.clientCompany;
    await convert(second, { clientCompanyId: client.id });
    await agency.staff.put(`/api/leads/${second.id}`, { status: 'not_ready' });
    await remove(client);

    const undone = { clientCompanyId: null, convertedAt: null };
    expect([await read(first), await read(second)]).toMatchObject([
      { status: 'call_done', ...undone },
      { status: 'not_ready', ...undone },
    ]);
    expect((await read(first)).statusHistory.at(-1).action).toBe(
      'Deleted the client Jo Citizen, which moved this lead to Call done',
    );
    expect(await clientsInFunnel()).toBe(before);
  });

  test('while leads are joining it leaves none a client of nobody', async () => {
    const client = await addClient(agency);
    const leads = await atOnce(6, () => addLead(agency));
    const join = (lead) => convert(lead, { clientCompanyId: client.id });
    await Promise.all([
      ...leads.slice(0, 3).map(join),
      agency.staff.delete(`/api/admin/client-companies/${client.id}`),
      ...leads.slice(3).map(join),
    ]);
    expect((await Promise.all(leads.map(read))).map(({ status }) => status)).toEqual(
      Array(6).fill('new'),
    );
  });
});
