import type { QueryRunner } from 'typeorm';
import { ForwardMigration } from './forward-migration.js';

// A call's link cannot be read here, so its form is taken to be the last one before it was booked,
// preferring one with its phone number. It keeps only what a later form gave that its lead lacks.
const SQL = `
ALTER TABLE bookings ADD full_name text, ADD company_name text;

UPDATE bookings SET (full_name, company_name) = (
  SELECT nullif(form.answers ->> 'fullName', lead.full_name),
         nullif(form.answers ->> 'companyName', lead.company_name)
  FROM leads lead JOIN (
    SELECT * FROM submissions form
    WHERE form.lead_id = bookings.lead_id AND form.kind = 'contact'
      AND form.answers ->> 'email' = bookings.email AND form.created_at <= bookings.created_at
    ORDER BY form.answers ->> 'phone' = bookings.phone DESC, form.id DESC LIMIT 1) form
    ON form.lead_id = lead.id AND form.created_at <> lead.created_at)
WHERE address_hash IS NOT NULL;
`;

export class Callers1798214400000 extends ForwardMigration {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(SQL);
  }
}
