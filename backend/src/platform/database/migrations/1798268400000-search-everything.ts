import type { QueryRunner } from 'typeorm';
import { ForwardMigration } from './forward-migration.js';

export class SearchEverything1798268400000 extends ForwardMigration {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`SELECT`);
  }
}
