import type { QueryRunner } from 'typeorm';
import { ForwardMigration } from './forward-migration.js';

export class RoleWorkspace1798308000000 extends ForwardMigration {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`ALTER TABLE job_roles ADD notes text`);
  }
}
