import { useAgency } from './support/agency.js';
import { addClient, addLead, atOnce, enquiry, historyOf, leadsOf } from './support/records.js';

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
