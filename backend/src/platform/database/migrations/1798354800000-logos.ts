import type { QueryRunner } from 'typeorm';
import { ForwardMigration } from './forward-migration.js';

export class Logos1798354800000 extends ForwardMigration {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE logos (
        file text PRIMARY KEY,
        bytes bytea NOT NULL,
        width integer NOT NULL,
        height integer NOT NULL,
        is_light boolean NOT NULL,
        created_at timestamptz(3) NOT NULL
      )`);
  }
}
