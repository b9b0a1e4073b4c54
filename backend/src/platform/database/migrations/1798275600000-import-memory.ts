import type { QueryRunner } from 'typeorm';
import { ForwardMigration } from './forward-migration.js';

export class ImportMemory1798275600000 extends ForwardMigration {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`SELECT`);
  }
}
