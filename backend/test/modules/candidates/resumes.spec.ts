import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { createDeflate } from 'node:zlib';
import { parse } from 'content-disposition';
import { zipSync } from 'fflate';
import iconv from 'iconv-lite';
import { readInChildProcess } from '../../../src/modules/candidates/resumes/read-in-child-process.js';
import { ReadingTask } from '../../../src/modules/candidates/resumes/reading.task.js';
import { MINUTE } from '../../../src/shared/dates.js';
import { useAgency } from '../../support/agency.js';
import { addAdvert, applicant, apply } from '../../support/hiring.js';
import { addCandidate, atOnce, created, newEmail } from '../../support/records.js';
import { docxOf, formOf, pdfOf } from '../../support/resumes.js';

const agency = useAgency();

const send = (bytes, name) => agency.staff.post('/api/admin/resumes', formOf({}, bytes, name));
const confirm = ({ id }, person) => agency.staff.post(`/api/admin/resumes/${id}/confirm`, person);
const found = async (q) =>
  (await agency.staff.list('/api/admin/candidates', { q })).map(({ fullName }) => fullName);

async function read(bytes, name) {
  const { id } = await created(send(bytes, name));
  await agency.readResumes();
  return (await agency.staff.get(`/api/admin/resumes/${id}`)).body;
}

test('a file named résumé 李.pdf downloads with the same name and bytes', async () => {
  const bytes = await pdfOf(['Li Ming']);
  const { url } = await created(send(bytes, 'résumé 李.pdf'));
  const download = await agency.staff.get(url);
  expect(parse(download.headers.get('content-disposition')).parameters.filename).toBe(
    'résumé 李.pdf',
  );
  expect(download.bytes.equals(bytes)).toBe(true);
});

test('a text PDF, a DOCX and a scan are all stored, and the scan is marked as not searchable', async () => {
  const files = [
    await read(
      await pdfOf([
        'Résumé',
        'Ana Petrov',
        'ana@example.com | 0491 570 110',
        'Solar sales, and wombat rescue',
      ]),
      'a.pdf',
    ),
    await read(
      docxOf(['BEN O’NEIL', '(03) 5550 1234'], ['Uses Xero/MYOB at Café Numbat']),
      'b.docx',
    ),
    await read(await pdfOf([]), 'Cara_Dunn_CV_2026.pdf'),
  ];
  expect(files).toMatchObject([
    {
      status: 'read',
      suggestions: {
        fullName: 'Ana Petrov',
        email: 'ana@example.com',
        phone: '0491 570 110',
        skills: ['Solar sales'],
      },
    },
    {
      status: 'read',
      suggestions: {
        fullName: 'Ben O’Neil',
        email: null,
        phone: '(03) 5550 1234',
        skills: ['MYOB', 'Xero'],
      },
    },
    { status: 'no_text', suggestions: { fullName: 'Cara Dunn' } },
  ]);
  expect(await found('Ana Petrov')).toEqual([]);

  for (const file of files) await confirm(file, file.suggestions);
  expect(await found('Wombat resc')).toEqual(['Ana Petrov']);
  expect(await found('cafe numbat')).toEqual(['Ben O’Neil']);
  expect(await found('hyperlink')).toEqual([]);
  expect((await agency.staff.list('/api/admin/candidates', { q: 'Cara' }))[0].resumeUrl).toBe(
    files[2].url,
  );
});

test.each(['utf16le', 'windows-1252'])('text saved as %s reads the same', async (encoding) => {
  const { suggestions } = await read(iconv.encode('José Müller\r\nRuns payroll.\r\n', encoding));
  expect(suggestions).toMatchObject({ fullName: 'José Müller', skills: ['Payroll'] });
});

test('the content decides what a file is, and its name does not', async () => {
  expect((await send(await pdfOf(['x']), 'cv.exe')).body).toMatchObject({
    name: 'cv.exe.pdf',
    mediaType: 'application/pdf',
  });
  const refusals = {
    'a web page': '<html><script>alert(1)</script>',
    'a zip archive': Buffer.from(zipSync({ 'a.txt': new Uint8Array(9) })),
    'an old Office file': Buffer.from('d0cf11e0a1b11ae1', 'hex'),
    'not a kind': Buffer.from('7f454c460201010000000000000000000300', 'hex'),
    empty: '',
  };
  for (const [reason, bytes] of Object.entries(refusals)) {
    expect((await send(bytes, 'cv.pdf')).body.errors.file).toContain(reason);
  }
});

