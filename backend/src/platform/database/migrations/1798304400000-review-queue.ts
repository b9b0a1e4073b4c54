import type { QueryRunner } from 'typeorm';
import { ForwardMigration } from './forward-migration.js';

export class ReviewQueue1798304400000 extends ForwardMigration {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE presences (
        application_id integer NOT NULL REFERENCES applications ON DELETE CASCADE,
        staff_id integer NOT NULL REFERENCES staff ON DELETE CASCADE,
        expires_at timestamptz(3) NOT NULL,
        PRIMARY KEY (application_id, staff_id)
      )`);
  }
}
