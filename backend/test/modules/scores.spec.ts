import { HOUR } from '../../src/shared/dates.js';
import { useAgency } from '../support/agency.js';
import {
  addAdvert,
  addMatch,
  applicant,
  apply,
  presentAll,
  signInToPortal,
} from '../support/hiring.js';
import { addCandidate, atOnce, created } from '../support/records.js';
import { formOf } from '../support/resumes.js';

const agency = useAgency();

const BRIEF = {
  location: 'Melbourne',
  skills: ['Solar sales', 'Door-to-door', 'Aurora'],
  minYearsExperience: 4,
};
const resumeOf = (name) => `${name}
St Kilda VIC 3182 | 0491 570 157

Summary
Consultant with 6 years of experience in solar sales.
Built a territory by door knocking, and designed systems in Aurora.
`;

const applicantsOf = (role) =>
  agency.staff.list('/api/admin/applications', { jobRoleId: role.id }, { sort: ['id', 'ASC'] });
const ranking = async ({ id }) =>
  (await agency.staff.get(`/api/admin/job-roles/${id}/ranking`)).body;
const giveResume = ({ id }, text) =>
  created(agency.staff.post(`/api/admin/candidates/${id}/resumes`, formOf({}, text)));
async function clientsFigures(role) {
  const portal = await signInToPortal(agency, { ...role.clientCompany, id: role.clientCompanyId });
  return (await portal.get('/api/portal')).body.roles[0].matches.map((one) => one.matchScore);
}

beforeEach(() => agency.db.query('DELETE FROM candidates'));

test('three equal resumes score the same everywhere, though staff took up the skills of one', async () => {
  const role = await addAdvert(agency, BRIEF);
  for (const fullName of ['Ana Roe', 'Ben Poe', 'Cy Loe']) {
    const answers = applicant({ fullName, location: 'St Kilda', yearsExperience: '' });
    await apply(agency, role, answers, resumeOf(fullName));
  }
  await agency.readResumes();
  const [first] = await applicantsOf(role);
  const { suggestions } = (await agency.staff.get(`/api/admin/resumes/${first.resumeId}`)).body;
  expect(suggestions.skills).toContain('Solar sales');
  await agency.staff.put(`/api/admin/candidates/${first.candidateId}`, {
    skills: suggestions.skills,
  });

  const applicants = await applicantsOf(role);
  expect(applicants.map(({ score }) => score)).toEqual([100, 100, 100]);
  expect((await ranking(role)).map(({ score }) => score)).toEqual([100, 100, 100]);
  for (const { candidateId } of applicants) await addMatch(agency, role, { id: candidateId });
  await presentAll(agency, role);
  expect(await clientsFigures(role)).toEqual([100, 100, 100]);

  const sold = 'Consultant with 6 years of experience in solar sales.';
  const built = 'Built a territory by door knocking, and designed systems in Aurora.';
  expect(applicants[2].scoreSummary).toBe('3 of 3 skills, 6 years’ experience, 6 km away');
  expect(applicants[2].explanation).toContain(`Door-to-door, Aurora (“${built}”)`);
  expect(applicants[2].scoreReasons).toMatchObject([
    { text: 'Solar sales', verdict: 'met', source: 'resume', quote: sold },
    { text: 'Door-to-door', verdict: 'met', source: 'resume', quote: built },
    { text: 'Aurora', verdict: 'met', source: 'resume', quote: built },
    { measure: 'experience', source: 'resume', quote: expect.stringContaining('6 years') },
    { text: 'St Kilda VIC, 6 km away', source: 'application', quote: null },
  ]);
});

test('a resume counts alike whether it was read before or after a skill was first ranked by', async () => {
  const [early, late] = [await addCandidate(agency), await addCandidate(agency)];
  const resume = await giveResume(early, 'Early Bird\nI program the Zorblax press, and write C.');
  await agency.readResumes();
  const role = await addAdvert(agency, { location: 'Remote', skills: ['zorblax press', 'C++'] });
  const scores = async () => (await ranking(role)).map((one) => [one.candidate.id, one.score]);
  expect(await atOnce(2, scores)).toEqual(
    Array(2).fill([
      [early.id, 50],
      [late.id, null],
    ]),
  );

  await giveResume(late, 'Late Comer\nI program the Zorblax press, and write C.');
  await agency.readResumes();
  await agency.staff.delete(`/api/admin/resumes/${resume.id}`);
  expect(await scores()).toEqual([
    [late.id, 50],
    [early.id, null],
  ]);
  const sql = 'SELECT FROM skill_mentions WHERE resume_id = $1';
  expect(await agency.db.query(sql, [resume.id])).toEqual([]);
});

