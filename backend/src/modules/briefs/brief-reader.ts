import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { BusinessCalendar } from '../../core/settings/business-calendar.js';
import { SettingsService } from '../../core/settings/settings.service.js';
import { Clock } from '../../platform/clock.js';
import { sha256 } from '../../platform/hashing.js';
import { present } from '../../platform/http/dto.js';
import { calendarDate, HOUR } from '../../shared/dates.js';
import { type JobRole, UNKNOWN_LOCATION } from '../jobs/job-role.entity.js';
import { hasEnded } from '../jobs/role-rules.js';
import { urgencyOf } from '../leads/lead-rules.js';
import { ScriptsService } from '../phone-screens/scripts.service.js';
import { InterviewPlanDto } from '../shortlists/booking/interview-plan.dto.js';
import { InterviewPlan } from '../shortlists/booking/interview-plan.entity.js';
import { Interviewers } from '../shortlists/interviews/interviewers.js';
import { DEFAULT_MINUTES } from '../shortlists/interviews/interviews.service.js';
import { type BriefDto, RoleBriefDto, type StaffBriefDto } from './brief.dto.js';
import { Brief } from './brief.entity.js';
import { draftsFor } from './drafts.js';
import { briefFrom, type Enquiry } from './enquiry.js';

/** The portal's limits are a client's. A proposal's link, which may have been passed on, has tighter ones. */
export type Editor = 'staff' | 'portal' | 'link';

/** What they asked for in the portal, or else their last enquiry since they last signed. */
const ENQUIRY = `
  SELECT "createdAt", answers FROM (
    SELECT request.created_at AS "createdAt", 1 AS rank,
      jsonb_build_object('location', location, 'teamSize', places::text, 'message', message) AS answers
    FROM role_requests request JOIN proposals signed ON signed.id = request.proposal_id
    WHERE signed.job_role_id = $1
    UNION ALL
    SELECT sent.created_at, 2, sent.answers - 'location' FROM submissions sent JOIN leads lead ON lead.id = sent.lead_id
    WHERE lead.client_company_id = $2 AND sent.kind = 'contact' AND sent.created_at <= $3
      AND NOT EXISTS (SELECT FROM proposals WHERE client_company_id = $2 AND job_role_id IS DISTINCT FROM $1
        AND signed_at BETWEEN sent.created_at AND $3)) asked
  ORDER BY rank, "createdAt" DESC LIMIT 1`;

/** A lead's urgency is never lowered by a form, so it speaks only for the client's first agreement. */
const FIRST_URGENCY = `
  SELECT max(urgency_score) AS urgency FROM leads WHERE client_company_id = $2 AND NOT EXISTS (
    SELECT FROM proposals WHERE client_company_id = $2 AND signed_at IS NOT NULL
      AND job_role_id IS DISTINCT FROM $1)`;

/** A client's words reach a live advert only through staff. */
export const isOpenToClient = (role: JobRole, brief: Brief | null): boolean =>
  !brief?.approvedAt && !role.publishedAt && role.progress.shared === 0 && !hasEnded(role.status);

@Injectable()
export class BriefReader {
  constructor(
    private readonly clock: Clock,
    private readonly interviewers: Interviewers,
    private readonly scripts: ScriptsService,
    private readonly settings: SettingsService,
  ) {}

  async enquiryOf(tx: EntityManager, role: JobRole): Promise<Enquiry | undefined> {
    const until = role.progress.signedAt ?? role.createdAt;
    const [found] = await tx.query<{ createdAt: Date; answers: object }[]>(ENQUIRY, [
      role.id,
      role.clientCompanyId,
      until,
    ]);
    return found && { ...found.answers, createdAt: found.createdAt };
  }

  async urgencyFor(tx: EntityManager, role: JobRole): Promise<number> {
    const [first] = await tx.query<[{ urgency: number | null }]>(FIRST_URGENCY, [
      role.id,
      role.clientCompanyId,
    ]);
    return first.urgency ?? urgencyOf((await this.enquiryOf(tx, role))?.urgency);
  }

