import { DataSource } from 'typeorm';
import { MIGRATIONS } from '../../src/platform/database/migrations/index.js';
import { OWN_FUNCTIONS, OWN_TABLES } from '../../src/platform/database/own-objects.js';
import { createDatabase, startApp, useAgency } from '../support/agency.js';
import { atOnce } from '../support/records.js';

const agency = useAgency();

test('the entities describe exactly what the migrations make', async () => {
  const { upQueries } = await agency.app.get(DataSource).driver.createSchemaBuilder().log();
  expect(upQueries.map(({ query }) => query)).toEqual([]);
});

test('no table is without an entity', async () => {
  const tables = await agency.db.query(
    `SELECT tablename FROM pg_tables WHERE schemaname = 'public'`,
  );
  const entities = agency.app.get(DataSource).entityMetadatas.map(({ tableName }) => tableName);
  expect(tables.map(({ tablename }) => tablename).sort()).toEqual(
    [...entities, 'migrations'].sort(),
  );
});

test('backups know of every table and function', async () => {
  const namesFrom = async (sql) => (await agency.db.query(sql)).map(({ name }) => name).sort();
  expect(
    await namesFrom(`SELECT tablename AS name FROM pg_tables WHERE schemaname = 'public'`),
  ).toEqual(OWN_TABLES.toSorted());
  expect(
    await namesFrom(`SELECT proname AS name FROM pg_proc WHERE pronamespace = 'public'::regnamespace
    AND oid NOT IN (SELECT objid FROM pg_depend WHERE deptype = 'e')`),
  ).toEqual(OWN_FUNCTIONS.toSorted());
});

test('processes that start together on an empty database migrate it once', async () => {
  const database = await createDatabase();
  const apps = await atOnce(3, () => startApp(database.url));
  const counts = await apps[0].db.query(
    'SELECT (SELECT count(*)::int FROM migrations) AS migrations, (SELECT count(*)::int FROM staff) AS staff',
  );
  for (const { app } of apps) await app.close();
  await database.drop();
  expect(counts).toEqual([{ migrations: MIGRATIONS.length, staff: 1 }]);
});

test('a database from a newer release is refused', async () => {
  await agency.db.query(
    `INSERT INTO migrations (timestamp, name) VALUES (9e12, 'Future9000000000000')`,
  );
  await expect(startApp(agency.database.url)).rejects.toThrow('newer Firstday');
});
