import type { QueryRunner } from 'typeorm';
import { ForwardMigration } from './forward-migration.js';

export class SeveralFollowUps1798257600000 extends ForwardMigration {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query('SELECT');
  }
}
