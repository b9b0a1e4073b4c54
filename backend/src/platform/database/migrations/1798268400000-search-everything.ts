import type { QueryRunner } from 'typeorm';
import { ForwardMigration } from './forward-migration.js';

const trigrams = (table: string, name: string, texts: string[], where = '') =>
  `CREATE INDEX ${table}_${name}_idx ON ${table} USING gin (${texts.map((sql) => `${sql} gin_trgm_ops`).join(', ')})
   WITH (gin_pending_list_limit = 512) ${where};`;

const folded = (columns: string) => columns.split(' ').map((column) => `search_fold(${column})`);

/** An import repeats these for every row, and their trigrams would add a fifth to its time. */
const unlessImported = (column: string) =>
  `search_fold(CASE WHEN NOT starts_with(summary, 'Imported ') THEN ${column} END)`;

const LOCATED = ['candidates', 'client_companies', 'job_roles'];

// The indexes are on expressions, so that no table is rewritten and no text is stored twice.
const SQL = `
-- The same results as before. Prose is seldom plain ASCII, but most often only for its apostrophes.
CREATE OR REPLACE FUNCTION search_fold(value text) RETURNS text LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN CASE WHEN octet_length(value) = length(value) THEN lower(value COLLATE "C") COLLATE "default"
  WHEN octet_length(replace(value, '’', '''')) = length(value) THEN lower(replace(value, '’', '''') COLLATE "C") COLLATE "default"
  ELSE search_unaccent(value) END;

-- An entry's searched facts: all that a merge set aside, with its phone as bare digits too, or the
-- answers that a visitor types.
CREATE FUNCTION search_facts(kind text, facts jsonb) RETURNS text LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN search_fold(translate(CASE kind
  WHEN 'merged' THEN jsonb_path_query_array(facts, '$[*].value')::text
    || translate(jsonb_path_query_array(facts, '$[*] ? (@.label == "Phone").value')::text, ' ().-', '')
  ELSE jsonb_path_query_array(facts, '$[*] ? (@.label == "Salary" || @.label == "Experience").value')::text
  END, '"[]', chr(1)));

${trigrams('activity', 'search', [...folded('body subject_label'), ...['summary', 'actor_name'].map(unlessImported)])}
CREATE INDEX activity_imported_idx ON activity (summary, actor_name) WHERE starts_with(summary, 'Imported ');
${trigrams('activity', 'facts', ['search_facts(kind, facts)'], `WHERE kind IN ('merged', 'submission') AND facts <> '[]'`)}
${trigrams('alerts', 'search', folded('message email'))}
${trigrams('mail_messages', 'search', folded('recipient subject_line'))}
${LOCATED.map((table) => trigrams(table, 'location', folded('location'))).join('\n')}

-- An index on an expression has no statistics until its table is analysed.
ANALYZE activity, alerts, mail_messages, ${LOCATED.join(', ')};
`;

export class SearchEverything1798268400000 extends ForwardMigration {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(SQL);
  }
}