test('a ticket that is expired or yet to be obtained earns nothing, and taking up suggestions changes no score', async () => {
  const skills = ['Forklift licence', 'White Card', 'First aid', 'Microsoft Word'];
  const role = await addAdvert(agency, { location: 'Remote', skills });
  const text = `Ana Roe
Summary
Willing to obtain a forklift licence.
Skills
Word
Licences
White Card
First aid certificate (expired)`;
  await apply(agency, role, applicant(), text);
  await agency.readResumes();
  const [before] = await applicantsOf(role);
  expect(before.scoreReasons.map(({ verdict, quote }) => [verdict, quote])).toEqual([
    ['missed', null],
    ['met', 'White Card'],
    ['missed', null],
    ['met', 'Word'],
  ]);
  const { suggestions } = (await agency.staff.get(`/api/admin/resumes/${before.resumeId}`)).body;
  await agency.staff.put(`/api/admin/candidates/${before.candidateId}`, {
    skills: [...suggestions.skills, ...suggestions.licences],
  });
  expect([before.score, (await applicantsOf(role))[0].score]).toEqual([50, 50]);
});

test.each([
  ['I have no Xero or other such experience and never used MYOB.', []],
  ['I don’t know Xero but use MYOB daily.', ['MYOB']],
  ['Packages including but not limited to Xero.', ['Xero']],
  ['Not-for-profit books in Xero. Ranked No 1 in MYOB.', ['Xero', 'MYOB']],
  ['Ran Xero and, without supervision ran MYOB.', ['Xero', 'MYOB']],
])('“%s” counts alike in an application and in a resume', async (text, met) => {
  const role = await addAdvert(agency, { location: 'Remote', skills: ['Xero', 'MYOB'] });
  await apply(agency, role, applicant({ experience: text }));
  await apply(agency, role, applicant({ fullName: 'Ana Roe' }), `Ana Roe\n${text}`);
  await agency.readResumes();
  const found = (await applicantsOf(role)).map(({ scoreReasons }) =>
    scoreReasons.filter(({ verdict }) => verdict === 'met').map((reason) => reason.text),
  );
  expect(found).toEqual([met, met]);
});

test('C# in a sentence counts, in either case, and is neither C++ nor C', async () => {
  const candidate = await addCandidate(agency);
  await giveResume(candidate, 'Ana Roe\nCareful coder.\nBuilt quoting tools in C#.');
  await agency.readResumes();
  const role = await addAdvert(agency, { location: 'Remote', skills: ['c#', 'C++', 'C'] });
  const [{ scoreReasons }] = await ranking(role);
  expect(scoreReasons.map(({ verdict, quote }) => [verdict, quote])).toEqual([
    ['met', 'Built quoting tools in C#.'],
    ['missed', null],
    ['missed', null],
  ]);
});

test('the ranking orders by the scores that it shows, for a role with many skills', async () => {
  const skills = Array.from({ length: 64 }, (_, at) => `Craft ${at}`);
  for (const [onRecord, inResume] of [
    [
      [0, 1],
      [1, 2],
    ],
    [
      [29, 30, 63],
      [31, 59, 60],
    ],
    [[], [61, 62, 63, 5]],
    [[62], []],
  ]) {
    const candidate = await addCandidate(agency, { skills: onRecord.map((at) => skills[at]) });
    await giveResume(
      candidate,
      `Resume of ${candidate.id}\n${inResume.map((at) => skills[at]).join(', ')}`,
    );
  }
  await agency.readResumes();
  const ranked = await ranking(await addAdvert(agency, { location: 'Remote', skills }));
  expect(ranked.map(({ scoreSummary }) => parseInt(scoreSummary))).toEqual([6, 4, 3, 1]);
});

test('a synonym on a record counts when the whole pool is ranked', async () => {
  const knocker = await addCandidate(agency, { skills: ['Door knocking'] });
  await addCandidate(agency, { skills: ['Xero'], experience: 'D2D' });
  const role = await addAdvert(agency, { location: 'Remote', skills: ['Door-to-door'] });
  expect((await ranking(role))[0]).toMatchObject({ candidate: { id: knocker.id }, score: 100 });
});

test('a client sees no figure where too little is known, and those come after a real one', async () => {
  const role = await addAdvert(agency, { location: 'Melbourne', skills: ['Xero', 'MYOB'] });
  const matches = [];
  for (const fields of [{}, { location: 'Southbank 3006' }, { skills: ['Xero'] }])
    matches.push(await addMatch(agency, role, await addCandidate(agency, fields)));
  expect(matches).toMatchObject([
    { computedScore: null, explanation: 'Nothing to score on' },
    { computedScore: 62, isEstimate: true, explanation: 'Skills not known, 1 km away' },
    { computedScore: 50, isEstimate: false, explanation: '1 of 2 skills, location not known' },
  ]);
  await presentAll(agency, role);
  expect(await clientsFigures(role)).toEqual([50, null, null]);
  await agency.staff.put(`/api/admin/matches/${matches[0].id}`, { scoreOverride: 70 });
  await presentAll(agency, role);
  expect(await clientsFigures(role)).toEqual([70, 50, null]);
});

