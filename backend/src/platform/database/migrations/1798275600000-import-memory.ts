import type { QueryRunner } from 'typeorm';
import { ForwardMigration } from './forward-migration.js';

export class ImportMemory1798275600000 extends ForwardMigration {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE import_mappings (
        key text NOT NULL,
        corrections text[] NOT NULL,
        date_order text,
        PRIMARY KEY (key)
      );

      CREATE TABLE imported_roles (
        job_role_id integer NOT NULL REFERENCES job_roles ON DELETE CASCADE,
        key text NOT NULL,
        PRIMARY KEY (job_role_id)
      );`);
  }
}
