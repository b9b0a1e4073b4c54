/** How often the site's promises were kept. The deadlines are Today's. */
import type { LimitFunction } from 'p-limit';
import type { EntityManager } from 'typeorm';
import type { BusinessCalendar } from '../../core/settings/business-calendar.js';
import { bookedAtOf } from '../../modules/jobs/booked-at.js';
import { REPLY_WITHIN } from '../today/promises.js';
import { deadlinesOf, FULL_SHORTLIST, type RoleStanding } from '../today/role-promises.js';
import type { PromiseFiguresDto, PromisesKeptDto, RecordsDto } from './business.dto.js';
import type { Period } from './period.js';
import { type Found, found, rateOf, recordsOf, recordsWith } from './records.js';

type Outcome = 'kept' | 'missed' | 'pending';

const ROLE_PROMISES = ['advert', 'interview', 'shortlist'] as const;

/** The milliseconds of open time before an instant: those of earlier days, and its own day's so far. */
function openTimeAt(instant: string) {
  const day = `width_bucket(${instant}, $4::float[])`;
  return `coalesce(($6::float[])[${day}] + least(${instant}, ($5::float[])[${day}]) - ($4::float[])[${day}], 0)`;
}

const inMilliseconds = (time: string) => `round(date_part('epoch', ${time}) * 1000)`;

const REPLIES = `
  SELECT CASE WHEN ${openTimeAt('ended')} - ${openTimeAt('asked')} >= ${REPLY_WITHIN} THEN 'missed'
    WHEN is_answered THEN 'kept' ELSE 'pending' END AS outcome, ${found('id')}
  FROM (SELECT id, first_replied_at IS NOT NULL AS is_answered,
          ${inMilliseconds('coalesce(first_asked_at, awaiting_reply_since)')} AS asked,
          ${inMilliseconds('coalesce(first_replied_at, $3)')} AS ended
        FROM leads WHERE set_aside_at IS NULL AND (first_asked_at BETWEEN $1 AND $2
          OR first_asked_at IS NULL AND awaiting_reply_since BETWEEN $1 AND $2) OFFSET 0) enquiries
  GROUP BY 1`;

function replies(
  db: EntityManager,
  { since, until }: Period,
  now: Date,
  calendar: BusinessCalendar,
) {
  const lastDue = calendar.shift(new Date(Math.min(Date.parse(until), +now)), REPLY_WITHIN);
  const days = calendar.openSpans(new Date(since), lastDue);
  let total = 0;
  const before = days.map(({ opens, closes }) => (total += closes - opens) - (closes - opens));
  return db.query<(Found & { outcome: Outcome })[]>(REPLIES, [
    since,
    until,
    now,
    days.map(({ opens }) => opens),
    days.map(({ closes }) => closes),
    before,
  ]);
}

type RoleHistory = Pick<RoleStanding, 'signedAt' | 'briefConfirmedAt' | 'publishedAt'> &
  Record<(typeof ROLE_PROMISES)[number] | 'offeredAt' | 'stoppedAt', Date | null> & { id: number };

