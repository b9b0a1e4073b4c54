import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { zipSync } from 'fflate';
import pg from 'pg';
import { SYSTEM } from '../../src/core/access/actor.js';
import { EventBus } from '../../src/core/events/event-bus.js';
import { BackupJobsTask } from '../../src/data-tools/backup/backup-jobs.task.js';
import { NightlyBackupTask } from '../../src/data-tools/backup/nightly-backup.task.js';
import { checkBackup, restoreBackup } from '../../src/data-tools/backup/restore-backup.js';
import { takeBackup } from '../../src/data-tools/backup/take-backup.js';
import { DAY, HOUR } from '../../src/shared/dates.js';
import { createDatabase, OWNER, startApp, useAgency } from '../support/agency.js';
import { place, setUpBilling } from '../support/billing.js';
import { calendarOf, useCalendarService } from '../support/calendars.js';
import { addAnyRow } from '../support/catalogue.js';
import { addOpenRole, addPresented } from '../support/booking.js';
import { MAILBOXES, messagesOf, sync } from '../support/conversations.js';
import { addAdvert, addSearch, applicant, apply, inDays } from '../support/hiring.js';
import { deliveryReport, eml, filePart, MailAccount, multipart } from '../support/mail-account.js';
import {
  addCandidate,
  addLead,
  addProposal,
  atOnce,
  enquiry,
  everyTable,
} from '../support/records.js';
import { formOf } from '../support/resumes.js';

const folder = mkdtempSync(join(tmpdir(), 'firstday-'));
const nightly = join(folder, 'nightly');
const agency = useAgency({ BACKUP_DIR: nightly, ALLOW_PRIVATE_URLS: 'true' });
const calendars = useCalendarService();
const file = join(folder, 'whole.backup');
const backUp = (to) => takeBackup(agency.database.url, to, { takenAt: new Date() });

let account, target, proposal, pdf, original;
beforeEach(async () => (target = await createDatabase()));
afterEach(() => target.drop());
afterAll(() => rmSync(folder, { recursive: true }));
afterAll(() => account.stop());

async function inTarget(work) {
  const client = new pg.Client(target.url);
  await client.connect();
  return work(client).finally(() => client.end());
}

async function runOnTarget(work, env) {
  const started = await startApp(target.url, env);
  return Promise.resolve(work(started)).finally(() => started.app.close());
}

function altered(change) {
  const path = join(folder, 'altered.backup');
  writeFileSync(path, change(readFileSync(file)));
  return path;
}
const edited = (from, to) =>
  altered((bytes) => gzipSync(gunzipSync(bytes).toString().replace(from, to)));

async function addConversations(staff) {
  const { email } = (await staff.get('/api/leads/1')).body;
  account = await new MailAccount(OWNER.email).start();
  account.put(eml({ From: OWNER.email, To: email, 'Message-ID': '<1@example.com>' }), {
    folder: 'Sent',
  });
  account.put(eml({ From: email, ...multipart('mixed', [filePart('Role.pdf', pdf)]) }));
  account.put(deliveryReport('failed', email, '<1@example.com>'));
  await staff.put(`${MAILBOXES}/own/connection`, account.settings);
  await sync(agency);
  await staff.post('/api/admin/drafts', { about: { type: 'lead', id: 1 } });
}

async function addChecks(staff) {
  const path = `/api/admin/candidates/${(await addCandidate(agency, { email: 'checked@example.com' })).id}`;
  await staff.post(`${path}/documents`, formOf({ kind: 'identity' }, pdf, 'Passport.pdf'));
  await staff.post(`${path}/right-to-work-checks`, { result: 'unrestricted', method: 'vevo' });
  await staff.post(`${path}/reference-requests`, {});
  const referee = { fullName: 'Pat Nguyen', email: 'pat@example.com', relationship: 'manager' };
  await staff.post(`${path}/referees`, referee);
}

