import type { QueryRunner } from 'typeorm';
import { ForwardMigration } from './forward-migration.js';

export class Duplicates1798192800000 extends ForwardMigration {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      -- A name as duplicates are found by: folded, with no punctuation, spaces or "Pty Ltd".
      CREATE FUNCTION name_key(value text) RETURNS text LANGUAGE sql IMMUTABLE PARALLEL SAFE
      RETURN translate(replace(replace(search_fold(value), ' pty', ''), ' ltd', ''), ' .,-' || chr(39), '');

      CREATE INDEX leads_name_key_idx ON leads (name_key(full_name));
      CREATE INDEX leads_phone_key_idx ON leads (search_phone(phone));
      CREATE INDEX candidates_name_key_idx ON candidates (name_key(full_name));
      CREATE INDEX candidates_phone_key_idx ON candidates (search_phone(phone));
      CREATE INDEX client_companies_name_key_idx ON client_companies (name_key(company_name));
      CREATE INDEX client_companies_phone_key_idx ON client_companies (search_phone(phone));
      CREATE INDEX ON client_companies (email);

      CREATE TABLE distinct_pairs (
        kind text NOT NULL,
        first_id integer NOT NULL,
        second_id integer NOT NULL,
        PRIMARY KEY (kind, first_id, second_id)
      );`);
  }
}
