import type { QueryRunner } from 'typeorm';
import { ForwardMigration } from './forward-migration.js';

export class CleanAddresses1798279200000 extends ForwardMigration {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`SELECT`);
  }
}
