import { Controller, Get } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { EntityManager } from 'typeorm';
import { CurrentStaff } from '../../core/access/access.js';
import type { StaffActor } from '../../core/access/actor.js';
import { pageIf } from '../../core/access/page-if.js';
import { Requires } from '../../core/access/requires.js';
import { toMailMessageDto } from '../../core/mail/outbox.dto.js';
import { OUTBOX_LIST, OutboxService } from '../../core/mail/outbox.service.js';
import { BusinessCalendar } from '../../core/settings/business-calendar.js';
import { SettingsService } from '../../core/settings/settings.service.js';
import { WaitingService } from '../../modules/answers/waiting.service.js';
import { APPLICATION_LIST } from '../../modules/applications/application-list.js';
import { toApplicationDto } from '../../modules/applications/application.dto.js';
import { ApplicationsService } from '../../modules/applications/applications.service.js';
import { toBookingDto } from '../../modules/bookings/booking.dto.js';
import { BOOKING_LIST } from '../../modules/bookings/bookings.list.js';
import { BookingsService } from '../../modules/bookings/bookings.service.js';
import { RoleRequestsService } from '../../modules/briefs/role-requests.service.js';
import { toClientDto } from '../../modules/clients/client.dto.js';
import { CLIENT_LIST } from '../../modules/clients/clients.list.js';
import { ClientsService } from '../../modules/clients/clients.service.js';
import { toConversationDto } from '../../modules/conversations/conversation.dto.js';
import { CONVERSATION_LIST } from '../../modules/conversations/conversations.list.js';
import { ConversationsService } from '../../modules/conversations/conversations.service.js';
import { INVOICE_LIST } from '../../modules/invoices/invoices.list.js';
import { InvoicesService } from '../../modules/invoices/invoices.service.js';
import { toLeadDto } from '../../modules/leads/lead.dto.js';
import { LEAD_LIST } from '../../modules/leads/leads.list.js';
import { LeadsService } from '../../modules/leads/leads.service.js';
import { screensToMake } from '../../modules/phone-screens/booking/booked-screens.js';
import { ProposalReader } from '../../modules/proposals/proposal-reader.js';
import { PROPOSAL_LIST } from '../../modules/proposals/proposals.list.js';
import { toInterviewDto } from '../../modules/shortlists/interviews/interview.dto.js';
import { INTERVIEW_LIST } from '../../modules/shortlists/interviews/interviews.list.js';
import { InterviewsService } from '../../modules/shortlists/interviews/interviews.service.js';
import { toMatchDto } from '../../modules/shortlists/match.dto.js';
import { MATCH_LIST, MatchesService } from '../../modules/shortlists/matches.service.js';
import { Clock } from '../../platform/clock.js';
import { present } from '../../platform/http/dto.js';
import { Operation } from '../../platform/http/operation.js';
import { limitReads } from '../../platform/http/route-limit.js';
import { firstRows } from '../../platform/listing/list-query.js';
import { Page } from '../../platform/listing/page.js';
import { calendarDate, DAY, HOUR } from '../../shared/dates.js';
import type { Permission } from '../../shared/permissions.js';
import { NEW_CLIENTS_A_WEEK, REPLY_WITHIN } from './promises.js';
import { RolePromisesService } from './role-promises.service.js';
import { RoleCountDto, TodayDto } from './today.dto.js';

const SHOWN = 8;
/** There is no other list of them to see the rest in. */
const PROMISES_SHOWN = 30;
const EXPIRING_WITHIN = 7 * DAY;
const FAILED_WITHIN = 30 * DAY;

/** `Promise.all`, by name. */
async function allOf<T extends Record<string, Promise<unknown>>>(promises: T) {
  const entries = Object.entries(promises).map(async ([name, promise]) => [name, await promise]);
  return Object.fromEntries(await Promise.all(entries)) as { [Name in keyof T]: Awaited<T[Name]> };
}

@ApiTags('Today')
@Controller('api/admin/today')
export class TodayController {
  private readonly limit = limitReads();

  constructor(
    private readonly db: EntityManager,
    private readonly clock: Clock,
    private readonly applications: ApplicationsService,
    private readonly interviews: InterviewsService,
    private readonly bookings: BookingsService,
    private readonly invoices: InvoicesService,
    private readonly matches: MatchesService,
    private readonly clients: ClientsService,
    private readonly conversations: ConversationsService,
    private readonly leads: LeadsService,
    private readonly outbox: OutboxService,
    private readonly promises: RolePromisesService,
    private readonly proposals: ProposalReader,
    private readonly roleRequests: RoleRequestsService,
    private readonly settings: SettingsService,
    private readonly waiting: WaitingService,
  ) {}

