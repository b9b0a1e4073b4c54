import { OWNER, useAgency } from '../../support/agency.js';
import { addAdvert, addSearch, applicant, apply } from '../../support/hiring.js';
import { atOnce, created, newEmail } from '../../support/records.js';
import { formOf } from '../../support/resumes.js';

const agency = useAgency();

const drop = (role, text) =>
  agency.staff.post(`/api/admin/job-roles/${role.id}/resumes`, formOf({}, text));
const confirm = (resume, fullName, email = newEmail()) =>
  agency.staff.post(`/api/admin/resumes/${resume.id}/confirm`, { fullName, email });
const pipelineOf = (role) => agency.staff.list(`/api/admin/job-roles/${role.id}/pipeline`);
const waitingFor = (role) => agency.staff.list('/api/admin/resumes', { jobRoleId: role.id });

test('a dropped resume waits for its role, and joins it once when it is confirmed', async () => {
  const [role, other] = [await addAdvert(agency), await addAdvert(agency)];
  const resume = await created(drop(role, 'Ana Petrov'));
  expect((await created(drop(role, 'Ana Petrov'))).id).toBe(resume.id);
  expect(await waitingFor(role)).toMatchObject([{ waitsFor: { id: role.id, title: role.title } }]);
  expect(await pipelineOf(role)).toEqual([]);

  const refusal = await drop(other, 'Ana Petrov');
  expect([refusal.status, refusal.body.message]).toEqual([
    409,
    expect.stringContaining(role.title),
  ]);

  const email = newEmail();
  const answers = await atOnce(2, () => confirm(resume, 'Ana Petrov', email));
  expect(answers.map(({ status }) => status)).toEqual([200, 200]);
  const joined = [{ fullName: 'Ana Petrov', stage: 'new', source: 'upload', resumeId: resume.id }];
  expect(await pipelineOf(role)).toMatchObject(joined);
  expect(await waitingFor(role)).toEqual([]);
  const { progress } = (await agency.staff.get(`/api/admin/job-roles/${role.id}`)).body;
  expect(progress).toMatchObject({ applicantsToReview: 1, toCall: 0, sources: ['upload'] });

  await created(drop(other, 'Ana Petrov'));
  const [entry] = await pipelineOf(other);
  expect([entry]).toMatchObject(joined);

  await agency.staff.delete(`/api/admin/applications/${entry.id}`);
  expect((await agency.staff.get(`/api/admin/resumes/${resume.id}`)).status).toBe(200);
});

test.each([
  ['closed', (path) => agency.staff.put(path, { status: 'closed' }), 409],
  ['deleted', (path) => agency.staff.delete(path), 404],
])(
  'a role that is %s takes no resume, and leaves its own to the pool',
  async (how, end, status) => {
    const role = await addAdvert(agency);
    const resume = await created(drop(role, `Before it was ${how}`));
    await end(`/api/admin/job-roles/${role.id}`);

    const held = await agency.staff.list('/api/admin/resumes');
    expect((await drop(role, `After it was ${how}`)).status).toBe(status);
    expect(await agency.staff.list('/api/admin/resumes')).toHaveLength(held.length);

    const { id: candidateId } = (await confirm(resume, 'Ben Tate')).body;
    expect(
      await agency.staff.list('/api/admin/applications', { candidateId, hasApplied: false }),
    ).toEqual([]);
  },
);

test('a role’s note is in its export, not in the portal, and loses an erased name', async () => {
  const { role, candidate, portal } = await addSearch(agency, { fullName: 'Quillon Marsh' });
  const path = `/api/admin/job-roles/${role.id}`;
  await created(agency.staff.post(`${path}/notes`, { body: 'Lowball Quillon Marsh' }));
  expect(JSON.stringify((await portal.get('/api/portal')).body)).not.toContain('Lowball');
  expect(String((await agency.staff.get('/api/admin/job-roles/export')).body)).toContain('Lowball');

  await agency.staff.delete(`/api/admin/candidates/${candidate.id}/personal-data`);
  expect((await agency.staff.get(path)).body.notes).toBe('Lowball [erased]');
});

test('a role’s alerts go to its owner, else its client’s, and to everyone once that person has left', async () => {
  const [ana, ben] = [await agency.addStaff('Ana', 'Bell'), await agency.addStaff('Ben', 'Cole')];
  const { client, role, portal, path } = await addSearch(agency);
  const rolePath = `/api/admin/job-roles/${role.id}`;
  const advert = (await agency.staff.put(`${rolePath}/advert`, { advert: 'Sell solar.' })).body;
  async function mailedBy(act) {
    const counts = async () => {
      await agency.deliverMail();
      return [ana, ben, OWNER].map(({ email }) => agency.mailbox.to(email).length);
    };
    const before = await counts();
    await act();
    return (await counts()).map((total, at) => total - before[at]);
  }
  const application = () => apply(agency, advert, applicant());

  await agency.staff.put(`/api/admin/client-companies/${client.id}`, { assignedTo: ben.id });
  expect(await mailedBy(application)).toEqual([0, 1, 0]);
  await agency.staff.put(rolePath, { assignedTo: ana.id });
  expect(await mailedBy(application)).toEqual([1, 0, 0]);
  expect(await mailedBy(() => portal.put(path, { status: 'reject' }))).toEqual([1, 0, 0]);
  await agency.staff.put(`/api/admin/staff/${ana.id}`, { isActive: false });
  expect(await mailedBy(application)).toEqual([0, 1, 1]);
});

test('an application’s alert closes when it leaves New', async () => {
  const role = await addAdvert(agency, { title: 'Falconer' });
  for (const fullName of ['Ana Bell', 'Ben Cole'])
    await apply(agency, role, applicant({ fullName }));
  const ana = (await pipelineOf(role)).find(({ fullName }) => fullName === 'Ana Bell');
  await agency.staff.put(`/api/admin/applications/${ana.id}`, { stage: 'to_call' });
  expect(
    await agency.staff.list('/api/alerts', { q: 'Falconer', isDismissed: false }),
  ).toMatchObject([{ message: expect.stringContaining('Ben Cole') }]);
});
