/**
 * All that any release's migrations have made. Backups hold these and restores replace these, and
 * whatever else shares the database is left alone. A test keeps the lists true.
 */
export const OWN_TABLES =
  `activity alert_occasions alerts applications authenticators bookings candidates client_companies
  distinct_pairs familiar_places former_identities
  interviews invoices job_roles leads mail_messages mail_preferences
  match_notes matches migrations one_time_tokens placements portal_contacts portal_sessions
  proposal_events proposal_seals proposal_signatures proposal_versions proposals resumes secrets
  sessions settings sign_in_counts site_files staff stored_files submissions`.split(/\s+/);

export const OWN_FUNCTIONS = [
  'fold_candidate',
  'keep_invoice',
  'keep_search_text',
  'name_key',
  'resume_phrase',
  'resume_words',
  'search_fold',
  'search_phone',
  'search_unaccent',
  'search_within',
];
