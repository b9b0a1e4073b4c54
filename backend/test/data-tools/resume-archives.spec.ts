import { zipSync } from 'fflate';
import { ImportingTask } from '../../src/data-tools/resume-archives/importing.task.js';
import { takeKeyLock } from '../../src/platform/database/locks.js';
import { sha256 } from '../../src/platform/hashing.js';
import { DAY } from '../../src/shared/dates.js';
import { useAgency } from '../support/agency.js';
import { formOf } from '../support/conversations.js';
import { addMatch } from '../support/hiring.js';
import { addCandidate, addClient, addRole, created, everyTable } from '../support/records.js';
import { rowsOfCsv } from '../support/spreadsheets.js';
import { until } from '../support/tasks.js';

const agency = useAgency();
const ARCHIVES = '/api/admin/resume-archives';
const CANDIDATES = '/api/admin/candidates';

const resume = (name, email, phone = '') =>
  `${name}\n${email}\n${phone}\nGeelong VIC 3220\n\nSkills\nXero, Payroll\n\nExperience\nBookkeeper, Bay Books, 2019 - 2024\n`;

const zipOf = (files) =>
  Buffer.from(
    zipSync(
      Object.fromEntries(Object.entries(files).map(([path, text]) => [path, Buffer.from(text)])),
    ),
  );

/** Changes each entry in a zip's directory, as another program or a fault would have. */
function altered(zip, change) {
  for (let at = zip.indexOf('PK\x01\x02'); at >= 0; at = zip.indexOf('PK\x01\x02', at + 4))
    change(zip.subarray(at), zip.toString('utf8', at + 46, at + 46 + zip.readUInt16LE(at + 28)));
  return zip;
}
const [FLAGS, METHOD, CHECKSUM, SIZE] = [8, 10, 16, 24];

const upload = (bytes) => agency.staff.post(ARCHIVES, formOf(bytes, 'move.zip'));
const start = ({ id }, form, query = '') =>
  agency.staff.post(`${ARCHIVES}/${id}/import${query}`, form);
const filesOf = async ({ id }) =>
  Object.fromEntries(
    (await agency.staff.list('/api/admin/archive-files', { archiveId: id })).map((file) => [
      file.path,
      file,
    ]),
  );
const outcomesOf = (files) =>
  Object.fromEntries(
    Object.values(files).map(({ path, outcome, candidate }) => [
      path,
      [outcome, candidate?.fullName].join(' ').trim(),
    ]),
  );
const candidateOf = async ({ id }) => (await agency.staff.get(`${CANDIDATES}/${id}`)).body;

async function moveIn(zip, form) {
  const archive = await created(upload(zip));
  expect((await start(archive, form)).status).toBe(200);
  await agency.readResumes();
  return { archive, files: await filesOf(archive) };
}