  @Get()
  @Requires('console.use')
  @Operation('Read what needs doing today', TodayDto, {
    description: 'A list that your access level may not read is empty.',
  })
  async today(@CurrentStaff() staff: StaffActor): Promise<TodayDto> {
    const now = this.clock.now();
    const business = await this.settings.get('business');
    const calendar = await BusinessCalendar.of(business);
    const date = calendarDate(now, business.timeZone);
    const createdSince = calendar.startOfWeek(now).toISOString();

    const expiresBy = this.clock.in(EXPIRING_WITHIN).toISOString();
    const lately = {
      startsSince: this.clock.in(-14 * DAY).toISOString(),
      startsUntil: now.toISOString(),
    };
    const thisWeek = {
      startsSince: this.clock.in(-HOUR).toISOString(),
      startsUntil: this.clock.in(7 * DAY).toISOString(),
    };

    const read = <Row>(permission: Permission, page: () => Promise<Page<Row>>) =>
      pageIf(staff, permission, () => this.limit(page));
    const lists = await allOf({
      // It can be the slowest, so it starts first.
      unanswered: read('hiring.manage', () => this.waiting.waitingByRole(SHOWN)),
      waiting: read('leads.manage', () =>
        this.leads.list(firstRows(LEAD_LIST, SHOWN, { awaitingReply: true }, 'awaitingReplySince')),
      ),
      replies: read('console.use', () =>
        this.conversations.list(
          firstRows(
            CONVERSATION_LIST,
            SHOWN,
            { awaitsAnswer: true, isOnRecord: true },
            'awaitingSince',
          ),
          staff,
        ),
      ),
      toPlace: read('hiring.manage', () =>
        this.matches.list(firstRows(MATCH_LIST, SHOWN, { awaitsStartDate: true }, 'createdAt')),
      ),
      leadFollowUps: read('leads.manage', () =>
        this.leads.list(firstRows(LEAD_LIST, SHOWN, { followUpBy: date }, 'followUpOn')),
      ),
      clientFollowUps: read('clients.manage', () =>
        this.clients.list(firstRows(CLIENT_LIST, SHOWN, { followUpBy: date }, 'followUpOn')),
      ),
      newClients: read('clients.manage', () =>
        this.clients.list(firstRows(CLIENT_LIST, SHOWN, { createdSince, imported: false })),
      ),
      unsigned: read('proposals.manage', () => this.unsigned({})),
      requested: read('proposals.manage', () =>
        this.proposals.list(
          firstRows(PROPOSAL_LIST, SHOWN, { renewalRequested: true }, 'expiresAt'),
        ),
      ),
      viewed: read('proposals.manage', () => this.unsigned({ viewed: true })),
      expiring: read('proposals.manage', () => this.unsigned({ expiresBy })),
      failedMail: read('console.use', () =>
        this.outbox.list(
          firstRows(OUTBOX_LIST, SHOWN, {
            status: 'failed',
            createdSince: this.clock.in(-FAILED_WITHIN).toISOString(),
          }),
          staff,
        ),
      ),
      toConfirm: read('hiring.manage', () =>
        this.interviews.list(firstRows(INTERVIEW_LIST, SHOWN, { awaitsStaff: true }, 'createdAt')),
      ),
      promises: read('hiring.manage', () => this.promises.list(PROMISES_SHOWN)),
      clientNotes: read('hiring.manage', () =>
        this.matches.list(firstRows(MATCH_LIST, SHOWN, { awaitsReply: true }, 'awaitsReplySince')),
      ),
      awaitingVerdict: read('hiring.manage', () =>
        this.interviews.list(
          firstRows(INTERVIEW_LIST, SHOWN, { ...lately, awaitsVerdict: true }, 'startsAt'),
        ),
      ),
      requestedRoles: read('proposals.manage', () => this.roleRequests.waiting(SHOWN)),
      toReview: read('hiring.manage', () =>
        this.applications.list(
          firstRows(APPLICATION_LIST, SHOWN, { stage: 'new', isCurrent: true }, 'createdAt'),
        ),
      ),
      toReviewByRole: read('hiring.manage', () => this.waiting.newByRole(SHOWN)),
      remaining: read('hiring.manage', () => this.waiting.remainingByRole(SHOWN)),
      calls: read('leads.manage', () =>
        this.bookings.list(
          firstRows(BOOKING_LIST, SHOWN, { ...thisWeek, status: 'booked' }, 'startsAt'),
        ),
      ),
      screens: read('hiring.manage', () => screensToMake(this.db, thisWeek, SHOWN)),
      interviews: read('hiring.manage', () =>
        this.interviews.list(
          firstRows(INTERVIEW_LIST, SHOWN, { ...thisWeek, status: 'confirmed' }, 'startsAt'),
        ),
      ),
      toReissue: read('invoices.manage', () =>
        this.invoices.list(firstRows(INVOICE_LIST, SHOWN, { awaitsReissue: true }, 'number')),
      ),
      overdue: read('invoices.manage', () =>
        this.invoices.list(firstRows(INVOICE_LIST, SHOWN, { status: 'overdue' }, 'dueAt')),
      ),
    });
    return {
      date,
      waiting: lists.waiting.rows.map((lead) => {
        const replyDueAt = calendar.shift(lead.awaitingReplySince ?? now, REPLY_WITHIN);
        return { ...toLeadDto(lead), replyDueAt, isOverdue: replyDueAt <= now };
      }),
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
      calls: lists.calls.rows.map(toBookingDto),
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
      newClientsTotal: lists.newClients.total,
      newClientsLimit: NEW_CLIENTS_A_WEEK,
    };
  }

  private unsigned(filter: Record<string, unknown>) {
    return this.proposals.list(
      firstRows(PROPOSAL_LIST, SHOWN, { status: 'sent', ...filter }, 'expiresAt'),
    );
  }
}
