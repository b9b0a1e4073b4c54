import { MOST_AT_ONCE } from '../../src/platform/http/route-limit.js';
import { startApp, useAgency } from '../support/agency.js';
import { addUnsignedRole, place, setUpBilling } from '../support/billing.js';
import { lineTo, untilBlocked, whileLocked } from '../support/database-line.js';
import { addAdvert, applicant, apply, inDays } from '../support/hiring.js';
import { addProposal, atOnce, enquiry, everyTable } from '../support/records.js';

const agency = useAgency();
let line, impatient;

beforeAll(async () => {
  await setUpBilling(agency);
  line = await lineTo(agency.database.url);
  const env = { DATABASE_TIMEOUT: '3', SMTP_URL: agency.mailbox.url };
  impatient = await startApp(line.url, env, agency.clock);
  impatient.staff = await impatient.signIn();
});
afterEach(() => line.thaw());
afterAll(async () => {
  await impatient.app.close();
  line.cut();
});

const count = async (rows) => (await agency.db.query(`SELECT count(*)::int FROM ${rows}`))[0].count;

async function businessTables() {
  const tables = await everyTable(agency.db);
  delete tables.sessions;
  return tables;
}

/** Each returns its request, and the rows that it leaves once each when it is whole. */
const ACTIONS = {
  'an enquiry': {
    table: 'alerts',
    midway: 'new_lead',
    async prepare() {
      const body = enquiry();
      const ofLead = `lead_id = (SELECT id FROM leads WHERE email = '${body.email}')`;
      return {
        send: () => impatient.stranger.post('/api/contact', body),
        statuses: { first: 200, repeated: 200 },
        rows: [
          `submissions WHERE ${ofLead}`,
          `activity WHERE ${ofLead} AND kind = 'submission'`,
          `alerts WHERE ${ofLead}`,
          `mail_messages WHERE recipient = '${body.email}'`,
        ],
      };
    },
  },
  'a signature': {
    table: 'proposal_seals',
    midway: 'INSERT INTO "proposal_seals"',
    async prepare() {
      const { id, token, clientCompanyId } = await addProposal(agency);
      return {
        send: () =>
          impatient.stranger.post(`/api/proposals/${token}/sign`, { signerName: 'Jo Citizen' }),
        statuses: { first: 200, repeated: 409 },
        rows: [
          `proposals WHERE id = ${id} AND status = 'signed'`,
          `proposal_signatures WHERE proposal_id = ${id}`,
          `proposal_seals WHERE proposal_id = ${id}`,
          `job_roles WHERE client_company_id = ${clientCompanyId}`,
          `alerts WHERE proposal_id = ${id}`,
        ],
      };
    },
  },
  'an invoice': {
    table: 'mail_messages',
    midway: 'Issued INV-',
    async prepare() {
      const role = await addUnsignedRole(agency);
      const { id } = await place(agency, role, inDays(agency, 9).slice(0, 10), {
        feeCents: 3500_00,
      });
      await agency.db.query(`UPDATE placements SET start_date = start_date - 10 WHERE id = ${id}`);
      return {
        send: () => impatient.staff.post('/api/admin/invoices', { placementId: id }),
        statuses: { first: 201, repeated: 201 },
        rows: [
          `invoices WHERE placement_id = ${id}`,
          `placements WHERE id = ${id} AND NOT awaits_invoice`,
          `mail_messages WHERE client_company_id = ${role.clientCompanyId} AND template = 'invoice'`,
        ],
      };
    },
  },
};

describe.each(Object.entries(ACTIONS))('%s', (_name, { table, midway, prepare }) => {
  let action;
  const expectWhole = async () =>
    expect(await Promise.all(action.rows.map(count))).toEqual(action.rows.map(() => 1));
  beforeEach(async () => (action = await prepare()));

  /** Other writes follow on every connection, as one of those could commit what was left open. */
  async function expectAbsentThenRetried(before) {
    await atOnce(10, () => impatient.staff.put('/api/admin/profile', {}));
    expect(await businessTables()).toEqual(before);
    expect((await action.send()).status).toBe(action.statuses.first);
    await expectWhole();
  }

  test('that waits too long for a lock is absent, and its retry succeeds', async () => {
    const before = await businessTables();
    const refused = await whileLocked(agency.db, `LOCK ${table} IN SHARE MODE`, action.send);
    expect(refused.body).toEqual({
      statusCode: 503,
      message: expect.stringContaining('Nothing was changed'),
    });
    await expectAbsentThenRetried(before);
  });

  test('during which the database stops is absent, and its retry succeeds', async () => {
    const before = await businessTables();
    line.freezeAt(midway, true);
    expect((await action.send()).status).toBe(503);
    line.thaw();
    await expectAbsentThenRetried(before);
  });

  test('whose commit goes unanswered is whole, and its retry adds nothing', async () => {
    line.freezeAt('COMMIT', true);
    expect((await action.send()).status).toBe(503);
    line.thaw();
    await expectWhole();
    expect((await action.send()).status).toBe(action.statuses.repeated);
    await expectWhole();
  });
});

