import type { QueryRunner } from 'typeorm';
import { ForwardMigration } from './forward-migration.js';

/** An entry and its message were written in one transaction, each with its own reading of the clock. */
const justAfter = (later: string, earlier: string) =>
  `${later}.created_at BETWEEN ${earlier}.created_at AND ${earlier}.created_at + interval '10 seconds'`;

/** The history entries about mail, each with its address. */
const ENTRIES = `(
  SELECT *, split_part(summary, ' ', 2) AS recipient FROM activity
  WHERE kind = 'mail' AND summary LIKE 'Emailed %')`;

const subjectOf = (row: string) =>
  `ARRAY[${row}.lead_id, ${row}.client_company_id, ${row}.job_role_id, ${row}.candidate_id, ${row}.proposal_id]`;

export class MailStates1798225200000 extends ForwardMigration {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
ALTER TABLE mail_messages
  ADD sent_by integer REFERENCES staff,
  ADD fault text,
  DROP CONSTRAINT mail_messages_status_db8ef3_check,
  ADD CONSTRAINT mail_messages_status_d10e51_check
    CHECK (status IN ('held', 'queued', 'sending', 'sent', 'failed', 'discarded', 'withdrawn'));
UPDATE mail_messages SET fault = 'message'
WHERE status = 'failed' AND last_error NOT LIKE 'Its one-time link%';

-- Each message goes to the first entry after it, so the entry of one that it replaced is left untied.
ALTER TABLE activity ADD mail_id integer;
UPDATE activity SET mail_id = tie.mail_id FROM (
  SELECT DISTINCT ON (mail.id) mail.id AS mail_id, entry.id AS entry_id
  FROM mail_messages mail JOIN ${ENTRIES} entry
    ON entry.recipient = mail.recipient AND entry.body = mail.subject_line
    AND ${subjectOf('entry')} = ${subjectOf('mail')} AND ${justAfter('entry', 'mail')}
  ORDER BY mail.id, entry.created_at, entry.id DESC) tie
WHERE activity.id = tie.entry_id;
ALTER TABLE activity ADD FOREIGN KEY (mail_id) REFERENCES mail_messages ON DELETE SET NULL;
CREATE INDEX ON activity (mail_id) WHERE mail_id IS NOT NULL;
UPDATE mail_messages SET sent_by = entry.actor_id FROM activity entry
WHERE entry.mail_id = mail_messages.id AND entry.actor_id IS NOT NULL;

ALTER TABLE one_time_tokens
  ADD earlier_hashes text[] NOT NULL DEFAULT '{}',
  ADD presumed_issuer integer REFERENCES staff,
  ADD is_revoked boolean NOT NULL DEFAULT false;

-- Who made a portal link was recorded only in the history. One that a client asked for lasts an hour.
UPDATE one_time_tokens SET presumed_issuer = maker.actor_id FROM (
  SELECT DISTINCT ON (link.id) link.id, entry.actor_id
  FROM one_time_tokens link JOIN ${ENTRIES} entry
    ON entry.recipient = link.email AND ${justAfter('entry', 'link')}
  WHERE link.purpose = 'portal' AND link.expires_at > link.created_at + interval '1 day'
  ORDER BY link.id, entry.created_at, entry.id) maker
WHERE one_time_tokens.id = maker.id;

-- A session is put down to the last link that could have opened it.
ALTER TABLE portal_sessions ADD link_id integer REFERENCES one_time_tokens ON DELETE CASCADE;
UPDATE portal_sessions session SET link_id = (
  SELECT max(link.id) FROM one_time_tokens link
  WHERE link.purpose = 'portal' AND link.is_spent AND link.email = session.email
    AND link.client_company_id = session.client_company_id
    AND session.created_at BETWEEN link.created_at AND link.expires_at);

UPDATE one_time_tokens SET is_revoked = true
WHERE presumed_issuer IN (SELECT id FROM staff WHERE NOT is_active);`);
  }
}