test.each([
  ['a PDF cut short', async () => (await pdfOf(['Cut'])).subarray(0, 200), 'damaged'],
  ['a PDF with a password', () => pdfOf(['Locked'], { userPassword: 'x' }), 'password'],
  ['a DOCX cut short', () => docxOf([], ['Cut']).subarray(0, 150), 'damaged'],
])('%s is kept and marked', async (_, make, reason) => {
  const bytes = await make();
  const resume = await read(bytes);
  expect(resume).toMatchObject({ status: 'broken', problem: expect.stringContaining(reason) });
  expect((await agency.staff.get(resume.url)).bytes.equals(bytes)).toBe(true);
});

test('a PDF that unpacks without end is stopped by either cap', async () => {
  const spaces = Buffer.alloc(1e6, ' ');
  const stream = await buffer(
    Readable.from(Array(200).fill(spaces)).pipe(createDeflate({ level: 1 })),
  );
  const bytes = Buffer.concat([
    Buffer.from(`%PDF-1.4
1 0 obj <</Type/Catalog/Pages 2 0 R>> endobj
2 0 obj <</Type/Pages/Kids[3 0 R]/Count 1>> endobj
3 0 obj <</Type/Page/Parent 2 0 R/MediaBox[0 0 9 9]/Contents 4 0 R>> endobj
4 0 obj <</Filter/FlateDecode/Length ${stream.length}>> stream\n`),
    stream,
    Buffer.from('\nendstream endobj\ntrailer <</Root 1 0 R>>'),
  ]);
  const within = (seconds, megabytes) =>
    readInChildProcess({ bytes, mediaType: 'application/pdf' }, { seconds, megabytes });
  expect(await within(50, 200)).toEqual({ problem: expect.stringContaining('200 MB') });
  expect(await within(0.1, 5_000)).toEqual({ problem: expect.stringContaining('0.1 seconds') });
});

test('stopping just after a file has been read does not crash the server', async () => {
  const stopping = new AbortController();
  const file = { bytes: Buffer.from('Sam Okafor'), mediaType: 'text/plain' };
  const outcome = await readInChildProcess(file, undefined, stopping.signal);
  stopping.abort();
  await new Promise(setImmediate);
  expect(outcome).toMatchObject({ text: 'Sam Okafor' });
});

test('one that a dead process was reading is taken up, but not for ever', async () => {
  const [once, often] = [
    await created(send('Left after one try')),
    await created(send('Left after three tries')),
  ];
  const leave = ({ id }, attempts) =>
    agency.db.query('UPDATE resumes SET attempts = $2, next_attempt_at = $3 WHERE id = $1', [
      id,
      attempts,
      agency.clock.in(MINUTE),
    ]);
  await Promise.all([leave(once, 1), leave(often, 3)]);
  const statuses = async () => {
    await agency.readResumes();
    return (await agency.staff.list('/api/admin/resumes', { id: [once.id, often.id] })).map(
      ({ status }) => status,
    );
  };
  expect(await statuses()).toEqual(['waiting', 'waiting']);
  await agency.wait(MINUTE);
  expect(await statuses()).toEqual(['broken', 'read']);
});

test('a known person’s resume joins their record once, and an edit leaves it in place', async () => {
  const email = newEmail();
  const known = await addCandidate(agency, {
    email,
    skills: ['xero'],
    resumeUrl: 'https://example.com/old.pdf',
  });
  const text = `Sammy Okafor\n${email}\nXero and HubSpot`;
  const resume = await read(text);
  expect(resume.knownAs).toEqual({ id: known.id, fullName: 'Sam Okafor' });
  expect((await send(text, 'again.txt')).body.id).toBe(resume.id);

  const [{ body: joined }, { body: again }] = await atOnce(2, () =>
    confirm(resume, resume.suggestions),
  );
  expect(joined).toMatchObject({
    id: known.id,
    fullName: 'Sammy Okafor',
    skills: ['xero', 'HubSpot'],
    resumeUrl: resume.url,
  });
  expect(again).toEqual(joined);
  const edited = await agency.staff.put(`/api/admin/candidates/${known.id}`, {
    ...joined,
    location: 'Perth',
  });
  expect(edited.body).toMatchObject({ location: 'Perth', resumeId: resume.id });
});

