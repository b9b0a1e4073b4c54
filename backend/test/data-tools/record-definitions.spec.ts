import { DataSource } from 'typeorm';
import { RECORDS } from '../../src/app/server/records.js';
import { tableNameOf } from '../../src/core/records/record-definition.js';
import { KINDS } from '../../src/data-tools/record-routes.js';
import { MIGRATIONS } from '../../src/platform/database/migrations/index.js';
import { addSearchedColumn, searchedColumnsOf } from '../../src/platform/database/search-text.js';
import { createDatabase, startApp, useAgency } from '../support/agency.js';
import { textColumnsOf } from '../support/catalogue.js';
import { addLead } from '../support/records.js';

const agency = useAgency();

test('privacy classifies every text, array and JSON column, and no other', async () => {
  const classified = [];
  for (const record of RECORDS) {
    const table = await tableNameOf(agency.db, record);
    classified.push(
      ...Object.keys(record.personalData.columns).map((column) => `${table}.${column}`),
    );
  }
  const stored = (await textColumnsOf(agency.db)).map(({ table, column }) => `${table}.${column}`);
  expect(classified.sort()).toEqual(stored.sort());
});

test.each(KINDS)('merging knows every column of $table', async (kind) => {
  const { fields, merge, entity, personalData, table } = kind;
  const metadata = agency.db.dataSource.getMetadata(entity);
  const known = [
    'id',
    'updated_at',
    ...fields.map(({ column }) => column),
    ...Object.keys(merge.rules).map(
      (name) => metadata.findColumnWithPropertyName(name).databaseName,
    ),
    ...Object.keys(personalData.columns).filter((name) => personalData.columns[name] === 'derived'),
  ];
  const stored = await agency.db.query(
    `SELECT attname FROM pg_attribute WHERE attrelid = $1::regclass AND attnum > 0 AND NOT attisdropped`,
    [table],
  );
  expect(known.sort()).toEqual(stored.map(({ attname }) => attname).sort());
});

test('each search trigger has the columns that its definition searches', async () => {
  for (const record of RECORDS) {
    const [table, search] = [await tableNameOf(agency.db, record), record.search ?? []];
    const inDatabase = await searchedColumnsOf(agency.db, table);
    expect([table, inDatabase.sort()]).toEqual([table, search.toSorted()]);
  }
});

test('a migration can add a searched column without naming the others', async () => {
  const { id } = await addLead(agency, { fullName: 'Ada Byron', hiringTimeline: 'Éarly March' });
  const runner = agency.db.dataSource.createQueryRunner();
  const text = async () =>
    (await runner.query('SELECT search_text FROM leads WHERE id = $1', [id]))[0].search_text;
  await runner.startTransaction();
  try {
    await addSearchedColumn(runner, 'leads', 'hiring_timeline');
    expect(await text()).toMatch(/^ada byron.*early march$/);
    await runner.query(`UPDATE leads SET hiring_timeline = 'June'`);
    expect(await text()).toMatch(/^ada byron.*june$/);
  } finally {
    await runner.rollbackTransaction();
    await runner.release();
  }
});

test('an upgrade stores the identities that earlier merges wrote in history', async () => {
  const { url, drop } = await createDatabase();
  const before = MIGRATIONS.findIndex(({ name }) => name.startsWith('RecordDefinitions'));
  const old = new DataSource({ type: 'postgres', url, migrations: MIGRATIONS.slice(0, before) });
  await (await old.initialize()).runMigrations();
  await old.query(`
    INSERT INTO leads (created_at, updated_at, full_name, email, lead_source, notes) VALUES
      (now(), now(), 'Ida Now', 'ida@example.com', 'Import', NULL),
      (now(), now(), 'A Bystander', 'by@example.com', 'Import', 'Try ida.then@example.com or 0491570313 at Acme');
    INSERT INTO activity (created_at, lead_id, kind, summary, actor_type, actor_name, facts)
      VALUES (now(), 1, 'merged', 'Merged', 'staff', 'Mia', '[
        {"label": "Full name", "value": "Ida Then"}, {"label": "Email", "value": "ida.then@example.com"},
        {"label": "Phone", "value": "0491 570 313"}, {"label": "Company", "value": "Acme"}]')`);
  await old.destroy();

  const { app, db, signIn } = await startApp(url);
  try {
    expect(await db.query('SELECT kind, value FROM former_identities ORDER BY kind')).toEqual([
      { kind: 'email', value: 'ida.then@example.com' },
      { kind: 'name', value: 'Ida Then' },
      { kind: 'phone', value: '0491 570 313' },
    ]);
    const staff = await signIn();
    await staff.delete('/api/leads/1/personal-data');
    expect(await staff.list('/api/leads')).toMatchObject([
      { notes: 'Try [erased] or [erased] at Acme' },
    ]);
  } finally {
    await app.close();
    await drop();
  }
});