async function addPhoneScreen(staff) {
  const role = await addAdvert(agency);
  await apply(agency, role, applicant());
  const [{ id }] = await staff.list('/api/admin/applications', { jobRoleId: role.id });
  const screen = `/api/admin/applications/${id}/phone-screen`;
  await staff.put(`/api/admin/job-roles/${role.id}/phone-script`, { criteria: ['Closing'] });
  await staff.put(`${screen}/entry`, { field: 'rating:Closing', value: '4' });
  await staff.post(`${screen}/no-answer`);
  await staff.post('/api/admin/phone-screens/invitations', { ids: [id] });
  const [{ link_token }] = await agency.db.query(`SELECT * FROM applications WHERE id = ${id}`);
  const own = `/api/applications/${link_token}`;
  const startsAt = (await staff.get(own)).body.phoneScreen.slots.at(-1);
  await staff.put(`${own}/phone-screen`, { startsAt });
  const { address } = calendars.publish(calendarOf());
  await staff.put('/api/admin/profile/calendar', { address });
}

async function addGuarantee(staff, { id: placementId }) {
  await staff.post('/api/admin/check-ins', { placementId, side: 'hire', outcome: 'going_well' });
}

/** With two interviews that overlap, which a restore must not refuse. */
async function addBookedSearch(staff) {
  const search = await addOpenRole(agency);
  const role = { location: 'Perth', places: 1, mustHaves: [] };
  await search.portal.put(`/api/portal/roles/${search.role.id}/brief`, { role });
  await search.portal.post('/api/portal/role-requests', { title: 'Scheduler' });
  const [first, second] = [
    await addPresented(agency, search.role),
    await addPresented(agency, search.role),
  ];
  for (const { match } of [first, second])
    await staff.post('/api/admin/interviews', {
      matchId: match.id,
      startsAt: search.hours[0],
      allowOverlap: true,
    });
  await agency.db.query('UPDATE interviews SET allows_overlap = false');
  await search.portal.post(`${first.path}/offer`, {
    salary: 80_000,
    startDate: inDays(agency, 30).slice(0, 10),
  });
}

async function addImports(staff) {
  const roles = 'Job ID,Title,Client,Email\nJ-1,Estimator,Bay Roofing,bay@example.com';
  await staff.post('/api/admin/job-roles/import', formOf({}, roles, 'roles.csv'));
  const mapped = formOf({ mapping: '["fullName"]' }, 'Who\nIda Import', 'people.csv');
  await staff.post('/api/admin/candidates/import', mapped);
  const zip = zipSync({ 'ida.txt': Buffer.from('Ida Import') });
  await staff.post('/api/admin/resume-archives', formOf({}, zip, 'move.zip'));
  const role = await addAdvert(agency, { skills: ['Resume'] });
  await staff.get(`/api/admin/job-roles/${role.id}/ranking`);
  // Only an upgrade writes these.
  await agency.db.query(
    `INSERT INTO old_spellings (stored, clean) VALUES ('o’b@b.co', 'o''b@b.co')`,
  );
}

