import type { QueryRunner } from 'typeorm';
import { ForwardMigration } from './forward-migration.js';

export class ResumeText1798264800000 extends ForwardMigration {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
ALTER TABLE resumes ADD text text, ADD reader_version integer NOT NULL DEFAULT 1;
CREATE INDEX resumes_reader_version_idx ON resumes (reader_version)`);
  }
}
