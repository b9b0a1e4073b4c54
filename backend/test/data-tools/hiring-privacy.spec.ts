import { ReadingTask } from '../../src/modules/candidates/resumes/reading.task.js';
import { useAgency } from '../support/agency.js';
import {
  addAdvert,
  addMatch,
  addSearch,
  applicant,
  apply,
  inDays,
  share,
  signInToPortal,
} from '../support/hiring.js';
import { addCandidate, addClient, addLead, everyTable, newEmail } from '../support/records.js';
import { formOf, pdfOf } from '../support/resumes.js';

const agency = useAgency();

/** Someone who has applied, been shortlisted, been written about and has an interview. */
async function addBusyCandidate(fullName) {
  const search = await addSearch(agency, { fullName, phone: '0491 570 737' });
  const { candidate, portal, path, match } = search;
  await apply(
    agency,
    await addAdvert(agency),
    applicant({ fullName, email: candidate.email }),
    'A second resume',
    `${fullName}.txt`,
  );
  await portal.post(`${path}/notes`, { content: `${fullName} seems keen` });
  await portal.post(`${path}/interview`, { times: [inDays(agency, 2)] });
  await agency.staff.post('/api/admin/interviews', {
    matchId: match.id,
    startsAt: inDays(agency, 2),
  });
  return search;
}

const tablesWith = async (pattern) =>
  Object.entries(await everyTable(agency.db)).flatMap(([name, rows]) =>
    pattern.test(rows.join()) ? name : [],
  );

const countsFor = (candidateId) =>
  Promise.all(
    ['applications', 'resumes', 'matches', 'interviews'].map(
      async (list) => (await agency.staff.list(`/api/admin/${list}`, { candidateId })).length,
    ),
  );

test('merging candidates keeps applications, resumes and interviews, and makes one match of two', async () => {
  const { candidate: other, role, portal } = await addBusyCandidate('Sam Okafor');
  const kept = await addCandidate(agency);
  await addMatch(agency, role, kept, { scoreOverride: 70 });

  await agency.staff.post(`/api/admin/candidates/${kept.id}/merge`, { otherId: other.id });
  expect(await countsFor(kept.id)).toEqual([1, 2, 1, 1]);
  expect(await agency.staff.list('/api/admin/matches', { candidateId: kept.id })).toMatchObject([
    { matchScore: 70 },
  ]);
  expect((await portal.get('/api/portal')).body.roles[0].matches).toMatchObject([
    {
      status: 'interview_scheduled',
      notes: [{}],
      interview: { status: 'confirmed' },
      candidate: { id: kept.id, resumeUrl: expect.any(String) },
    },
  ]);
});

test('merging clients leaves withdrawn whoever was withdrawn from either', async () => {
  const kept = await addClient(agency);
  const other = await addClient(agency, { email: kept.email });
  const portal = await signInToPortal(agency, kept);
  await agency.staff.put(`/api/admin/client-companies/${other.id}/portal-access`, {
    email: kept.email,
    isWithdrawn: true,
  });
  expect(
    (await agency.staff.post(`/api/admin/client-companies/${kept.id}/merge`, { otherId: other.id }))
      .status,
  ).toBe(200);
  expect((await portal.get('/api/portal')).status).toBe(401);
});

test('a candidate’s download has all four, each list exports, and erasure leaves no trace', async () => {
  const { candidate, portal, role } = await addBusyCandidate('Quillon Marsh');
  await agency.staff.post(
    '/api/admin/resumes',
    formOf({}, `Quillon Marsh\n${candidate.email}\nNot yet confirmed`),
  );
  await agency.readResumes();
  const bystander = await addMatch(agency, role, await addCandidate(agency));
  await share(agency, role);
  await portal.post(`/api/portal/matches/${bystander.id}/notes`, {
    content: 'Better than Quillon Marsh',
  });

  const path = `/api/admin/candidates/${candidate.id}/personal-data`;
  const { body } = await agency.staff.get(path);
  expect(body).toMatchObject({
    applications: expect.arrayContaining(
      ['website', 'pool'].map((source) =>
        expect.objectContaining({ roleTitle: 'Solar Consultant', source }),
      ),
    ),
    matches: [{ matchScore: 85 }],
    interviews: [{ status: 'confirmed' }],
    clientNotes: [{ content: 'Quillon Marsh seems keen' }],
  });
  expect(body.resumes.map(({ base64 }) => atob(base64))).toEqual(
    expect.arrayContaining(['A second resume', expect.stringContaining('Not yet confirmed')]),
  );
  for (const list of ['applications', 'matches', 'interviews']) {
    const csv = await agency.staff.get(
      `/api/admin/${list}/export?filter={"candidateId":${candidate.id}}`,
    );
    expect(csv.body.trim().split('\n').slice(1)).toEqual([
      expect.stringContaining('Quillon Marsh'),
    ]);
  }

  expect((await agency.staff.delete(path)).body).toMatchObject({
    applications: 2,
    resumes: 3,
    matches: 1,
    interviews: 1,
  });
  expect(await tablesWith(new RegExp(`quillon|${candidate.email}`, 'i'))).toEqual([]);
  expect((await portal.get('/api/portal')).body.roles[0].matches).toMatchObject([
    { notes: [{ content: 'Better than [erased]' }] },
  ]);
});

