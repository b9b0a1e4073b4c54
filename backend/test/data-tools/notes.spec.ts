import { useAgency } from '../support/agency.js';
import { sign } from '../support/billing.js';
import { addAdvert, applicant, apply } from '../support/hiring.js';
import {
  addCandidate,
  addClient,
  addLead,
  addProposal,
  atOnce,
  historyOf,
} from '../support/records.js';

const agency = useAgency();
const RANG = 'Rang, no answer';

async function addApplication() {
  const role = await addAdvert(agency);
  await apply(agency, role, applicant());
  return (await agency.staff.list('/api/admin/applications', { jobRoleId: role.id }))[0];
}

describe.each([
  ['leads', addLead, ({ id }) => ({ leadId: id })],
  ['admin/client-companies', addClient, ({ id }) => ({ clientCompanyId: id })],
  ['admin/candidates', addCandidate, ({ id }) => ({ candidateId: id })],
  ['admin/job-roles', addAdvert, ({ id }) => ({ jobRoleId: id })],
  ['proposals', addProposal, ({ id }) => ({ proposalId: id })],
  ['admin/applications', addApplication, ({ candidateId }) => ({ candidateId })],
])('notes under /api/%s', (resource, add, filterFor) => {
  let record, path;
  const notes = () => historyOf(agency, { ...filterFor(record), kind: 'note' });
  beforeEach(async () => {
    record = await add(agency);
    path = `/api/${resource}/${record.id}`;
  });

  test('are added by each POST, while a PUT of the latest adds none', async () => {
    const answers = await atOnce(2, () => agency.staff.post(`${path}/notes`, { body: RANG }));
    expect(answers.map(({ status }) => status)).toEqual([201, 201]);
    expect(answers[0].body).toMatchObject({ kind: 'note', body: RANG, actorType: 'staff' });
    expect(answers[0].body.id).not.toBe(answers[1].body.id);
    expect((await agency.staff.get(path)).body.notes).toBe(RANG);

    expect((await agency.staff.put(path, { notes: RANG })).status).toBe(200);
    expect(await notes()).toHaveLength(2);
  });

  test('need words, a record and a staff member', async () => {
    const blank = await agency.staff.post(`${path}/notes`, { body: ' \n' });
    expect([blank.status, blank.body.errors]).toEqual([400, { body: 'Write a note first' }]);
    const note = { body: RANG };
    expect((await agency.staff.post(`/api/${resource}/999999/notes`, note)).status).toBe(404);
    expect((await agency.stranger.post(`${path}/notes`, note)).status).toBe(401);
    expect(await notes()).toEqual([]);
  });
});

test('a note makes no version of a proposal, and a signed one takes none', async () => {
  const proposal = await addProposal(agency, { status: 'sent' });
  const path = `/api/proposals/${proposal.id}`;
  await agency.staff.post(`${path}/notes`, { body: RANG });
  expect((await agency.staff.get(path)).body.version).toBe(proposal.version);
  await sign(agency, proposal);
  expect((await agency.staff.post(`${path}/notes`, { body: RANG })).status).toBe(409);
});

test('a contact is logged once, whatever a colleague has changed meanwhile', async () => {
  const { id, updatedAt } = await addLead(agency);
  await agency.staff.put(`/api/leads/${id}`, { phone: '0491 570 110' });
  const call = { channel: 'call', notes: 'Wants two reps', updatedAt };
  const answers = await atOnce(2, () => agency.staff.post(`/api/leads/${id}/log-contact`, call));
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 409]);
  expect(answers.find(({ status }) => status === 409).body.message).toMatch(/just logged/);
  expect(await historyOf(agency, { leadId: id, kind: 'call' })).toHaveLength(1);
});
