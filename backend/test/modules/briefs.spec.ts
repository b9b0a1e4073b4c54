import { HOUR } from '../../src/shared/dates.js';
import { useAgency } from '../support/agency.js';
import { goTo, sign } from '../support/billing.js';
import { addPresented, interviewPathOf, mailsTo, planOf } from '../support/booking.js';
import { signInToPortal } from '../support/hiring.js';
import { addProposal, atOnce, enquiry, historyOf, leadsOf, newEmail } from '../support/records.js';

const agency = useAgency();

const ROLE = {
  location: 'Ballarat, VIC',
  salaryMin: 70_000,
  salaryMax: 90_000,
  places: 2,
  mustHaves: ['3+ years in solar sales', 'Driver’s licence'],
  startsOn: null,
};

async function addSigned() {
  const email = newEmail();
  const answers = {
    email,
    teamSize: '2-3',
    urgency: 'immediate',
    salary: '$70-85k + super',
    experience: '2+ years in sales',
    message: 'We open in Ballarat in March.',
  };
  await agency.stranger.post('/api/contact', enquiry(answers));
  const [{ id: leadId }] = await leadsOf(agency, email);
  const { proposal } = (await agency.staff.post('/api/proposals', { leadId, status: 'sent' })).body;
  const role = await sign(agency, proposal);
  const client = { id: role.clientCompanyId, email };
  return {
    role,
    client,
    link: `/api/proposals/${proposal.token}/brief`,
    path: `/api/admin/job-roles/${role.id}`,
  };
}

const read = async (path, caller = agency.staff) => (await caller.get(path)).body;

async function approve(path, others = {}) {
  const { drafts, version } = await read(`${path}/brief`);
  return agency.staff.post(`${path}/brief/approve`, { ...drafts, version, ...others });
}

test('a signed role and its brief start from the enquiry, and the receipt leads to the brief', async () => {
  const { role, client, link } = await addSigned();
  expect(role).toMatchObject({
    location: 'Ballarat',
    salaryMin: 70_000,
    salaryMax: 85_000,
    places: 1,
    urgency: 3,
  });
  expect(await read(link, agency.stranger)).toMatchObject({
    role: { location: 'Ballarat', places: 2, mustHaves: ['2+ years in sales'] },
    interviews: { interviewerEmail: client.email },
    confirmedAt: null,
  });
  await agency.sealDue();
  expect((await mailsTo(agency, client.email)).at(-1).text).toContain(
    `/brief/${link.split('/')[3]}`,
  );

  await agency.wait(HOUR);
  await agency.stranger.post('/api/contact', enquiry({ email: client.email, urgency: 'month' }));
  const second = await addProposal(agency, { clientCompanyId: client.id, status: 'sent' });
  expect((await sign(agency, second)).urgency).toBe(2);
});

test('an unsigned proposal, or a number, gives no brief', async () => {
  const { id, token } = await addProposal(agency);
  for (const key of [token, id])
    expect((await agency.stranger.get(`/api/proposals/${key}/brief`)).status).toBe(404);
});

test('confirming fills the role once, and its drafts go live only when staff approve them', async () => {
  const { role, client, link, path } = await addSigned();
  const { version } = await read(link, agency.stranger);
  await agency.staff.put(path, { notes: 'A note makes no form stale' });
  const body = { role: ROLE, interviews: planOf(agency, client), version };
  expect(
    (await atOnce(2, () => agency.stranger.put(link, body))).map(({ status }) => status),
  ).toEqual([200, 200]);
  expect(await read(path)).toMatchObject({
    location: 'Ballarat, VIC',
    places: 2,
    minYearsExperience: 3,
    skills: expect.arrayContaining(['Solar sales']),
    publishedAt: null,
    questions: [],
  });
  const history = await historyOf(agency, { jobRoleId: role.id });
  expect(history.filter(({ summary }) => summary.includes('the brief'))).toHaveLength(1);

  const { drafts, version: confirmed } = await read(`${path}/brief`);
  expect(drafts.advert).not.toContain(role.clientCompany.companyName);
  const answers = await atOnce(2, () =>
    agency.staff.post(`${path}/brief/approve`, { ...drafts, version: confirmed }),
  );
  expect(answers.map(({ status }) => status)).toEqual([200, 200]);
  const job = await read(`/api/jobs/${(await read(path)).slug}`, agency.stranger);
  expect(job.advertHtml).toMatch(
    /^<p>Our client.*<p>What you need<\/p><ul><li>.*<\/li><\/ul><p>Applying/,
  );
  expect(job.questions.map(({ topic }) => topic)).toEqual([
    'right_to_work',
    'licence',
    null,
    'pay',
    'notice',
  ]);
  expect((await read(`${path}/phone-script`)).criteria).toContain('3+ years in solar sales');

  const late = { ...drafts, advert: 'Sell solar in Ballarat.', version: confirmed };
  for (const other of [late, { ...late, advert: drafts.advert, criteria: ['Grit'] }])
    expect((await agency.staff.post(`${path}/brief/approve`, other)).status).toBe(409);
  await agency.staff.post(`${path}/brief/approve`, { ...late, isReplacing: true });
  expect((await read(path)).advert).toBe(late.advert);
});

