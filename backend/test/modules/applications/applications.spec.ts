import { useAgency } from '../../support/agency.js';
import { addAdvert, addSearch, applicant, apply } from '../../support/hiring.js';
import {
  addCandidate,
  addClient,
  addRole,
  atOnce,
  historyOf,
  newEmail,
} from '../../support/records.js';
import { formOf } from '../../support/resumes.js';

const agency = useAgency();

const advertPath = ({ id }) => `/api/admin/job-roles/${id}/advert`;
const pageOf = ({ slug }) => agency.stranger.get(`/jobs/${slug}`);
const postingIn = (html) => JSON.parse(html.match(/ld\+json">(.*?)<\/script>/s)[1]);
const candidatesWith = (email) => agency.staff.list('/api/admin/candidates', { q: email });
const applicationsTo = ({ id }) => agency.staff.list('/api/admin/applications', { jobRoleId: id });

describe('an advert', () => {
  test('is a finished page with JobPosting data, and the client unnamed', async () => {
    const fields = {
      salaryMin: 70_000,
      salaryMax: 90_000,
      roleType: 'Full-time',
      description: 'Private brief',
    };
    const role = await addAdvert(agency, fields, { advert: 'Earn <b>more</b>.\n</script>' });
    const { status, body } = await pageOf(role);

    expect([status, role.slug]).toEqual([200, `solar-consultant-geelong-${role.id}`]);
    expect(postingIn(body)).toMatchObject({
      '@type': 'JobPosting',
      title: 'Solar Consultant',
      description: 'Earn &#60;b&#62;more&#60;/b&#62;.<br>&#60;/script&#62;',
      datePosted: role.publishedAt,
      employmentType: ['FULL_TIME'],
      hiringOrganization: { name: 'confidential' },
      jobLocation: {
        address: { addressLocality: 'Geelong', addressRegion: 'VIC', addressCountry: 'AU' },
      },
      baseSalary: {
        currency: 'AUD',
        value: { minValue: 70_000, maxValue: 90_000, unitText: 'YEAR' },
      },
    });
    const others = await Promise.all(
      ['/jobs', '/api/jobs', '/sitemap.xml'].map((path) => agency.stranger.get(path)),
    );
    for (const text of [body, ...others.map(({ bytes }) => bytes.toString())]) {
      expect(text).toContain(role.slug);
      expect(text).not.toMatch(/Sunward|Private brief/);
    }
  });

  test('names the client and hides the salary only when staff choose', async () => {
    const role = await addAdvert(agency, { salaryMax: 91_234 });
    const advert = 'Join sunward solar.';
    const refused = await agency.staff.put(advertPath(role), { advert });
    expect(refused.body.errors.advert).toContain('names Sunward Solar');

    await agency.staff.put(advertPath(role), { advert, namesClient: true, showsSalary: false });
    const { body } = await pageOf(role);
    expect(postingIn(body).hiringOrganization.name).toBe('Sunward Solar');
    expect(body).not.toMatch(/91,?234/);
  });

  test.each([
    ['paused', (role) => agency.staff.put(`/api/admin/job-roles/${role.id}`, { status: 'paused' })],
    ['taken down', (role) => agency.staff.delete(advertPath(role))],
  ])('goes at once when its role is %s', async (_, close) => {
    const role = await addAdvert(agency);
    await pageOf(role);
    await close(role);
    const { status, body } = await pageOf(role);
    expect([status, body.includes('JobPosting')]).toEqual([404, false]);
    expect((await agency.stranger.get('/jobs')).body).not.toContain(role.slug);
    expect((await apply(agency, role, applicant())).body.message).toContain('no longer taking');
  });
});

describe('applying', () => {
  test('three times at once makes one candidate, application, resume, alert and confirmation', async () => {
    const [role, answers] = [await addAdvert(agency), applicant()];
    await atOnce(3, () => apply(agency, role, answers, 'My whole career'));
    await agency.deliverMail();

    const [candidate, ...others] = await candidatesWith(answers.email);
    expect([candidate, others]).toEqual([expect.objectContaining(answers), []]);
    expect((await agency.staff.get(candidate.resumeUrl)).body).toBe('My whole career');
    expect(await applicationsTo(role)).toMatchObject([
      { qualified: null, resumeUrl: candidate.resumeUrl },
    ]);
    expect(await agency.staff.list('/api/alerts', { q: answers.email })).toHaveLength(1);
    expect(agency.mailbox.to(answers.email)).toMatchObject([
      { text: expect.not.stringContaining('Sunward') },
    ]);
  });

  test('fills blanks and overwrites nothing, not even the resume', async () => {
    const email = newEmail();
    const held = {
      fullName: 'Samuel Okafor',
      email,
      phone: '0491 570 006',
      experience: 'Checked by staff',
    };
    const { id } = await addCandidate(agency, held);
    const chosen = await agency.staff.post(
      `/api/admin/candidates/${id}/resumes`,
      formOf({}, 'The real one'),
    );
    const roles = [await addAdvert(agency), await addAdvert(agency)];
    const answers = applicant({ email: ` ${email.toUpperCase()}`, experience: 'Anything at all' });
    for (const role of roles) await apply(agency, role, answers, 'A stranger’s');

    expect(await candidatesWith(email)).toMatchObject([
      { ...held, location: 'Geelong, VIC', resumeId: chosen.body.id },
    ]);
    expect(await agency.staff.list('/api/admin/applications', { candidateId: id })).toMatchObject(
      roles.map(() => ({ fullName: 'Sam Okafor', experience: 'Anything at all' })),
    );
    expect(await agency.staff.list('/api/admin/resumes', { candidateId: id })).toHaveLength(2);
  });

  test('joins a candidate who has no address only if both name and phone agree', async () => {
    const role = await addAdvert(agency);
    const { id } = await addCandidate(agency, { fullName: 'Zoë Park', phone: '+61 491 570 313' });
    await apply(agency, role, applicant({ fullName: 'Someone Else', phone: '0491570313' }));
    await apply(agency, role, applicant({ fullName: 'zoe park', phone: '0491570313' }));
    expect((await applicationsTo(role)).map(({ candidateId }) => candidateId === id)).toEqual([
      true,
      false,
    ]);
  });

  test.each([
    ['no phone', { phone: ' ' }, 'text', 400, 'Phone number is required'],
    ['a GIF', {}, Buffer.from('GIF89a'), 400, 'a picture'],
    ['a file past the limit', {}, Buffer.alloc(10_000_001, 'a'), 413, '10 MB'],
    ['the trap filled in', { faxNumber: '1' }, 'text', 200, 'Application sent'],
  ])('with %s keeps nothing', async (_, changes, file, status, reason) => {
    const [role, answers] = [await addAdvert(agency), applicant(changes)];
    expect(await apply(agency, role, answers, file)).toMatchObject({
      status,
      body: { message: expect.stringContaining(reason) },
    });
    expect(await candidatesWith(answers.email)).toEqual([]);
  });

  test('staff mark an applicant, which takes them off Today and enters both histories', async () => {
    const role = await addAdvert(agency);
    await apply(agency, role, applicant());
    const [{ id, candidateId }] = await applicationsTo(role);
    const waiting = async () => (await agency.staff.get('/api/admin/today')).body.toReviewTotal;
    const before = await waiting();

    await agency.staff.put(`/api/admin/applications/${id}`, { qualified: false });
    expect(await waiting()).toBe(before - 1);
    for (const filter of [{ candidateId }, { jobRoleId: role.id }]) {
      expect((await historyOf(agency, filter)).at(-1).summary).toBe(
        'Marked Sam Okafor as not qualified',
      );
    }
  });
});

test('nothing from the form reaches the record of someone whom a client can see', async () => {
  const { candidate, portal, resume } = await addSearch(agency);
  await agency.staff.delete(`/api/admin/resumes/${resume.id}`);
  const before = (await portal.get('/api/portal')).body.roles;
  const answers = applicant({ email: candidate.email, experience: 'I want 120k' });
  await apply(agency, await addAdvert(agency), answers, 'A resume for another job');
  expect((await portal.get('/api/portal')).body.roles).toEqual(before);
  expect(
    await agency.staff.list('/api/admin/applications', { candidateId: candidate.id }),
  ).toMatchObject([{ experience: 'I want 120k', resumeUrl: expect.any(String) }]);
});

test('an unnamed client’s contact cannot be given away either', async () => {
  const client = await addClient(agency, { phone: '(03) 5550 1234' });
  const { id } = await addRole(agency, { clientCompanyId: client.id });
  for (const advert of [
    'Ask for jo citizen.',
    `Write to ${client.email}`,
    'Ring +61 3 5550-1234',
  ]) {
    expect((await agency.staff.put(`/api/admin/job-roles/${id}/advert`, { advert })).status).toBe(
      400,
    );
  }
});
