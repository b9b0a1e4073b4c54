import { useAgency } from '../../support/agency.js';
import { addClient, addLead, atOnce, enquiry, historyOf, leadsOf } from '../../support/records.js';

const agency = useAgency();
const read = async ({ id }) => (await agency.staff.get(`/api/leads/${id}`)).body;
const convert = ({ id }, body) => agency.staff.post(`/api/leads/${id}/convert-to-client`, body);
const clientsOf = ({ email }) =>
  agency.db.query('SELECT id FROM client_companies WHERE email = $1', [email]);

describe('converting', () => {
  test('makes a client from the lead, whose history carries over', async () => {
    const lead = await addLead(agency, {
      companyName: 'Redgum',
      phone: '0491 570 156',
      notes: 'Keen',
    });
    const { body } = await convert(lead);
    expect(body).toMatchObject({
      success: true,
      clientCompany: {
        companyName: 'Redgum',
        contactName: 'Jo Citizen',
        email: lead.email,
        phone: '0491 570 156',
        convertedFromLeadId: lead.id,
        active: true,
      },
    });
    expect(await read(lead)).toMatchObject({
      status: 'client',
      clientCompanyId: body.clientCompany.id,
      convertedAt: expect.any(String),
    });
    const history = await historyOf(agency, { clientCompanyId: body.clientCompany.id });
    expect(history.map(({ summary }) => summary)).toEqual([
      'Added the lead',
      'Added a note',
      'Converted to the client Redgum',
    ]);
  });

  test('racing conversions, by every route, make one client', async () => {
    const lead = await addLead(agency);
    const routes = [
      () => convert(lead),
      () => agency.staff.put(`/api/leads/${lead.id}/status`, { status: 'client' }),
      () => agency.staff.put(`/api/leads/${lead.id}`, { status: 'client' }),
    ];
    // More than the pool has connections, so that a transaction that needed two would hang.
    const answers = await atOnce(24, (index) => routes[index % 3]());

    const clients = await clientsOf(lead);
    expect(clients).toHaveLength(1);
    const ids = answers.map(({ body }) => body.clientCompany?.id ?? body.clientCompanyId);
    expect(new Set(ids)).toEqual(new Set([clients[0].id]));
    expect((await read(lead)).statusHistory.map(({ status }) => status)).toEqual(['new', 'client']);
  });

  test('a lead moved away and back returns to the same client', async () => {
    const lead = await addLead(agency, { status: 'client' });
    await agency.staff.put(`/api/leads/${lead.id}/status`, { status: 'closed' });
    expect((await convert(lead)).body.clientCompany.id).toBe(lead.clientCompanyId);
  });

  test('can attach the lead to an existing client, and only one', async () => {
    const [lead, client, other] = [
      await addLead(agency),
      await addClient(agency),
      await addClient(agency),
    ];
    expect((await convert(lead, { clientCompanyId: 999_999 })).status).toBe(400);
    expect((await convert(lead, { clientCompanyId: client.id })).body.clientCompany.id).toBe(
      client.id,
    );
    expect((await convert(lead, { clientCompanyId: other.id })).status).toBe(409);
    expect(await clientsOf(lead)).toEqual([]);
  });
});

describe('editing', () => {
  test('changes only the fields sent, and a whole record sent back changes nothing', async () => {
    const lead = await addLead(agency, { phone: '0491 570 156', notes: 'Keen' });
    expect((await agency.staff.put(`/api/leads/${lead.id}`, lead)).body).toEqual(lead);
    const { body } = await agency.staff.put(`/api/leads/${lead.id}`, { companyName: 'Redgum' });
    expect(body).toEqual({ ...lead, companyName: 'Redgum', updatedAt: expect.any(String) });
  });

  test('a stale form does not undo a colleague’s change', async () => {
    const lead = await addLead(agency);
    const answers = await atOnce(2, (index) =>
      agency.staff.put(`/api/leads/${lead.id}`, { ...lead, phone: `040${index}` }),
    );
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 409]);
    expect(await read(lead)).toEqual(answers.find(({ status }) => status === 200).body);
  });

  test('a required field cannot be cleared, and an optional one can', async () => {
    const { id } = await addLead(agency, { phone: '0491 570 156' });
    expect((await agency.staff.put(`/api/leads/${id}`, { fullName: null })).body.errors).toEqual({
      fullName: 'Full name is required',
    });
    expect((await agency.staff.put(`/api/leads/${id}`, { phone: '' })).body.phone).toBeNull();
  });

  test('two leads cannot share an address', async () => {
    const [{ email }, other] = [await addLead(agency), await addLead(agency)];
    const refusal = { statusCode: 409, errors: { email: 'A lead with this email already exists' } };
    expect(
      (await agency.staff.post('/api/leads', { fullName: 'Twin', email: email.toUpperCase() }))
        .body,
    ).toMatchObject(refusal);
    expect((await agency.staff.put(`/api/leads/${other.id}`, { email })).body).toMatchObject(
      refusal,
    );
  });

  test('notes, assignment and status are recorded under their real author', async () => {
    const { id: assignedTo, caller } = await agency.addStaff('Anika', 'Rao');
    const form = enquiry();
    await agency.stranger.post('/api/contact', form);
    const [{ id }] = await leadsOf(agency, form.email);

    for (const notes of ['First', 'Second', 'Second', ' '])
      await caller.put(`/api/leads/${id}`, { notes });
    await caller.put(`/api/leads/${id}/assign`, { assignedTo });
    const { body } = await caller.put(`/api/leads/${id}/status`, { status: 'contacted' });

    expect(body).toMatchObject({
      notes: 'Second',
      lastNote: 'Second',
      assignedToName: 'Anika Rao',
      awaitingReplySince: null,
      contactedAt: expect.any(String),
    });
    const [, , ...history] = await historyOf(agency, { leadId: id });
    expect(history.map(({ actorName, summary, body }) => [actorName, body ?? summary])).toEqual([
      ['Anika Rao', 'First'],
      ['Anika Rao', 'Second'],
      ['Anika Rao', 'Assigned to Anika Rao'],
      ['Anika Rao', 'Changed the status from New to Contacted'],
    ]);
  });

  test('only real staff can be assigned', async () => {
    const { id } = await addLead(agency);
    const { body } = await agency.staff.put(`/api/leads/${id}/assign`, { assignedTo: 999 });
    expect(body.errors).toEqual({ assignedTo: 'Choose an active staff member' });
  });
});

test('deleting takes the history along, keeps the client, and says who did it', async () => {
  const lead = await addLead(agency, { fullName: 'Gone Soon', status: 'client', notes: 'Private' });
  expect((await agency.staff.delete(`/api/leads/${lead.id}`)).body).toEqual({ id: lead.id });

  expect((await agency.staff.delete(`/api/leads/${lead.id}`)).status).toBe(404);
  expect(await historyOf(agency, { leadId: lead.id })).toEqual([]);
  expect(await clientsOf(lead)).toHaveLength(1);
  expect(await historyOf(agency, { kind: 'deleted' })).toMatchObject([
    { summary: 'Deleted the lead Gone Soon', actorType: 'staff' },
  ]);
});

test.each(['0', '-1', '1.5', 'abc', '99999999999999999999'])('the id %s is a 404', async (id) => {
  expect((await agency.staff.get(`/api/leads/${id}`)).status).toBe(404);
});
