import type { QueryRunner } from 'typeorm';
import { ForwardMigration } from './forward-migration.js';

// Until now, an invoice's one reminder and its alert came together.
const SQL = `
ALTER TABLE invoices ADD found_overdue_at timestamptz(3);
UPDATE invoices SET found_overdue_at = reminded_at WHERE reminded_at IS NOT NULL;
`;

export class Chasing1798376400000 extends ForwardMigration {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(SQL);
  }
}
