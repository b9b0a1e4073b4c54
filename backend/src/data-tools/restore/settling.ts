/** What is done to rows once they are back, so that nothing old is set off, and what staff are told. */
import type { EntityManager } from 'typeorm';
import type { Judged } from '../../core/bin/fates.js';
import { UNSENT } from '../../core/mail/mail-message.entity.js';
import { occasionOf } from '../../modules/alerts/alert-occasion.entity.js';
import { levelsWith, type Permission } from '../../shared/permissions.js';
import type { Note } from './notes.js';
import { groupBy } from './put-back.js';

/** Its SQL calls the restored row `row`, and may use `back.now`, `back.today` and `back.deleted_at`. */
interface Rule {
  table: string;
  where: string;
  set?: string;
  note?: Note;
}

const cannotOpen = (column: string, permission: Permission) =>
  `row.${column} IN (SELECT id FROM staff
    WHERE NOT is_active OR staff.role NOT IN ('${levelsWith(permission).join("', '")}'))`;

const unassign = (table: string, column: string, permission: Permission, note?: Note): Rule => ({
  table,
  where: cannotOpen(column, permission),
  set: `${column} = NULL`,
  note,
});

const tooLate = (table: string, column: string): Rule => ({
  table,
  where: `row.${column} <= back.now`,
  set: `${column} = NULL`,
});

const WAS_CANCELLED = 'row.cancelled_at >= back.deleted_at';

const RULES: Rule[] = [
  {
    table: 'job_roles',
    where: 'row.published_at IS NOT NULL',
    set: 'published_at = NULL',
    note: 'advert',
  },
  { table: 'leads', where: 'row.set_aside_at IS NOT NULL', note: 'setAside' },
  {
    table: 'leads',
    where: `row.status = 'client' AND row.client_company_id IS NULL`,
    set: `converted_at = NULL, status = coalesce((SELECT status FROM activity
      WHERE lead_id = row.id AND status <> 'client' ORDER BY id DESC LIMIT 1), 'closed')`,
    note: 'lostClient',
  },

  unassign('leads', 'assigned_to', 'leads.manage', 'owner'),
  unassign('leads', 'follow_up_owner', 'leads.manage'),
  unassign('job_roles', 'assigned_to', 'hiring.manage', 'owner'),
  unassign('follow_ups', 'owner_id', 'hiring.manage'),
  unassign('conversations', 'assigned_to', 'hiring.manage'),

  { table: 'bookings', where: WAS_CANCELLED, note: 'calls' },
  { table: 'screen_bookings', where: WAS_CANCELLED, note: 'calls' },
  { table: 'interviews', where: WAS_CANCELLED, note: 'interviews' },
  {
    table: 'offers',
    where: `row.status = 'withdrawn' AND row.updated_at >= back.deleted_at`,
    note: 'offers',
  },
  {
    table: 'call_backs',
    where:
      'EXISTS (SELECT FROM follow_ups WHERE id = row.follow_up_id AND done_at >= back.deleted_at)',
    note: 'callBacks',
  },
  { table: 'matches', where: 'row.shared_at IS NOT NULL', note: 'portal' },

  {
    table: 'mail_messages',
    where: `row.status IN ('${[...UNSENT, 'sending'].join("', '")}')`,
    set: `status = 'withdrawn', next_attempt_at = NULL`,
    note: 'mail',
  },
  { table: 'drafts', where: 'row.send_at IS NOT NULL', set: 'send_at = NULL', note: 'drafts' },
  {
    table: 'applications',
    where: 'row.answer_due_at IS NOT NULL',
    set: 'answer_due_at = NULL',
    note: 'turnDowns',
  },
  {
    table: 'enrolments',
    where: 'row.ended_at IS NULL',
    set: `ended_at = back.deleted_at, end_reason = 'record_deleted', next_step_at = NULL, hold_reason = NULL`,
    note: 'sequences',
  },
  // Staff can replay it. Sent by itself, it would be news of something long past.
  {
    table: 'webhook_deliveries',
    where: `row.status = 'pending'`,
    set: `status = 'failed', next_attempt_at = NULL`,
  },
  tooLate('bookings', 'remind_at'),
  tooLate('screen_bookings', 'remind_at'),
  tooLate('interviews', 'remind_at'),
  tooLate('interviews', 'ask_verdict_at'),
  {
    table: 'referees',
    where: `row.status = 'waiting' AND row.reminded_at IS NULL AND back.deleted_at < back.now - interval '1 day'`,
    set: 'reminded_at = back.now',
  },

  {
    table: 'alerts',
    where: 'NOT row.is_dismissed',
    set: 'is_dismissed = true, updated_at = back.now',
  },
  {
    table: 'follow_ups',
    where: 'row.done_at IS NULL AND NOT row.is_alerted AND row.due_on < back.today',
    set: 'is_alerted = true',
  },
  // This has the trigger list its skills, some of which may have been indexed since.
  { table: 'resumes', where: 'row.words IS NOT NULL', set: 'words = row.words' },
];

const BACK = `(SELECT one.id, entry_id, entry.created_at AS deleted_at, $3::timestamptz AS now, $4::date AS today
  FROM unnest($1::integer[], $2::integer[]) one (id, entry_id) JOIN deleted_records entry ON entry.id = entry_id) back`;

/** Returns a note for each row that staff should hear of. */
export async function settle(
  tx: EntityManager,
  rows: Judged[],
  { now, today }: { now: Date; today: string },
): Promise<{ entryId: number; note: Note }[]> {
  const restored = groupBy(
    rows.filter(({ fate }) => fate === 'back'),
    ({ table }) => table,
  );
  const notes = [];
  for (const { table, where, set, note } of RULES) {
    const own = restored.get(table);
    if (!own) continue;
    const which = `WHERE row.id = back.id AND ${where}`;
    const sql = set
      ? `UPDATE ${table} row SET ${set} FROM ${BACK} ${which} RETURNING back.entry_id`
      : `SELECT back.entry_id FROM ${table} row, ${BACK} ${which}`;
    const met = await tx.query<{ entryId: number }[]>(
      `WITH met AS (${sql}) SELECT entry_id AS "entryId" FROM met`,
      [own.map(({ key }) => key), own.map(({ entryId }) => entryId), now, today],
    );
    if (note) for (const { entryId } of met) notes.push({ entryId, note });
  }

  // Today lists a lead that is still waiting. An alert for each of thousands would be a flood.
  await tx.query(
    `INSERT INTO alert_occasions SELECT ${occasionOf('leads', 'awaiting_reply_since')} FROM leads row
     WHERE id = ANY($1) AND awaiting_reply_since IS NOT NULL ON CONFLICT DO NOTHING`,
    [restored.get('leads')?.map(({ key }) => key) ?? []],
  );
  // A conversation may have more messages than when it was last counted, or fewer.
  await tx.query(
    `UPDATE conversations row SET last_message_at =
       (SELECT max(created_at) FROM messages WHERE conversation_id = row.id) WHERE id = ANY($1)`,
    [restored.get('messages')?.map(({ refs }) => refs.conversation_id) ?? []],
  );
  return notes;
}
