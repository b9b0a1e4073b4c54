import type { QueryRunner } from 'typeorm';
import { ForwardMigration } from './forward-migration.js';

export class Sequences1798261200000 extends ForwardMigration {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query('SELECT');
  }
}
