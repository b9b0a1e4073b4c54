import type { QueryRunner } from 'typeorm';
import { ForwardMigration } from './forward-migration.js';

/** Before this, a database time-out could commit the first statements of an action without the rest. */
const SQL = `
CREATE TEMPORARY TABLE half_signed ON COMMIT DROP AS
SELECT signature.*, proposal.client_name, seal.file_id IS NOT NULL AS is_sealed,
       'Proposal #' || lpad(proposal.id::text, greatest(length(proposal.id::text), 4), '0') AS number
FROM proposal_signatures signature
JOIN proposals proposal ON proposal.id = signature.proposal_id AND proposal.status <> 'signed'
LEFT JOIN proposal_seals seal USING (proposal_id);

-- The client was mailed a sealed agreement, so the signature stands.
UPDATE proposals SET status = 'signed', signer_name = half.signer_name, signed_at = half.signed_at,
  version = half.version_number, next_reminder_at = NULL, updated_at = now(),
  fee_cents = (half.frozen_document::json ->> 'feeCents')::integer,
  role_title = half.frozen_document::json ->> 'roleTitle'
FROM half_signed half WHERE half.proposal_id = proposals.id AND is_sealed;

-- The others were told that signing had failed. Their evidence moves to the history, so that they can sign again.
INSERT INTO activity (created_at, proposal_id, subject_label, kind, summary, facts, actor_type, actor_name)
SELECT now(), proposal_id, number || ' for ' || client_name, 'edited',
       'Set aside a signature that was never completed',
       jsonb_build_array(
         jsonb_build_object('label', 'Name typed', 'value', signer_name),
         jsonb_build_object('label', 'Time', 'value', to_char(signed_at AT TIME ZONE 'UTC', 'FMDD Mon YYYY, HH24:MI "UTC"')),
         jsonb_build_object('label', 'Version', 'value', version_number::text),
         jsonb_build_object('label', 'Agreed to', 'value', agreed_to),
         jsonb_build_object('label', 'IP address', 'value', coalesce(ip_address, 'Not known')),
         jsonb_build_object('label', 'Browser', 'value', coalesce(user_agent, 'Not known')),
         jsonb_build_object('label', 'SHA-256 of the terms', 'value', document_sha256)),
       'system', 'Firstday'
FROM half_signed WHERE NOT is_sealed;
DELETE FROM proposal_seals WHERE proposal_id IN (SELECT proposal_id FROM half_signed WHERE NOT is_sealed);
DELETE FROM proposal_signatures WHERE proposal_id IN (SELECT proposal_id FROM half_signed WHERE NOT is_sealed);

INSERT INTO alerts (created_at, updated_at, alert_type, proposal_id, message)
SELECT now(), now(), 'left_unfinished', proposal_id, CASE WHEN is_sealed
  THEN format('%s signed %s for %s and it was sealed, but it stayed open. It is now marked as signed. Check that the client and their role exist.', signer_name, number, client_name)
  ELSE format('%s tried to sign %s for %s, and it did not complete. Ask them to sign again.', signer_name, number, client_name) END
FROM half_signed;

-- The invoice was written, but not its history, and so not its mail.
INSERT INTO alerts (created_at, updated_at, alert_type, client_company_id, message)
SELECT now(), now(), 'left_unfinished', client_company_id,
       format('%s to %s was issued but may not have been mailed. Check the Outbox, and send it again.', code, document -> 'buyer' ->> 'name')
FROM invoices, format('INV-%s', lpad(number::text, greatest(length(number::text), 4), '0')) code
WHERE voided_at IS NULL AND paid_on IS NULL AND document -> 'buyer' ->> 'email' IS NOT NULL AND NOT EXISTS (
  SELECT FROM activity WHERE activity.client_company_id = invoices.client_company_id
    AND kind = 'mail' AND body ~ (code || '\\M'));
UPDATE placements SET awaits_invoice = false
WHERE awaits_invoice AND id IN (SELECT placement_id FROM invoices WHERE voided_at IS NULL);

-- Whichever way a lead arrives, its history starts in the same action. An enquiry also mails its sender.
-- Cancelling a call also leaves a lead waiting, though it may never have enquired.
INSERT INTO alerts (created_at, updated_at, alert_type, lead_id, email, message)
SELECT now(), now(), 'left_unfinished', id, email,
       format('An enquiry from %s was only partly saved, and they were shown an error. Get in touch with them.', full_name)
FROM leads WHERE awaiting_reply_since IS NOT NULL
  AND NOT EXISTS (SELECT FROM bookings WHERE lead_id = leads.id)
  AND NOT EXISTS (SELECT FROM alerts WHERE lead_id = leads.id AND alert_type = 'new_lead')
  AND NOT EXISTS (SELECT FROM mail_messages WHERE lead_id = leads.id AND template = 'enquiry-received');
`;

export class UnfinishedActions1798207200000 extends ForwardMigration {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(SQL);
  }
}
