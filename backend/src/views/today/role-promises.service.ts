import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { BusinessCalendar } from '../../core/settings/business-calendar.js';
import { SettingsService } from '../../core/settings/settings.service.js';
import { isOwnedBy, roleOwnerIn, type Whose } from '../../core/staff/owners.js';
import { staffNameIn } from '../../core/staff/staff.entity.js';
import { Clock } from '../../platform/clock.js';
import { present } from '../../platform/http/dto.js';
import { Page } from '../../platform/listing/page.js';
import { DAY } from '../../shared/dates.js';
import { NOTICE } from '../../shared/open-hours.js';
import { nextPromise, type RoleStanding } from './role-promises.js';
import { RolePromiseDto } from './today.dto.js';

/** A promise that was missed longer ago than this is history, and would bury those that can be kept. */
const FOLLOWED_FOR = 21 * DAY;
/** Far more than an agency signs in that time. */
const MOST_ROLES = 200;

const standingsFor = (whose: Whose) => `
  SELECT role.id, role.title, client.company_name AS "clientName",
    (${staffNameIn(roleOwnerIn('role', 'client'))}) AS "assignedToName", signed.at AS "signedAt",
    brief.created_at AS "briefConfirmedAt", role.published_at AS "publishedAt",
    role.slug IS NOT NULL AS "wasAdvertised", applied.*, listed.*,
    EXISTS (SELECT FROM interview_plans
      WHERE job_role_id = role.id AND $2 <= ANY(open_hours)) AS "hasOpenHours"
  FROM (SELECT job_role_id, max(signed_at) AS at FROM proposals
        WHERE signed_at > $1
        GROUP BY 1 ORDER BY 2 DESC LIMIT ${MOST_ROLES}) signed
  JOIN job_roles role ON role.id = signed.job_role_id AND role.status = 'active'
  JOIN client_companies client ON client.id = role.client_company_id
    AND ${isOwnedBy(roleOwnerIn('role', 'client'), whose)}
  LEFT JOIN briefs brief ON brief.job_role_id = role.id,
  LATERAL (SELECT count(*) FILTER (WHERE stage = 'new')::integer AS "toReview",
      count(*) FILTER (WHERE stage = 'to_call')::integer AS "toCall",
      count(*) FILTER (WHERE stage = 'screened')::integer AS "toPresent"
    FROM applications WHERE job_role_id = role.id AND is_current) applied,
  LATERAL (SELECT count(*)::integer AS presented,
      count(*) FILTER (WHERE status NOT IN ('reject', 'hired'))::integer AS undecided,
      count(*) FILTER (WHERE invited_at IS NOT NULL)::integer AS invited,
      count(asked_for_times_at)::integer AS "needTimes",
      count(*) FILTER (WHERE status = 'book_interview' AND invited_at IS NULL)::integer AS "toInvite",
      count(*) FILTER (WHERE EXISTS (SELECT FROM interviews
        WHERE match_id = entry.id AND proposed_times <> '{}'))::integer AS "toConfirm",
      count(*) FILTER (WHERE EXISTS (SELECT FROM interviews
        WHERE match_id = entry.id AND starts_at IS NOT NULL AND cancelled_at IS NULL)) > 0 AS "hasInterview",
      count(*) FILTER (WHERE status = 'hired' AND updated_at > signed.at
        OR EXISTS (SELECT FROM offers WHERE match_id = entry.id AND offers.status = 'open')) > 0 AS "hasOffer"
    FROM matches entry WHERE job_role_id = role.id AND shared_at IS NOT NULL) listed`;

@Injectable()
export class RolePromisesService {
  constructor(
    private readonly db: EntityManager,
    private readonly clock: Clock,
    private readonly settings: SettingsService,
  ) {}

  /** Those that can still be kept come first, soonest first, and then those that were missed. */
  async list(limit: number, whose?: Whose): Promise<Page<RolePromiseDto>> {
    const now = this.clock.now();
    const calendar = await BusinessCalendar.of(await this.settings.get('business'));
    const roles = await this.db.query<
      (RoleStanding & Pick<RolePromiseDto, 'id' | 'title' | 'clientName' | 'assignedToName'>)[]
    >(standingsFor(whose), [this.clock.in(-FOLLOWED_FOR), this.clock.in(NOTICE)]);
    const promises = roles
      .flatMap((role) => {
        const next = nextPromise(role, now, (from, days) => calendar.businessDaysAfter(from, days));
        return next
          ? present(RolePromiseDto, { ...role, ...next, isMissed: next.dueAt <= now })
          : [];
      })
      .sort(
        (a, b) =>
          Number(a.isMissed) - Number(b.isMissed) ||
          Math.abs(+a.dueAt - +now) - Math.abs(+b.dueAt - +now),
      );
    return new Page(promises.slice(0, limit), promises.length, 0);
  }
}
