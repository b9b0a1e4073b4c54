/** Each member's figures. All but `leads` go by who it was at the time, so a hand-over moves none. */
import type { EntityManager } from 'typeorm';
import { Staff } from '../../core/staff/staff.entity.js';
import { FIRST_REPLY } from '../../modules/leads/funnel.js';
import { hoursOf } from '../../platform/listing/waits.js';
import { can } from '../../shared/permissions.js';
import type { MemberFiguresDto, RecordsDto, TeamFiguresDto } from './business.dto.js';
import type { Period } from './period.js';
import { type Found, found, HIRE_FEE, IS_HIRE, recordsOf } from './records.js';

/** A renewal moves `sent_at`, so the first sending is read from history. */
const FIRST_SENDING = `LEFT JOIN LATERAL (
  SELECT actor_id, created_at FROM activity WHERE proposal_id = row.id AND status = 'sent' ORDER BY id LIMIT 1
) sending ON true`;

/** Each gives `who`, a `Found`, and perhaps an `amount`. */
const MEASURES = {
  leads: `SELECT assigned_to AS who, count(*)::integer FROM leads
    WHERE created_at BETWEEN $1 AND $2 AND set_aside_at IS NULL GROUP BY 1`,
  answered: `SELECT first_replied_by AS who, count(*)::integer,
      percentile_cont(0.5) WITHIN GROUP (ORDER BY ${hoursOf(FIRST_REPLY)}) AS amount
    FROM leads row WHERE first_replied_at BETWEEN $1 AND $2 AND set_aside_at IS NULL GROUP BY 1`,
  sent: `SELECT sending.actor_id AS who, ${found('row.id')} FROM proposals row ${FIRST_SENDING}
    WHERE row.sent_at >= $1 AND row.created_at <= $2
      AND least(sending.created_at, row.sent_at) BETWEEN $1 AND $2 GROUP BY 1`,
  signed: `SELECT sending.actor_id AS who, ${found('row.id')} FROM proposals row ${FIRST_SENDING}
    WHERE row.signed_at BETWEEN $1 AND $2 GROUP BY 1`,
  screens: `SELECT finished_by AS who, ${found('application_id')} FROM phone_screens
    WHERE finished_at BETWEEN $1 AND $2 GROUP BY 1`,
  shortlists: `SELECT who, ${found('job_role_id')} FROM (
      SELECT DISTINCT actor_id AS who, job_role_id FROM activity
      WHERE event = 'shortlist.shared' AND created_at BETWEEN $1 AND $2 AND job_role_id IS NOT NULL) shared GROUP BY 1`,
  hires: `SELECT credited_to AS who, ${found('id')}, sum(${HIRE_FEE})::float AS amount FROM placements hire
    WHERE created_at BETWEEN $1 AND $2 AND ${IS_HIRE} GROUP BY 1`,
};

type Measure = keyof typeof MEASURES;
type Credit = Found & { who: number | null; amount?: number };

export async function teamFigures(
  db: EntityManager,
  { since, until }: Period,
  shown: { funnel: boolean; money: boolean },
): Promise<TeamFiguresDto> {
  const credits = new Map<Measure, Credit[]>();
  for (const measure of shown.funnel ? (Object.keys(MEASURES) as Measure[]) : ['hires' as const])
    credits.set(measure, await db.query<Credit[]>(MEASURES[measure], [since, until]));
  const credited = new Set([...credits.values()].flat().map(({ who }) => who));

  function figuresOf(member?: Staff): MemberFiguresDto {
    const staffId = member?.id ?? null;
    const creditOf = (measure: Measure) => credits.get(measure)?.find(({ who }) => who === staffId);
    const records = (measure: Measure, list: RecordsDto['list'], filter?: RecordsDto['filter']) =>
      shown.funnel ? { ...recordsOf(list, creditOf(measure)), ...(filter && { filter }) } : null;
    const hours = creditOf('answered')?.amount;
    return {
      staffId,
      name: member?.name ?? null,
      isActive: member?.isActive ?? false,
      leads: records('leads', 'leads', {
        createdSince: since,
        createdUntil: until,
        assignedTo: [staffId],
      }),
      answered: records('answered', 'leads', {
        repliedSince: since,
        repliedUntil: until,
        repliedBy: [staffId],
      }),
      medianReplyHours: hours === undefined ? null : Math.round(hours * 100) / 100,
      sent: records('sent', 'proposals'),
      signed: records('signed', 'proposals'),
      screens: records('screens', 'applications'),
      shortlists: records('shortlists', 'job-roles'),
      hires: recordsOf('placements', creditOf('hires')),
      feeCents: shown.money ? (creditOf('hires')?.amount ?? 0) : null,
    };
  }

  const members = (await db.find(Staff))
    .filter(({ id, isActive, role }) => credited.has(id) || (isActive && can(role, 'leads.manage')))
    .sort((a, b) => Number(b.isActive) - Number(a.isActive) || a.name.localeCompare(b.name));
  return { members: [...members.map(figuresOf), ...(credited.has(null) ? [figuresOf()] : [])] };
}
