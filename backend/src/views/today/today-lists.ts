import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import type { StaffActor } from '../../core/access/actor.js';
import { pageIf } from '../../core/access/page-if.js';
import { OUTBOX_LIST, OutboxService } from '../../core/mail/outbox.service.js';
import type { Whose } from '../../core/staff/owners.js';
import { WaitingService } from '../../modules/answers/waiting.service.js';
import { APPLICATION_LIST } from '../../modules/applications/application-list.js';
import { ApplicationsService } from '../../modules/applications/applications.service.js';
import { BOOKING_LIST } from '../../modules/bookings/bookings.list.js';
import { BookingsService } from '../../modules/bookings/bookings.service.js';
import { RoleRequestsService } from '../../modules/briefs/role-requests.service.js';
import { CLIENT_LIST } from '../../modules/clients/clients.list.js';
import { ClientsService } from '../../modules/clients/clients.service.js';
import { CONVERSATION_LIST } from '../../modules/conversations/conversations.list.js';
import { ConversationsService } from '../../modules/conversations/conversations.service.js';
import { FOLLOW_UP_LIST } from '../../modules/follow-ups/follow-ups.list.js';
import { FollowUpsService } from '../../modules/follow-ups/follow-ups.service.js';
import { INVOICE_LIST } from '../../modules/invoices/invoices.list.js';
import { InvoicesService } from '../../modules/invoices/invoices.service.js';
import { askedForBy, type AskedForDto } from '../../modules/leads/asked-for.js';
import { LEAD_LIST } from '../../modules/leads/leads.list.js';
import { LeadsService } from '../../modules/leads/leads.service.js';
import { screensToMake } from '../../modules/phone-screens/booking/booked-screens.js';
import { ProposalReader } from '../../modules/proposals/proposal-reader.js';
import { PROPOSAL_LIST } from '../../modules/proposals/proposals.list.js';
import { INTERVIEW_LIST } from '../../modules/shortlists/interviews/interviews.list.js';
import { InterviewsService } from '../../modules/shortlists/interviews/interviews.service.js';
import { MATCH_LIST, MatchesService } from '../../modules/shortlists/matches.service.js';
import { Clock } from '../../platform/clock.js';
import { runPrepared } from '../../platform/database/prepared.js';
import { limitReads } from '../../platform/http/route-limit.js';
import { firstRows, type ListQuery } from '../../platform/listing/list-query.js';
import type { ListSpec } from '../../platform/listing/list-spec.js';
import type { Page } from '../../platform/listing/page.js';
import { DAY, HOUR } from '../../shared/dates.js';
import { can, type Permission } from '../../shared/permissions.js';
import { RolePromisesService } from './role-promises.service.js';
import type { Member } from './today-scope.service.js';

const SHOWN = 8;
/** There is no other list of them to see the rest in. */
const PROMISES_SHOWN = 30;
const EXPIRING_WITHIN = 7 * DAY;
const FAILED_WITHIN = 30 * DAY;

export interface Viewing {
  staff: StaffActor;
  whose: Whose;
  /** Empty unless `whose` needs it. */
  team: Member[];
  date: string;
  weekBegan: Date;
}

