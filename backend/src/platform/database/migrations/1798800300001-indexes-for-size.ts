import type { QueryRunner } from 'typeorm';
import { ForwardMigration } from './forward-migration.js';

export class IndexesForSize1798800300001 extends ForwardMigration {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      -- Others serve all that these did.
      DROP INDEX mail_messages_next_attempt_at_idx, leads_awaiting_reply_since_idx, leads_follow_up_on_idx;

      -- Totals. An index of few distinct values is a small fraction of any other's size.
      CREATE INDEX leads_counted_idx ON leads (status, assigned_to) WHERE set_aside_at IS NULL;
      CREATE INDEX mail_messages_counted_idx ON mail_messages (status)
        WHERE status NOT IN ('discarded', 'withdrawn');

      -- The columns that the longest lists sort by.
      CREATE INDEX leads_by_name_idx ON leads (search_fold(full_name), id);
      CREATE INDEX leads_by_company_idx ON leads (search_fold(company_name), id);
      CREATE INDEX ON leads (updated_at, id);
      CREATE INDEX client_companies_by_name_idx ON client_companies (search_fold(company_name), id);
      CREATE INDEX job_roles_active_idx ON job_roles (client_company_id) WHERE status = 'active';
      CREATE INDEX candidates_by_name_idx ON candidates (search_fold(full_name), id);
      CREATE INDEX ON candidates (updated_at, id);
      CREATE INDEX applications_by_name_idx ON applications (search_fold(full_name), id);
      CREATE INDEX applications_by_stage_idx ON applications
        (array_position('{new,to_call,screened,presented,interviewing,offer,hired,rejected,withdrawn}', stage), id);
      CREATE INDEX ON applications (stage_changed_at, id);
      CREATE INDEX ON applications (source, id);

      -- See coarseSorts, in ListSpec.
      CREATE INDEX leads_by_source_idx ON leads (source, (id + 0));
      CREATE INDEX leads_by_urgency_idx ON leads (urgency_score, (id + 0));
      CREATE INDEX leads_by_wait_idx ON leads (awaiting_reply_since, (id + 0), set_aside_at);
      CREATE INDEX leads_by_follow_up_idx ON leads (follow_up_on, (id + 0), set_aside_at);
      CREATE INDEX candidates_by_status_idx ON candidates (status, (id + 0));
      CREATE INDEX candidates_by_years_idx ON candidates (years_experience, (id + 0));
      CREATE INDEX candidates_by_salary_idx ON candidates (expected_salary, (id + 0));

      -- Today.
      CREATE INDEX applications_untold_idx ON applications (job_role_id)
        INCLUDE (id, candidate_id, applied_at, created_at, stage_changed_at, stage)
        WHERE is_current AND (stage IN ('new', 'to_call', 'screened', 'presented', 'interviewing', 'offer')
          OR stage = 'rejected' AND answer_due_at IS NULL AND answered_at IS NULL
            AND coalesce(answer_obstacle, 'owed') IN ('owed', 'failed', 'no_address', 'bounced'));
      CREATE INDEX activity_of_candidates_idx ON activity (created_at) WHERE candidate_id IS NOT NULL;
      CREATE INDEX ON job_roles (updated_at, id);
      CREATE INDEX invoices_void_idx ON invoices (number) WHERE voided_at IS NOT NULL;

      -- Schedules.
      CREATE INDEX ON applications (answer_due_at) WHERE answer_due_at IS NOT NULL;
      CREATE INDEX ON job_roles (published_at) WHERE status = 'active' AND published_at IS NOT NULL;
      CREATE INDEX follow_ups_unalerted_idx ON follow_ups (due_on) WHERE done_at IS NULL AND NOT is_alerted;
      CREATE INDEX ON candidate_documents (kind, created_at)`);
  }
}
