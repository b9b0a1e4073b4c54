import { ACTIVITY_RECORD } from '../../core/activity/activity.record.js';
import { BIN_RECORDS } from '../../core/bin/bin.record.js';
import { MAIL_RECORD } from '../../core/mail/mail-message.record.js';
import { OLD_SPELLING_RECORD } from '../../core/records/old-spellings.js';
import {
  MIGRATION_RECORD,
  SECRET_RECORD,
  STORED_FILE_RECORD,
} from '../../core/records/platform.record.js';
import type { RecordDefinition } from '../../core/records/record-definition.js';
import { REQUEST_KEY_RECORD } from '../../core/requests/request-key.record.js';
import { LOGO_RECORD } from '../../core/settings/brand/logo.record.js';
import { SETTING_RECORD } from '../../core/settings/setting.record.js';
import { STAFF_RECORD } from '../../core/staff/staff.record.js';
import { TASK_RECORDS } from '../../core/tasks/task.record.js';
import { TOKEN_RECORD } from '../../core/tokens/one-time-token.record.js';
import { BACKUP_RECORDS } from '../../data-tools/backup/backup.record.js';
import { IMPORT_RECORDS } from '../../data-tools/imports/import.record.js';
import {
  DISTINCT_PAIR_RECORD,
  FORMER_IDENTITY_RECORD,
} from '../../data-tools/merge/merge.record.js';
import { ARCHIVE_RECORDS } from '../../data-tools/resume-archives/archive.record.js';
import { ALERT_OCCASION_RECORD, ALERT_RECORD } from '../../modules/alerts/alert.record.js';
import { ALERT_MAILING_RECORDS } from '../../modules/alerts/mailing/mailing.record.js';
import { API_KEY_RECORD } from '../../modules/api-keys/api-key.record.js';
import { APPLICATION_RECORD } from '../../modules/applications/application.record.js';
import { EARLIER_SUBMISSION_RECORD } from '../../modules/applications/earlier-submission.record.js';
import {
  AUTHENTICATOR_RECORD,
  FAMILIAR_PLACE_RECORD,
  SESSION_RECORD,
  SIGN_IN_COUNT_RECORD,
} from '../../modules/auth/auth.record.js';
import { BOOKING_RECORD } from '../../modules/bookings/booking.record.js';
import { BRIEF_RECORDS } from '../../modules/briefs/brief.record.js';
import { LINKED_CALENDAR_RECORD } from '../../modules/calendars/linked-calendar.record.js';
import { CANDIDATE_RECORD } from '../../modules/candidates/candidate.record.js';
import { CHECK_RECORDS } from '../../modules/candidates/checks/checks.record.js';
import { RESUME_RECORD } from '../../modules/candidates/resumes/resume.record.js';
import { CLIENT_RECORD } from '../../modules/clients/client.record.js';
import {
  PORTAL_CONTACT_RECORD,
  PORTAL_SESSION_RECORD,
} from '../../modules/clients/contacts/contact.record.js';
import { GUARANTEE_RECORDS } from '../../modules/guarantees/guarantees.record.js';
import { TESTIMONIAL_RECORD } from '../../modules/testimonials/testimonial.record.js';
import { CONVERSATION_RECORDS } from '../../modules/conversations/conversation.record.js';
import { FOLLOW_UP_RECORDS } from '../../modules/follow-ups/follow-up.record.js';
import { INVOICE_RECORD, LEDGER_RECORDS } from '../../modules/invoices/invoice.record.js';
import { JOB_ROLE_RECORD } from '../../modules/jobs/job-role.record.js';
import {
  LEAD_RECORD,
  MAIL_PREFERENCE_RECORD,
  SUBMISSION_RECORD,
  WAVE_RECORD,
} from '../../modules/leads/lead.record.js';
import { MAILBOX_RECORDS } from '../../modules/mailboxes/mailbox.record.js';
import { OFFER_RECORD } from '../../modules/offers/offer.record.js';
import { PHONE_SCREEN_RECORDS } from '../../modules/phone-screens/phone-screen.record.js';
import { PLACEMENT_RECORD } from '../../modules/placements/placement.record.js';
import {
  INTRODUCTION_RECORD,
  PRESENTATION_RECORD,
} from '../../modules/presentations/presentation.record.js';
import {
  PROPOSAL_RECORD,
  PROPOSAL_VERSION_RECORD,
  PROPOSAL_VISIT_RECORD,
  SEAL_RECORD,
  SIGNATURE_RECORD,
} from '../../modules/proposals/proposal.record.js';
import {
  INDEXED_SKILL_RECORD,
  SKILL_MENTION_RECORD,
} from '../../modules/scores/skill-index.record.js';
import { SEQUENCE_RECORDS } from '../../modules/sequences/sequence.record.js';
import { BOOKING_RECORDS } from '../../modules/shortlists/booking/booking.record.js';
import { INTERVIEW_RECORD } from '../../modules/shortlists/interviews/interview.record.js';
import { MATCH_NOTE_RECORD, MATCH_RECORD } from '../../modules/shortlists/match.record.js';
import { SPEND_RECORD } from '../../modules/campaign-spend/spend.record.js';
import { TEMPLATE_RECORDS } from '../../modules/templates/template.record.js';
import { STRIPE_RECORDS } from '../../modules/stripe/stripe.record.js';
import { WEBHOOK_RECORDS } from '../../modules/webhooks/webhook.record.js';
import { XERO_RECORDS } from '../../modules/xero/xero.record.js';
import { LIST_RECORDS } from '../../views/lists/lists.record.js';
import { PRESENCE_RECORD } from '../../views/review/presence.record.js';
import { SITE_FILE_RECORD } from '../../views/site/files/site-file.record.js';