test('a stale brief is refused, for the client and for staff approving it', async () => {
  const { link, path } = await addSigned();
  const { version } = await read(link, agency.stranger);
  const staffs = (await agency.staff.put(`${path}/brief`, { role: { ...ROLE, places: 3 } })).body;
  expect((await agency.stranger.put(link, { role: ROLE, version })).status).toBe(409);
  expect((await read(path)).places).toBe(3);
  await agency.stranger.put(link, { role: ROLE, version: staffs.version });
  expect((await approve(path, { version: staffs.version })).status).toBe(409);
});

test('an advert that names the client approves nothing', async () => {
  const { role, link, path } = await addSigned();
  await agency.stranger.put(link, { role: ROLE });
  expect(await approve(path, { advert: `Join ${role.clientCompany.companyName}.` })).toMatchObject({
    status: 400,
    body: { errors: { advert: expect.any(String) } },
  });
  expect([(await read(path)).questions, (await read(`${path}/brief`)).approvedAt]).toEqual([
    [],
    null,
  ]);
});

test('the link stops changing the role once it is advertised, and the times once anyone is presented', async () => {
  const { role, client, link, path } = await addSigned();
  const interviews = planOf(agency, client);
  await agency.stranger.put(link, { role: ROLE });
  await approve(path);
  const statuses = async () => [
    (await agency.stranger.put(link, { role: ROLE })).status,
    (await agency.stranger.put(link, { interviews })).status,
  ];
  expect(await statuses()).toEqual([409, 200]);
  await addPresented(agency, role);
  expect(await statuses()).toEqual([409, 409]);
  const { body, headers } = await agency.stranger.get(link);
  expect([body.interviews.openHours, body.interviews.place, headers.getSetCookie()]).toEqual([
    [],
    '',
    [],
  ]);
});

test('asking for another role drafts one proposal, whose brief starts from the request and not the old enquiry', async () => {
  const { client } = await addSigned();
  const portal = await signInToPortal(agency, client);
  const request = { title: 'Scheduler', location: 'Bendigo', places: 3 };
  const [{ body }] = await atOnce(2, () => portal.post('/api/portal/role-requests', request));
  expect(body.requestedRoles).toEqual(['Scheduler']);
  const [{ proposalId: id }, ...others] = (await read('/api/admin/today')).requestedRoles;
  await agency.staff.post(`/api/admin/proposals/${id}/send-email`, { to: client.email });
  expect([others, (await read('/api/admin/today')).requestedRoles]).toEqual([[], []]);

  const role = await sign(agency, await read(`/api/proposals/${id}`));
  expect((await read(`/api/portal/roles/${role.id}/brief`, portal)).role).toMatchObject({
    location: 'Bendigo',
    places: 3,
    salaryMin: null,
    mustHaves: [],
  });
});

test('a second request for the same title is kept if its details differ', async () => {
  const portal = await signInToPortal(agency, (await addSigned()).client);
  const ask = (location) => portal.post('/api/portal/role-requests', { title: 'Setter', location });
  for (const location of ['', 'Perth']) await ask(location);
  expect((await ask('')).body.requestedRoles).toEqual(['Setter', 'Setter']);
});

test('Today follows a role from promise to promise, and says who it waits on', async () => {
  // A Friday, at 4 pm in Melbourne, well after the roles above.
  const friday = new Date(`${agency.clock.now().getUTCFullYear() + 1}-07-15T06:00:00Z`);
  friday.setUTCDate(friday.getUTCDate() + ((12 - friday.getUTCDay()) % 7));
  await goTo(agency, friday);
  const { role, client, link, path } = await addSigned();
  const next = async () =>
    (await read('/api/admin/today')).promises.find(({ id }) => id === role.id);
  const hoursTo = ({ dueAt }) => Math.round((Date.parse(dueAt) - +friday) / HOUR);

  // The 48 hours end on Sunday, before the advert is due.
  expect(await next()).toMatchObject({ promise: 'interview', next: 'To confirm the brief' });
  await agency.wait(49 * HOUR);
  expect(await next()).toMatchObject({ promise: 'advert', waitingOn: 'client', isMissed: false });
  expect(hoursTo(await next())).toBe(72);
  const interviews = planOf(agency, client);
  await agency.stranger.put(link, { role: ROLE, interviews });
  expect(await next()).toMatchObject({ promise: 'advert', waitingOn: 'us' });
  await approve(path);
  expect(await next()).toMatchObject({ promise: 'interview', waitingOn: 'applicants' });
  expect(hoursTo(await next())).toBe(48);

  const { candidate, match, path: entry } = await addPresented(agency, role);
  expect(await next()).toMatchObject({ waitingOn: 'client', next: 'To choose who to meet' });
  await agency.staff.put(`/api/admin/matches/${match.id}`, { status: 'book_interview' });
  expect(await next()).toMatchObject({ waitingOn: 'us', next: 'Invite 1 candidate to book' });
  await (await signInToPortal(agency, client)).put(entry, { status: 'book_interview' });
  expect(await next()).toMatchObject({
    promise: 'interview',
    waitingOn: 'candidate',
    isMissed: true,
  });
  await agency.stranger.put(`${await interviewPathOf(agency, candidate.email)}/time`, {
    startsAt: interviews.openHours[0],
  });
  expect([(await next()).promise, hoursTo(await next())]).toEqual(['shortlist', 7 * 24 + 1]);
  await addPresented(agency, role);
  await addPresented(agency, role);
  expect(await next()).toBeUndefined();
});
