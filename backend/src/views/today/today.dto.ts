import { MailMessageDto } from '../../core/mail/outbox.dto.js';
import { ApplicationDto } from '../../modules/applications/application.dto.js';
import { BookingDto } from '../../modules/bookings/booking.dto.js';
import { ClientDto } from '../../modules/clients/client.dto.js';
import { LeadDto } from '../../modules/leads/lead.dto.js';
import { InvoiceDto } from '../../modules/placements/invoices/invoice.dto.js';
import { ProposalDto } from '../../modules/proposals/proposal.dto.js';
import { InterviewDto } from '../../modules/shortlists/interviews/interview.dto.js';
import { MatchDto } from '../../modules/shortlists/match.dto.js';
import { EXAMPLE_TIME, Shown } from '../../platform/http/dto.js';

export class WaitingLeadDto extends LeadDto {
  @Shown(EXAMPLE_TIME, { description: '4 business hours after the enquiry.' }) replyDueAt: Date;
  @Shown(false) isOverdue: boolean;
}

/** Each list is only its first few. Its total is the whole. */
export class TodayDto {
  @Shown('2027-01-15', { format: 'date', description: "In the agency's time zone." }) date: string;
  @Shown([WaitingLeadDto], { description: 'Longest waiting first.' }) waiting: WaitingLeadDto[];
  @Shown(4) waitingTotal: number;
  @Shown([LeadDto]) leadFollowUps: LeadDto[];
  @Shown(2) leadFollowUpsTotal: number;
  @Shown([ClientDto]) clientFollowUps: ClientDto[];
  @Shown(1) clientFollowUpsTotal: number;
  @Shown([ProposalDto], { description: 'Soonest to expire first.' }) unsigned: ProposalDto[];
  @Shown(3) unsignedTotal: number;
  @Shown([ProposalDto], { description: 'The unsigned ones that were opened.' })
  viewed: ProposalDto[];
  @Shown(2) viewedTotal: number;
  @Shown([ProposalDto], { description: 'The unsigned ones that expire within 7 days.' })
  expiring: ProposalDto[];
  @Shown(1) expiringTotal: number;
  @Shown([ProposalDto], { description: 'Lapsed ones whose clients want a new one.' })
  requested: ProposalDto[];
  @Shown(1) requestedTotal: number;
  @Shown([InterviewDto], { description: 'Those whose proposed times await an answer.' })
  toConfirm: InterviewDto[];
  @Shown(1) toConfirmTotal: number;
  @Shown([ApplicationDto], { description: 'Longest waiting first.' }) toReview: ApplicationDto[];
  @Shown(3) toReviewTotal: number;
  @Shown([BookingDto], { description: 'From an hour ago, for 7 days, soonest first.' })
  calls: BookingDto[];
  @Shown(2) callsTotal: number;
  @Shown([InterviewDto], { description: 'The confirmed ones, over the same time.' })
  interviews: InterviewDto[];
  @Shown(1) interviewsTotal: number;
  @Shown([MatchDto], { description: 'Hires who need a start date.' }) toPlace: MatchDto[];
  @Shown(1) toPlaceTotal: number;
  @Shown([InvoiceDto], { description: 'Void ones that no other has followed.' })
  toReissue: InvoiceDto[];
  @Shown(1) toReissueTotal: number;
  @Shown([InvoiceDto], { description: 'Longest overdue first.' }) overdue: InvoiceDto[];
  @Shown(1) overdueTotal: number;
  @Shown([MailMessageDto], { description: 'Written in the last 30 days, newest first.' })
  failedMail: MailMessageDto[];
  @Shown(1) failedMailTotal: number;
  @Shown([ClientDto], { description: 'Since Monday.' }) newClients: ClientDto[];
  @Shown(2) newClientsTotal: number;
  @Shown(5) newClientsLimit: number;
}
