import { Body, Controller, Get, Put, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { CurrentStaff, ClosedToKeys } from '../../core/access/access.js';
import type { StaffActor } from '../../core/access/actor.js';
import { Requires } from '../../core/access/requires.js';
import { toMailMessageDto } from '../../core/mail/outbox.dto.js';
import { BusinessCalendar } from '../../core/settings/business-calendar.js';
import { SettingsService } from '../../core/settings/settings.service.js';
import { toApplicationDto } from '../../modules/applications/application.dto.js';
import { toBookingDto } from '../../modules/bookings/booking.dto.js';
import { toClientDto } from '../../modules/clients/client.dto.js';
import { toConversationDto } from '../../modules/conversations/conversation.dto.js';
import { toLeadDto } from '../../modules/leads/lead.dto.js';
import type { Lead } from '../../modules/leads/lead.entity.js';
import { toInterviewDto } from '../../modules/shortlists/interviews/interview.dto.js';
import { toMatchDto } from '../../modules/shortlists/match.dto.js';
import { Clock } from '../../platform/clock.js';
import { present } from '../../platform/http/dto.js';
import { Operation } from '../../platform/http/operation.js';
import { Page } from '../../platform/listing/page.js';
import { calendarDate } from '../../shared/dates.js';
import { NEW_CLIENTS_A_WEEK, REPLY_WITHIN } from './promises.js';
import { TodayLists, type Viewing } from './today-lists.js';
import { savedScope, TodayScopeService } from './today-scope.service.js';
import { RoleCountDto, TodayDto, ChooseScopeDto, ScopeDto, TodayQueryDto } from './today.dto.js';

const UNCLAIMED_SHOWN = 3;

/** The lists that ask for something to be done, and are quick to count. */
const PRESSING = [
  'replies',
  'failedMail',
  'followUps',
  'calls',
  'clientNotes',
  'promises',
  'toConfirm',
  'toPlace',
  'requestedRoles',
  'requested',
  'toReissue',
  'overdue',
] as const;

/** Runs each at once, and returns the results by name. */
async function allOf<T extends Record<string, () => Promise<unknown>>>(reads: T) {
  const entries = Object.entries(reads).map(async ([name, read]) => [name, await read()]);
  return Object.fromEntries(await Promise.all(entries)) as {
    [Name in keyof T]: Awaited<ReturnType<T[Name]>>;
  };
}

@ApiTags('Today')
@Controller('api/admin/today')
export class TodayController {
  constructor(
    private readonly clock: Clock,
    private readonly lists: TodayLists,
    private readonly scopes: TodayScopeService,
    private readonly settings: SettingsService,
  ) {}

  @Put('scope')
  @Requires('console.use')
  @ClosedToKeys()
  @Operation('Choose whose work your Today shows', ScopeDto)
  async choose(
    @Body() { scope }: ChooseScopeDto,
    @CurrentStaff() staff: StaffActor,
  ): Promise<ScopeDto> {
    await this.scopes.save(staff, scope);
    return { scope };
  }

  @Get()
  @Requires('console.use')
  @Operation('Read what needs doing today', TodayDto, {
    description: 'A list that your access level may not read is empty.',
  })
  async today(
    @CurrentStaff() staff: StaffActor,
    @Query() { scope: wanted = 'everyone' }: TodayQueryDto,
  ): Promise<TodayDto> {
    const now = this.clock.now();
    const business = await this.settings.get('business');
    const calendar = await BusinessCalendar.of(business);
    const date = calendarDate(now, business.timeZone);
    const team = wanted === 'everyone' ? [] : await this.scopes.team();
    const scope = wanted === 'saved' ? savedScope(staff, team) : wanted;
    const viewing = { staff, team, date, weekBegan: calendar.startOfWeek(now) };
    const whose = { mine: staff.id, unassigned: null, everyone: undefined }[scope];

    const [lists, unassigned, allNewClients] = await Promise.all([
      // Follow-ups have a list of their own, and are only counted here.
      allOf({ ...this.lists.for({ ...viewing, whose }), followUps: () => Promise.resolve() }),
      scope === 'everyone'
        ? undefined
        : this.unassigned(viewing, scope === 'mine' ? UNCLAIMED_SHOWN : 0),
      scope === 'everyone'
        ? undefined
        : this.lists.for({ ...viewing, whose: undefined }).newClients(0),
    ]);
    const unclaimed =
      unassigned && scope === 'mine' ? unassigned.waiting : new Page<Lead>([], 0, 0);
    const asked = await this.lists.askedFor([
      ...[...lists.waiting.rows, ...unclaimed.rows].map(({ id }) => id),
      ...lists.calls.rows.map(({ leadId }) => leadId),
    ]);
    function toWaitingLead(lead: Lead) {
      const replyDueAt = calendar.shift(lead.awaitingReplySince ?? now, REPLY_WITHIN);
      const askedFor = asked.get(lead.id) ?? null;
      return { ...toLeadDto(lead), replyDueAt, isOverdue: replyDueAt <= now, askedFor };
    }
    return {
      date,
      scope,
      unassignedTotal: unassigned?.total ?? null,
      unclaimed: unclaimed.rows.map(toWaitingLead),
      unclaimedTotal: unclaimed.total,
      waiting: lists.waiting.rows.map(toWaitingLead),
      waitingTotal: lists.waiting.total,
      replies: lists.replies.rows.map(toConversationDto),
      repliesTotal: lists.replies.total,
      leadFollowUps: lists.leadFollowUps.rows.map(toLeadDto),
      leadFollowUpsTotal: lists.leadFollowUps.total,
      clientFollowUps: lists.clientFollowUps.rows.map(toClientDto),
      clientFollowUpsTotal: lists.clientFollowUps.total,
      unsigned: lists.unsigned.rows,
      unsignedTotal: lists.unsigned.total,
      requested: lists.requested.rows,
      requestedTotal: lists.requested.total,
      viewed: lists.viewed.rows,
      viewedTotal: lists.viewed.total,
      expiring: lists.expiring.rows,
      expiringTotal: lists.expiring.total,
      toConfirm: lists.toConfirm.rows.map(toInterviewDto),
      toConfirmTotal: lists.toConfirm.total,
      promises: lists.promises.rows,
      promisesTotal: lists.promises.total,
      clientNotes: lists.clientNotes.rows.map(toMatchDto),
      clientNotesTotal: lists.clientNotes.total,
      awaitingVerdict: lists.awaitingVerdict.rows.map(toInterviewDto),
      awaitingVerdictTotal: lists.awaitingVerdict.total,
      requestedRoles: lists.requestedRoles.rows,
      requestedRolesTotal: lists.requestedRoles.total,
      toReview: lists.toReview.rows.map(toApplicationDto),
      toReviewTotal: lists.toReview.total,
      toReviewByRole: lists.toReviewByRole.rows.map((role) => present(RoleCountDto, role)),
      toReviewByRoleTotal: lists.toReviewByRole.total,
      unansweredByRole: lists.unanswered.rows.map((role) => present(RoleCountDto, role)),
      unansweredTotal: lists.unanswered.total,
      remainingByRole: lists.remaining.rows.map((role) => present(RoleCountDto, role)),
      remainingTotal: lists.remaining.total,
      calls: lists.calls.rows.map((call) => ({
        ...toBookingDto(call),
        askedFor: asked.get(call.leadId) ?? null,
      })),
      callsTotal: lists.calls.total,
      screens: lists.screens.rows,
      screensTotal: lists.screens.total,
      interviews: lists.interviews.rows.map(toInterviewDto),
      interviewsTotal: lists.interviews.total,
      toPlace: lists.toPlace.rows.map(toMatchDto),
      toPlaceTotal: lists.toPlace.total,
      toReissue: lists.toReissue.rows,
      toReissueTotal: lists.toReissue.total,
      overdue: lists.overdue.rows,
      overdueTotal: lists.overdue.total,
      failedMail: lists.failedMail.rows.map(toMailMessageDto),
      failedMailTotal: lists.failedMail.total,
      newClients: lists.newClients.rows.map(toClientDto),
      newClientsTotal: (allNewClients ?? lists.newClients).total,
      newClientsLimit: NEW_CLIENTS_A_WEEK,
    };
  }

  /** How much has no owner. A role's new applicants count as one thing. */
  private async unassigned(viewing: Omit<Viewing, 'whose'>, leadsShown: number) {
    const lists = this.lists.for({ ...viewing, whose: null });
    const [waiting, toReview, ...others] = await Promise.all([
      lists.waiting(leadsShown),
      lists.toReviewByRole(),
      ...PRESSING.map((name) => lists[name](0)),
    ]);
    const total = others.reduce(
      (sum, page) => sum + page.total,
      waiting.total + toReview.rows.length,
    );
    return { waiting, total };
  }
}
