/** SQL for an entry's summary. One about a message says what has become of that message so far. */
export const summaryOf = (row: string) => `
  CASE WHEN ${row}.mail_id IS NULL THEN ${row}.summary ELSE (
    SELECT format(CASE
      WHEN mail.status = 'sent' THEN 'Emailed %s'
      WHEN mail.status = 'held' THEN 'Email to %s is held in the Outbox'
      WHEN mail.status = 'discarded' THEN 'Email to %s was discarded, not sent'
      WHEN mail.fault = 'message' THEN 'Email to %s was refused'
      WHEN mail.status = 'withdrawn' THEN 'Email to %s was withdrawn, not sent'
      WHEN mail.status = 'failed' THEN 'Email to %s failed'
      WHEN mail.last_error IS NOT NULL THEN 'Email to %s is delayed'
      ELSE 'Email to %s is queued' END, mail.recipient)
    FROM mail_messages mail WHERE mail.id = ${row}.mail_id) END`;
