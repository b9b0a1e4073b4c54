import type { QueryRunner } from 'typeorm';
import { ForwardMigration } from './forward-migration.js';

const SQL = `
ALTER TABLE interviews ADD proposed_minutes integer, ADD proposed_place text;
ALTER TABLE placements ADD fee_waived_at timestamptz(3);

-- The length and place in a waiting request to move an interview are in its history entry.
UPDATE interviews SET (proposed_minutes, proposed_place) = (
  SELECT
    substring(jsonb_path_query_first(facts, '$[*] ? (@.label == "Length").value') #>> '{}' FROM '^\\d{1,3}')::integer,
    jsonb_path_query_first(facts, '$[*] ? (@.label == "Where").value') #>> '{}'
  FROM activity JOIN matches USING (job_role_id, candidate_id)
  WHERE matches.id = interviews.match_id AND kind = 'interview' AND actor_type = 'client'
  ORDER BY activity.id DESC LIMIT 1)
WHERE starts_at IS NOT NULL AND proposed_times <> '{}';
`;

export class InterviewRequests1798221600000 extends ForwardMigration {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(SQL);
  }
}
