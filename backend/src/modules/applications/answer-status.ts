/** SQL for the `AnswerStatus` of an application, which is null unless they are turned down. */
export const answerStatusOf = (row: string) => `(CASE
  WHEN ${row}.stage <> 'rejected' THEN NULL
  WHEN ${row}.answer_due_at IS NOT NULL THEN 'scheduled'
  WHEN ${row}.answered_at IS NULL THEN coalesce(${row}.answer_obstacle, 'owed')
  WHEN ${row}.answer_mail_id IS NULL THEN 'told'
  ELSE (SELECT CASE WHEN status IN ('sent', 'failed') THEN status
      WHEN status IN ('held', 'queued', 'sending') THEN 'in_outbox' ELSE 'owed' END
    FROM mail_messages WHERE id = ${row}.answer_mail_id) END)`;

/** SQL: whether they know that they are turned down. A mail in the Outbox has told nobody. */
export const isAnswered = (row: string) => `${answerStatusOf(row)} IN ('sent', 'told')`;
