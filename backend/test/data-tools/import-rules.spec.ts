import { DueAlertsTask } from '../../src/views/today/due-alerts.task.js';
import { useAgency } from '../support/agency.js';
import {
  addCandidate,
  addClient,
  addLead,
  atOnce,
  everyTable,
  historyOf,
} from '../support/records.js';
import { emptyLists, importFile, PATHS } from '../support/spreadsheets.js';

const agency = useAgency();
beforeEach(() => emptyLists(agency));

const all = (kind) => agency.staff.list(PATHS[kind], {}, { sort: ['id', 'ASC'] });
const run = async (kind, lines, options) =>
  (await importFile(agency, kind, lines.join('\n'), options)).body;
const stored = async () => ({ ...(await everyTable(agency.db)), sessions: [] });

const LEADS = [
  'Name,Email,Phone,Company,Notes',
  'Joanne,JO@example.com,0491 570 156,Elsewhere,From the expo',
  'Ana Silva,ana@example.com,,,',
  'Ana Silva,ana@example.com,491570006,,',
];

test('only blanks are filled, a preview changes nothing, and neither does a second import', async () => {
  const jo = await addLead(agency, { email: 'jo@example.com', companyName: 'Sunward Solar' });
  const before = await stored();
  const preview = await run('leads', LEADS, { query: '?dryRun=true' });
  expect(await stored()).toEqual(before);

  expect(await run('leads', LEADS)).toEqual(preview);
  expect(preview).toMatchObject({ created: 1, updated: 1, repeated: 1, warnings: [{ rows: [2] }] });
  expect(await all('leads')).toMatchObject([
    {
      fullName: 'Jo Citizen',
      companyName: 'Sunward Solar',
      phone: '0491 570 156',
      lastNote: 'From the expo',
    },
    { fullName: 'Ana Silva', phone: '0491570006', statusHistory: [{ status: 'new' }] },
  ]);
  expect((await historyOf(agency, { leadId: jo.id }))[1].summary).toBe(
    'Filled in phone and notes from liste é.csv',
  );

  const after = await stored();
  expect(await run('leads', LEADS)).toMatchObject({ created: 0, updated: 0, unchanged: 3 });
  expect(await stored()).toEqual(after);
});

test.each(['leads', 'clients', 'candidates'])(
  'the same %s imported three times at once are made once',
  async (kind) => {
    const answers = await atOnce(3, () => run(kind, LEADS));
    expect(answers.map(({ created }) => created).sort()).toEqual([0, 0, 2]);
    expect(await all(kind)).toHaveLength(2);
  },
);

test('an import sends no mail, raises no alert, assumes no consent and leaves nobody waiting', async () => {
  const file = [
    'Name,Email,Follow up,Consented to marketing,Status',
    'Ana,ana@example.com,1/2/2020,Yes,',
    'Bo,bo@example.com,,,Client',
  ];
  await run('leads', file);
  await agency.app.get(DueAlertsTask).run();
  const [ana, bo] = await all('leads');

  expect(ana).toMatchObject({
    hasConsentedToMarketing: false,
    awaitingReplySince: null,
    followUpOn: '2020-02-01',
  });
  expect((await agency.staff.post(`/api/leads/${ana.id}/reminder`)).status).toBe(409);
  expect(await all('clients')).toMatchObject([{ id: bo.clientCompanyId, email: 'bo@example.com' }]);
  expect([
    await agency.staff.list('/api/alerts'),
    await agency.staff.list('/api/admin/outbox'),
  ]).toEqual([[], []]);
  expect((await agency.staff.get('/api/admin/today')).body).toMatchObject({
    waitingTotal: 0,
    newClientsTotal: 0,
    leadFollowUpsTotal: 1,
  });
});

test('the valid rows go in together or not at all', async () => {
  await agency.db.query(
    `ALTER TABLE leads ADD CONSTRAINT fault CHECK (email <> 'person2400@example.com')`,
  );
  const quiet = jest.spyOn(process.stderr, 'write').mockReturnValue(true);
  const rows = Array.from({ length: 2_500 }, (_, at) => `Person,person${at}@example.com`);
  const { statusCode } = await run('leads', ['Name,Email', ...rows]);
  await agency.db.query('ALTER TABLE leads DROP CONSTRAINT fault');
  quiet.mockRestore();
  expect([statusCode, await all('leads')]).toEqual([500, []]);
});

test('a candidate with no address is matched by phone, unless several have it', async () => {
  await addCandidate(agency, { phone: '0491 570 157' });
  await addCandidate(agency, { fullName: 'Pat Lee', phone: '03 5550 1234' });
  await addCandidate(agency, { fullName: 'Kim Lee', phone: '03 5550 1234' });
  expect(
    await run('candidates', [
      'Name,Email,Phone,Salary,Skills',
      'Sam Okafor,sam@example.com,+61491570157,"$85,000",Solar; HubSpot',
      'Kim Lee,,(03) 5550 1234,72.5k,',
      'Alex Lee,,(03) 5550 1234,,',
    ]),
  ).toMatchObject({
    created: 0,
    updated: 2,
    skipped: [{ row: 4, reason: expect.stringContaining('Several candidates') }],
  });
  expect(await all('candidates')).toMatchObject([
    { email: 'sam@example.com', expectedSalary: 85_000, skills: ['Solar', 'HubSpot'] },
    { expectedSalary: null },
    { expectedSalary: 72_500 },
  ]);
});

