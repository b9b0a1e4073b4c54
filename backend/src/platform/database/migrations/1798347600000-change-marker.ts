import type { QueryRunner } from 'typeorm';
import { ForwardMigration } from './forward-migration.js';

export class ChangeMarker1798347600000 extends ForwardMigration {
  async up(runner: QueryRunner): Promise<void> {
    // It holds no data, so backups leave it out and a restore finds it already there.
    await runner.query('CREATE SEQUENCE IF NOT EXISTS change_marker');
  }
}