test('living nearby and being affordable are not enough for a client to see a figure', async () => {
  const role = await addAdvert(agency, {
    location: 'Melbourne',
    minYearsExperience: 4,
    salaryMax: 80_000,
  });
  const matches = [];
  for (const fields of [
    { location: 'St Kilda', expectedSalary: 70_000 },
    { location: 'St Kilda', yearsExperience: 2 },
  ])
    matches.push(await addMatch(agency, role, await addCandidate(agency, fields)));
  expect(matches).toMatchObject([
    { computedScore: 100, isEstimate: true },
    { computedScore: 71, isEstimate: false },
  ]);
  await presentAll(agency, role);
  expect(await clientsFigures(role)).toEqual([71, null]);
});

test('an application is scored by its own answers, and cannot change what a client sees', async () => {
  const role = await addAdvert(agency, BRIEF);
  const answers = applicant({ location: 'Perth', yearsExperience: 2, experience: 'Solar sales.' });
  await apply(agency, role, answers);
  const [{ candidateId, scoreSummary }] = await applicantsOf(role);
  expect(scoreSummary).toMatch(
    /^At least 1 of 3 skills, 2 of 4 years’ experience, 2,7\d\d km away/,
  );
  await agency.staff.put(`/api/admin/candidates/${candidateId}`, { skills: ['Quoting'] });
  await addMatch(agency, role, { id: candidateId });
  await presentAll(agency, role);
  // (50 / 3 + 10 + 0) / 85
  expect(await clientsFigures(role)).toEqual([31]);

  agency.clock.advance(HOUR / 12);
  const better = { location: 'Melbourne', yearsExperience: 9, experience: 'Aurora, door-to-door' };
  await apply(agency, role, { ...answers, ...better }, resumeOf('Sam Okafor'));
  await agency.readResumes();
  expect((await applicantsOf(role)).map(({ score }) => score)).toEqual([100]);
  expect(await clientsFigures(role)).toEqual([31]);
});

describe('the pool is filtered', () => {
  const namesBy = async (filter) =>
    (await agency.staff.list('/api/admin/candidates', filter)).map((one) => one.fullName).sort();

  test('by skills, distance, years, salary and status, from the record or else the resume', async () => {
    await giveResume(await addCandidate(agency, { fullName: 'Ana' }), resumeOf('Ana Roe'));
    await agency.readResumes();
    for (const [fullName, location, skills, yearsExperience, expectedSalary, status] of [
      ['Ben', 'Geelong', ['D2D', 'Xero'], 2, 70_000, 'available'],
      ['Cy', 'Richmond', ['solar SALES'], 10, 95_000, 'placed'],
      ['Di', 'Richmond NSW', [], null, null, 'available'],
    ])
      await addCandidate(agency, {
        fullName,
        location,
        skills,
        yearsExperience,
        expectedSalary,
        status,
      });

    for (const [filter, expected] of [
      [{ skills: 'Door-to-door' }, 'Ana Ben'],
      [{ skills: ['Door-to-door', 'Solar sales'] }, 'Ana'],
      [{ skills: ['%', '!'] }, ''],
      [{ near: 'Melbourne' }, 'Ana Cy'],
      [{ near: 'Melbourne', withinKm: 70 }, 'Ana Ben Cy'],
      [{ near: 'Darwin' }, ''],
      [{ near: 'NSW' }, 'Cy Di'],
      [{ minYears: 6 }, 'Ana Cy'],
      [{ minYears: 2, maxYears: 6 }, 'Ana Ben'],
      [{ maxSalary: 70_000 }, 'Ben'],
      [{ minSalary: 70_001 }, 'Cy'],
      [{ near: 'Melbourne', skills: 'Solar sales', status: 'available', q: 'aurora' }, 'Ana'],
    ])
      expect([filter, (await namesBy(filter)).join(' ')]).toEqual([filter, expected]);

    const filter = encodeURIComponent('{"near":"Geelong","skills":["Xero"]}');
    const { bytes } = await agency.staff.get(`/api/admin/candidates/export?filter=${filter}`);
    expect(bytes.toString().trim().split('\n').slice(1)).toEqual([expect.stringContaining('Ben')]);
  });

  test('but not by a place that is not known, and places are suggested', async () => {
    const { status, body } = await agency.staff.get(
      '/api/admin/candidates?filter={"near":"Xanadu"}',
    );
    expect([status, body.message]).toEqual([400, expect.stringContaining('“Xanadu” is not')]);
    const suggested = async (q) => (await agency.staff.get(`/api/admin/places?q=${q}`)).body[0];
    expect(await Promise.all(['geel', 'st kil', 'Victoria', 'Xanadu'].map(suggested))).toEqual([
      { name: 'Geelong VIC' },
      { name: 'St Kilda VIC' },
      { name: 'VIC' },
      undefined,
    ]);
  });
});
