import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { BusinessCalendar } from '../../core/settings/business-calendar.js';
import { SettingsService } from '../../core/settings/settings.service.js';
import { RoleRequestsService } from '../../modules/briefs/role-requests.service.js';
import type { Contact } from '../../modules/clients/contacts/contacts.service.js';
import type { JobRole, JobRoleStatus } from '../../modules/jobs/job-role.entity.js';
import { awaitsStartDate } from '../../modules/shortlists/match.entity.js';
import { Clock } from '../../platform/clock.js';
import { present } from '../../platform/http/dto.js';
import { DAY } from '../../shared/dates.js';
import { IS_THEIR_ROLE } from './portal-scope.js';
import {
  type PortalHeadingDto,
  type PortalHomeDto,
  PortalRoleLineDto,
  type PortalRoleStatus,
} from './portal.dto.js';

const ROLES_A_PAGE = 20;

const STATS = `
  SELECT (SELECT count(*) FROM job_roles role WHERE ${IS_THEIR_ROLE})::integer AS "totalRoles",
    count(entry.viewed_at)::integer AS "candidatesViewed",
    coalesce(sum((SELECT count(starts_at) FROM interviews WHERE match_id = entry.id AND cancelled_at IS NULL)), 0)::integer
      AS "interviewsBooked",
    (count(*) FILTER (WHERE ${awaitsStartDate('entry')}) + (SELECT count(*) FROM placements
      JOIN job_roles role ON role.id = job_role_id WHERE ${IS_THEIR_ROLE} AND withdrawn_at IS NULL))::integer AS "hiresMade",
    count(*) FILTER (WHERE entry.shared_at > $2)::integer AS "newCandidatesThisWeek"
  FROM matches entry JOIN job_roles role ON role.id = entry.job_role_id
  WHERE ${IS_THEIR_ROLE} AND entry.shared_at IS NOT NULL`;

/** Open roles first, and of those the ones with people still to decide on. */
const ROLES = `
  SELECT role.id, title, location, role.status, presented
  FROM job_roles role, LATERAL (
    SELECT count(*)::integer AS presented, count(*) FILTER (WHERE status NOT IN ('reject', 'hired')) AS undecided
    FROM matches WHERE job_role_id = role.id AND shared_at IS NOT NULL) shared
  WHERE ${IS_THEIR_ROLE}
  ORDER BY role.status = 'complete', role.status = 'paused', undecided = 0, role.id DESC
  OFFSET $2 LIMIT ${ROLES_A_PAGE}`;

export const portalStatusOf = (status: JobRoleStatus): PortalRoleStatus =>
  status === 'active' || status === 'paused' ? status : 'filled';

/** The portal's figures and its list of roles, which cost the same however many candidates there are. */
@Injectable()
export class PortalHome {
  constructor(
    private readonly db: EntityManager,
    private readonly clock: Clock,
    private readonly requests: RoleRequestsService,
    private readonly settings: SettingsService,
  ) {}

  async read(contact: Contact, offset = 0): Promise<PortalHomeDto> {
    const roles = await this.db.query<
      (Omit<PortalRoleLineDto, 'status'> & Pick<JobRole, 'status'>)[]
    >(ROLES, [contact.clientCompanyId, offset]);
    return {
      ...(await this.heading(contact)),
      roles: roles.map((role) =>
        present(PortalRoleLineDto, { ...role, status: portalStatusOf(role.status) }),
      ),
      requestedRoles: (await this.requests.waitingOf(contact)).map(({ title }) => title),
    };
  }

  async heading(contact: Contact): Promise<PortalHeadingDto> {
    const [stats] = await this.db.query<[PortalHeadingDto['stats']]>(STATS, [
      contact.clientCompanyId,
      this.clock.in(-7 * DAY),
    ]);
    const calendar = await BusinessCalendar.of(await this.settings.get('business'));
    return {
      companyName: contact.companyName,
      contactName: contact.fullName,
      stats,
      daysOff: calendar.daysOffAhead(this.clock.now()).map(({ date }) => date),
    };
  }
}
