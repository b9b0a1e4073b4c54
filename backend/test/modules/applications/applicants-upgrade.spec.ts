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
    VALUES (now(), now(), 1, 1, now());

  INSERT INTO job_roles (created_at, updated_at, client_company_id, title, location)
    VALUES (now(), now(), 1, 'Installer', 'Geelong');
  INSERT INTO candidates (created_at, updated_at, full_name)
    SELECT now(), now(), 'Person ' || n FROM generate_series(2, 11) n;
  INSERT INTO applications (created_at, updated_at, candidate_id, job_role_id, full_name, email, phone, location, qualified)
    SELECT now(), now(), n, 2, 'Person ' || n, n || '@example.com', '1', 'Geelong', qualified
    FROM (VALUES (2, null), (3, null), (3, true), (4, false), (5, true)) applied (n, qualified);
  INSERT INTO matches (created_at, updated_at, candidate_id, job_role_id, status, shared_at)
    SELECT now(), now(), n, 2, status, CASE WHEN n > 5 THEN now() END FROM (VALUES (5, 'matched'),
      (6, 'matched'), (7, 'book_interview'), (8, 'interview_scheduled'), (9, 'reject'), (10, 'hired'), (11, 'reject')) listed (n, status);
  INSERT INTO placements (created_at, updated_at, job_role_id, candidate_id, start_date, fee_cents, search_began_at,
      awaits_invoice, guarantee_ends_on, withdrawn_at)
    VALUES (now(), now(), 2, 11, now(), 350000, now(), false, now(), now());`;

test('an upgrade keeps what a client was given, asks about a second name, and gives everyone a stage', async () => {
  const { url, drop } = await createDatabase();
  const before = MIGRATIONS.findIndex(({ name }) => name.startsWith('Applying'));
  const old = new DataSource({ type: 'postgres', url, migrations: MIGRATIONS.slice(0, before) });
  await (await old.initialize()).runMigrations();
  await old.query(STORED);
  await old.destroy();

  const { app, signIn } = await startApp(url);
  try {
    const staff = await signIn();
    expect(await staff.list('/api/admin/matches', { jobRoleId: 1 })).toMatchObject([
      { resumeId: 1 },
    ]);
    expect(await staff.list('/api/admin/applications', { jobRoleId: 1 })).toMatchObject([
      { fullName: 'Tess Rivers', addressHolder: { fullName: 'Hal Rivers' } },
      { fullName: 'Hal T Rivers', addressHolder: null },
    ]);
    await staff.post('/api/admin/applications/bulk-delete', { ids: [1, 2] });
    expect(await staff.list('/api/admin/resumes')).toMatchObject([{ name: 'hal.txt' }]);

    const pipeline = await staff.list('/api/admin/job-roles/2/pipeline');
    expect(
      Object.fromEntries(pipeline.map((one) => [one.candidateId, `${one.stage} ${one.source}`])),
    ).toEqual({
      2: 'new website',
      3: 'to_call website',
      4: 'rejected website',
      5: 'screened website',
      6: 'presented pool',
      7: 'interviewing pool',
      8: 'interviewing pool',
      9: 'rejected pool',
      10: 'hired pool',
      11: 'withdrawn pool',
    });
    expect(await staff.list('/api/admin/applications', { candidateId: 3 })).toHaveLength(2);
    // The list holds what it held before, unless the rest of the pipeline is asked for.
    const listed = (filter) => staff.list('/api/admin/applications', { jobRoleId: 2, ...filter });
    expect(await listed({})).toHaveLength(5);
    expect(await listed({ hasApplied: [true, false] })).toHaveLength(11);
    expect(await listed({ stage: 'hired' })).toMatchObject([{ candidateId: 10 }]);
  } finally {
    await app.close();
    await drop();
  }
});
