import type { QueryRunner } from 'typeorm';
import { ForwardMigration } from './forward-migration.js';

export class AnsweringApplicants1798293600000 extends ForwardMigration {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      ALTER TABLE applications
        ADD turned_down_from text,
        ADD answer_obstacle text,
        ADD answer_mail_id integer REFERENCES mail_messages ON DELETE SET NULL,
        ADD link_token text UNIQUE;
      CREATE INDEX ON applications (answer_mail_id) WHERE answer_mail_id IS NOT NULL;

      ALTER TABLE candidates
        ADD keep_agreed_at timestamptz(3),
        ADD keep_revoked_at timestamptz(3);
    `);
  }
}