test('with no spreadsheet, each resume is filed by what it says, and a second upload doubles nothing', async () => {
  const known = await addCandidate(agency, {
    fullName: 'Ben Ng',
    email: 'ben@example.com',
    phone: '0491 570 006',
  });
  // macOS does not mark its names as UTF-8, and splits their accents off.
  const zip = altered(
    zipOf({
      'All/Rene\u0301e.txt': resume('Renée Dupont', 'renee@example.com'),
      'All/Old/ben.txt': resume('Ben Ng', 'ben@example.com', '0491 570 110'),
      'All/wife.txt': resume('Alice Ng', 'ben@example.com'),
      'All/readme.txt': 'exported from the old tracker on a tuesday, with all of its files.',
      'All/setup.exe': Buffer.from([
        0x4d, 0x5a, 0x90, 0, 3, 0, 0, 0, 4, 0, 0, 0, 0xff, 0xff, 0, 0, 1, 2,
      ]),
      'All/.DS_Store': 'x',
      '__MACOSX/All/._ben.txt': 'x',
    }),
    (entry) => entry.writeUInt16LE(0, FLAGS),
  );
  const { archive, files } = await moveIn(zip);
  expect(outcomesOf(files)).toEqual({
    'All/Renée.txt': 'created Renée Dupont',
    'All/Old/ben.txt': 'joined Ben Ng',
    'All/wife.txt': 'to_confirm',
    'All/readme.txt': 'to_confirm',
    'All/setup.exe': 'skipped',
    'All/.DS_Store': 'ignored',
    '__MACOSX/All/._ben.txt': 'ignored',
  });
  expect(await candidateOf(known)).toMatchObject({
    phone: '0491 570 006',
    location: expect.stringContaining('Geelong'),
    resumeUrl: `/api/admin/resumes/${files['All/Old/ben.txt'].resumeId}/file`,
  });
  expect((await start(archive)).status).toBe(409);

  const totals = () =>
    agency.db.query('SELECT (SELECT count(*) FROM candidates) AS people, count(*) FROM resumes');
  const before = await totals();
  const again = await moveIn(zip);
  expect(await totals()).toEqual(before);
  expect((await agency.staff.get(`${ARCHIVES}/${again.archive.id}`)).body).toMatchObject({
    status: 'done',
    counts: { already_here: 4, created: 0 },
  });

  await agency.staff.post(`/api/admin/resumes/${files['All/wife.txt'].resumeId}/confirm`, {
    fullName: 'Alice Ng',
  });
  const report = rowsOfCsv((await agency.staff.get(`${ARCHIVES}/${archive.id}/report`)).bytes);
  expect(report).toHaveLength(7);
  expect(report).toContainEqual(
    expect.objectContaining({ File: 'All/wife.txt', Outcome: 'Joined', Candidate: 'Alice Ng' }),
  );

  await agency.staff.delete(`${CANDIDATES}/${files['All/Renée.txt'].candidate.id}/personal-data`);
  expect(JSON.stringify(await everyTable(agency.db))).not.toContain('Renée');
});

test('a spreadsheet in the zip is previewed, and its rows are given their files', async () => {
  const archive = await created(
    upload(
      zipOf({
        'Export\\candidates.csv': [
          'Candidate ID,Name,Email,Resume file',
          '501,Ida Marsh,ida@example.com,C:\\Tracker\\A1.TXT',
          '502,Omar Said,omar@example.com,',
          '503,Pia Roth,pia@example.com,gone.pdf',
        ].join('\n'),
        'Export\\Files\\a1.txt': 'a scan that has no name in it at all',
        'Export\\502\\Cover letter.txt': 'dear sir or madam, please find it attached.',
        'Export\\502\\cv.txt': resume('Omar Said', 'omar.old@example.com'),
        'Export\\Pia Roth.txt': resume('Tom Vale', 'tom@example.com'),
      }),
    ),
  );
  const { body } = await start(archive, undefined, '?dryRun=true');
  expect(body).toMatchObject({ namedFiles: 4, otherFiles: 0, spreadsheet: { created: 3 } });
  expect(body.spreadsheet.warnings).toEqual([
    { message: expect.stringContaining('left out: “Candidate ID”.'), rows: [], count: 0 },
    { message: expect.stringContaining('not among the zip'), rows: [4], count: 1 },
  ]);
  expect(await agency.staff.list(CANDIDATES, { q: 'Ida Marsh' })).toEqual([]);

  const answers = await Promise.all([start(archive), start(archive)]);
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 409]);
  await agency.readResumes();
  const files = await filesOf(archive);
  expect(outcomesOf(files)).toEqual({
    'Export/candidates.csv': 'ignored',
    'Export/Files/a1.txt': 'joined Ida Marsh',
    'Export/502/Cover letter.txt': 'joined Omar Said',
    'Export/502/cv.txt': 'joined Omar Said',
    'Export/Pia Roth.txt': 'to_confirm',
  });
  const { candidate, resumeId } = files['Export/502/cv.txt'];
  expect(await candidateOf(candidate)).toMatchObject({
    email: 'omar@example.com',
    resumeUrl: `/api/admin/resumes/${resumeId}/file`,
  });
});