beforeAll(async () => {
  const { staff, stranger } = agency;
  await stranger.post(
    '/api/contact',
    enquiry({ fullName: '李明 O’Brien', message: 'Tab\there\n\\.\n\\N "end"' }),
  );
  await staff.put('/api/admin/sequences/1', { isActive: true });
  await staff.post('/api/admin/sequences/1/start', { ids: [1] });
  await staff.post('/api/leads/1/reminder');
  await staff.post('/api/leads/1/convert-to-client');
  await addCandidate(agency, { skills: ['a,b', '{c}'] });
  proposal = await addProposal(agency, { clientCompanyId: 1 });
  await stranger.post(`/api/proposals/${proposal.token}/track/reading`, { seconds: 1 });
  await stranger.post(`/api/proposals/${proposal.token}/sign`, { signerName: 'Jo Citizen' });
  pdf = (await stranger.get(`/api/proposals/${proposal.token}/pdf`)).bytes;
  await staff.delete(`/api/proposals/${(await addProposal(agency)).id}`);
  await staff.post('/api/admin/invitations', { email: 'mia@example.com' });
  await staff.post('/api/admin/authenticator', { currentPassword: OWNER.password });
  const guide = new FormData();
  guide.set('file', new Blob([pdf]), 'guide.pdf');
  await staff.put('/api/admin/guide', guide);
  await staff.post('/api/leads/1/not-duplicate', { otherId: 2 });
  const { portal, path } = await addSearch(agency);
  await portal.post(`${path}/notes`, { content: 'Keen' });
  await portal.post(`${path}/interview`, { times: [inDays(agency, 2)] });
  const [advert, sam] = [await addAdvert(agency), applicant()];
  await apply(agency, advert, sam, pdf);
  await apply(agency, advert, { ...sam, yearsExperience: 4 });
  await agency.readResumes();
  await staff.post('/api/admin/bookings', {
    leadId: 1,
    kind: 'hiring',
    startsAt: inDays(agency, 2),
  });
  const [kept, other] = [
    await addCandidate(agency),
    await addCandidate(agency, { fullName: 'S Okafor' }),
  ];
  await staff.post(`/api/admin/candidates/${kept.id}/merge`, { otherId: other.id });
  await setUpBilling(agency);
  await addGuarantee(staff, await place(agency, { id: 1 }, inDays(agency, -1).slice(0, 10)));
  await addConversations(staff);
  await addChecks(staff);
  await addImports(staff);
  await addPhoneScreen(staff);
  await addBookedSearch(staff);
  await staff.post('/api/admin/follow-ups', {
    about: { type: 'lead', id: 1 },
    dueOn: '2030-01-01',
  });
  await agency.db.query(`INSERT INTO alert_occasions VALUES ('an occasion')`);
  await staff.put('/api/admin/applications/1/presence');
  const empty = Object.entries(await everyTable(agency.db)).filter(([, rows]) => rows.length === 0);
  // In the order that they were made, so that there is a row to refer to.
  const inOrder = await agency.db.query(
    'SELECT name FROM unnest($1::text[]) name ORDER BY name::regclass::oid',
    [empty.map(([table]) => table)],
  );
  for (const { name } of inOrder) await addAnyRow(agency.db, name);
  original = await everyTable(agency.db);
  await backUp(file);
});

test('a restore gives back every row of every table, and the product carries on from it', async () => {
  expect(Object.keys(original).filter((table) => original[table].length === 0)).toEqual([]);
  // A copy has made no backups of its own.
  Object.assign(original, { backup_jobs: [], own_backups: [] });
  expect(statSync(file).mode & 0o077).toBe(0);
  await restoreBackup(target.url, file);
  expect(await inTarget(everyTable)).toEqual(original);

  const certificate = async (staff) => (await staff.get('/api/admin/seal-certificate')).body;
  await runOnTarget(
    async (restored) => {
      const staff = await restored.signIn();
      expect(
        (await restored.stranger.get(`/api/proposals/${proposal.token}/pdf`)).bytes.equals(pdf),
      ).toBe(true);
      expect(await certificate(staff)).toEqual(await certificate(agency.staff));
      // The deleted proposal's number is not given out again.
      expect((await addProposal({ staff })).id).toBe(5);
      expect((await staff.delete('/api/admin/client-companies/1')).status).toBe(409);
      // Its mailbox's password still opens, and it reads on from where it was.
      account.put(eml({ From: (await staff.get('/api/leads/1')).body.email }));
      await sync(restored);
      expect(await messagesOf({ staff }, { leadId: 1, direction: 'in' })).toHaveLength(2);
    },
    { ALLOW_PRIVATE_URLS: 'true' },
  );
});

test('a backup taken while people write is of one instant', async () => {
  let isTaking = true;
  const writing = atOnce(3, async () => {
    while (isTaking) await agency.stranger.post('/api/contact', enquiry());
  });
  await addLead(agency);
  await backUp(join(folder, 'busy.backup'));
  isTaking = false;
  await writing;

  await restoreBackup(target.url, join(folder, 'busy.backup'));
  const { leads, submissions } = await inTarget(everyTable);
  expect(leads.length).toBeGreaterThan(2);
  expect(submissions).toHaveLength(leads.length - 1);
});

