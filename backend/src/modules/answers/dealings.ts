import { CALL_SUMMARIES } from '../calls/calls.history.js';

/** SQL: whether staff have emailed, texted, spoken with or left a voicemail for the candidate of `row`. */
export const hasHeardSince = (since: string) => `EXISTS (
  SELECT FROM activity word WHERE word.candidate_id = row.candidate_id AND word.created_at >= ${since}
    AND (word.event IN ('message.sent_elsewhere', 'text.logged')
      OR word.event = 'message.written' AND word.actor_type = 'staff'
      OR word.summary IN ('${CALL_SUMMARIES.spoke}', '${CALL_SUMMARIES.voicemail}')))`;

/** SQL: whether `row` has an interview that was booked, and meets a condition. */
export const hasInterview = (condition: string) => `EXISTS (
  SELECT FROM matches entry JOIN interviews interview ON interview.match_id = entry.id
  WHERE entry.job_role_id = row.job_role_id AND entry.candidate_id = row.candidate_id
    AND interview.starts_at IS NOT NULL AND ${condition})`;
