import type { QueryRunner } from 'typeorm';
import { ForwardMigration } from './forward-migration.js';

export class ResumeScores1798272000000 extends ForwardMigration {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`SELECT`);
  }
}