test('a full disk is a 503 that says so, and the retry succeeds once there is room', async () => {
  const body = enquiry();
  await agency.db.query(`
    CREATE FUNCTION no_room() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE disk_full; END';
    CREATE TRIGGER no_room BEFORE INSERT ON alerts EXECUTE FUNCTION no_room()`);
  const refused = await agency.stranger.post('/api/contact', body);
  await agency.db.query('DROP FUNCTION no_room CASCADE');
  expect(refused.body).toEqual({ statusCode: 503, message: expect.stringContaining('no room') });
  expect((await agency.stranger.post('/api/contact', body)).status).toBe(200);
});

test('the server has time limits of its own', async () => {
  const limits = await impatient.db.query(`SELECT current_setting('statement_timeout') AS statement,
    current_setting('idle_in_transaction_session_timeout') AS idle`);
  expect(limits).toEqual([{ statement: '2400ms', idle: '3s' }]);
});

test('pages are served while the database hangs, without waiting for it to time out', async () => {
  const { body } = await impatient.stranger.get('/');
  line.freeze();
  let hasTimedOut = false;
  const query = impatient.db.query('SELECT 1').catch(() => (hasTimedOut = true));
  const pages = [];
  for (const path of ['/', '/', '/', '/']) pages.push((await impatient.stranger.get(path)).body);
  expect({ pages, hasTimedOut }).toEqual({ pages: [body, body, body, body], hasTimedOut: false });
  expect((await impatient.stranger.get('/privacy')).status).toBe(200);
  await query;
});

test.each([
  [
    'signatures',
    'proposal_signatures',
    async () => {
      const proposals = await atOnce(14, () => addProposal(agency));
      return proposals.map(
        ({ token }) =>
          () =>
            agency.stranger.post(`/api/proposals/${token}/sign`, { signerName: 'Jo Citizen' }),
      );
    },
  ],
  [
    'applications with files',
    'applications',
    async () => {
      const advert = await addAdvert(agency);
      return Array(14).fill(() => apply(agency, advert, applicant(), 'A resume'));
    },
  ],
])('a crowd of stuck %s leaves connections for every other request', async (_, table, prepare) => {
  const requests = await prepare();
  let crowd;
  const others = await whileLocked(
    impatient.db,
    `SET LOCAL idle_in_transaction_session_timeout = 0; LOCK ${table} IN SHARE MODE`,
    async () => {
      crowd = Promise.all(requests.map((send) => send()));
      await untilBlocked(impatient.db, MOST_AT_ONCE);
      return [
        await agency.stranger.get('/api/health'),
        await agency.stranger.post('/api/contact', enquiry()),
        await agency.staff.get('/api/leads'),
      ];
    },
  );
  expect(others.map(({ status }) => status)).toEqual([200, 200, 200]);
  expect((await crowd).filter(({ status }) => status >= 300)).toEqual([]);
});

test.each(['admin/today', 'admin/search?q=smith', 'admin/reports'])(
  'a crowd stuck on %s, which reads many things at once, leaves connections too',
  async (path) => {
    let crowd;
    const [health, blocked] = await whileLocked(
      impatient.db,
      'SET LOCAL idle_in_transaction_session_timeout = 0; LOCK leads, client_companies, proposals, candidates',
      async () => {
        crowd = atOnce(8, () => agency.staff.get(`/api/${path}`));
        await untilBlocked(impatient.db, MOST_AT_ONCE);
        return [
          await agency.stranger.get('/api/health'),
          await impatient.db.query(
            `SELECT FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'`,
          ),
        ];
      },
    );
    expect([health.status, blocked.length]).toEqual([200, MOST_AT_ONCE]);
    expect((await crowd).filter(({ status }) => status !== 200)).toEqual([]);
  },
);
