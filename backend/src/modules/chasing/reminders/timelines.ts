import type { EntityManager } from 'typeorm';
import { INVOICE_MAILS } from '../../../core/mail/wording/invoice-mails.js';
import type { Timeline } from './timing.js';

export const REMINDER_TEMPLATE = INVOICE_MAILS.overdue.template;

const mailOf = (template: string) => `mail_messages mail
  WHERE mail.client_company_id = row.client_company_id AND mail.attachment_id = row.file_id
    AND mail.template = '${template}'`;

/**
 * A reminder that was withdrawn unsent does not count, so its step comes round again. An invoice
 * that the mail server delayed counts from when it left, or from now while it is still being tried.
 */
const TIMELINES = `
  SELECT row.id, row.issued_on::text AS "issuedOn", row.due_at AS "dueAt", reminders.left_at AS "leftAt",
    CASE WHEN reminders.was_withdrawn THEN reminders.written_at ELSE row.reminded_at END AS "remindedAt",
    (SELECT max(reversed_at) FROM payments WHERE invoice_id = row.id AND kind = 'payment') AS "reversedAt",
    greatest(row.created_at, (
      SELECT max(CASE WHEN status IN ('queued', 'sending') AND attempts > 0 THEN $1
        WHEN status = 'sent' AND attempts > 1 THEN sent_at ELSE mail.created_at END)
      FROM ${mailOf(INVOICE_MAILS.issued.template)})) AS "mailedAt"
  FROM invoices row, LATERAL (
    SELECT bool_and(status = 'withdrawn') FILTER (WHERE mail.created_at >= row.reminded_at) AS was_withdrawn,
      max(mail.created_at) FILTER (WHERE status <> 'withdrawn') AS written_at,
      max(CASE status WHEN 'sending' THEN $1 ELSE sent_at END) AS left_at
    FROM ${mailOf(REMINDER_TEMPLATE)}) reminders
  WHERE row.balance_cents > 0 AND row.chasing_paused_at IS NULL AND row.clearing_cents = 0
    AND ($2::integer IS NULL OR row.id = $2)`;

/** Of the invoices that may be chased, or of one if it may. */
export const timelinesOf = (
  db: EntityManager,
  now: Date,
  id: number | null = null,
): Promise<(Timeline & { id: number })[]> => db.query(TIMELINES, [now, id]);
