const MAIL_STATES = [
  [`mail.status = 'sent'`, 'Emailed %s'],
  [`mail.status = 'held'`, 'Email to %s is held in the Outbox'],
  [`mail.status = 'discarded'`, 'Email to %s was discarded, not sent'],
  [`mail.fault = 'message'`, 'Email to %s was refused'],
  [`mail.status = 'withdrawn'`, 'Email to %s was withdrawn, not sent'],
  [`mail.status = 'failed'`, 'Email to %s failed'],
  ['mail.last_error IS NOT NULL', 'Email to %s is delayed'],
  ['true', 'Email to %s is queued'],
] as const;

/** All that a summary can say of a message but its address, in lower case. */
export const MAIL_WORDING = MAIL_STATES.map(([, words]) => words.toLowerCase()).join(' ');

/** SQL for an entry's summary. One about a message says what has become of that message so far. */
export const summaryOf = (row: string) => `
  CASE WHEN ${row}.mail_id IS NULL THEN ${row}.summary ELSE (
    SELECT format(CASE ${MAIL_STATES.map(([when, words]) => `WHEN ${when} THEN '${words}'`).join(' ')} END, mail.recipient)
    FROM mail_messages mail WHERE mail.id = ${row}.mail_id) END`;