/** When each role did what it promised. A guarantee claim unshares people, so history is read too. */
const ROLES = `
  WITH role AS (
    SELECT role.id, role.status, role.published_at, role.updated_at, signed.at AS signed_at
    FROM (SELECT job_role_id, max(signed_at) AS at FROM proposals WHERE signed_at >= $1
          GROUP BY 1 HAVING max(signed_at) <= $2) signed
    JOIN job_roles role ON role.id = signed.job_role_id),
  milestone AS (
    SELECT event, job_role_id, candidate_id, created_at FROM activity
    WHERE event IN ('advert.published', 'shortlist.shared', 'interview.confirmed')
      AND job_role_id IN (SELECT id FROM role)),
  entry AS (
    SELECT entry.id, entry.job_role_id, entry.candidate_id, entry.status, entry.shared_at, entry.updated_at
    FROM matches entry WHERE job_role_id IN (SELECT id FROM role)),
  step AS (
    SELECT job_role_id, 'advert' AS kind, created_at AS at FROM milestone WHERE event = 'advert.published'
    UNION ALL
    SELECT job_role_id, 'presented', min(at) FROM (
      SELECT job_role_id, candidate_id, shared_at AS at, true AS is_listed FROM entry
      UNION ALL SELECT job_role_id, candidate_id, created_at, false FROM milestone WHERE event = 'shortlist.shared') shares
    GROUP BY job_role_id, candidate_id HAVING bool_or(is_listed) AND min(at) IS NOT NULL
    UNION ALL
    SELECT entry.job_role_id, 'interview', ${bookedAtOf('interview', 'entry')}
    FROM entry JOIN interviews interview ON interview.match_id = entry.id
    WHERE interview.starts_at IS NOT NULL AND interview.cancelled_at IS NULL
    UNION ALL
    SELECT job_role_id, 'offer', offer.created_at FROM entry JOIN offers offer ON offer.match_id = entry.id
    WHERE offer.status IN ('open', 'accepted')
    UNION ALL SELECT job_role_id, 'offer', updated_at FROM entry WHERE status = 'hired'
    UNION ALL SELECT job_role_id, 'offer', created_at FROM placements
    WHERE withdrawn_at IS NULL AND job_role_id IN (SELECT id FROM role))
  SELECT role.id, role.signed_at AS "signedAt", role.published_at AS "publishedAt",
    (SELECT created_at FROM briefs WHERE job_role_id = role.id) AS "briefConfirmedAt",
    least(role.published_at, min(at) FILTER (WHERE kind IN ('advert', 'presented'))) AS advert,
    min(at) FILTER (WHERE kind = 'interview') AS interview,
    (array_agg(at ORDER BY at) FILTER (WHERE kind = 'presented'))[${FULL_SHORTLIST}] AS shortlist,
    min(at) FILTER (WHERE kind = 'offer' AND at > role.signed_at) AS "offeredAt",
    CASE WHEN role.status <> 'active' THEN coalesce((SELECT max(created_at) FROM activity
      WHERE job_role_id = role.id AND event = 'role.updated' AND status = role.status), role.updated_at) END AS "stoppedAt"
  FROM role LEFT JOIN step ON step.job_role_id = role.id
  GROUP BY role.id, role.status, role.signed_at, role.published_at, role.updated_at`;

/** Nothing is owed once a role has an offer out. One that stopped before its deadline is not counted. */
function outcomeOf(role: RoleHistory, doneAt: Date | null, dueAt: Date, now: Date) {
  if ([doneAt, role.offeredAt].some((time) => time && time < dueAt)) return 'kept';
  if (role.stoppedAt && role.stoppedAt < dueAt) return undefined;
  return dueAt <= now ? 'missed' : 'pending';
}

function figuresOf(
  promise: PromiseFiguresDto['promise'],
  recordsWhich: (outcome: Outcome) => RecordsDto,
): PromiseFiguresDto {
  const [kept, missed] = [recordsWhich('kept'), recordsWhich('missed')];
  const rate = rateOf(kept.count, kept.count + missed.count);
  return { promise, kept, missed, pending: recordsWhich('pending'), rate };
}

export async function promisesKept(
  db: EntityManager,
  period: Period,
  now: Date,
  calendar: BusinessCalendar,
  limit: LimitFunction,
): Promise<PromisesKeptDto> {
  const [enquiries, histories] = await Promise.all([
    limit(replies, db, period, now, calendar),
    limit(() => db.query<RoleHistory[]>(ROLES, [period.since, period.until])),
  ]);
  const roles = histories.map((role) => ({
    role,
    due: deadlinesOf(role, (from, days) => calendar.businessDaysAfter(from, days)),
  }));
  return {
    promises: [
      figuresOf('reply', (outcome) =>
        recordsOf(
          'leads',
          enquiries.find((group) => group.outcome === outcome),
        ),
      ),
      ...ROLE_PROMISES.map((promise) =>
        figuresOf(promise, (outcome) =>
          recordsWith(
            'job-roles',
            roles
              .filter(
                ({ role, due }) => outcomeOf(role, role[promise], due[promise], now) === outcome,
              )
              .map(({ role }) => role.id),
          ),
        ),
      ),
    ],
  };
}
