import PgBoss from 'pg-boss';
import type { QueryRunner } from 'typeorm';
import { StartupError } from '../../config/startup-error.js';
import { taskSchemaOf } from '../task-schema.js';
import { ForwardMigration } from './forward-migration.js';

/** Makes an empty queue. Firstday fills it from the records when it starts. */
export class Tasks1798239600000 extends ForwardMigration {
  async up(runner: QueryRunner): Promise<void> {
    const schema = await taskSchemaOf(runner.manager);
    await createSchema(runner, schema);
    // A restore runs this again, and the tasks that it finds are about the rows that it replaces.
    const tables = ['job', 'archive', 'schedule', 'subscription', 'queue', 'version'];
    await runner.query(`
      DROP TABLE IF EXISTS ${tables.map((table) => `${schema}.${table}`).join()};
      DROP FUNCTION IF EXISTS ${schema}.create_queue, ${schema}.delete_queue;
      DROP TYPE IF EXISTS ${schema}.job_state`);
    // Without its BEGIN, CREATE SCHEMA and COMMIT, as it is part of this transaction.
    const plans = PgBoss.getConstructionPlans(schema);
    await runner.query(plans.slice(plans.indexOf('CREATE TYPE'), plans.lastIndexOf('COMMIT')));
    await runner.query(`SELECT ${schema}.create_queue(name, '{"policy": "standard"}')
      FROM unnest(ARRAY['mail', 'sealing', 'resumes', 'backup', 'general']) name`);
  }
}

/** Not `IF NOT EXISTS`, which needs the right to create schemas even when this one exists. */
async function createSchema(runner: QueryRunner, schema: string) {
  const [{ exists, mayCreate, user }] = await runner.manager.query<
    [{ exists: boolean; mayCreate: boolean; user: string }]
  >(
    `SELECT to_regnamespace($1) IS NOT NULL AS exists, quote_ident(current_user) AS user,
            has_database_privilege(current_database(), 'CREATE') AS "mayCreate"`,
    [schema],
  );
  if (exists) return;
  if (!mayCreate) {
    throw new StartupError(
      `Firstday needs a schema for its task queue, and its database user may not create one. Nothing was changed. Run this as the database’s owner, then try again: CREATE SCHEMA ${schema} AUTHORIZATION ${user};`,
    );
  }
  await runner.query(`CREATE SCHEMA ${schema}`);
}
