import type { QueryRunner } from 'typeorm';
import { ForwardMigration } from './forward-migration.js';

export class AdvertQuestions1798286400000 extends ForwardMigration {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      ALTER TABLE job_roles
        ADD advert_html text,
        ADD commission text,
        ADD on_target_earnings integer,
        ADD closes_on date,
        ADD questions jsonb NOT NULL DEFAULT '[]'`);
  }
}
