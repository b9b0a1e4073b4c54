import { randomUUID } from 'node:crypto';
import passport from 'passport';
import pg from 'pg';
import { EntityManager } from 'typeorm';
import { createApp } from '../../src/app/server/create-app.js';
import { buildOpenApiDocument } from '../../src/app/server/openapi.js';
import { MailDispatcher } from '../../src/core/mail/mail-dispatcher.js';
import { StaffService } from '../../src/core/staff/staff.service.js';
import { TaskWorker } from '../../src/core/tasks/task-worker.js';
import { PasswordStrategy } from '../../src/modules/auth/password.strategy.js';
import { hashPassword } from '../../src/modules/auth/passwords/hashing.js';
import { ReadingTask } from '../../src/modules/candidates/resumes/reading.task.js';
import { SealingService } from '../../src/modules/proposals/sealing/sealing.service.js';
import { MovableClock } from '../../src/platform/clock.js';
import { Config } from '../../src/platform/config/config.js';
import { findFreePort } from '../../src/platform/config/ports.js';
import { migrate } from '../../src/platform/database/migrate.js';
import { Caller } from './caller.js';
import { contractOf } from './contract.js';
import { MailServer } from './mail-server.js';

export const OWNER = { email: 'owner@example.com', password: 'correct horse battery' };

async function onServer(sql) {
  const client = new pg.Client(process.env.TEST_DATABASE_URL);
  await client.connect();
  await client.query(sql);
  await client.end();
}

export async function createDatabase(template = 'template1', prefix = 'test') {
  const name = `${prefix}_${randomUUID().replaceAll('-', '')}`;
  await onServer(`CREATE DATABASE ${name} TEMPLATE ${template}`);
  const url = new URL(process.env.TEST_DATABASE_URL);
  url.pathname = name;
  return { name, url: url.href, drop: () => onServer(`DROP DATABASE ${name} WITH (FORCE)`) };
}

let migrated;

/** A copy of one that this process has migrated, which is quicker than migrating again. */
async function createMigratedDatabase() {
  if (!migrated) {
    const database = await createDatabase(undefined, process.env.TEST_TEMPLATE_PREFIX);
    await migrate(database.url);
    migrated = database.name;
  }
  return createDatabase(migrated);
}

// The same for every app, and slow to make.
let document, check;

/** The whole app, listening on a port of its own. Scheduled tasks run only when a test says. */
export async function startApp(
  databaseUrl,
  env = {},
  clock = new MovableClock(),
  { runsSchedules = false } = {},
) {
  const port = await findFreePort();
  const config = new Config({
    PORT: String(port),
    // So that no test which tries every route can reach Stripe or Xero itself.
    STRIPE_API_URL: `http://127.0.0.1:${port}`,
    XERO_URL: `http://127.0.0.1:${port}`,
    ADMIN_EMAIL: OWNER.email,
    ADMIN_PASSWORD: OWNER.password,
    PUBLIC_RATE_LIMIT: '100000',
    // A file's tests would be one long burst. Those about how much mail staff get turn it on.
    QUIET_ALERTS: 'false',
    SPAM_WAVE_LIMIT: '100000',
    ...env,
  });
  const log = [];
  const write = (line) => {
    log.push(JSON.parse(line));
    if (log.at(-1).status === 500) process.stderr.write(line);
  };
  const app = await createApp({
    config,
    databaseUrl,
    clock,
    runsSchedules,
    logTo: { write },
  });
  // As their schedules do at start.
  for (const queue of runsSchedules ? [] : [MailDispatcher, SealingService, ReadingTask])
    await app.get(queue).queueDue();
  await app.listen(config.port, config.host);
  // Two apps here stand in for two processes, and a process has only one Passport.
  app.getHttpServer().prependListener('request', () => passport.use(app.get(PasswordStrategy)));
  const url = `http://127.0.0.1:${config.port}`;
  document ??= buildOpenApiDocument(app);
  check ??= contractOf(document);
  const db = app.get(EntityManager);
  const visitor = () => new Caller(url, check);

  async function signIn(credentials = OWNER) {
    const caller = visitor();
    const { status } = await caller.post('/api/admin/login', credentials);
    if (status !== 200) throw new Error(`Signing in answered ${status}`);
    return caller;
  }

  return {
    app,
    url,
    clock,
    document,
    db,
    log,
    visitor,
    signIn,
    stranger: visitor(),
    deliverMail: () => app.get(TaskWorker).drain('mail'),
    readResumes: () => app.get(TaskWorker).drain('resumes'),
    sealDue: () => app.get(TaskWorker).drain('sealing'),
    async addStaff(firstName, lastName, role = 'admin') {
      const email = `${firstName.toLowerCase()}@example.com`;
      const passwordHash = await hashPassword(OWNER.password);
      const { id } = await app
        .get(StaffService)
        .add(db, { email, firstName, lastName, passwordHash, role });
      return { id, email, caller: await signIn({ ...OWNER, email }) };
    },
  };
}

/** Gives a test file its own database, mail server and app, with the owner signed in as `staff`. */
export function useAgency(env = {}) {
  const agency = {};
  beforeAll(async () => {
    const database = await createMigratedDatabase();
    const mailbox = await new MailServer().start();
    const started = await startApp(database.url, { SMTP_URL: mailbox.url, ...env });
    Object.assign(agency, started, {
      database,
      mailbox,
      staff: env.ADMIN_EMAIL === '' ? undefined : await started.signIn(),
      /** Moves the clock, and signs in again in case the session has run out. */
      async wait(milliseconds) {
        started.clock.advance(milliseconds);
        agency.staff = await started.signIn();
      },
    });
  });
  afterAll(async () => {
    await agency.app.close();
    await agency.mailbox.stop();
    await agency.database.drop();
  });
  return agency;
}
