import { CALL_SUMMARIES } from '../calls/calls.history.js';

/** SQL: each time that staff have emailed, texted, invited, spoken with or left a voicemail for a candidate. */
export const contactsSince = (since: string) => `
  FROM activity contact WHERE contact.candidate_id IS NOT NULL AND contact.created_at >= ${since}
    AND (contact.event IN ('message.sent_elsewhere', 'text.logged', 'phone_screen.invited')
      OR contact.event = 'message.written' AND contact.actor_type = 'staff'
      OR contact.summary IN ('${CALL_SUMMARIES.spoke}', '${CALL_SUMMARIES.voicemail}'))`;

/** SQL: whether the candidate of `row` has had such a contact. */
export const hasHeardSince = (since: string) =>
  `EXISTS (SELECT ${contactsSince(since)} AND contact.candidate_id = row.candidate_id)`;

export const bookedInterviews = (condition: string) => `
  FROM matches entry JOIN interviews interview ON interview.match_id = entry.id
  WHERE interview.starts_at IS NOT NULL AND ${condition}`;

/** SQL: whether `row` has an interview that was booked, and meets a condition. */
export const hasInterview = (condition: string) => `EXISTS (SELECT ${bookedInterviews(condition)}
  AND entry.job_role_id = row.job_role_id AND entry.candidate_id = row.candidate_id)`;

/**
 * SQL: when `row` was mailed a turn-down that still stands, although they have since been moved back
 * to `stage`. They have not applied again or heard from staff, so another would only repeat it.
 */
export const standingAnswerAt = (stage: string) => `(
  SELECT mail.created_at FROM mail_messages mail
  WHERE mail.id = row.answer_mail_id AND mail.status IN ('sending', 'sent')
    AND ${stage} IN ('new', 'to_call', 'withdrawn') AND mail.created_at >= coalesce(row.applied_at, row.created_at)
    AND NOT ${hasHeardSince('mail.created_at')})`;