  async suggestedFor(tx: EntityManager, role: JobRole): Promise<RoleBriefDto> {
    const { timeZone } = await this.settings.get('business', tx);
    const enquiry = (await this.enquiryOf(tx, role)) ?? { createdAt: role.createdAt };
    return briefFrom(enquiry, calendarDate(this.clock.now(), timeZone));
  }

  async read(tx: EntityManager, role: JobRole, editor: Editor): Promise<BriefDto> {
    const brief = await tx.findOneBy(Brief, { jobRoleId: role.id });
    const plan = await tx.findOneBy(InterviewPlan, { jobRoleId: role.id });
    const calendar = await BusinessCalendar.of(await this.settings.get('business', tx));
    const location = role.location === UNKNOWN_LOCATION ? '' : role.location;
    const stored = present(RoleBriefDto, {
      mustHaves: [],
      startsOn: null,
      ...brief,
      ...role,
      location,
    });
    const interviews = present(InterviewPlanDto, plan ?? (await this.firstPlan(tx, role)));
    const mayEditInterviews =
      !hasEnded(role.status) && (editor !== 'link' || role.progress.shared === 0);
    // From here the link shows nothing of how the search is going.
    const isHidden = editor === 'link' && !mayEditInterviews;
    const hourAgo = this.clock.in(-HOUR);
    return {
      title: role.title,
      role: brief ? stored : withBlanksFrom(await this.suggestedFor(tx, role), stored),
      interviews: isHidden
        ? { ...NO_PLAN, interviewerName: '', interviewerEmail: '' }
        : { ...interviews, openHours: interviews.openHours.filter((hour) => hour > hourAgo) },
      confirmedAt: brief?.createdAt ?? null,
      mayEditRole: editor === 'staff' || isOpenToClient(role, brief),
      mayEditInterviews,
      daysOff: calendar.daysOffAhead(this.clock.now()).map(({ date }) => date),
      // Of the values alone, so that a new owner or a note makes no client's form stale.
      version: sha256(JSON.stringify([stored, plan?.updatedAt])).slice(0, 16),
    };
  }

  async forStaff(tx: EntityManager, role: JobRole): Promise<StaffBriefDto> {
    const read = await this.read(tx, role, 'staff');
    const brief = await tx.findOneBy(Brief, { jobRoleId: role.id });
    const { criteria } = await this.scripts.of(tx, role);
    return {
      ...read,
      drafts:
        brief && !brief.approvedAt && !hasEnded(role.status)
          ? draftsFor(role, brief, criteria)
          : null,
      approvedAt: brief?.approvedAt ?? null,
      hasInterviewerAccess: Boolean(
        await this.interviewers.only(tx, role, read.interviews.interviewerEmail),
      ),
      message: (await this.enquiryOf(tx, role))?.message ?? null,
    };
  }

  /** As for their last role, or else with their first contact. */
  private async firstPlan(tx: EntityManager, role: JobRole): Promise<InterviewPlanDto> {
    const last = await tx
      .createQueryBuilder(InterviewPlan, 'plan')
      .where('plan.job_role_id IN (SELECT id FROM job_roles WHERE client_company_id = :id)', {
        id: role.clientCompanyId,
      })
      .orderBy('plan.updatedAt', 'DESC')
      .getOne();
    if (last) return { ...last, openHours: [] };
    const host = await this.interviewers.find(tx, role);
    return {
      ...NO_PLAN,
      interviewerName: host?.fullName ?? '',
      interviewerEmail: host?.email ?? '',
    };
  }
}

const NO_PLAN = {
  place: '',
  minutes: DEFAULT_MINUTES,
  timeZone: null,
  openHours: [],
  booksAtOnce: false,
};

/** What staff have put on the role comes first. */
function withBlanksFrom(suggested: RoleBriefDto, stored: RoleBriefDto): RoleBriefDto {
  const { salaryMin, salaryMax } =
    (stored.salaryMin ?? stored.salaryMax) === null ? suggested : stored;
  const places = stored.places > 1 ? stored.places : suggested.places;
  return {
    ...suggested,
    location: stored.location || suggested.location,
    salaryMin,
    salaryMax,
    places,
  };
}
