import { MailMessageDto } from '../../core/mail/outbox.dto.js';
import { AssignedToNameField } from '../../core/staff/assignee.js';
import { ApplicationDto } from '../../modules/applications/application.dto.js';
import { BookingDto } from '../../modules/bookings/booking.dto.js';
import { RoleRequestDto } from '../../modules/briefs/brief.dto.js';
import { ClientDto } from '../../modules/clients/client.dto.js';
import { ConversationDto } from '../../modules/conversations/conversation.dto.js';
import { InvoiceDto } from '../../modules/invoices/invoice.dto.js';
import { AskedForDto } from '../../modules/leads/asked-for.js';
import { LeadDto } from '../../modules/leads/lead.dto.js';
import { BookedScreenDto } from '../../modules/phone-screens/booking/screen-booking.dto.js';
import { ProposalDto } from '../../modules/proposals/proposal.dto.js';
import { InterviewDto } from '../../modules/shortlists/interviews/interview.dto.js';
import { MatchDto } from '../../modules/shortlists/match.dto.js';
import { EXAMPLE_TIME, IdDto, ResponseField } from '../../platform/http/dto.js';
import { ChoiceField } from '../../platform/http/fields.js';
import { type Scope, SCOPES } from '../../shared/scopes.js';

export class TodayQueryDto {
  @ChoiceField([...SCOPES, 'saved'], {
    optional: true,
    description: 'Whose work. `saved` is the one that you last chose. By default `everyone`.',
  })
  scope?: Scope | 'saved';
}

export class ChooseScopeDto {
  @ChoiceField(SCOPES) scope: Scope;
}

export class ScopeDto {
  @ResponseField('mine', { enum: SCOPES }) scope: Scope;
}

export class ComingCallDto extends BookingDto {
  @ResponseField(AskedForDto, { nullable: true }) askedFor: AskedForDto | null;
}

export class WaitingLeadDto extends LeadDto {
  @ResponseField(EXAMPLE_TIME, { description: '4 business hours after the enquiry.' })
  replyDueAt: Date;
  @ResponseField(false) isOverdue: boolean;
  @ResponseField(AskedForDto, { nullable: true }) askedFor: AskedForDto | null;
}

export class RoleCountDto extends IdDto {
  @ResponseField('Solar Consultant') title: string;
  @ResponseField('Sunward Solar') clientName: string;
  @AssignedToNameField() assignedToName: string | null;
  @ResponseField(12) count: number;
  @ResponseField(EXAMPLE_TIME, { description: 'When the first of them applied, or was added.' })
  since: Date;
}

const PROMISES = ['advert', 'interview', 'shortlist'] as const;
const WAITING_ON = ['us', 'client', 'candidate', 'applicants'] as const;
const ROLE_SCREENS = ['pipeline', 'add', 'shortlist', 'brief'] as const;

export class RolePromiseDto extends IdDto {
  @ResponseField('Solar Consultant') title: string;
  @ResponseField('Sunward Solar') clientName: string;
  @AssignedToNameField() assignedToName: string | null;
  @ResponseField('advert', { enum: PROMISES }) promise: (typeof PROMISES)[number];
  @ResponseField(EXAMPLE_TIME) dueAt: Date;
  @ResponseField(false) isMissed: boolean;
  @ResponseField('us', { enum: WAITING_ON }) waitingOn: (typeof WAITING_ON)[number];
  @ResponseField('Approve the advert') next: string;
  @ResponseField('brief', {
    enum: ROLE_SCREENS,
    description: 'The part of the role’s page for that.',
  })
  screen: (typeof ROLE_SCREENS)[number];
}

