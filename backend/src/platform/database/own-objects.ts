/**
 * All that any release's migrations have made. Backups hold these and restores replace these, and
 * whatever else shares the database is left alone. A test keeps the lists true.
 */
export const OWN_TABLES =
  `activity alert_occasions alerts api_keys applications archive_files attachments authenticators
  backup_jobs own_backups
  bookings bounced_addresses briefs call_backs campaign_spend candidate_documents candidates check_ins
  client_companies conversations distinct_pairs drafts earlier_submissions enrolments
  deleted_links deleted_records deleted_rows
  familiar_places follow_ups former_identities import_mappings imported_roles indexed_skills
  interview_links interview_plans interviews introductions invoices job_roles leads
  alert_bursts alert_choices gathered_alerts
  linked_calendars logos mail_messages mail_preferences mailbox_folders mailboxes match_notes
  matches message_links messages migrations offers old_spellings one_time_tokens phone_screens
  phone_scripts placements portal_contacts portal_sessions presences presentations
  proposal_events proposal_seals proposal_signatures proposal_versions proposals referees
  reference_requests resume_archives resumes right_to_work_checks role_requests runners_up
  saved_views chosen_columns
  credit_notes payments request_keys
  screen_bookings secrets sequence_steps sequences sessions settings sign_in_counts site_files
  skill_mentions spam_waves spent_message_keys staff stored_files stripe_accounts stripe_checkouts
  submissions templates testimonials
  webhook_deliveries webhooks
  xero_connection xero_credit_notes xero_exports xero_invoices xero_payments`.split(/\s+/);

/** Those that belong to no table. They hold nothing that a backup needs. */
export const OWN_SEQUENCES = ['change_marker'];

export const OWN_FUNCTIONS = [
  'drop_unlinked_message',
  'drop_unsent_message',
  'fold_candidate',
  'forget_message',
  'keep_host_free',
  'keep_invoice',
  'keep_resume_facts',
  'keep_search_text',
  'keep_skill_mentions',
  'name_key',
  'refuse_interview_overlap',
  'resume_phrase',
  'resume_words',
  'search_facts',
  'search_fold',
  'search_phone',
  'search_unaccent',
  'search_within',
  'skill_keys',
  'skill_query',
  'tag_keys',
];
