import fc from 'fast-check';
import { useAgency } from '../../support/agency.js';
import { addAdvert, addMatch, applicant, apply, share } from '../../support/hiring.js';
import { addCandidate, addLead, atOnce, historyOf } from '../../support/records.js';

const agency = useAgency();

const SKILLS = ['Solar sales', 'HubSpot', 'Négociation', 'Quoting', '100%_closing'];
const BRIEF = {
  skills: SKILLS,
  minYearsExperience: 4,
  location: 'Geelong, VIC',
  salaryMax: 80_000,
};

const ranking = async ({ id }) =>
  (await agency.staff.get(`/api/admin/job-roles/${id}/ranking?limit=200`)).body;
const edit = async ({ id }, changes) =>
  (await agency.staff.put(`/api/admin/matches/${id}`, changes)).body;

beforeEach(() => agency.db.query('DELETE FROM candidates'));

test('the pool is ranked by scores worked out by hand, each explained', async () => {
  // Skills are worth 50, experience 20, location 15 and salary 15.
  const pool = [
    [
      100,
      '5 of 5 skills, 4 years’ experience, same city, within budget',
      { skills: SKILLS, yearsExperience: 4, location: 'geelong vic 3220', expectedSalary: 80_000 },
    ],
    // What is not known is left out, and only breaks the tie.
    [
      100,
      '5 of 5 skills, experience not known, location not known, salary not known',
      { skills: SKILLS, location: 'Nowhere much' },
    ],
    // 40 + 20 + 15 + 15 × (1 − 5,000 / 20,000)
    [
      86,
      '4 of 5 skills, 9 years’ experience, same city, $5,000 over budget',
      {
        skills: ['SOLAR SALES', 'hubspot', 'Negociation', 'Quoting', 'Xero'],
        yearsExperience: 9,
        location: 'Geelong',
        expectedSalary: 85_000,
      },
    ],
    // Half of the skills' 50, and 15, out of 65
    [
      62,
      'Skills not known, experience not known, same city, salary not known',
      { location: 'Geelong, Victoria' },
    ],
    // 20 + 5 + 15 × (125 − 65) / 100 + 15
    [
      49,
      '2 of 5 skills, 1 of 4 years’ experience, 65 km away, within budget',
      {
        skills: ['HubSpot', 'Quoting'],
        yearsExperience: 1,
        location: 'Melbourne',
        expectedSalary: 60_000,
      },
    ],
    [
      0,
      '0 of 5 skills, 0 of 4 years’ experience, 2,668 km away, $40,000 over budget',
      {
        skills: ['Solar', '100 closing'],
        yearsExperience: 0,
        location: 'Victoria Park, WA',
        expectedSalary: 120_000,
      },
    ],
    [null, 'Nothing to score on', {}],
  ];
  for (const at of [3, 0, 5, 1, 6, 4, 2]) await addCandidate(agency, pool[at][2]);
  const ranked = await ranking(await addAdvert(agency, BRIEF));
  expect(ranked.map(({ score, explanation }) => [score, explanation])).toEqual(
    pool.map((one) => one.slice(0, 2)),
  );
});

test('a score ignores who someone is, and never falls as they gain a skill or a year', async () => {
  const role = await addAdvert(agency, BRIEF);
  const profile = fc.record({
    skills: fc.subarray(SKILLS.slice(1), { minLength: 1 }),
    yearsExperience: fc.nat(8),
    location: fc.constantFrom('Geelong', 'Ballarat', 'Perth', null),
    expectedSalary: fc.option(fc.nat(150_000)),
  });
  const trios = [];
  for (const one of fc.sample(profile, { seed: 1, numRuns: 12 })) {
    trios.push([
      await addCandidate(agency, one),
      await addCandidate(agency, {
        ...one,
        fullName: '李明',
        currentSalary: 500_000,
        experience: 'Born 1958. Solar sales.',
      }),
      await addCandidate(agency, {
        ...one,
        skills: [...one.skills, SKILLS[0]],
        yearsExperience: one.yearsExperience + 1,
      }),
    ]);
  }
  const scores = new Map(
    (await ranking(role)).map(({ candidate, score }) => [candidate.id, score]),
  );
  for (const [plain, renamed, better] of trios.map((trio) =>
    trio.map(({ id }) => scores.get(id)),
  )) {
    expect([renamed, better > plain, plain >= 0, better <= 100]).toEqual([plain, true, true, true]);
  }
});

test('the ranking leaves out the placed, the unavailable, the shortlisted and the not qualified', async () => {
  const role = await addAdvert(agency, BRIEF);
  for (const status of ['placed', 'unavailable', 'interviewing'])
    await addCandidate(agency, { fullName: status, status });
  await addMatch(agency, role, await addCandidate(agency));
  await apply(agency, role, applicant());
  const [{ id }] = await agency.staff.list('/api/admin/applications', { jobRoleId: role.id });
  await agency.staff.put(`/api/admin/applications/${id}`, { qualified: false });
  expect((await ranking(role)).map(({ candidate }) => candidate.fullName)).toEqual([
    'interviewing',
  ]);
});

test('a match has the default until there is something to score on, and staff can override either', async () => {
  const [role, candidate] = [
    await addAdvert(agency, { location: 'Remote', skills: ['Xero', 'MYOB'] }),
    await addCandidate(agency, { location: 'Perth' }),
  ];
  const [match, twin] = await atOnce(2, () => addMatch(agency, role, candidate));
  expect(match).toMatchObject({
    id: twin.id,
    matchScore: 85,
    scoreSource: 'default',
    status: 'matched',
  });
  expect(await historyOf(agency, { jobRoleId: role.id, kind: 'shortlist' })).toHaveLength(1);

  await agency.staff.put(`/api/admin/candidates/${candidate.id}`, { skills: ['Xero'] });
  expect(await edit(match, { scoreOverride: 0 })).toMatchObject({
    matchScore: 0,
    scoreSource: 'staff',
    computedScore: 50,
  });
  expect(await edit(match, { scoreOverride: null })).toMatchObject({
    matchScore: 50,
    scoreSource: 'computed',
  });
});

test('sharing twice at once mails each contact once, and names no candidate', async () => {
  const role = await addAdvert(agency);
  const colleague = await addLead(agency);
  await agency.staff.post(`/api/leads/${colleague.id}/convert-to-client`, {
    clientCompanyId: role.clientCompanyId,
  });
  await addMatch(agency, role, await addCandidate(agency));
  await edit(await addMatch(agency, role, await addCandidate(agency)), { status: 'reject' });

  const answers = await atOnce(2, () => share(agency, role, { message: 'Call <me>' }));
  await agency.deliverMail();
  expect(answers.map(({ body }) => body.count).sort()).toEqual([0, 1]);
  for (const address of [role.clientCompany.email, colleague.email]) {
    const [{ subject, html, text }, ...others] = agency.mailbox.to(address);
    expect([subject, others]).toEqual(['Your shortlist is ready: Solar Consultant', []]);
    expect(html).toContain('Call &lt;me&gt;');
    expect(text).not.toContain('Okafor');
  }
});