/** Each list is only its first few. Its total is the whole. */
export class TodayDto extends ScopeDto {
  @ResponseField('2027-01-15', { format: 'date', description: "In the agency's time zone." })
  date: string;
  @ResponseField([WaitingLeadDto], { description: 'Longest waiting first.' })
  waiting: WaitingLeadDto[];
  @ResponseField(4) waitingTotal: number;
  @ResponseField([WaitingLeadDto], {
    description: 'With `mine`, the first who wait with no owner.',
  })
  unclaimed: WaitingLeadDto[];
  @ResponseField(1) unclaimedTotal: number;
  @ResponseField(3, {
    nullable: true,
    description: 'How many things that need doing have no owner. It is not counted for `everyone`.',
  })
  unassignedTotal: number | null;
  @ResponseField([ConversationDto], {
    description: 'On a record and unanswered, longest waiting first.',
  })
  replies: ConversationDto[];
  @ResponseField(2) repliesTotal: number;
  @ResponseField([LeadDto]) leadFollowUps: LeadDto[];
  @ResponseField(2) leadFollowUpsTotal: number;
  @ResponseField([ClientDto]) clientFollowUps: ClientDto[];
  @ResponseField(1) clientFollowUpsTotal: number;
  @ResponseField([ProposalDto], { description: 'Soonest to expire first.' })
  unsigned: ProposalDto[];
  @ResponseField(3) unsignedTotal: number;
  @ResponseField([ProposalDto], { description: 'The unsigned ones that were opened.' })
  viewed: ProposalDto[];
  @ResponseField(2) viewedTotal: number;
  @ResponseField([ProposalDto], { description: 'The unsigned ones that expire within 7 days.' })
  expiring: ProposalDto[];
  @ResponseField(1) expiringTotal: number;
  @ResponseField([ProposalDto], { description: 'Lapsed ones whose clients want a new one.' })
  requested: ProposalDto[];
  @ResponseField(1) requestedTotal: number;
  @ResponseField([InterviewDto], { description: 'Those whose proposed times await an answer.' })
  toConfirm: InterviewDto[];
  @ResponseField(1) toConfirmTotal: number;
  @ResponseField([RolePromiseDto], {
    description: 'The next one of each role signed in the last 21 days.',
  })
  promises: RolePromiseDto[];
  @ResponseField(2) promisesTotal: number;
  @ResponseField([MatchDto], { description: 'Those with a client’s note that awaits a reply.' })
  clientNotes: MatchDto[];
  @ResponseField(1) clientNotesTotal: number;
  @ResponseField([InterviewDto], { description: 'Held in the last 14 days.' })
  awaitingVerdict: InterviewDto[];
  @ResponseField(1) awaitingVerdictTotal: number;
  @ResponseField([RoleRequestDto], { description: 'Their proposals are still drafts.' })
  requestedRoles: RoleRequestDto[];
  @ResponseField(1) requestedRolesTotal: number;
  @ResponseField([ApplicationDto], { description: 'Longest waiting first.' })
  toReview: ApplicationDto[];
  @ResponseField(3) toReviewTotal: number;
  @ResponseField([RoleCountDto], { description: 'Those at `new`, on roles that have not ended.' })
  toReviewByRole: RoleCountDto[];
  @ResponseField(12, { description: 'People, not roles.' }) toReviewByRoleTotal: number;
  @ResponseField([RoleCountDto], {
    description:
      'Applicants for open roles with no outcome, and no word for more than 5 business days.',
  })
  unansweredByRole: RoleCountDto[];
  @ResponseField(12, { description: 'People, not roles.' }) unansweredTotal: number;
  @ResponseField([RoleCountDto], {
    description:
      'Those with no answer on roles that have ended, and were edited in the last 30 days.',
  })
  remainingByRole: RoleCountDto[];
  @ResponseField(12, { description: 'People, not roles.' }) remainingTotal: number;
  @ResponseField([ComingCallDto], { description: 'From an hour ago, for 7 days, soonest first.' })
  calls: ComingCallDto[];
  @ResponseField(2) callsTotal: number;
  @ResponseField([BookedScreenDto], { description: 'Booked phone screens, over the same time.' })
  screens: BookedScreenDto[];
  @ResponseField(2) screensTotal: number;
  @ResponseField([InterviewDto], { description: 'The confirmed ones, over the same time.' })
  interviews: InterviewDto[];
  @ResponseField(1) interviewsTotal: number;
  @ResponseField([MatchDto], { description: 'Hires who need a start date.' }) toPlace: MatchDto[];
  @ResponseField(1) toPlaceTotal: number;
  @ResponseField([InvoiceDto], { description: 'Void ones that no other has followed.' })
  toReissue: InvoiceDto[];
  @ResponseField(1) toReissueTotal: number;
  @ResponseField([InvoiceDto], { description: 'Longest overdue first.' }) overdue: InvoiceDto[];
  @ResponseField(1) overdueTotal: number;
  @ResponseField([MailMessageDto], { description: 'Written in the last 30 days, newest first.' })
  failedMail: MailMessageDto[];
  @ResponseField(1) failedMailTotal: number;
  @ResponseField([ClientDto], { description: 'Since Monday.' }) newClients: ClientDto[];
  @ResponseField(2, { description: 'The whole agency’s, whatever the scope, as the limit is.' })
  newClientsTotal: number;
  @ResponseField(5) newClientsLimit: number;
}
