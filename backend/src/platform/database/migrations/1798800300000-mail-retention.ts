import type { QueryRunner } from 'typeorm';
import { ForwardMigration } from './forward-migration.js';

export class MailRetention1798800300000 extends ForwardMigration {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      ALTER TABLE mail_messages ADD body_removed_at timestamptz(3);
      CREATE INDEX mail_messages_removable_idx ON mail_messages (sent_at)
        WHERE status = 'sent' AND body_removed_at IS NULL AND proposal_id IS NULL AND invoice_id IS NULL
          AND template NOT IN ('statement', 'reference', 'name-referees')`);
  }
}
