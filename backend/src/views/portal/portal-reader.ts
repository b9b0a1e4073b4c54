import { Injectable } from '@nestjs/common';
import { EntityManager, In, IsNull } from 'typeorm';
import { isOpenToClient } from '../../modules/briefs/brief-reader.js';
import { Brief } from '../../modules/briefs/brief.entity.js';
import type { Contact } from '../../modules/clients/contacts/contacts.service.js';
import { JobRole } from '../../modules/jobs/job-role.entity.js';
import { withHire } from '../../modules/placements/placement-reader.js';
import { toHireDto } from '../../modules/placements/placement.dto.js';
import { readyPresentations, shownOf } from '../../modules/presentations/shown.js';
import { InterviewPlan } from '../../modules/shortlists/booking/interview-plan.entity.js';
import { openSlots } from '../../modules/shortlists/booking/open-slots.js';
import { toInterviewTimesDto } from '../../modules/shortlists/interviews/interview.dto.js';
import { Interview } from '../../modules/shortlists/interviews/interview.entity.js';
import { isUnavailable, mayBook } from '../../modules/shortlists/match-rules.js';
import type { Match } from '../../modules/shortlists/match.entity.js';
import { RankingService } from '../../modules/shortlists/ranking.service.js';
import { Clock } from '../../platform/clock.js';
import { present } from '../../platform/http/dto.js';
import { PortalDocuments } from './portal-documents.js';
import { PortalHome, portalStatusOf } from './portal-home.js';
import { matchesOf, rolesOf } from './portal-scope.js';
import {
  type PortalDto,
  PortalMatchDto,
  type PortalQueryDto,
  PortalRoleDto,
} from './portal.dto.js';

/** Someone who was rung and then turned down was still screened. */
const PROGRESS = `
  SELECT job_role_id AS id, count(applied_at)::integer AS applied,
    count(*) FILTER (WHERE stage IN ('screened', 'presented', 'interviewing', 'offer', 'hired')
      OR EXISTS (SELECT FROM phone_screens WHERE application_id = applied.id AND finished_at IS NOT NULL)
      OR EXISTS (SELECT FROM matches WHERE (job_role_id, candidate_id) = (applied.job_role_id, applied.candidate_id)))::integer
      AS screened
  FROM applications applied WHERE job_role_id = ANY($1) AND is_current GROUP BY 1`;

/** Those still in the running first, and then the best of those whose score is shown. */
const byInterest = (a: PortalMatchDto, b: PortalMatchDto) =>
  Number(a.status === 'reject') - Number(b.status === 'reject') ||
  (b.matchScore ?? -1) - (a.matchScore ?? -1) ||
  a.id - b.id;

/** Reads roles with their candidates. */
@Injectable()
export class PortalReader {
  constructor(
    private readonly db: EntityManager,
    private readonly clock: Clock,
    private readonly documents: PortalDocuments,
    private readonly home: PortalHome,
    private readonly ranking: RankingService,
  ) {}

  async read(contact: Contact, { role: id }: PortalQueryDto): Promise<PortalDto> {
    return {
      ...(await this.home.heading(contact)),
      roles: await this.roles(contact, id),
      ...(id ? { agreements: [], invoices: [] } : await this.documents.read(contact)),
    };
  }

  private async roles(contact: Contact, id?: number): Promise<PortalRoleDto[]> {
    const roles = await this.db.find(JobRole, {
      where: { ...rolesOf(contact), ...(id && { id }) },
      order: { id: 'DESC' },
    });
    const ids = roles.map((role) => role.id);
    const ofRoles = { jobRoleId: In(ids) };
    const matches = await this.matches(
      await matchesOf(this.db, contact).andWhere(ofRoles).getMany(),
    );
    const hires = await withHire(this.db)
      .where({ ...ofRoles, withdrawnAt: IsNull() })
      .orderBy('row.id')
      .getMany();
    const briefs = await this.db.findBy(Brief, ofRoles);
    const plans = await this.db.findBy(InterviewPlan, ofRoles);
    const counts = await this.db.query<{ id: number; applied: number; screened: number }[]>(
      PROGRESS,
      [ids],
    );

    const now = this.clock.now();
    return roles.map((role) => {
      const isOwn = ({ jobRoleId }: { jobRoleId: number }) => jobRoleId === role.id;
      const [brief = null, plan] = [briefs.find(isOwn), plans.find(isOwn)];
      const { applied = 0, screened = 0 } = counts.find((one) => one.id === role.id) ?? {};
      const own = matches.filter(isOwn).map((match) => present(PortalMatchDto, match));
      return present(PortalRoleDto, {
        ...role,
        status: portalStatusOf(role.status),
        progress: { applied, screened, presented: own.length },
        needsBrief: !brief && isOpenToClient(role, brief),
        startsOn: brief?.startsOn ?? null,
        interviewMinutes: plan?.minutes ?? null,
        hasOpenTimes:
          plan !== undefined &&
          openSlots(plan.openHours, { now, minutes: plan.minutes, busy: [] }).length > 0,
        matches: own.sort(byInterest),
        hires: hires.filter(isOwn).map(toHireDto),
      });
    });
  }

  private async matches(matches: Match[]) {
    const ids = matches.map(({ id }) => id);
    const presentations = await readyPresentations(this.db, ids);
    const scores = await this.ranking.scoresToShow(
      matches.filter(({ showsRecord }) => showsRecord),
    );
    const interviews = await this.db.find(Interview, {
      where: { matchId: In(ids), cancelledAt: IsNull() },
      order: { id: 'DESC' },
    });
    return matches.map((match) => {
      const interview = interviews.find(({ matchId }) => matchId === match.id);
      return {
        ...match,
        ...shownOf(match, presentations.get(match.id), scores.get(match.id)),
        assignedAt: match.sharedAt ?? match.createdAt,
        // Someone hired twice is for staff to sort out.
        isPlacedElsewhere: match.placedElsewhere !== null && match.status !== 'hired',
        isAvailable: !isUnavailable(match),
        isViewed: match.viewedAt !== null,
        isInvited: mayBook(match),
        needsMoreTimes: match.askedForTimesAt !== null,
        interview: interview ? toInterviewTimesDto(interview) : null,
      };
    });
  }
}
