import { OWNER, useAgency } from '../support/agency.js';
import {
  addCandidate,
  addClient,
  addProposal,
  addRole,
  historyOf,
  newEmail,
} from '../support/records.js';

const agency = useAgency();
const CLIENTS = '/api/admin/client-companies';
const summaries = async (filter) => (await historyOf(agency, filter)).map(({ summary }) => summary);

describe('clients', () => {
  test('take a role and a price in cents, an owner and notes', async () => {
    const { id } = await addClient(agency, { phone: null, location: null, notes: null });
    const pricing = (body) => agency.staff.patch(`/api/client-companies/${id}/role-pricing`, body);
    expect((await pricing({ roleTitle: 'Account Manager', customPrice: 0 })).body.message).toBe(
      'Please enter a valid price',
    );

    await pricing({ roleTitle: 'Account Manager', customPrice: 499_995 });
    await agency.staff.put(`/api/clients/${id}/assign`, { assignedTo: 1 });
    const { body } = await agency.staff.put(`${CLIENTS}/${id}`, {
      notes: 'Pays on time',
      status: 'inactive',
    });

    expect(body).toMatchObject({
      roleTitle: 'Account Manager',
      customPrice: 499_995,
      assignedToName: OWNER.email,
      lastNote: 'Pays on time',
      active: false,
    });
    expect(await summaries({ clientCompanyId: id })).toEqual([
      'Added the client',
      'Changed role title and custom price',
      `Assigned to ${OWNER.email}`,
      'Changed the status from Active to Inactive',
      'Added a note',
    ]);
  });

  test('deleting one takes its roles and unsigned proposals along', async () => {
    const { id: clientCompanyId } = await addClient(agency);
    const role = await addRole(agency, { clientCompanyId });
    const proposal = await addProposal(agency, { clientCompanyId });
    expect((await agency.staff.delete(`${CLIENTS}/${clientCompanyId}`)).status).toBe(200);
    expect((await agency.staff.get(`/api/admin/job-roles/${role.id}`)).status).toBe(404);
    expect((await agency.stranger.get(`/api/proposals/${proposal.token}`)).status).toBe(404);
  });

  test('one with a signed proposal cannot be deleted, even once that is archived', async () => {
    const { id, token, clientCompanyId } = await addProposal(agency);
    await agency.stranger.post(`/api/proposals/${token}/sign`, { signerName: 'Jo Citizen' });
    await agency.staff.delete(`/api/admin/proposals/${id}`);
    const { body } = await agency.staff.delete(`${CLIENTS}/${clientCompanyId}`);
    expect(body).toEqual({ statusCode: 409, message: expect.stringContaining('inactive') });
    expect((await agency.stranger.get(`/api/proposals/${token}/pdf`)).status).toBe(200);
  });
});

describe('job roles', () => {
  test('carry their client, which counts the active ones', async () => {
    const client = await addClient(agency);
    const role = await addRole(agency, {
      clientCompanyId: client.id,
      salaryMin: 70_000,
      description: '',
    });
    await addRole(agency, { clientCompanyId: client.id });
    expect(role).toMatchObject({
      status: 'active',
      places: 1,
      clientCompany: { companyName: 'Sunward Solar', active: true },
    });

    await agency.staff.put(`/api/admin/job-roles/${role.id}`, { ...role, status: 'paused' });
    expect((await agency.staff.get(`${CLIENTS}/${client.id}`)).body.activeRoles).toBe(1);
    expect(await summaries({ jobRoleId: role.id })).toEqual([
      'Added the role',
      'Changed the status from Active to Paused',
    ]);
    expect((await agency.staff.delete(`/api/admin/job-roles/${role.id}`)).body).toEqual({
      id: role.id,
    });
  });

  test('need a real client and a salary range that runs upward', async () => {
    const { id } = await addRole(agency, {
      clientCompanyId: (await addClient(agency)).id,
      salaryMin: 70_000,
    });
    const edit = async (body) =>
      Object.keys((await agency.staff.put(`/api/admin/job-roles/${id}`, body)).body.errors);
    expect(await edit({ salaryMax: 60_000 })).toEqual(['salaryMax']);
    expect(await edit({ clientCompanyId: 999_999 })).toEqual(['clientCompanyId']);
  });
});

describe('candidates', () => {
  test('are added, edited and deleted, with a history', async () => {
    const { id, skills } = await addCandidate(agency, { skills: [' Xero ', 'Xero', ''] });
    expect(skills).toEqual(['Xero']);
    const { body } = await agency.staff.put(`/api/admin/candidates/${id}`, {
      status: 'placed',
      skills,
    });
    expect(body.status).toBe('placed');
    expect(await summaries({ candidateId: id })).toEqual([
      'Added the candidate',
      'Changed the status from Available to Placed',
    ]);
    await agency.staff.delete(`/api/admin/candidates/${id}`);
    expect((await agency.staff.get(`/api/admin/candidates/${id}`)).status).toBe(404);
  });

  test('refuse a second record for one address, and a resume link that would run a script', async () => {
    const { email } = await addCandidate(agency, { email: newEmail() });
    const add = async (body) =>
      (await agency.staff.post('/api/admin/candidates', { fullName: 'Sam', ...body })).status;
    expect([await add({ email }), await add({ resumeUrl: 'javascript:alert(1)' })]).toEqual([
      409, 400,
    ]);
  });
});

test('an alert from staff is mailed, and can be dismissed and deleted', async () => {
  const { body: alert } = await agency.staff.post('/api/alerts', { message: 'Closed on Friday' });
  await agency.deliverMail();
  expect(agency.mailbox.to(OWNER.email).map(({ subject }) => subject)).toContain(
    'Closed on Friday',
  );

  const { body } = await agency.staff.put(`/api/alerts/${alert.id}`, {
    ...alert,
    isDismissed: true,
  });
  expect(body).toMatchObject({ alertType: 'manual', isSent: true, isDismissed: true });
  expect(
    await agency.staff.list('/api/alerts', { alertType: 'manual', isDismissed: true }),
  ).toHaveLength(1);
  await agency.staff.delete(`/api/alerts/${alert.id}`);
  expect((await agency.staff.get(`/api/alerts/${alert.id}`)).status).toBe(404);
});

describe('settings', () => {
  const save = (body) => agency.staff.put('/api/admin/settings/business', body);

  test('refuse a wrong ABN, phone, time zone or term, by field', async () => {
    const { body } = await save({
      abn: '51 824 753 557',
      phone: 'call us',
      timeZone: 'Mars/Base',
      proposalTerms: [{ heading: 'Fee' }],
    });
    expect(Object.keys(body.errors).sort()).toEqual([
      'abn',
      'phone',
      'proposalTerms.0.text',
      'timeZone',
    ]);
  });

  test('record what changed, and refuse a stale form', async () => {
    const { body: before } = await agency.staff.get('/api/admin/settings/business');
    expect((await save({ ...before, abn: '51 824 753 556' })).body).toEqual({
      ...before,
      abn: '51 824 753 556',
      updatedAt: expect.any(String),
    });
    expect((await save({ ...before, phone: '1300 975 707' })).status).toBe(409);
    expect(await summaries({ q: 'Settings' })).toEqual(['Changed ABN in Settings']);
  });
});
