import { DataSource } from 'typeorm';
import { MIGRATIONS } from '../../../src/platform/database/migrations/index.js';
import { createDatabase, startApp } from '../../support/agency.js';

/** Hal is shared with the resume that staff chose, and Tess applied from his address. */
const STORED = `
  INSERT INTO client_companies (created_at, updated_at, company_name, contact_name, email)
    VALUES (now(), now(), 'Sunward Solar', 'Jo Citizen', 'jo@example.com');
  INSERT INTO job_roles (created_at, updated_at, client_company_id, title, location)
    VALUES (now(), now(), 1, 'Bookkeeper', 'Geelong');
  INSERT INTO candidates (created_at, updated_at, full_name, email)
    VALUES (now(), now(), 'Hal Rivers', 'rivers@example.com');
  INSERT INTO resumes (created_at, next_attempt_at, candidate_id, chosen_at, name, media_type, size, sha256, bytes)
    VALUES (now(), now(), 1, now() + interval '1 hour', 'hal.txt', 'text/plain', 1, 'a', 'a'),
           (now(), now(), 1, NULL, 'tess.txt', 'text/plain', 1, 'b', 'b');
  INSERT INTO applications (created_at, updated_at, candidate_id, job_role_id, full_name, email, phone, location, resume_id)
    VALUES (now(), now(), 1, 1, 'Hal T Rivers', 'rivers@example.com', '1', 'Geelong', 1),
           (now(), now(), 1, 1, 'Tess Rivers', 'rivers@example.com', '2', 'Geelong', 2);
  INSERT INTO matches (created_at, updated_at, candidate_id, job_role_id, shared_at)
    VALUES (now(), now(), 1, 1, now());`;

test('an upgrade keeps what a client was given, and asks about a second name', async () => {
  const { url, drop } = await createDatabase();
  const before = MIGRATIONS.findIndex(({ name }) => name.startsWith('Applying'));
  const old = new DataSource({ type: 'postgres', url, migrations: MIGRATIONS.slice(0, before) });
  await (await old.initialize()).runMigrations();
  await old.query(STORED);
  await old.destroy();

  const { app, signIn } = await startApp(url);
  try {
    const staff = await signIn();
    expect(await staff.list('/api/admin/matches')).toMatchObject([{ resumeId: 1 }]);
    expect(await staff.list('/api/admin/applications')).toMatchObject([
      { fullName: 'Tess Rivers', addressHolder: { fullName: 'Hal Rivers' } },
      { fullName: 'Hal T Rivers', addressHolder: null },
    ]);
    await staff.post('/api/admin/applications/bulk-delete', { ids: [1, 2] });
    expect(await staff.list('/api/admin/resumes')).toMatchObject([{ name: 'hal.txt' }]);
  } finally {
    await app.close();
    await drop();
  }
});