test('resumes that are not yet read or confirmed are covered too', async () => {
  await agency.readResumes();
  const [email, phone] = ['odile@example.com', '0491 570 313'];
  const { id } = await addCandidate(agency, { fullName: 'Odile Farrow', email, phone });
  const add = (bytes, name) => agency.staff.post('/api/admin/resumes', formOf({}, bytes, name));
  const path = `/api/admin/candidates/${id}/personal-data`;

  await add(`Odile Farrow\n${email}\nBookkeeper`);
  expect((await agency.staff.get(path)).body.resumes).toHaveLength(1);
  const scan = await pdfOf([]);
  const names = ['Odile Farrow.pdf', 'odile-farrow.pdf', 'FarrowOdileCV.pdf'];
  const scans = [];
  for (const name of [...names, 'odile-farrowby.pdf'])
    scans.push((await add(Buffer.concat([scan, Buffer.from(name)]), name)).body);
  expect((await agency.staff.get(`${path}/review`)).body.resumesOfOthers).toEqual(
    names.map((name) => `Resume ${name}`),
  );
  for (const one of scans) await agency.staff.delete(`/api/admin/resumes/${one.id}`);

  await add('Odile Farrow\n+61 491 570 313\nPayroll officer');
  const referred = `Tia Holder\nGlazier\nReferees\n${email}, ${phone}`;
  await apply(agency, await addAdvert(agency), applicant(), referred, 'tia.txt');
  expect((await agency.staff.delete(path)).body).toMatchObject({ resumes: 2 });
  await agency.readResumes();
  expect(await tablesWith(/odile|570 313/i)).toEqual([]);
  expect(await agency.staff.list('/api/admin/resumes', { q: 'Glazier' })).toHaveLength(1);
});

const addResume = async (text, name) =>
  (await agency.staff.post('/api/admin/resumes', formOf({}, text, name))).body;
const dataOf = ({ id }) => `/api/admin/candidates/${id}/personal-data`;

test('an unconfirmed resume with their address and another’s name is not theirs, and loses only the address', async () => {
  const email = 'ashgroves@example.com';
  const path = dataOf(await addCandidate(agency, { fullName: 'Walter Ashgrove', email }));
  const hers = await addResume(`Nina Ashgrove\n${email}\nFlorist`, 'hers.txt');
  await addResume(`Walt Ashgrove\n${email}\nWelder`, 'his.txt');

  expect((await agency.staff.get(path)).body.resumes).toMatchObject([{ name: 'his.txt' }]);
  const review = await agency.staff.get(`${path}/review`);
  expect(review.body.resumesOfOthers).toEqual(['Resume hers.txt']);
  expect((await agency.staff.delete(path)).body).toMatchObject({ resumes: 1 });
  const left = await agency.staff.get(`/api/admin/resumes/${hers.id}`);
  expect(left.body.suggestions.fullName).toBe('Nina Ashgrove');
  expect(await tablesWith(/ashgroves|welder/i)).toEqual([]);
});

test('a review leaves a long queue of resumes to the worker, and an erasure reads it', async () => {
  await agency.readResumes();
  const email = 'queued@example.com';
  const path = dataOf(await addCandidate(agency, { fullName: 'Una Queue', email }));
  await addResume(`Una Queue\n${email}`);
  for (let at = 0; at < 20; at++) await addResume(`Queued resume ${at}`);

  expect((await agency.staff.get(`${path}/review`)).body.unreadResumes).toBe(21);
  expect((await agency.staff.delete(path)).body).toMatchObject({ resumes: 1 });
  expect(await tablesWith(/queued@/)).toEqual([]);
});

test('applicants’ files that are slow or fail do not stop an erasure, but one from staff does', async () => {
  await agency.readResumes();
  const advert = await addAdvert(agency);
  for (const at of [1, 2, 3]) await apply(agency, advert, applicant(), `Slow ${at}`, 'slow.txt');
  const reader = jest.spyOn(agency.app.get(ReadingTask), 'readAndKeep').mockImplementation(() => {
    agency.clock.advance(20_000);
    throw new Error('The reader ended without a result.');
  });
  try {
    expect((await agency.staff.delete(dataOf(await addCandidate(agency)))).status).toBe(200);
    expect(reader).toHaveBeenCalledTimes(1);
    await addResume('Added by staff');
    expect((await agency.staff.delete(dataOf(await addCandidate(agency)))).status).toBe(409);
  } finally {
    reader.mockRestore();
  }
});

test('erasing a client’s contact ends their access, and leaves their notes without their name', async () => {
  const { client, match, path } = await addSearch(agency);
  const lead = await addLead(agency, { fullName: 'Xanthe Brook', email: newEmail() });
  await agency.staff.post(`/api/leads/${lead.id}/convert-to-client`, {
    clientCompanyId: client.id,
  });
  const portal = await signInToPortal(agency, { id: client.id, email: lead.email });
  await portal.post(`${path}/notes`, { content: 'Good' });
  await portal.post(`${path}/interview`, { times: [inDays(agency, 2)] });
  await agency.staff.post('/api/admin/interviews', {
    matchId: match.id,
    startsAt: inDays(agency, 2),
  });

  const { body } = await agency.staff.get(`/api/leads/${lead.id}/personal-data`);
  expect(body).toMatchObject({
    portalAccess: [{ email: lead.email }],
    clientNotes: [{}],
    interviews: [{}],
    resumes: [],
  });
  await agency.staff.delete(`/api/leads/${lead.id}/personal-data`);
  expect(await tablesWith(new RegExp(`xanthe|${lead.email}`, 'i'))).toEqual([]);
  expect((await portal.get('/api/portal')).status).toBe(401);
  expect((await agency.staff.get(`/api/admin/matches/${match.id}`)).body.notes).toMatchObject([
    { content: 'Good', author: '[erased]' },
  ]);
});
