import type { QueryRunner } from 'typeorm';
import { ForwardMigration } from './forward-migration.js';

const COLUMNS = `
  ALTER TABLE job_roles ADD assigned_to integer REFERENCES staff;
  CREATE INDEX ON job_roles (assigned_to);

  ALTER TABLE applications
    ALTER email DROP NOT NULL, ALTER phone DROP NOT NULL, ALTER location DROP NOT NULL,
    ADD applied_at timestamptz(3),
    ADD source text NOT NULL DEFAULT 'website',
    ADD answers jsonb NOT NULL DEFAULT '[]',
    ADD misses_must_have boolean NOT NULL DEFAULT false,
    ADD is_current boolean NOT NULL DEFAULT true,
    ADD stage text NOT NULL DEFAULT 'new' CONSTRAINT applications_stage_7a0030_check CHECK (stage IN
      ('new', 'to_call', 'screened', 'presented', 'interviewing', 'offer', 'hired', 'rejected', 'withdrawn')),
    ADD stage_changed_at timestamptz(3),
    ADD rejection_reason text,
    ADD answer_due_at timestamptz(3),
    ADD answered_at timestamptz(3),
    ADD call_attempts integer NOT NULL DEFAULT 0,
    ADD last_attempt_at timestamptz(3)`;

/** Each person's latest application leads, unless it may be someone else's. */
const APPLICANTS = `
  UPDATE applications row SET applied_at = row.created_at, is_current = row.id = latest.id,
    stage = CASE latest.qualified WHEN true THEN 'to_call' WHEN false THEN 'rejected' ELSE 'new' END,
    stage_changed_at = CASE WHEN latest.qualified IS NULL THEN latest.created_at ELSE latest.updated_at END
  FROM (SELECT DISTINCT ON (job_role_id, candidate_id) * FROM applications
        ORDER BY job_role_id, candidate_id, needs_identity_check, id DESC) latest
  WHERE latest.job_role_id = row.job_role_id AND latest.candidate_id = row.candidate_id`;

const SHORTLISTS = `
  INSERT INTO applications (created_at, updated_at, job_role_id, candidate_id, full_name, source, qualified)
  SELECT entry.created_at, entry.created_at, job_role_id, candidate_id, full_name, 'pool', true
  FROM matches entry JOIN candidates ON candidates.id = candidate_id
  WHERE NOT EXISTS (SELECT FROM applications WHERE job_role_id = entry.job_role_id AND candidate_id = entry.candidate_id)
  ORDER BY entry.id;

  UPDATE applications row SET stage_changed_at = entry.updated_at,
    stage = CASE WHEN status = 'hired' THEN 'hired'
      WHEN status = 'reject' AND EXISTS (SELECT FROM placements WHERE withdrawn_at IS NOT NULL
        AND job_role_id = entry.job_role_id AND candidate_id = entry.candidate_id) THEN 'withdrawn'
      WHEN status = 'reject' THEN 'rejected'
      WHEN status <> 'matched' THEN 'interviewing' WHEN shared_at IS NOT NULL THEN 'presented' ELSE 'screened' END
  FROM matches entry WHERE entry.job_role_id = row.job_role_id AND entry.candidate_id = row.candidate_id`;

const RULES = `
  ALTER TABLE applications ALTER stage_changed_at SET NOT NULL;
  CREATE UNIQUE INDEX applications_current_idx ON applications (job_role_id, candidate_id) WHERE is_current;
  CREATE INDEX applications_new_idx ON applications (created_at, id) WHERE stage = 'new'`;

export class Pipeline1798282800000 extends ForwardMigration {
  async up(runner: QueryRunner): Promise<void> {
    for (const sql of [COLUMNS, APPLICANTS, SHORTLISTS, RULES]) await runner.query(sql);
  }
}
