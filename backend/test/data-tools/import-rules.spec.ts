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

test('an optional value that is unclear is never guessed, and does not cost its row', async () => {
  const file = [
    'Name,Email,Phone,Salary,Years',
    'A,a@example.com,,85.000,about 4',
    'B,b@example.com,6.14916E+10,85,',
    'C,ask her,0491 570 156,80-90k,',
    'D,,6.14916E+10,,',
    'Total,,,250000,',
  ];
  const { skipped, warnings } = await run('candidates', file);
  const saying = (pattern) => expect.stringMatching(pattern);
  expect(skipped).toEqual([
    { row: 5, reason: saying(/lost its last digits/) },
    { row: 6, reason: saying(/not a person/) },
  ]);
  expect(warnings).toMatchObject(
    [
      [2, /“about 4” is not a number of years/],
      [2, /thousands or a decimal/],
      [3, /lost its last digits/],
      [3, /hourly/],
      [4, /not a valid email/],
      [4, /not one amount/],
    ].map(([row, cause]) => ({ rows: [row], message: saying(cause) })),
  );
  const [first] = await all('candidates');
  expect(first).toMatchObject({ fullName: 'A', expectedSalary: null, yearsExperience: null });
  expect((await historyOf(agency, { candidateId: first.id }))[0].facts).toContainEqual({
    label: 'Years of experience',
    value: 'about 4',
  });

  await run('candidates', [file[0], file[1].replace('about 4', '4')]);
  expect((await all('candidates'))[0].yearsExperience).toBe(4);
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

test('a file that only unsubscribes does so once, and “Opted in” does not', async () => {
  const ana = await addLead(agency, { email: 'ana.out@example.com' });
  await addLead(agency, { email: 'bo.in@example.com' });
  const file = [
    'Email,Email Opt Out',
    'ana.out@example.com,Opted out',
    'bo.in@example.com,Opted in',
    'stranger@example.com,Yes',
    'bo.in@example.com,Maybe',
  ];
  expect(await run('leads', file)).toMatchObject({
    created: 0,
    updated: 1,
    unsubscribed: 2,
    skipped: [],
    warnings: [{ rows: [5], message: expect.stringContaining('not yes or no') }],
  });
  expect(await run('leads', file)).toMatchObject({ updated: 0, unsubscribed: 0 });
  await addLead(agency, { email: 'stranger@example.com' });
  expect((await all('leads')).map((one) => Boolean(one.unsubscribedAt))).toEqual([
    true,
    false,
    true,
  ]);
  const history = await historyOf(agency, { leadId: ana.id });
  expect(history.filter(({ summary }) => summary.startsWith('Unsubscribed'))).toHaveLength(1);
});

test('a status of Unsubscribed, as mailing programs give, unsubscribes', async () => {
  const file = [
    'Name,Email,Status',
    'Cy Out,cy.out@example.com,unsubscribed',
    'Bo In,bo.in@example.com,subscribed',
  ];
  expect(await run('leads', file)).toMatchObject({ created: 2, unsubscribed: 1 });
  expect((await all('leads')).map((one) => Boolean(one.unsubscribedAt))).toEqual([true, false]);
});

test('a note for someone who has one goes into their history, once', async () => {
  const jo = await addLead(agency, { email: 'jo@example.com' });
  await agency.staff.put(`/api/leads/${jo.id}`, { notes: 'Rang on Monday' });
  const file = [
    'Name,Email,Notes',
    'Jo Citizen,jo@example.com,Met at the expo',
    'Jo Citizen,jo@example.com,Rang on  Monday',
    'Al Ng,al@example.com,First visit',
    'Al Ng,al@example.com,Second visit',
  ];
  expect(await run('leads', file)).toMatchObject({
    updatedExamples: [{ change: 'adds a note to the history' }],
  });
  expect(await run('leads', file)).toMatchObject({ created: 0, updated: 0 });
  const notesOf = async ({ id, notes }) => [
    notes,
    (await historyOf(agency, { leadId: id })).flatMap(({ body }) => body ?? []).sort(),
  ];
  expect(await Promise.all((await all('leads')).map(notesOf))).toEqual([
    ['Rang on Monday', ['Met at the expo', 'Rang on Monday']],
    ['First visit', ['First visit', 'Second visit']],
  ]);
});

test('every spelling of an address is one person, even one that was stored as typed', async () => {
  const spellings = [
    "d'arcy@müller.example",
    '\u200bD’Arcy@müller.example',
    "d'arcy@xn--mller-kva.example\u00a0",
    'Kit <d’arcy@xn--mller-kva.example>',
  ];
  const file = ['Name,Email', ...spellings.map((address) => `Kit D’Arcy,${address}`)];
  expect(await run('leads', file)).toMatchObject({ created: 1, repeated: 3, skipped: [] });
  expect(await all('leads')).toMatchObject([{ email: spellings[0] }]);

  await agency.db.query(`UPDATE leads SET email = $1`, ['d’arcy@müller.example']);
  await agency.db.query(`INSERT INTO old_spellings (stored, clean) SELECT email, $1 FROM leads`, [
    spellings[0],
  ]);
  expect(await run('leads', file)).toMatchObject({ created: 0, unchanged: 4 });
});

test('the skipped rows, imported unfixed, are skipped again and read as they first were', async () => {
  const file = [
    'Who,Email,Company,Phone,Added',
    'Al Ng,al@example.com,Volt,0491 570 156,12/25/2026',
    'Bo Li,bo@example.com,Park, Inc,0491 570 157,12/03/2026',
    'Cy Wu,cy.example.com,Volt,,12/03/2026',
    'Di Oh,di@example.com,Park, Inc,0491 570 158,',
  ];
  const mapping = JSON.stringify(['fullName', 'email', 'companyName', 'phone', 'createdAt', '']);
  const query = '?dryRun=true&withSkippedFile=true';
  const { skipped, skippedFile } = await run('leads', file, { mapping, query });
  const reasons = skipped.map(({ reason }) => reason.slice(0, 20));
  expect(reasons).toHaveLength(3);

  // A spreadsheet pads the heading row when it saves.
  for (const unfixed of [skippedFile, skippedFile.replace('\r\n', ',\r\n')]) {
    const again = await run('leads', [unfixed], { query });
    expect([again.created, again.skipped.map(({ reason }) => reason.slice(0, 20))]).toEqual([
      0,
      reasons,
    ]);
  }
  await run('leads', [skippedFile.replace('cy.example.com,', 'cy@example.com,')]);
  expect(await all('leads')).toMatchObject([
    { fullName: 'Cy Wu', createdAt: '2026-12-02T13:00:00.000Z' },
  ]);
});

test('a correction is remembered for the same headings in any order, until it is undone', async () => {
  const fieldsOf = async (text) =>
    (await importFile(agency, 'leads', text, { query: '/columns' })).body.columns.map(
      ({ field, guess }) => [field, guess],
    );
  const first = ['Visitor,Email,Account', 'Al Ng,al@example.com,7731'];
  const next = 'account,email,visitor\n7732,bo@example.com,Bo Li';
  const mapping = '["fullName","email",""]';
  await run('leads', first, { mapping, query: '?dryRun=true' });
  expect(await run('leads', [next])).toMatchObject({ statusCode: 400 });

  await run('leads', first, { mapping });
  expect(await fieldsOf(next)).toEqual([
    ['', 'companyName'],
    ['email', 'email'],
    ['fullName', ''],
  ]);
  await run('leads', [next]);
  expect((await all('leads'))[1]).toMatchObject({ fullName: 'Bo Li', companyName: null });

  await run('leads', first, { mapping: '["fullName","email","companyName"]' });
  expect((await fieldsOf(next))[0]).toEqual(['companyName', 'companyName']);
});
