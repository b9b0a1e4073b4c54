import type { QueryRunner } from 'typeorm';
import { ForwardMigration } from './forward-migration.js';

const SQL = `
ALTER TABLE proposals
  ADD lead_id integer REFERENCES leads ON DELETE SET NULL,
  ADD has_mailed_contact boolean NOT NULL DEFAULT false;
CREATE INDEX proposals_lead_id_idx ON proposals (lead_id) WHERE lead_id IS NOT NULL;

UPDATE proposals SET has_mailed_contact = true
WHERE sent_to = contact_email OR sent_to IS NOT NULL AND EXISTS (
  SELECT FROM mail_messages mail
  WHERE mail.proposal_id = proposals.id AND mail.recipient = proposals.contact_email
    AND mail.template = 'proposal' AND strpos(mail.text, proposals.token) > 0);
`;

export class ProposalParties1798210800000 extends ForwardMigration {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(SQL);
  }
}
