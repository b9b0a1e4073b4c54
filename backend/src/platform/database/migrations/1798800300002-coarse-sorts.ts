import type { QueryRunner } from 'typeorm';
import { ForwardMigration } from './forward-migration.js';

/** See `coarseSorts`, in `ListSpec`. */
export class CoarseSorts1798800300002 extends ForwardMigration {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      DROP INDEX leads_source_id_idx, leads_urgency_score_id_idx,
        leads_awaiting_reply_since_id_set_aside_at_idx, leads_follow_up_on_id_set_aside_at_idx,
        candidates_status_id_idx, candidates_years_experience_id_idx, candidates_expected_salary_id_idx;
      CREATE INDEX leads_by_source_idx ON leads (source, (id + 0));
      CREATE INDEX leads_by_urgency_idx ON leads (urgency_score, (id + 0));
      CREATE INDEX leads_by_wait_idx ON leads (awaiting_reply_since, (id + 0), set_aside_at);
      CREATE INDEX leads_by_follow_up_idx ON leads (follow_up_on, (id + 0), set_aside_at);
      CREATE INDEX candidates_by_status_idx ON candidates (status, (id + 0));
      CREATE INDEX candidates_by_years_idx ON candidates (years_experience, (id + 0));
      CREATE INDEX candidates_by_salary_idx ON candidates (expected_salary, (id + 0))`);
  }
}