test('a database with data is replaced only by force, and never under a running app', async () => {
  await runOnTarget(async ({ signIn }) => {
    await addLead({ staff: await signIn() });
    await expect(restoreBackup(target.url, file, { force: true })).rejects.toThrow('is running');
  });
  const before = await inTarget(everyTable);
  await expect(restoreBackup(target.url, file)).rejects.toThrow('--force');
  expect(await inTarget(everyTable)).toEqual(before);

  await restoreBackup(target.url, file, { force: true });
  expect(await inTarget(everyTable)).toEqual(original);
});

test('a database that was only started counts as empty, and another program’s is never touched', async () => {
  await inTarget((db) => db.query('CREATE TABLE theirs (id integer)'));
  await expect(restoreBackup(target.url, file, { force: true })).rejects.toThrow('another program');
  await inTarget((db) => db.query('DROP TABLE theirs'));

  await runOnTarget(() => undefined, { ADMIN_EMAIL: '', ADMIN_PASSWORD: '' });
  await restoreBackup(target.url, file);
  expect(await inTarget(everyTable)).toEqual(original);
});

test('a table of someone else’s beside ours is neither backed up nor replaced', async () => {
  await restoreBackup(target.url, file);
  await inTarget((db) => db.query('CREATE TABLE payroll AS SELECT 1 AS id'));
  const shared = join(folder, 'shared.backup');
  await takeBackup(target.url, shared, { takenAt: new Date() });
  await restoreBackup(target.url, shared, { force: true });
  expect(await inTarget(everyTable)).toEqual({ ...original, payroll: ['{"id": 1}'] });
});

test('a damaged file is refused, even by force, and changes nothing', async () => {
  await runOnTarget(() => undefined);
  const before = await inTarget(everyTable);
  const flipped = (at) => (bytes) =>
    bytes.map((byte, index) => (index === at(bytes) ? byte ^ 1 : byte));
  for (const damage of [
    () => altered(() => ''),
    () => altered(() => gzipSync('name,email\n')),
    () => altered((bytes) => bytes.subarray(0, bytes.length >> 1)),
    () => altered((bytes) => bytes.subarray(0, -1)),
    () => altered(flipped(({ length }) => length >> 1)),
    () => altered(flipped(({ length }) => length - 6)),
    () => edited(/^.*\n(?![^])/m, ''),
    () => edited(/$/, 'one more\n'),
  ]) {
    const path = damage();
    await expect(checkBackup(path)).rejects.toThrow('is damaged');
    await expect(restoreBackup(target.url, path, { force: true })).rejects.toThrow();
  }
  expect(await inTarget(everyTable)).toEqual(before);
});

test('a backup from a newer release is refused', async () => {
  for (const newer of [
    ['"version":1', '"version":2'],
    ['"migrations":[', '"migrations":["Future9000000000000",'],
  ]) {
    await expect(checkBackup(edited(...newer))).rejects.toThrow('newer Firstday');
  }
});

test('a backup in format 1, from before agreements were sealed, restores and is brought up to date', async () => {
  await restoreBackup(target.url, join(import.meta.dirname, '../fixtures/format-1.backup'));
  await runOnTarget(async ({ signIn, sealDue }) => {
    const staff = await signIn();
    await sealDue();
    expect((await staff.get('/api/proposals/1')).body).toMatchObject({
      signerName: 'Linh Nguyễn',
      investmentAmount: 4999.95,
      sealStatus: 'sealed',
      tracking: { proposalViews: 1 },
    });
  });
});