test('namesakes and a made-up number join nobody, and a row that is joined is kept in the history', async () => {
  const file = [
    'Name,Email,Phone,Position',
    'John Smith,,,Plumber',
    'John Smith,,,Pilot',
    'Nil One,,0000000000,',
    'Nil Two,,0000000000,',
    'Mother Lee,lee@example.com,,',
    'Son Lee,lee@example.com,,',
  ];
  expect(await run('candidates', file)).toMatchObject({ created: 5, repeated: 1 });
  expect(await run('candidates', file)).toMatchObject({ created: 0, updated: 0 });
  const [imported] = await historyOf(agency, { candidateId: (await all('candidates'))[4].id });
  expect(imported.facts).toEqual([{ label: 'Full name, row 7', value: 'Son Lee' }]);
});

test('in a list of clients with a contact, Name is the company', async () => {
  await run('clients', ['Name,Contact,Email', 'Bright Dental,Dr Amy Lee,amy@example.com']);
  expect(await all('clients')).toMatchObject([
    { companyName: 'Bright Dental', contactName: 'Dr Amy Lee' },
  ]);
});

test('a client gets its price in cents, and its owner by name', async () => {
  const mia = await agency.addStaff('Mia', 'Tran');
  await addClient(agency, { email: 'jo@example.com' });
  const { warnings } = await run('clients', [
    'Company,Contact,Email,Fee,Owner',
    'Sunward Solar,Jo,jo@example.com,"$4,999.95",mia tran',
    'Volt,,bo@example.com,,Nobody Here',
  ]);
  const clients = await all('clients');
  expect(clients).toMatchObject([
    { customPrice: 4999_95, assignedTo: mia.id },
    { contactName: 'Volt', assignedTo: null },
  ]);
  expect(warnings).toMatchObject([
    { rows: [3], message: expect.stringContaining('not an active staff member') },
  ]);
  expect((await historyOf(agency, { clientCompanyId: clients[1].id }))[0].facts).toEqual([
    { label: 'Assigned to', value: 'Nobody Here' },
  ]);
});

test('what is ambiguous is skipped with its cause, never guessed', async () => {
  const salaries = await run('candidates', [
    'Name,Salary',
    'A,85.000',
    'B,85',
    'C,80-90k',
    'Total,250000',
  ]);
  expect(salaries.skipped.map(({ reason }) => reason)).toEqual(
    [/thousands or a decimal/, /hourly/, /not one amount/, /not a person/].map((cause) =>
      expect.stringMatching(cause),
    ),
  );

  const american = await run('candidates', [
    'Name,Date added',
    'A,03/04/2026',
    'B,12/25/2025',
    'C,5 Jan 2026',
  ]);
  expect(american).toMatchObject({
    created: 1,
    skipped: [{ row: 2, reason: expect.stringContaining('either way') }, { row: 3 }],
  });
});

test('staff can correct the mapping, and the skipped rows come back as a file that imports once fixed', async () => {
  const file = ['Who;Reach;Booth;Size', '=Ana;ana.example.com;B12;Large', 'Bo;bo@example.com;;'];
  expect(await run('leads', file)).toMatchObject({ statusCode: 400 });
  expect(await run('leads', file, { mapping: '["fullName"]' })).toMatchObject({
    errors: { mapping: expect.any(String) },
  });

  const mapping = ['fullName', 'email', 'notes', 'notes'];
  const { skippedFile } = await run('leads', file, {
    mapping: JSON.stringify(mapping),
    query: '?withSkippedFile=true',
  });
  expect(skippedFile).toContain(`,2,'=Ana,`);
  const fixed = skippedFile.replaceAll('ana.example', 'ana@example');
  await run('leads', [fixed], { mapping: JSON.stringify(['', '', ...mapping]) });
  expect(await all('leads')).toMatchObject([
    { fullName: 'Bo' },
    { fullName: '=Ana', notes: 'Booth: B12\nSize: Large' },
  ]);
});

test('a file can record an unsubscribe, and cannot lift one', async () => {
  await run('leads', [
    'Name,Email,Unsubscribed',
    'Uma,uma@example.com,TRUE',
    'Vic,vic@example.com,FALSE',
  ]);
  await emptyLists(agency);
  await run('leads', ['Name,Email,Unsubscribed', 'Uma,uma@example.com,No', 'Vic,vic@example.com,']);
  expect(await all('leads')).toMatchObject([
    { unsubscribedAt: expect.any(String) },
    { unsubscribedAt: null },
  ]);
});

test('a candidate’s unsubscribe is read too, whether they are found by address or by phone', async () => {
  await addCandidate(agency, { fullName: 'Wes', email: 'wes@example.com', phone: '0491 570 157' });
  const outcome = await run('candidates', [
    'Name,Email,Phone,Unsubscribed',
    'Wes,,0491 570 157,Yes',
    'Xia,xia@example.com,,2027-01-15 09:30',
    'Yul,,0491 570 158,Yes',
    'Zoe,zoe@example.com,,',
  ]);
  expect(outcome).toMatchObject({ created: 3, skipped: [] });
  const candidates = await all('candidates');
  expect(candidates.filter((one) => one.unsubscribedAt).map((one) => one.fullName)).toEqual([
    'Wes',
    'Xia',
  ]);
});
