import type { QueryRunner } from 'typeorm';
import { ForwardMigration } from './forward-migration.js';

export class AccessLevels1798243200000 extends ForwardMigration {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      ALTER TABLE staff ADD CONSTRAINT staff_role_e655a9_check
        CHECK (role IN ('admin', 'recruiter', 'bookkeeper'));
      ALTER TABLE one_time_tokens ADD role text NOT NULL DEFAULT 'admin'
        CONSTRAINT one_time_tokens_role_e655a9_check CHECK (role IN ('admin', 'recruiter', 'bookkeeper'));`);
  }
}
