import type { QueryRunner } from 'typeorm';
import { ForwardMigration } from './forward-migration.js';

export class RequestKeys1798800200000 extends ForwardMigration {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE request_keys (
        key text PRIMARY KEY,
        fingerprint text NOT NULL,
        record_id integer,
        created_at timestamptz(3) NOT NULL
      );
      CREATE INDEX ON request_keys (created_at);
    `);
  }
}