/** Every table's definition, in the order that rows are locked. A test fails on a table that is missing. */
export const RECORDS: RecordDefinition[] = [
  CLIENT_RECORD,
  LEAD_RECORD,
  JOB_ROLE_RECORD,
  CANDIDATE_RECORD,
  PROPOSAL_RECORD,
  ACTIVITY_RECORD,
  ALERT_OCCASION_RECORD,
  ALERT_RECORD,
  ...ALERT_MAILING_RECORDS,
  API_KEY_RECORD,
  APPLICATION_RECORD,
  EARLIER_SUBMISSION_RECORD,
  AUTHENTICATOR_RECORD,
  BOOKING_RECORD,
  LINKED_CALENDAR_RECORD,
  DISTINCT_PAIR_RECORD,
  FAMILIAR_PLACE_RECORD,
  FORMER_IDENTITY_RECORD,
  INTERVIEW_RECORD,
  INTRODUCTION_RECORD,
  OFFER_RECORD,
  PRESENTATION_RECORD,
  ...BOOKING_RECORDS,
  ...BRIEF_RECORDS,
  INVOICE_RECORD,
  ...LEDGER_RECORDS,
  MAIL_PREFERENCE_RECORD,
  MAIL_RECORD,
  MATCH_NOTE_RECORD,
  MATCH_RECORD,
  MIGRATION_RECORD,
  OLD_SPELLING_RECORD,
  PLACEMENT_RECORD,
  PORTAL_CONTACT_RECORD,
  PORTAL_SESSION_RECORD,
  PRESENCE_RECORD,
  PROPOSAL_VERSION_RECORD,
  PROPOSAL_VISIT_RECORD,
  RESUME_RECORD,
  INDEXED_SKILL_RECORD,
  SKILL_MENTION_RECORD,
  SEAL_RECORD,
  REQUEST_KEY_RECORD,
  SECRET_RECORD,
  SESSION_RECORD,
  SETTING_RECORD,
  LOGO_RECORD,
  SIGNATURE_RECORD,
  SIGN_IN_COUNT_RECORD,
  SITE_FILE_RECORD,
  SPEND_RECORD,
  STAFF_RECORD,
  STORED_FILE_RECORD,
  SUBMISSION_RECORD,
  TESTIMONIAL_RECORD,
  TOKEN_RECORD,
  WAVE_RECORD,
  ...ARCHIVE_RECORDS,
  ...BACKUP_RECORDS,
  ...BIN_RECORDS,
  ...CHECK_RECORDS,
  ...GUARANTEE_RECORDS,
  ...IMPORT_RECORDS,
  ...LIST_RECORDS,
  ...TEMPLATE_RECORDS,
  ...FOLLOW_UP_RECORDS,
  ...PHONE_SCREEN_RECORDS,
  ...SEQUENCE_RECORDS,
  ...CONVERSATION_RECORDS,
  ...MAILBOX_RECORDS,
  ...STRIPE_RECORDS,
  ...WEBHOOK_RECORDS,
  ...XERO_RECORDS,
  ...TASK_RECORDS,
];
