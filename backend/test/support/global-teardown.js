import { rmSync } from 'node:fs';
import pg from 'pg';

async function dropTemplates() {
  const client = new pg.Client(process.env.TEST_DATABASE_URL);
  await client.connect();
  const { rows } = await client.query(
    'SELECT datname FROM pg_database WHERE starts_with(datname, $1)',
    [`${process.env.TEST_TEMPLATE_PREFIX}_`],
  );
  for (const { datname } of rows) await client.query(`DROP DATABASE ${datname}`);
  await client.end();
}

export default async function () {
  if (!globalThis.postgres) return dropTemplates();
  await globalThis.postgres.server.stop();
  rmSync(globalThis.postgres.dataDir, { recursive: true });
}