test('with a spreadsheet beside the zip, a candidate whom a client can see gains only the file', async () => {
  const candidate = await addCandidate(agency, { fullName: 'Una Shaw', email: 'una@example.com' });
  const role = await addRole(agency, { clientCompanyId: (await addClient(agency)).id });
  const match = await addMatch(agency, role, candidate);
  await agency.db.query('UPDATE matches SET shared_at = now() WHERE id = $1', [match.id]);
  const seen = async () => [
    await candidateOf(candidate),
    (await agency.staff.get(`/api/admin/matches/${match.id}`)).body,
  ];
  const before = await seen();

  const sheet = formOf('Name,Email,Location,CV\nUna Shaw,una@example.com,Perth,u.txt', 'list.csv');
  const { files } = await moveIn(zipOf({ 'u.txt': resume('Una Shaw', 'una@example.com') }), sheet);
  expect(outcomesOf(files)).toEqual({ 'u.txt': 'joined Una Shaw' });
  expect(await seen()).toEqual(before);
});

const dataOf = ({ id }) => `${CANDIDATES}/${id}/personal-data`;
const tablesWith = async (pattern) =>
  Object.entries(await everyTable(agency.db)).flatMap(([name, rows]) =>
    pattern.test(rows.join()) ? name : [],
  );
const untilWaiting = (count, orElse = () => false) =>
  until(async () => {
    const sql = `SELECT FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'`;
    return orElse() || (await agency.db.query(sql)).length >= count;
  });

test('an erasure waits for a zip, and takes their lines from its report; a later upload adds them as new', async () => {
  const person = { fullName: 'Zelda Quill', email: 'zelda@example.com' };
  const candidate = await addCandidate(agency, person);
  const zip = zipOf({
    'candidates.csv': 'Name,Email,Unsubscribed\nZelda Quill,zelda@example.com,yes',
    'a.txt': resume(person.fullName, person.email),
    'quill-zelda.json': '{}',
    '__MACOSX/._ZeldaQuillCV.pdf': 'x',
    'Grizelda Quilliam.json': '{}',
  });
  const archive = await created(upload(zip));
  async function expectRefusal(status) {
    expect((await agency.staff.delete(dataOf(candidate))).body).toMatchObject({
      statusCode: 409,
      message: expect.stringContaining('move.zip'),
    });
    const review = await agency.staff.get(`${dataOf(candidate)}/review`);
    expect(review.body.unfinishedZips).toEqual([{ id: archive.id, name: 'move.zip', status }]);
  }
  await expectRefusal('ready');
  await start(archive);
  await expectRefusal('importing');
  await agency.readResumes();

  expect((await agency.staff.delete(dataOf(candidate))).body).toMatchObject({ resumes: 1 });
  expect(await filesOf(archive)).toEqual({
    'candidates.csv': expect.anything(),
    'Grizelda Quilliam.json': expect.anything(),
  });
  expect(await tablesWith(/(?<!gri)zelda/i)).toEqual([]);
  expect(await agency.db.query('SELECT FROM archive_files WHERE bytes IS NOT NULL')).toEqual([]);

  const withoutSheet = new FormData();
  withoutSheet.set('withoutSpreadsheet', 'true');
  const { files } = await moveIn(zip, withoutSheet);
  expect(files['a.txt']).toMatchObject({
    outcome: 'created',
    reason: expect.stringContaining('unsubscribed'),
  });
});

test('a zip that arrives while an erasure is reading the tables stops it, until it is discarded', async () => {
  const candidate = await addCandidate(agency);
  let erasure, archive;
  await agency.db.transaction(async (tx) => {
    await tx.query('LOCK import_mappings');
    erasure = agency.staff.delete(dataOf(candidate));
    await untilWaiting(1);
    archive = await created(upload(zipOf({ 'a.txt': 'some text' })));
  });
  expect((await erasure).status).toBe(409);
  await agency.staff.delete(`${ARCHIVES}/${archive.id}`);
  expect((await agency.staff.delete(dataOf(candidate))).status).toBe(200);
});

