import type { QueryRunner } from 'typeorm';
import { ForwardMigration } from './forward-migration.js';

export class SiteFiles1798160400000 extends ForwardMigration {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE site_files (
        key text PRIMARY KEY,
        content_type text NOT NULL,
        bytes bytea NOT NULL,
        created_at timestamptz(3) NOT NULL
      )`);
  }
}
