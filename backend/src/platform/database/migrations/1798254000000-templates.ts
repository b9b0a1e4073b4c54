import type { QueryRunner } from 'typeorm';
import { ForwardMigration } from './forward-migration.js';

export class Templates1798254000000 extends ForwardMigration {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query('SELECT');
  }
}
