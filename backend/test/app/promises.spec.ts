/** What a release stored opens whole, and a program written against it keeps working. */
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { gunzipSync } from 'node:zlib';
import pg from 'pg';
import { to as copyTo } from 'pg-copy-streams';
import { copyTarget, PLAIN_FORMATS } from '../../src/data-tools/backup/catalogue.js';
import { restoreBackup } from '../../src/data-tools/backup/restore-backup.js';
import { MovableClock } from '../../src/platform/clock.js';
import { sha256 } from '../../src/platform/hashing.js';
import { createDatabase, OWNER, startApp } from '../support/agency.js';
import { breaksBetween } from '../support/compatibility.js';

const FIXTURES = join(import.meta.dirname, '../fixtures');
const WORKED_OUT = { matchScore: Number, computedScore: Number, explanation: String };
const releases = readdirSync(FIXTURES).filter((name) => name.startsWith('release-'));

describe.each(releases)('%s', (release) => {
  const unzipped = (name) => gunzipSync(readFileSync(join(FIXTURES, release, name))).toString();
  const document = JSON.parse(unzipped('openapi.json.gz'));
  const { at, publicUrl, account, links, lists, files } = JSON.parse(unzipped('served.json.gz'));
  let database, agency, staff, stored;

  /** Each table's rows, in the columns that the release had, as its backup wrote them. */
  async function readTables(tables) {
    const client = new pg.Client(database.url);
    await client.connect();
    await client.query(`BEGIN; ${PLAIN_FORMATS}`);
    const rows = {};
    for (const table of tables) {
      const lines = await text(client.query(copyTo(`COPY ${copyTarget(table)} TO STDOUT`)));
      rows[table.name] = new Set(lines.split('\n'));
    }
    await client.end();
    return rows;
  }

  beforeAll(async () => {
    database = await createDatabase();
    const { tables } = await restoreBackup(database.url, join(FIXTURES, release, 'demo.backup'));
    stored = await readTables(tables);
    const clock = new MovableClock();
    clock.set(new Date(at));
    agency = await startApp(database.url, { PUBLIC_URL: publicUrl }, clock);
    staff = await agency.signIn(account);
  });
  afterAll(async () => {
    await agency.app.close();
    await database.drop();
  });

  test('no operation or field has gone, and no new field is required', () => {
    // The first release showed clients a made-up score for someone with nothing to score on.
    const isCorrection = (one) => /\/api\/portal.*\.matchScore may be null$/.test(one);
    expect(breaksBetween(document, agency.document).filter((one) => !isCorrection(one))).toEqual(
      [],
    );
  });

  test('every value of every row comes through the migrations', () => {
    const [header, ...lines] = unzipped('demo.backup').split('\n');
    expect(lines.length).toBeGreaterThan(500);
    for (const { name, rows } of JSON.parse(header).tables) {
      const lost = lines.splice(0, rows).filter((line) => !stored[name].has(line));
      expect({ name, lost }).toEqual({ name, lost: [] });
    }
  });

  test.each(Object.keys(lists))('%s returns every record as it did', async (path) => {
    const rows = await staff.list(path, {}, { range: [0, 999], sort: ['id', 'ASC'] });
    // Signing in for this test is the latest sign-in.
    const expected = lists[path].map(({ lastLoginAt: _, ...row }) => row);
    // The first release's history called held mail "Emailed".
    for (const row of expected)
      if (row.summary?.endsWith('(held in the Outbox)')) delete row.summary;
    // A score is not stored, and the first release's took no account of resumes or distance.
    for (const row of expected)
      for (const [field, type] of Object.entries(WORKED_OUT))
        if (field in row) row[field] = expect.any(type);
    expect(rows.slice(0, expected.length)).toMatchObject(expected);
  });

  test('every sealed agreement, invoice and resume is the same file', async () => {
    const served = {};
    for (const path of Object.keys(files)) served[path] = sha256((await staff.get(path)).bytes);
    expect(served).toEqual(files);
  });

  test('the links of proposals, adverts, calls, calendars and unsubscribing open', async () => {
    const paths = [
      ...lists['/api/proposals']
        .filter(({ status }) => status !== 'draft')
        .flatMap(({ token }) => [`/api/proposals/${token}`, `/api/proposals/${token}/pdf`]),
      ...lists['/api/admin/job-roles']
        .filter(({ publishedAt, status }) => publishedAt && status === 'active')
        .map(({ slug }) => `/api/jobs/${slug}`),
      `/api/calls/${links.call}`,
      links.calendar,
      '/api/download-guide',
    ];
    expect(paths).toContainEqual(expect.stringContaining('/api/jobs/'));
    for (const path of paths)
      expect([path, (await agency.stranger.get(path)).status]).toEqual([path, 200]);
    expect((await agency.stranger.post(`/api/unsubscribe/${links.unsubscribe}`)).status).toBe(200);
  });

  test('a proposal that was sent can be signed and sealed', async () => {
    const { token, version } = lists['/api/proposals'].find(({ status }) => status === 'sent');
    const body = { signerName: 'Jo Citizen', version };
    expect((await agency.stranger.post(`/api/proposals/${token}/sign`, body)).status).toBe(200);
    expect((await agency.stranger.get(`/api/proposals/${token}/pdf`)).status).toBe(200);
  });

  test('links that sign someone in still do, whether mailed or copied', async () => {
    const statusOf = async (path, body) => (await agency.visitor().post(path, body)).status;
    for (const token of links.portal)
      expect(await statusOf('/api/portal/sign-in', { token })).toBe(200);
    for (const token of links.invitation) {
      const { body } = await agency.stranger.get(`/api/admin/sign-in-options?token=${token}`);
      expect(body.canRegister).toBe(true);
    }
    const { password } = OWNER;
    const invited = { token: links.invitation[1], email: 'kai@example.com', password };
    expect(await statusOf('/api/admin/register', invited)).toBe(201);
    expect(await statusOf('/api/admin/reset-password', { token: links.reset, password })).toBe(200);
  });

  test.each([
    ['GET /api/leads has gone', ({ paths }) => delete paths['/api/leads'].get],
    ['GET /api/leads 200[] has lost email', (_, { LeadDto }) => delete LeadDto.properties.email],
    ['200[].email may be null', (_, { LeadDto }) => (LeadDto.properties.email.nullable = true)],
    ['has lost the value dnq', (_, { LeadDto }) => LeadDto.properties.status.enum.pop()],
    [
      'POST /api/admin/login body requires code',
      (_, { LoginDto }) => LoginDto.required.push('code'),
    ],
    ['has a tighter maxLength', (_, { LoginDto }) => (LoginDto.properties.email.maxLength = 9)],
    [
      'GET /api/leads has lost the filter status',
      ({ paths }) => {
        for (const one of paths['/api/leads'].get.parameters)
          one.description = one.description.replace('`status`', '');
      },
    ],
  ])('the comparison notices: %s', (problem, change) => {
    const changed = structuredClone(document);
    change(changed, changed.components.schemas);
    expect(breaksBetween(document, changed)).toContainEqual(expect.stringContaining(problem));
  });
});

test('there is a release to hold this one to', () => {
  expect(releases).toContain('release-1');
});
