import type { QueryRunner } from 'typeorm';
import { ForwardMigration } from './forward-migration.js';

export class RoleWorkspace1798308000000 extends ForwardMigration {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      ALTER TABLE job_roles ADD notes text;
      ALTER TABLE resumes ADD job_role_id integer REFERENCES job_roles ON DELETE SET NULL;
      CREATE INDEX ON resumes (job_role_id);`);
  }
}
