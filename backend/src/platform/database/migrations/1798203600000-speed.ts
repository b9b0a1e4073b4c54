import type { QueryRunner } from 'typeorm';
import { ForwardMigration } from './forward-migration.js';

const SQL = `
CREATE EXTENSION IF NOT EXISTS pg_trgm;

CREATE FUNCTION keep_search_text() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
  CASE TG_TABLE_NAME
  WHEN 'leads' THEN NEW.search_text := concat_ws(chr(1),
      NEW.full_name, NEW.email, NEW.company_name, NEW.notes, search_phone(NEW.phone));
  WHEN 'client_companies' THEN NEW.search_text := concat_ws(chr(1),
      NEW.company_name, NEW.contact_name, NEW.email, NEW.notes, search_phone(NEW.phone));
  WHEN 'candidates' THEN NEW.search_text := concat_ws(chr(1),
      NEW.full_name, NEW.email, array_to_string(NEW.skills, ', '), NEW.experience, search_phone(NEW.phone));
  WHEN 'job_roles' THEN NEW.search_text := concat_ws(chr(1),
      NEW.title, NEW.description);
  WHEN 'proposals' THEN NEW.search_text := concat_ws(chr(1),
      NEW.client_name, NEW.contact_person, NEW.contact_email, NEW.role_title, NEW.signer_name, 
      '#' || lpad(NEW.id::text, greatest(length(NEW.id::text), 4), '0'));
  END CASE;
  NEW.search_text := search_fold(NEW.search_text);
  RETURN NEW;
END $$;

ALTER TABLE leads ADD search_text text;
CREATE TRIGGER keep_search_text BEFORE INSERT OR UPDATE OF full_name, email, company_name, notes, phone
  ON leads FOR EACH ROW EXECUTE FUNCTION keep_search_text();
UPDATE leads SET full_name = full_name;
CREATE INDEX leads_search_text_idx ON leads USING gin (search_text gin_trgm_ops) WITH (gin_pending_list_limit = 512);

ALTER TABLE client_companies ADD search_text text;
CREATE TRIGGER keep_search_text BEFORE INSERT OR UPDATE OF company_name, contact_name, email, notes, phone
  ON client_companies FOR EACH ROW EXECUTE FUNCTION keep_search_text();
UPDATE client_companies SET company_name = company_name;
CREATE INDEX client_companies_search_text_idx ON client_companies USING gin (search_text gin_trgm_ops) WITH (gin_pending_list_limit = 512);

ALTER TABLE candidates ADD search_text text;
CREATE TRIGGER keep_search_text BEFORE INSERT OR UPDATE OF full_name, email, skills, experience, phone
  ON candidates FOR EACH ROW EXECUTE FUNCTION keep_search_text();
UPDATE candidates SET full_name = full_name;
CREATE INDEX candidates_search_text_idx ON candidates USING gin (search_text gin_trgm_ops) WITH (gin_pending_list_limit = 512);

ALTER TABLE job_roles ADD search_text text;
CREATE TRIGGER keep_search_text BEFORE INSERT OR UPDATE OF title, description
  ON job_roles FOR EACH ROW EXECUTE FUNCTION keep_search_text();
UPDATE job_roles SET title = title;
CREATE INDEX job_roles_search_text_idx ON job_roles USING gin (search_text gin_trgm_ops) WITH (gin_pending_list_limit = 512);

ALTER TABLE proposals ADD search_text text;
CREATE TRIGGER keep_search_text BEFORE INSERT OR UPDATE OF client_name, contact_person, contact_email, role_title, signer_name
  ON proposals FOR EACH ROW EXECUTE FUNCTION keep_search_text();
UPDATE proposals SET client_name = client_name;
CREATE INDEX proposals_search_text_idx ON proposals USING gin (search_text gin_trgm_ops) WITH (gin_pending_list_limit = 512);

-- Whether any run of so many characters is like a pattern. As a subquery, it would stop a scan
-- from using more than one core.
CREATE FUNCTION search_within(value text, pattern text, span integer) RETURNS boolean
LANGUAGE sql IMMUTABLE STRICT PARALLEL SAFE
RETURN EXISTS (SELECT FROM generate_series(1, length(value)) start WHERE substr(value, start, span) LIKE pattern);

CREATE INDEX alerts_open_idx ON alerts (created_at, id) WHERE NOT is_dismissed;
CREATE INDEX applications_to_review_idx ON applications (created_at, id) WHERE qualified IS NULL;
CREATE INDEX interviews_to_confirm_idx ON interviews (created_at, id) WHERE proposed_times <> '{}';
CREATE INDEX mail_messages_unsent_idx ON mail_messages (status) WHERE status <> 'sent';
CREATE INDEX proposals_listed_idx ON proposals (status, created_at, id, expires_at) WHERE archived_at IS NULL;
CREATE INDEX proposals_renewal_requested_at_idx ON proposals (renewal_requested_at) WHERE renewal_requested_at IS NOT NULL;
`;

export class Speed1798203600000 extends ForwardMigration {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(SQL);
  }
}
