import { Controller, Get } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { toApplicationDto } from '../applications/application.dto.js';
import { APPLICATION_LIST, ApplicationsService } from '../applications/applications.service.js';
import { toBookingDto } from '../bookings/booking.dto.js';
import { BOOKING_LIST } from '../bookings/bookings.list.js';
import { BookingsService } from '../bookings/bookings.service.js';
import { toClientDto } from '../clients/client.dto.js';
import { CLIENT_LIST } from '../clients/clients.list.js';
import { ClientsService } from '../clients/clients.service.js';
import { Clock } from '../common/clock.js';
import { calendarDate, DAY, HOUR } from '../common/dates.js';
import { firstRows } from '../common/list/list-query.js';
import { Operation } from '../common/operation.js';
import { toLeadDto } from '../leads/lead.dto.js';
import { LEAD_LIST } from '../leads/leads.list.js';
import { LeadsService } from '../leads/leads.service.js';
import { toInterviewDto } from '../matches/interviews/interview.dto.js';
import { INTERVIEW_LIST } from '../matches/interviews/interviews.list.js';
import { InterviewsService } from '../matches/interviews/interviews.service.js';
import { toMatchDto } from '../matches/match.dto.js';
import { MATCH_LIST, MatchesService } from '../matches/matches.service.js';
import { INVOICE_LIST } from '../placements/invoices/invoices.list.js';
import { InvoicesService } from '../placements/invoices/invoices.service.js';
import { PROPOSAL_LIST, ProposalReader } from '../proposals/proposal-reader.js';
import { BusinessCalendar } from '../settings/business-calendar.js';
import { SettingsService } from '../settings/settings.service.js';
import { NEW_CLIENTS_A_WEEK, REPLY_WITHIN } from './promises.js';
import { TodayDto } from './today.dto.js';

const SHOWN = 8;
const EXPIRING_WITHIN = 7 * DAY;

@ApiTags('Today')
@Controller('api/admin/today')
export class TodayController {
  constructor(
    private readonly clock: Clock,
    private readonly applications: ApplicationsService,
    private readonly interviews: InterviewsService,
    private readonly bookings: BookingsService,
    private readonly invoices: InvoicesService,
    private readonly matches: MatchesService,
    private readonly clients: ClientsService,
    private readonly leads: LeadsService,
    private readonly proposals: ProposalReader,
    private readonly settings: SettingsService,
  ) {}

  @Get()
  @Operation('Read what needs doing today', TodayDto)
  async today(): Promise<TodayDto> {
    const now = this.clock.now();
    const business = await this.settings.get('business');
    const calendar = await BusinessCalendar.of(business);
    const date = calendarDate(now, business.timeZone);
    const createdSince = calendar.startOfWeek(now).toISOString();

    const [waiting, leadFollowUps, clientFollowUps, unsigned, newClients] = await Promise.all([
      this.leads.list(firstRows(LEAD_LIST, SHOWN, { awaitingReply: true }, 'awaitingReplySince')),
      this.leads.list(firstRows(LEAD_LIST, SHOWN, { followUpBy: date }, 'followUpOn')),
      this.clients.list(firstRows(CLIENT_LIST, SHOWN, { followUpBy: date }, 'followUpOn')),
      this.unsigned({}),
      this.clients.list(firstRows(CLIENT_LIST, SHOWN, { createdSince, imported: false })),
    ]);
    const expiresBy = this.clock.in(EXPIRING_WITHIN).toISOString();
    const [requested, viewed, expiring, toConfirm, toReview] = await Promise.all([
      this.proposals.list(firstRows(PROPOSAL_LIST, SHOWN, { renewalRequested: true }, 'expiresAt')),
      this.unsigned({ viewed: true }),
      this.unsigned({ expiresBy }),
      this.interviews.list(firstRows(INTERVIEW_LIST, SHOWN, { awaitsStaff: true }, 'createdAt')),
      this.applications.list(firstRows(APPLICATION_LIST, SHOWN, { qualified: null }, 'createdAt')),
    ]);
    const thisWeek = {
      startsSince: this.clock.in(-HOUR).toISOString(),
      startsUntil: this.clock.in(7 * DAY).toISOString(),
    };
    const [calls, interviews, toPlace, overdue] = await Promise.all([
      this.bookings.list(
        firstRows(BOOKING_LIST, SHOWN, { ...thisWeek, status: 'booked' }, 'startsAt'),
      ),
      this.interviews.list(
        firstRows(INTERVIEW_LIST, SHOWN, { ...thisWeek, status: 'confirmed' }, 'startsAt'),
      ),
      this.matches.list(firstRows(MATCH_LIST, SHOWN, { awaitsStartDate: true }, 'createdAt')),
      this.invoices.list(firstRows(INVOICE_LIST, SHOWN, { status: 'overdue' }, 'dueAt')),
    ]);
    return {
      date,
      waiting: waiting.rows.map((lead) => {
        const replyDueAt = calendar.shift(lead.awaitingReplySince ?? now, REPLY_WITHIN);
        return { ...toLeadDto(lead), replyDueAt, isOverdue: replyDueAt <= now };
      }),
      waitingTotal: waiting.total,
      leadFollowUps: leadFollowUps.rows.map(toLeadDto),
      leadFollowUpsTotal: leadFollowUps.total,
      clientFollowUps: clientFollowUps.rows.map(toClientDto),
      clientFollowUpsTotal: clientFollowUps.total,
      unsigned: unsigned.rows,
      unsignedTotal: unsigned.total,
      requested: requested.rows,
      requestedTotal: requested.total,
      viewed: viewed.rows,
      viewedTotal: viewed.total,
      expiring: expiring.rows,
      expiringTotal: expiring.total,
      toConfirm: toConfirm.rows.map(toInterviewDto),
      toConfirmTotal: toConfirm.total,
      toReview: toReview.rows.map(toApplicationDto),
      toReviewTotal: toReview.total,
      calls: calls.rows.map(toBookingDto),
      callsTotal: calls.total,
      interviews: interviews.rows.map(toInterviewDto),
      interviewsTotal: interviews.total,
      toPlace: toPlace.rows.map(toMatchDto),
      toPlaceTotal: toPlace.total,
      overdue: overdue.rows,
      overdueTotal: overdue.total,
      newClients: newClients.rows.map(toClientDto),
      newClientsTotal: newClients.total,
      newClientsLimit: NEW_CLIENTS_A_WEEK,
    };
  }

  private unsigned(filter: Record<string, unknown>) {
    return this.proposals.list(
      firstRows(PROPOSAL_LIST, SHOWN, { status: 'sent', ...filter }, 'expiresAt'),
    );
  }
}
