import type { QueryRunner } from 'typeorm';
import { ForwardMigration } from './forward-migration.js';

export class BackupStore1798800100000 extends ForwardMigration {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE backup_jobs (
        job text PRIMARY KEY,
        place text NOT NULL,
        done_at timestamptz(3) NOT NULL,
        outcome jsonb NOT NULL
      );
      CREATE TABLE own_backups (name text PRIMARY KEY)`);
  }
}