describe('each night', () => {
  const night = () => agency.app.get(NightlyBackupTask).run();

  test('one backup is taken, whatever the processes, and the last seven are kept', async () => {
    agency.clock.set(new Date('2027-03-01T14:30Z'));
    await night();
    expect(readdirSync(nightly)).toEqual(['firstday-nightly-2027-03-01.backup']);
    writeFileSync(join(nightly, 'mine.backup'), '');

    const other = await startApp(agency.database.url, { BACKUP_DIR: nightly }, agency.clock);
    agency.clock.advance(HOUR);
    for (let day = 0; day < 8; day++) {
      await Promise.all([night(), other.app.get(NightlyBackupTask).run()]);
      agency.clock.advance(DAY);
    }
    await other.app.close();
    const kept = [3, 4, 5, 6, 7, 8, 9].map((day) => `firstday-nightly-2027-03-0${day}.backup`);
    expect(readdirSync(nightly)).toEqual([...kept, 'mine.backup']);
    expect((await checkBackup(join(nightly, kept[6]))).takenAt).toContain('2027-03-08T15:30');
  });

  test('the newest is read back each week, and damage raises an alert that only a good check closes', async () => {
    const check = () => agency.app.get(BackupJobsTask).run();
    async function seen() {
      const staff = await agency.signIn();
      const open = { alertType: 'backup_failed', isDismissed: false };
      const alerts = await staff.list('/api/alerts', open);
      return { ...(await staff.get('/api/admin/backups')).body, alerts };
    }
    const newest = 'firstday-nightly-2027-03-09.backup';
    await check();
    const good = { lastCheck: { backup: newest }, checkError: null, store: null, alerts: [] };
    expect(await seen()).toMatchObject(good);

    const whole = readFileSync(join(nightly, newest));
    writeFileSync(join(nightly, newest), whole.subarray(0, -1));
    await check();
    expect(await seen()).toMatchObject(good);
    await agency.db.query(`UPDATE backup_jobs SET done_at = done_at - interval '7 days'`);
    await check();
    const failed = { checkError: expect.stringContaining('is damaged'), alerts: [{}] };
    expect(await seen()).toMatchObject(failed);

    await agency.db.transaction((tx) =>
      agency.app.get(EventBus).publish(tx, { type: 'backup.taken', actor: SYSTEM }),
    );
    expect(await seen()).toMatchObject(failed);
    writeFileSync(join(nightly, newest), whole);
    await check();
    expect(await seen()).toMatchObject(good);
  });

  test('a failure raises one alert, and is tried again', async () => {
    rmSync(nightly, { recursive: true });
    writeFileSync(nightly, 'in the way');
    for (let hour = 0; hour < 2; hour++) {
      await night();
      await agency.wait(HOUR + 1_000);
    }
    const open = { alertType: 'backup_failed', isDismissed: false };
    expect(await agency.staff.list('/api/alerts', open)).toHaveLength(1);
    expect((await agency.staff.get('/api/admin/backups')).body.lastError).toContain('EEXIST');

    rmSync(nightly);
    await night();
    expect((await agency.staff.get('/api/admin/backups')).body).toMatchObject({
      lastError: null,
      backups: [{ name: 'firstday-nightly-2027-03-10.backup' }],
    });
  });

  test('what a killed backup left is removed before the next needs the room', async () => {
    const leftovers = [
      join(nightly, 'firstday-nightly-2027-03-01.backup.0123abcd.partial'),
      join(folder, 'again.backup.0123abcd.partial'),
    ];
    for (const path of leftovers) writeFileSync(path, 'half');
    // With a newer release's migration, each backup fails once it has begun.
    await agency.db.query(`INSERT INTO migrations (timestamp, name) VALUES (9e12, 'Future')`);
    await agency.wait(DAY);
    await night();
    await expect(backUp(join(folder, 'again.backup'))).rejects.toThrow('newer Firstday');
    await agency.db.query(`DELETE FROM migrations WHERE name = 'Future'`);
    expect(leftovers.filter(existsSync)).toEqual([]);
  });

  test('the operator can keep fewer', async () => {
    const env = { BACKUP_DIR: join(folder, 'fewer'), BACKUP_KEEP_NIGHTLY: '2' };
    const names = [1, 2, 3].map((day) => `firstday-nightly-2020-01-0${day}.backup`);
    mkdirSync(env.BACKUP_DIR);
    for (const name of names) writeFileSync(join(env.BACKUP_DIR, name), '');
    await runOnTarget(({ app }) => app.get(NightlyBackupTask).run(), env);
    expect(readdirSync(env.BACKUP_DIR)).toEqual([names[2], expect.any(String)]);
  });

  test('none is taken of a database with no account, which could push good ones out', async () => {
    const env = { ADMIN_EMAIL: '', ADMIN_PASSWORD: '', BACKUP_DIR: join(folder, 'none') };
    await runOnTarget(({ app }) => app.get(NightlyBackupTask).run(), env);
    expect(existsSync(env.BACKUP_DIR)).toBe(false);
  });
});