test('a file that is on its way to the reader when its zip is stopped does not outlive an erasure', async () => {
  const person = { fullName: 'Yusuf Wren', email: 'yusuf@example.com' };
  const candidate = await addCandidate(agency, person);
  const text = resume(person.fullName, person.email);
  const archive = await created(upload(zipOf({ 'a.txt': text })));
  await start(archive);
  let reading, erasure, answer;
  await agency.db.transaction(async (tx) => {
    await takeKeyLock(tx, 'candidates', sha256(Buffer.from(text)));
    reading = agency.readResumes();
    await untilWaiting(1);
    erasure = agency.staff
      .delete(`${ARCHIVES}/${archive.id}`)
      .then(async () => (answer = await agency.staff.delete(dataOf(candidate))));
    await untilWaiting(2, () => answer);
  });
  await Promise.all([reading, erasure]);
  expect(answer.status).toBe(200);
  expect(await tablesWith(/yusuf/i)).toEqual([]);
});

const sized = (files, bytes) =>
  altered(
    zipOf(Object.fromEntries(Array.from({ length: files }, (_, at) => [`${at}.txt`, 'text']))),
    (entry) => entry.writeUInt32LE(bytes, SIZE),
  );

test.each([
  ['This file is not a zip', 400, () => Buffer.from('Name,Email')],
  ['7z or RAR', 400, () => Buffer.from('7z\xbc\xaf', 'latin1')],
  ['damaged', 400, () => zipOf({ 'a.txt': 'text' }).subarray(0, 50)],
  [
    'has a password',
    400,
    () => altered(zipOf({ 'a.txt': 'text' }), (entry) => entry.writeUInt16LE(1, FLAGS)),
  ],
  [
    'Deflate',
    400,
    () => altered(zipOf({ 'a.txt': 'text' }), (entry) => entry.writeUInt16LE(14, METHOD)),
  ],
  ['one document', 400, () => zipOf({ '[Content_Types].xml': '<a/>' })],
  ['no resume', 400, () => zipOf({ '.DS_Store': 'x' })],
  ['limit of 2,000 MB', 413, () => sized(201, 10e6)],
  ['limit of 10,000 files', 413, () => sized(10_001, 4)],
])('a zip is refused with “%s”, and nothing is kept', async (message, statusCode, zip) => {
  const before = await agency.staff.list(ARCHIVES);
  expect((await upload(zip())).body).toMatchObject({
    statusCode,
    message: expect.stringContaining(message),
  });
  expect(await agency.staff.list(ARCHIVES)).toEqual(before);
});

test('a file that is too large, hides its size or is damaged is skipped, and an unused zip goes after a day', async () => {
  const zip = altered(
    zipOf({
      'fine.txt': 'some text',
      'large.txt': 'a',
      'hidden.txt': 'a'.repeat(1e6),
      'bent.txt': 'a',
    }),
    (entry, name) => {
      if (name === 'large.txt') entry.writeUInt32LE(4e9, SIZE);
      if (name === 'hidden.txt') entry.writeUInt32LE(10, SIZE);
      if (name === 'bent.txt') entry.writeUInt32LE(1, CHECKSUM);
    },
  );
  const archive = await created(upload(zip));
  expect(await filesOf(archive)).toMatchObject({
    'fine.txt': { outcome: 'pending' },
    'large.txt': { reason: 'It is larger than the limit of 10 MB.' },
    'hidden.txt': { reason: 'It is damaged in the zip.' },
    'bent.txt': { reason: 'It is damaged in the zip.' },
  });
  await agency.wait(DAY + 1);
  await agency.app.get(ImportingTask).queueDue();
  expect((await agency.staff.get(`${ARCHIVES}/${archive.id}`)).status).toBe(404);
});
