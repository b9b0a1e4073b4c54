import type { QueryRunner } from 'typeorm';
import { ForwardMigration } from './forward-migration.js';

export class FollowUps1798164000000 extends ForwardMigration {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      ALTER TABLE leads ADD follow_up_on date, ADD follow_up_owner integer REFERENCES staff;
      CREATE INDEX ON leads (follow_up_on) WHERE follow_up_on IS NOT NULL;
      CREATE INDEX ON leads (awaiting_reply_since) WHERE awaiting_reply_since IS NOT NULL;

      ALTER TABLE client_companies ADD follow_up_on date, ADD follow_up_owner integer REFERENCES staff;
      CREATE INDEX ON client_companies (follow_up_on) WHERE follow_up_on IS NOT NULL;

      CREATE TABLE alert_occasions (key text PRIMARY KEY);

      CREATE TABLE mail_preferences (
        email_hash text PRIMARY KEY,
        token text NOT NULL UNIQUE,
        unsubscribed_at timestamptz(3)
      );
      ALTER TABLE mail_messages ADD unsubscribe_url text;`);
  }
}