/** Each of Today's lists, for one owner. Reading none of a list's rows only counts them. */
@Injectable()
export class TodayLists {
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
    private readonly followUps: FollowUpsService,
    private readonly leads: LeadsService,
    private readonly outbox: OutboxService,
    private readonly promises: RolePromisesService,
    private readonly proposals: ProposalReader,
    private readonly roleRequests: RoleRequestsService,
    private readonly waiting: WaitingService,
  ) {}

  for({ staff, whose, team, date, weekBegan }: Viewing) {
    const expiresBy = this.clock.in(EXPIRING_WITHIN).toISOString();
    const lately = {
      startsSince: this.clock.in(-14 * DAY).toISOString(),
      startsUntil: this.clock.now().toISOString(),
    };
    const thisWeek = {
      startsSince: this.clock.in(-HOUR).toISOString(),
      startsUntil: this.clock.in(7 * DAY).toISOString(),
    };

    const read =
      <Row>(permission: Permission, page: (most: number) => Promise<Page<Row>>) =>
      (most = SHOWN) =>
        pageIf(staff, permission, () => this.limit(() => page(most)));

    /** A lead or a client can still be assigned to someone who has left, and is then nobody's. */
    const assignedTo = (permission: Permission) =>
      whose === null
        ? [
            null,
            ...team.flatMap(({ id, role, isActive }) =>
              isActive && can(role, permission) ? [] : id,
            ),
          ]
        : whose;

    const list =
      <Row>(
        permission: Permission,
        spec: ListSpec,
        source: { list: (query: ListQuery, viewer: StaffActor) => Promise<Page<Row>> },
      ) =>
      (filter: object, ascendingBy?: string) =>
        read(permission, (limit) => {
          const owned = { ...filter, assignedTo: assignedTo(permission) };
          return source.list({ ...firstRows(spec, SHOWN, owned, ascendingBy), limit }, staff);
        });

    const leads = list('leads.manage', LEAD_LIST, this.leads);
    const clients = list('clients.manage', CLIENT_LIST, this.clients);
    const proposals = list('proposals.manage', PROPOSAL_LIST, this.proposals);
    const matches = list('hiring.manage', MATCH_LIST, this.matches);
    const interviews = list('hiring.manage', INTERVIEW_LIST, this.interviews);
    const invoices = list('invoices.manage', INVOICE_LIST, this.invoices);
    const applications = list('hiring.manage', APPLICATION_LIST, this.applications);
    const bookings = list('leads.manage', BOOKING_LIST, this.bookings);
    const conversations = list('console.use', CONVERSATION_LIST, this.conversations);
    const followUps = list('console.use', FOLLOW_UP_LIST, this.followUps);
    const outbox = list('console.use', OUTBOX_LIST, this.outbox);
    const failedSince = this.clock.in(-FAILED_WITHIN).toISOString();

    return {
      // It can be the slowest, so it starts first.
      unanswered: read('hiring.manage', () => this.waiting.waitingByRole(SHOWN, whose)),
      waiting: leads({ awaitingReply: true }, 'awaitingReplySince'),
      replies: conversations({ awaitsAnswer: true, isOnRecord: true }, 'awaitingSince'),
      toPlace: matches({ awaitsStartDate: true }, 'createdAt'),
      followUps: followUps({ dueBy: date, isDone: false }),
      leadFollowUps: leads({ followUpBy: date }, 'followUpOn'),
      clientFollowUps: clients({ followUpBy: date }, 'followUpOn'),
      newClients: clients({ createdSince: weekBegan.toISOString(), imported: false }),
      unsigned: proposals({ status: 'sent' }, 'expiresAt'),
      requested: proposals({ renewalRequested: true }, 'expiresAt'),
      viewed: proposals({ status: 'sent', viewed: true }, 'expiresAt'),
      expiring: proposals({ status: 'sent', expiresBy }, 'expiresAt'),
      failedMail: outbox({ status: 'failed', createdSince: failedSince }),
      toConfirm: interviews({ awaitsStaff: true }, 'createdAt'),
      promises: read('hiring.manage', () => this.promises.list(PROMISES_SHOWN, whose)),
      clientNotes: matches({ awaitsReply: true }, 'awaitsReplySince'),
      awaitingVerdict: interviews({ ...lately, awaitsVerdict: true }, 'startsAt'),
      requestedRoles: read('proposals.manage', () => this.roleRequests.waiting(SHOWN, { whose })),
      toReview: applications({ stage: 'new', isCurrent: true }, 'createdAt'),
      toReviewByRole: read('hiring.manage', () => this.waiting.newByRole(SHOWN, whose)),
      remaining: read('hiring.manage', () => this.waiting.remainingByRole(SHOWN, whose)),
      calls: bookings({ ...thisWeek, status: 'booked' }, 'startsAt'),
      screens: read('hiring.manage', () => screensToMake(this.db, thisWeek, SHOWN, whose)),
      interviews: interviews({ ...thisWeek, status: 'confirmed' }, 'startsAt'),
      toReissue: invoices({ awaitsReissue: true }, 'number'),
      overdue: invoices({ status: 'overdue' }, 'dueAt'),
    };
  }

  /** What each of some leads asked for, by their id. */
  async askedFor(leadIds: number[]): Promise<Map<number, AskedForDto | null>> {
    const sql = `SELECT lead.id, (${askedForBy('lead.id')}) AS asked FROM unnest($1::integer[]) lead (id)`;
    const rows =
      leadIds.length > 0
        ? await runPrepared<{ id: number; asked: AskedForDto | null }>(this.db, sql, [leadIds])
        : [];
    return new Map(rows.map(({ id, asked }) => [id, asked]));
  }
}
