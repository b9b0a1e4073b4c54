import type { QueryRunner } from 'typeorm';
import { ForwardMigration } from './forward-migration.js';

export class MyWork1798336800000 extends ForwardMigration {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      ALTER TABLE staff
        ADD takes_turns boolean NOT NULL DEFAULT false,
        ADD last_turn integer NOT NULL DEFAULT 0,
        ADD today_scope text`);
  }
}
