import { useAgency } from '../support/agency.js';
import { addClient, atOnce, everyTable, historyOf } from '../support/records.js';
import { emptyLists, importFile, PATHS } from '../support/spreadsheets.js';

const agency = useAgency();
beforeEach(() => emptyLists(agency));

const all = (kind = 'roles') => agency.staff.list(PATHS[kind], {}, { sort: ['id', 'ASC'] });
const run = async (lines, options) =>
  (await importFile(agency, 'roles', lines.join('\n'), options)).body;
const stored = async () => ({ ...(await everyTable(agency.db)), sessions: [] });
const saying = (text) => expect.stringContaining(text);
const addSunward = () =>
  addClient(agency, { companyName: 'Sunward Solar Pty Ltd', email: 'jo@sunward.example' });
const addRole = async (client, fields) =>
  (await agency.staff.post(PATHS.roles, { clientCompanyId: client.id, ...fields })).body;

const TRACKER = [
  'Job ID,Job Title,Company,Contact Email,City,State,Salary,Skills,Years Required,# of Openings,Status,Job Description,Date Added',
  '71,Solar Consultant,sunward solar,,Geelong,VIC,$70-90k + super,"Solar sales, HubSpot",2,3,Accepting Candidates,<p>In-home <b>visits</b>.</p>,14/03/2026',
  '72,Solar Consultant,,jo@sunward.example,Geelong,VIC,85000,,,,Placed,,02/06/2025',
  '73,Bookkeeper,Volt,,Remote,,,,,,On Hold,,',
  '74,Estimator,Volt,bo@volt.example,,,,,,,Lost,,',
];

test('roles join their clients by name or address, and a new client comes with its address', async () => {
  const sunward = await addSunward();
  const before = await stored();
  const preview = await run(TRACKER, { query: '?dryRun=true' });
  expect(await stored()).toEqual(before);
  expect(await run(TRACKER)).toEqual(preview);
  expect(preview).toMatchObject({ created: 4, createdClients: 1, skipped: [], warnings: [] });

  const [, volt] = await all('clients');
  const roles = await all();
  expect(volt).toMatchObject({ companyName: 'Volt', email: 'bo@volt.example' });
  expect(roles).toMatchObject([
    {
      clientCompanyId: sunward.id,
      title: 'Solar Consultant',
      location: 'Geelong, VIC',
      salaryMin: 70_000,
      salaryMax: 90_000,
      skills: ['Solar sales', 'HubSpot'],
      minYearsExperience: 2,
      places: 3,
      status: 'active',
      description: 'In-home visits.',
      createdAt: '2026-03-13T13:00:00.000Z',
      publishedAt: null,
    },
    { clientCompanyId: sunward.id, status: 'complete', salaryMin: 85_000, salaryMax: 85_000 },
    { clientCompanyId: volt.id, status: 'paused', isRemote: true },
    { clientCompanyId: volt.id, status: 'closed', location: 'To be confirmed' },
  ]);
  expect(await historyOf(agency, { jobRoleId: roles[0].id })).toMatchObject([{ kind: 'imported' }]);
  const { mail_messages: mail, alerts } = await stored();
  expect([mail, alerts]).toEqual([before.mail_messages, before.alerts]);
});

test.each([
  ['with ids', TRACKER],
  ['without ids', TRACKER.map((line) => line.replace(/^[^,]*,/, ''))],
])('a file %s doubles nothing, even at once or after staff have edited a role', async (_, file) => {
  await addSunward();
  const answers = await atOnce(2, () => run(file));
  expect(answers.map(({ created }) => created).sort()).toEqual([0, 4]);
  const [{ id }] = await all();
  await agency.staff.put(`${PATHS.roles}/${id}`, { title: 'Energy Adviser', location: 'Lara' });

  const before = await stored();
  expect(await run(file)).toMatchObject({ created: 0, createdClients: 0, unchanged: 4 });
  expect(await stored()).toEqual(before);
});

test('an id that an earlier file gave to a role of another title is warned of', async () => {
  await addSunward();
  await run(['ID,Title,Client', '1,Installer,Sunward Solar']);
  expect(await run(['ID,Title,Client', '1,Scheduler,Sunward Solar'])).toMatchObject({
    unchanged: 1,
    warnings: [{ rows: [2], message: saying('“Scheduler” is taken to be “Installer”') }],
  });
});

test('a role that staff typed in has its blanks filled, unless it is advertised', async () => {
  const sunward = await addSunward();
  await addRole(sunward, { title: 'Installer', location: 'Geelong', salaryMin: 95_000 });
  const { id } = await addRole(sunward, { title: 'Scheduler', location: 'Geelong' });
  await agency.staff.put(`${PATHS.roles}/${id}/advert`, { advert: 'Plan each day’s visits.' });
  expect(
    await run([
      'Title,Client,Location,Salary,Skills,Status,Created',
      'Installer,Sunward Solar,Geelong VIC,60-70k,Rigging,Filled,2024-05-01',
      'Installer,Sunward Solar,Geelong VIC,70-80k,Wiring,Open,2026-05-01',
      'Scheduler,Sunward Solar,Geelong,70-80k,Excel,Open,2026-05-01',
    ]),
  ).toMatchObject({ created: 1, updated: 1, unchanged: 1 });
  expect(await all()).toMatchObject([
    { skills: ['Wiring'], salaryMin: 95_000, salaryMax: null },
    { skills: [], salaryMin: null, publishedAt: expect.any(String) },
    { skills: ['Rigging'], status: 'complete' },
  ]);
});

test('a role whose client cannot be told is skipped, with what to do', async () => {
  await addClient(agency, { companyName: 'Twin', email: 'one@twin.example' });
  await addClient(agency, { companyName: 'Twin', email: 'two@twin.example' });
  expect(
    await run([
      'Title,Client,Contact email,Min salary,Max salary',
      'Driver,Unheard Of,,,',
      'Driver,Twin,,,',
      'Driver,,,,',
      ',Twin,one@twin.example,,',
      'Driver,Twin,two@twin.example,90000,70000',
    ]),
  ).toMatchObject({
    created: 1,
    skipped: ['Import your clients first', 'Several clients', 'no client', 'no title'].map(
      (cause) => ({ reason: saying(cause) }),
    ),
    warnings: [{ rows: [6], message: saying('runs backwards') }],
  });
  expect(await all()).toMatchObject([{ clientCompany: { email: 'two@twin.example' } }]);
});

test('the roles’ own export changes nothing here, and rebuilds them in an empty database', async () => {
  const sunward = await addSunward();
  const fields = {
    title: '=Consultant',
    location: 'Geelong',
    isRemote: true,
    description: 'Uses <b>tags</b>\non two lines',
    roleType: 'Full-time',
    industry: 'Solar',
    salaryMin: 500,
    salaryMax: 90_000,
    places: 2,
    urgency: 3,
    status: 'paused',
    skills: ['Sales, in-home', 'HubSpot'],
    minYearsExperience: 0,
  };
  await addRole(sunward, fields);
  await addRole(sunward, fields);
  const file = [(await agency.staff.get(`${PATHS.roles}/export`)).body];
  expect(await run(file)).toMatchObject({ created: 0, unchanged: 2, warnings: [] });

  await emptyLists(agency);
  expect(await run(file)).toMatchObject({ created: 2, createdClients: 1, warnings: [] });
  const role = { ...fields, clientCompany: { companyName: sunward.companyName } };
  expect(await all()).toMatchObject([role, role]);
});
