import type { QueryRunner } from 'typeorm';
import { ForwardMigration } from './forward-migration.js';

const SQL = `
ALTER TABLE matches ADD resume_id integer, ADD resume_url text;
ALTER TABLE matches ADD FOREIGN KEY (resume_id) REFERENCES resumes ON DELETE SET NULL;
CREATE INDEX ON matches (resume_id);

-- Each entry keeps the resume that its client gets today.
UPDATE matches SET resume_url = candidate.resume_url, resume_id = (
    SELECT id FROM resumes
    WHERE candidate_id = candidate.id AND chosen_at IS NOT NULL AND candidate.resume_url IS NULL
    ORDER BY chosen_at DESC, id DESC LIMIT 1)
  FROM candidates candidate WHERE candidate.id = matches.candidate_id;

ALTER TABLE resumes ADD is_from_applicant boolean NOT NULL DEFAULT false;
-- Stored together with an application, and not chosen by staff since.
UPDATE resumes SET is_from_applicant = true
  WHERE coalesce(chosen_at, created_at) = created_at AND EXISTS (
    SELECT FROM applications WHERE resume_id = resumes.id
      AND applications.created_at < resumes.created_at + interval '30 seconds');

ALTER TABLE applications
  ADD resume_refusal text,
  ADD needs_identity_check boolean NOT NULL DEFAULT false,
  ADD offers_details boolean NOT NULL DEFAULT false;
CREATE INDEX ON applications (email);

-- Joined by their address, though no word of the candidate's name starts as the applicant's does.
UPDATE applications SET needs_identity_check = true
  FROM candidates candidate
  WHERE candidate.id = applications.candidate_id AND candidate.email = applications.email
    AND strpos(' ' || search_fold(candidate.full_name),
      ' ' || left(split_part(search_fold(applications.full_name), ' ', 1), 3)) = 0;

-- The latest application of each person who was known before they sent it.
UPDATE applications SET offers_details = true
  FROM candidates candidate
  WHERE candidate.id = applications.candidate_id
    AND applications.created_at > candidate.created_at + interval '1 second'
    AND applications.id IN (SELECT max(id) FROM applications GROUP BY candidate_id);
`;

export class Applying1798218000000 extends ForwardMigration {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(SQL);
  }
}
