/** What a release stored opens whole, and a program written against it keeps working. */
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { gunzipSync } from 'node:zlib';
import pg from 'pg';
import { to as copyTo } from 'pg-copy-streams';
import { copyTarget, PLAIN_FORMATS } from '../../src/data-tools/backup/catalogue.js';
import { restoreBackup } from '../../src/data-tools/backup/restore-backup.js';
import { ChasingTask } from '../../src/modules/chasing/reminders/chasing.task.js';
import { MovableClock } from '../../src/platform/clock.js';
import { sha256 } from '../../src/platform/hashing.js';
import { DAY } from '../../src/shared/dates.js';
import { createDatabase, OWNER, startApp } from '../support/agency.js';
import { breaksBetween } from '../support/compatibility.js';
import { signInToPortal } from '../support/hiring.js';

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
    // Only a one-off invoice has no placement, and no call that this release had can make one.
    const isOneOff = (one) => /(\/invoices.*|\.overdue\[\])\.placementId may be null$/.test(one);
    const breaks = breaksBetween(document, agency.document);
    expect(breaks.filter((one) => !isCorrection(one) && !isOneOff(one))).toEqual([]);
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

  test('an invoice that was marked paid has a payment of its total, on that day', async () => {
    const invoices = lists['/api/admin/invoices'];
    expect(invoices.map(({ status }) => status)).toEqual(
      expect.arrayContaining(['paid', 'overdue']),
    );
    for (const { id, paidOn, totalCents } of invoices) {
      const path = `/api/admin/invoices/${id}`;
      expect((await staff.get(path)).body.balanceCents).toBe(paidOn ? 0 : totalCents);
      expect((await staff.get(`${path}/payments`)).body).toMatchObject(
        paidOn ? [{ amountCents: totalCents, paidOn }] : [],
      );
    }
  });

  test('an invoice that was chased is not chased, or announced as overdue, again', async () => {
    const chased = lists['/api/admin/invoices'].filter(({ remindedAt }) => remindedAt);
    expect(chased.map(({ status }) => status)).toContain('overdue');
    const alerts = () => staff.list('/api/alerts', { alertType: 'invoice_overdue' });
    const before = await alerts();
    await agency.app.get(ChasingTask).run();
    expect(await alerts()).toEqual(before);
    for (const { id } of chased)
      expect((await staff.get(`/api/admin/invoices/${id}/reminders`)).body.nextAt).toBeNull();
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

  test('an interview that is moved is the same event in each calendar', async () => {
    const [{ id, uid, sequence }] = await agency.db.query(
      `SELECT id, uid, sequence FROM interviews WHERE starts_at IS NOT NULL AND match_id IN (SELECT entry.id
         FROM matches entry JOIN job_roles role ON role.id = job_role_id WHERE role.status = 'active')`,
    );
    await staff.put(`/api/admin/interviews/${id}`, { startsAt: agency.clock.in(40 * DAY) });
    const sent = await agency.db.query(
      'SELECT invitation FROM mail_messages WHERE invitation IS NOT NULL ORDER BY id DESC LIMIT 2',
    );
    const texts = [
      ...sent.map(({ invitation }) => invitation),
      (await agency.stranger.get(links.calendar)).body,
    ];
    expect(texts.map((one) => one.includes(`UID:${uid}\r\nSEQUENCE:${sequence + 1}\r\n`))).toEqual([
      true,
      true,
      true,
    ]);
  });

  test('a client still reads the candidates who were shared, and each is on record as introduced', async () => {
    const shared = lists['/api/admin/matches'].filter(({ sharedAt }) => sharedAt);
    const { id, candidate, jobRoleId } = shared[0];
    const role = lists['/api/admin/job-roles'].find((one) => one.id === jobRoleId);
    const portal = await signInToPortal(
      { ...agency, staff },
      { ...role.clientCompany, id: role.clientCompanyId },
    );
    const { matches } = (await portal.get(`/api/portal?role=${jobRoleId}`)).body.roles[0];
    expect(matches.find((one) => one.id === id)).toMatchObject({
      matchScore: expect.any(Number),
      candidate: {
        email: candidate.email,
        experienceSummary: candidate.experience,
        skills: candidate.skills,
      },
    });
    expect((await portal.get(`/api/portal/matches/${id}/resume`)).status).toBe(200);
    expect(await staff.list('/api/admin/introductions', { kind: 'introduced' })).toHaveLength(
      shared.length,
    );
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
