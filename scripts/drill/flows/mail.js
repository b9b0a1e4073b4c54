import { change, copy, count, NOW } from '../sql.js';
import { Flow } from './flow.js';

/** Signing, paying, leaving a sequence or reversing a payment withdraws these if they have yet to leave. */
const MAY_BE_WITHDRAWN = `(template IN ('proposal', 'proposal-reminder', 'invoice-reminder') OR subject_line LIKE 'Step %'
  OR message.id IN (SELECT unnest(receipt_ids) FROM payments WHERE reversed_at IS NOT NULL))`;

/** Each closes by itself once what failed works again, except the one that covers many tasks. */
const TROUBLE = `alert_type IN ('task_failed', 'mail_failed', 'mail_blocked', 'message_failed', 'mailbox_failed',
  'seal_failed', 'webhook_failed', 'stripe_failed', 'xero_failed', 'xero_stopped')`;

/** What every flow leaves to the Outbox and the task queue. */
export class Mail extends Flow {
  evidence = () => ({ 'mail (id text, recipient text)': this.site.mailbox.received });

  counts = { message: 'mail_messages' };

  rules = {
    'Each alert has one message': [
      `SELECT id, alert_type FROM alerts WHERE ${count('mail_messages WHERE alert_id = alerts.id')} <> 1`,
      copy('mail_messages', 'alert_id IS NOT NULL'),
    ],
    'Every message arrived, unless it was withdrawn': [
      `SELECT message.id, subject_line, status, last_error FROM mail_messages message
        LEFT JOIN drill.mail copy ON copy.id = message_id AND copy.recipient = message.recipient
        WHERE CASE status WHEN 'withdrawn' THEN NOT ${MAY_BE_WITHDRAWN} ELSE status <> 'sent' OR copy.id IS NULL END`,
      `DELETE FROM drill.mail WHERE id = (SELECT min(message_id) FROM mail_messages WHERE status = 'sent')`,
      change('mail_messages', `status = 'sending'`),
    ],
    'A repeat kept its Message-ID': [
      'SELECT id FROM drill.mail EXCEPT SELECT message_id FROM mail_messages',
      change('drill.mail', `id = '<another@example.com>'`),
    ],
    'A message was repeated only after an attempt that was cut off': [
      `SELECT message_id, attempts, copies FROM mail_messages
        JOIN (SELECT id AS message_id, count(*) AS copies FROM drill.mail GROUP BY id) seen USING (message_id) WHERE copies > attempts`,
      copy('drill.mail', 'id IN (SELECT message_id FROM mail_messages WHERE attempts = 1)'),
    ],
    // A failed backup waits an hour. One that has only just been queued is a poll.
    'No task is left in the queue': [
      `SELECT data, state, output FROM firstday_tasks.job WHERE name <> 'backup'
        AND (state <> 'created' OR start_after < ${NOW} - interval '30 seconds')`,
      `INSERT INTO firstday_tasks.job (name, state) VALUES ('general', 'active')`,
    ],
    'No alert of trouble is still open': [
      `SELECT alert_type, message FROM alerts WHERE NOT is_dismissed AND ${TROUBLE} AND message NOT LIKE '% failed for more records %'`,
      change('alerts', `alert_type = 'task_failed', is_dismissed = false`),
    ],
  };
}
