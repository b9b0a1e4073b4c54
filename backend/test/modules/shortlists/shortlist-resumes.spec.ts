import { useAgency } from '../../support/agency.js';
import {
  addAdvert,
  addMatch,
  addSearch,
  applicant,
  apply,
  inDays,
  presentAll,
  signInToPortal,
} from '../../support/hiring.js';
import { addCandidate, created, historyOf, newEmail } from '../../support/records.js';
import { formOf } from '../../support/resumes.js';

const agency = useAgency();

const upload = ({ id }, text, name) =>
  created(agency.staff.post(`/api/admin/candidates/${id}/resumes`, formOf({}, text, name)));

/** The text of the file that a client downloads, or the outside link that they are given. */
async function resumeIn(portal) {
  const { resumeUrl } = (await portal.get('/api/portal')).body.roles.at(-1).matches[0].candidate;
  return resumeUrl?.startsWith('/') ? (await portal.get(resumeUrl)).body : resumeUrl;
}

async function portalFor(role) {
  await presentAll(agency, role);
  const client = await agency.staff.get(`/api/admin/client-companies/${role.clientCompanyId}`);
  return signInToPortal(agency, client.body);
}

describe('the resume that a client has been given', () => {
  test('outlasts an upload, a confirmed resume and a merge', async () => {
    const { candidate, portal, resume } = await addSearch(agency);
    const given = await resumeIn(portal);

    await upload(candidate, 'A visa check');
    expect(await resumeIn(portal)).toBe(given);
    const held = await agency.staff.get(`/api/admin/candidates/${candidate.id}`);
    expect(held.body.resumeId).toBe(resume.id);

    const newer = await created(agency.staff.post('/api/admin/resumes', formOf({}, 'A newer one')));
    await agency.staff.post(`/api/admin/resumes/${newer.id}/confirm`, {
      fullName: candidate.fullName,
      email: candidate.email,
    });
    expect(await resumeIn(portal)).toBe(given);

    const twin = await addCandidate(agency, { resumeUrl: 'https://example.com/twin.pdf' });
    await addMatch(agency, { id: (await portal.get('/api/portal')).body.roles[0].id }, twin);
    await agency.staff.post(`/api/admin/candidates/${twin.id}/merge`, { otherId: candidate.id });
    expect(await resumeIn(portal)).toBe(given);
  });

  test('is not replaced by another file when it is deleted', async () => {
    const { candidate, portal } = await addSearch(agency);
    const second = await upload(candidate, 'The second');
    const chosen = await agency.staff.post(`/api/admin/resumes/${second.id}/choose`);
    expect(chosen.body.sharedWith).toEqual(['Sunward Solar']);
    expect(await resumeIn(portal)).toBe('The second');

    await agency.staff.delete(`/api/admin/resumes/${second.id}`);
    expect(await resumeIn(portal)).toBeNull();
  });

  test('changes on one shortlist at a time, and only to a file of theirs', async () => {
    const { candidate, portal, match } = await addSearch(agency);
    const given = await resumeIn(portal);
    const otherRole = await addAdvert(agency);
    await addMatch(agency, otherRole, candidate);
    const otherPortal = await portalFor(otherRole);
    const { id } = await upload(candidate, 'Tailored', 'tailored.txt');
    await agency.staff.post(`/api/admin/resumes/${id}/choose`, { leavesShortlists: true });
    expect(await resumeIn(portal)).toBe(given);

    const put = (resumeId) => agency.staff.put(`/api/admin/matches/${match.id}`, { resumeId });
    const strangers = await upload(await addCandidate(agency), 'A stranger’s');
    expect((await put(strangers.id)).body.errors.resumeId).toContain('not one of their');
    await put(id);
    expect((await historyOf(agency, { candidateId: candidate.id })).at(-1)).toMatchObject({
      summary: 'Changed the resume that Sunward Solar gets for Sam Okafor',
      body: 'tailored.txt',
    });
    expect([await resumeIn(portal), await resumeIn(otherPortal)]).toEqual(['Tailored', given]);
  });

  test('follows an outside link that staff correct or take away', async () => {
    const role = await addAdvert(agency);
    const candidate = await addCandidate(agency, { resumeUrl: 'https://example.com/a.pdf' });
    await addMatch(agency, role, candidate);
    const portal = await portalFor(role);
    for (const resumeUrl of ['https://example.com/b.pdf', null]) {
      await agency.staff.put(`/api/admin/candidates/${candidate.id}`, { resumeUrl });
      expect(await resumeIn(portal)).toBe(resumeUrl);
    }
  });
});

test('an entry with no resume takes the main one when an interview shares it', async () => {
  const [role, candidate] = [await addAdvert(agency), await addCandidate(agency)];
  const match = await addMatch(agency, role, candidate);
  await upload(candidate, 'Sent in later');
  await agency.staff.post('/api/admin/interviews', {
    matchId: match.id,
    startsAt: inDays(agency, 2),
  });
  expect(await resumeIn(await portalFor(role))).toBe('Sent in later');
});

test('an application is not said to be missing from an entry that will get its resume', async () => {
  const role = await addAdvert(agency);
  const candidate = await addCandidate(agency, { fullName: 'Sam Okafor', email: newEmail() });
  const match = await addMatch(agency, role, candidate);
  for (const [text, outdatedMatchId] of [
    ['Their first', null],
    ['Their second', match.id],
  ]) {
    await apply(agency, role, applicant({ email: candidate.email }), text);
    const applications = await agency.staff.list('/api/admin/applications', { jobRoleId: role.id });
    expect(applications).toMatchObject([{ outdatedMatchId }]);
  }
});

test.each([true, false])(
  'shortlisting someone who applied again sends that resume (application named: %s)',
  async (isNamed) => {
    const [first, second, email] = [await addAdvert(agency), await addAdvert(agency), newEmail()];
    await apply(agency, first, applicant({ email }), 'The old one');
    await apply(agency, second, applicant({ email }), 'The new one');
    const [{ id, candidateId }] = await agency.staff.list('/api/admin/applications', {
      jobRoleId: second.id,
    });
    await addMatch(agency, second, { id: candidateId }, isNamed ? { applicationId: id } : {});
    expect(await resumeIn(await portalFor(second))).toBe('The new one');

    const elsewhere = { candidateId, jobRoleId: first.id, applicationId: id };
    expect((await agency.staff.post('/api/admin/matches', elsewhere)).status).toBe(400);
  },
);