test('an application with a photo or an RTF file is kept, and the file is read if it has text', async () => {
  const role = await addAdvert(agency);
  const files = [
    Buffer.from('\x89PNG\r\n', 'latin1'),
    String.raw`{\rtf1\ansi Nell Ash\par Quolls\par}`,
  ];
  for (const file of files) expect((await apply(agency, role, applicant(), file)).status).toBe(200);
  await agency.readResumes();
  expect((await agency.staff.list('/api/admin/resumes')).slice(0, 2)).toMatchObject([
    { mediaType: 'application/rtf', status: 'read', suggestions: { fullName: 'Nell Ash' } },
    { mediaType: 'image/png', status: 'no_text' },
  ]);
});

test('confirming takes the location and years, and adds licences to the skills', async () => {
  const resume = await read('Una Pell\nLara VIC\n6 years in Xero\nTickets\nWhite card');
  expect((await confirm(resume, resume.suggestions)).body).toMatchObject({
    location: 'Lara VIC',
    yearsExperience: 6,
    skills: ['Xero', 'White Card'],
  });
});

describe('a resume that an earlier release read', () => {
  const get = async (id) => (await agency.staff.get(`/api/admin/resumes/${id}`)).body;
  const hits = async (q) => (await agency.staff.list('/api/admin/resumes', { q })).length;

  async function stored(bytes, words) {
    await agency.readResumes();
    const { id } = await created(send(bytes));
    await agency.db.query(
      `UPDATE resumes SET status = 'read', attempts = 1, words = resume_words($2), suggestions = $3 WHERE id = $1`,
      [id, words, { fullName: 'Old Guess', email: null, phone: null, skills: [] }],
    );
    return id;
  }

  async function readAgain() {
    await agency.app.get(ReadingTask).queueDue();
    await agency.readResumes();
  }

  test('is answered in full, and is read again once', async () => {
    const text = 'Vera Lund\nTorquay VIC\nBilby keeper';
    const id = await stored(text, text);
    await agency.db.query('DELETE FROM firstday_tasks.job');
    await agency.app.get(ReadingTask).queueDue();
    expect(await get(id)).toMatchObject({
      status: 'read',
      suggestions: { fullName: 'Old Guess', location: null, workHistory: [] },
    });
    expect(await hits('bilby')).toBe(1);
    expect(await agency.db.query('SELECT priority FROM firstday_tasks.job')).toEqual([
      { priority: -1 },
    ]);

    await agency.readResumes();
    expect((await get(id)).suggestions).toMatchObject({
      fullName: 'Vera Lund',
      location: 'Torquay VIC',
    });
    await agency.app.get(ReadingTask).queueDue();
    expect(await agency.db.query(`SELECT FROM firstday_tasks.job WHERE state = 'created'`)).toEqual(
      [],
    );
  });

  test('stays searchable if it can no longer be read', async () => {
    const id = await stored('%PDF-1.4 cut', 'Dunnart keeper');
    await readAgain();
    expect(await get(id)).toMatchObject({ status: 'read', problem: null });
    expect(await hits('dunnart')).toBe(1);
  });

  test('does not bring back a referee who was erased', async () => {
    const own = 'Wim Holt\nwim@example.com, 0491 570 156\nPotoroo keeper\nReferees\n';
    const id = await stored(`${own}Rex Feree, rex@example.com, 0491 573 770`, `${own}[erased]`);
    await readAgain();
    const [{ text }] = await agency.db.query('SELECT text FROM resumes WHERE id = $1', [id]);
    expect(text).toBe(`${own}[erased] [erased] [erased] [erased]`);
    expect([await hits('potoroo'), await hits('feree')]).toEqual([1, 0]);
  });
});
