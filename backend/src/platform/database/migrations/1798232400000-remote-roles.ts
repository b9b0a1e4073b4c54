import type { QueryRunner } from 'typeorm';
import { ForwardMigration } from './forward-migration.js';

export class RemoteRoles1798232400000 extends ForwardMigration {
  async up(runner: QueryRunner): Promise<void> {
    // Only where the location says remote and nothing else.
    await runner.query(`
      ALTER TABLE job_roles ADD is_remote boolean NOT NULL DEFAULT false;
      UPDATE job_roles SET is_remote = true
      WHERE location ~* '^((fully|100%) )?(remote|work from home|wfh)( *[-–,(/] *(australia|australia[- ]wide|anywhere( in australia)?|work from home)[)]?)?$';`);
  }
}
