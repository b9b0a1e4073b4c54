import { applyDecorators, Controller, Get, type Type } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { EntityManager } from 'typeorm';
import { CurrentStaff } from '../../core/access/access.js';
import type { StaffActor } from '../../core/access/actor.js';
import { Requires } from '../../core/access/requires.js';
import { activityFor } from '../../core/activity/activity-visibility.js';
import { ACTIVITY_LIST } from '../../core/activity/activity.list.js';
import { ACTIVITY_RECORD } from '../../core/activity/activity.record.js';
import { MAIL_RECORD } from '../../core/mail/mail-message.record.js';
import { OUTBOX_LIST, outboxFor } from '../../core/mail/outbox.service.js';
import { ALERT_RECORD } from '../../modules/alerts/alert.record.js';
import { ALERT_LIST, alertsFor } from '../../modules/alerts/alerts.service.js';
import { APPLICATION_LIST } from '../../modules/applications/application-list.js';
import { Application } from '../../modules/applications/application.entity.js';
import { APPLICATION_RECORD } from '../../modules/applications/application.record.js';
import { BOOKING_RECORD } from '../../modules/bookings/booking.record.js';
import { BOOKING_LIST, withLead } from '../../modules/bookings/bookings.list.js';
import { Candidate } from '../../modules/candidates/candidate.entity.js';
import { CANDIDATE_RECORD } from '../../modules/candidates/candidate.record.js';
import { CANDIDATE_LIST } from '../../modules/candidates/candidates.service.js';
import { resolveFilters } from '../../modules/candidates/filters/candidate-filters.js';
import { Client } from '../../modules/clients/client.entity.js';
import { CLIENT_RECORD } from '../../modules/clients/client.record.js';
import { CLIENT_LIST } from '../../modules/clients/clients.list.js';
import { messagesFor } from '../../modules/conversations/conversation-visibility.js';
import { MESSAGE_RECORD } from '../../modules/conversations/conversation.record.js';
import { MESSAGE_LIST } from '../../modules/conversations/conversations.list.js';
import { INVOICE_RECORD } from '../../modules/invoices/invoice.record.js';
import { INVOICE_LIST, invoicesAt } from '../../modules/invoices/invoices.list.js';
import { JOB_ROLE_RECORD } from '../../modules/jobs/job-role.record.js';
import { JOB_ROLE_LIST, withClient } from '../../modules/jobs/jobs.service.js';
import { withPair } from '../../modules/jobs/pairing.js';
import { Lead } from '../../modules/leads/lead.entity.js';
import { LEAD_RECORD } from '../../modules/leads/lead.record.js';
import { LEAD_LIST } from '../../modules/leads/leads.list.js';
import { PLACEMENT_LIST, withHire } from '../../modules/placements/placement-reader.js';
import { PLACEMENT_RECORD } from '../../modules/placements/placement.record.js';
import {
  INTRODUCTION_LIST,
  withParties,
} from '../../modules/presentations/introductions/introductions.service.js';
import { INTRODUCTION_RECORD } from '../../modules/presentations/presentation.record.js';
import { ProposalReader } from '../../modules/proposals/proposal-reader.js';
import { PROPOSAL_RECORD } from '../../modules/proposals/proposal.record.js';
import { PROPOSAL_LIST } from '../../modules/proposals/proposals.list.js';
import { INTERVIEW_RECORD } from '../../modules/shortlists/interviews/interview.record.js';
import { INTERVIEW_LIST, withMatch } from '../../modules/shortlists/interviews/interviews.list.js';
import { Match } from '../../modules/shortlists/match.entity.js';
import { MATCH_RECORD } from '../../modules/shortlists/match.record.js';
import { MATCH_LIST } from '../../modules/shortlists/matches.service.js';
import { Clock } from '../../platform/clock.js';
import { Operation } from '../../platform/http/operation.js';
import type { ListQuery } from '../../platform/listing/list-query.js';
import { Listing, ListParameters } from '../../platform/listing/list-route.js';
import type { ListSpec } from '../../platform/listing/list-spec.js';
import type { Permission } from '../../shared/permissions.js';
import { ExportsService } from './exports.service.js';

const Export = (path: string, spec: ListSpec, permission: Permission) =>
  applyDecorators(
    Get(`${path}/export`),
    Requires('records.export', permission),
    ListParameters(spec),
    Operation(`Export ${spec.name.replace('-', ' ')} as CSV`, 'text/csv', {
      description: 'Every row that the filter matches.',
    }),
  );

@ApiTags('Exporting')
@Controller('api')
export class ExportsController {
  constructor(
    private readonly db: EntityManager,
    private readonly clock: Clock,
    private readonly exports: ExportsService,
    private readonly proposalReader: ProposalReader,
  ) {}

  @Export('leads', LEAD_LIST, 'leads.manage')
  leads(@Listing(LEAD_LIST) query: ListQuery, @CurrentStaff() staff: StaffActor) {
    return this.exports.csv(LEAD_RECORD, this.all(Lead), query, staff);
  }

  @Export('admin/client-companies', CLIENT_LIST, 'clients.manage')
  clients(@Listing(CLIENT_LIST) query: ListQuery, @CurrentStaff() staff: StaffActor) {
    return this.exports.csv(CLIENT_RECORD, this.all(Client), query, staff);
  }

  @Export('admin/candidates', CANDIDATE_LIST, 'hiring.manage')
  async candidates(@Listing(CANDIDATE_LIST) query: ListQuery, @CurrentStaff() staff: StaffActor) {
    const resolved = await resolveFilters(this.db, query);
    return this.exports.csv(CANDIDATE_RECORD, this.all(Candidate), resolved, staff);
  }

  @Export('admin/job-roles', JOB_ROLE_LIST, 'hiring.manage')
  roles(@Listing(JOB_ROLE_LIST) query: ListQuery, @CurrentStaff() staff: StaffActor) {
    return this.exports.csv(JOB_ROLE_RECORD, withClient(this.db), query, staff);
  }

  @Export('admin/applications', APPLICATION_LIST, 'hiring.manage')
  applications(@Listing(APPLICATION_LIST) query: ListQuery, @CurrentStaff() staff: StaffActor) {
    return this.exports.csv(APPLICATION_RECORD, withPair(this.db, Application), query, staff);
  }

  @Export('admin/matches', MATCH_LIST, 'hiring.manage')
  matches(@Listing(MATCH_LIST) query: ListQuery, @CurrentStaff() staff: StaffActor) {
    return this.exports.csv(MATCH_RECORD, withPair(this.db, Match), query, staff);
  }

  @Export('admin/introductions', INTRODUCTION_LIST, 'hiring.manage')
  introductions(@Listing(INTRODUCTION_LIST) query: ListQuery, @CurrentStaff() staff: StaffActor) {
    return this.exports.csv(INTRODUCTION_RECORD, withParties(this.db), query, staff);
  }

  @Export('admin/interviews', INTERVIEW_LIST, 'hiring.manage')
  interviews(@Listing(INTERVIEW_LIST) query: ListQuery, @CurrentStaff() staff: StaffActor) {
    return this.exports.csv(
      INTERVIEW_RECORD,
      withMatch(this.db).setParameter('now', this.clock.now()),
      query,
      staff,
    );
  }

  @Export('admin/bookings', BOOKING_LIST, 'leads.manage')
  bookings(@Listing(BOOKING_LIST) query: ListQuery, @CurrentStaff() staff: StaffActor) {
    return this.exports.csv(BOOKING_RECORD, withLead(this.db), query, staff);
  }

  @Export('admin/placements', PLACEMENT_LIST, 'placements.manage')
  placements(@Listing(PLACEMENT_LIST) query: ListQuery, @CurrentStaff() staff: StaffActor) {
    return this.exports.csv(PLACEMENT_RECORD, withHire(this.db), query, staff);
  }

  @Export('admin/invoices', INVOICE_LIST, 'invoices.manage')
  invoices(@Listing(INVOICE_LIST) query: ListQuery, @CurrentStaff() staff: StaffActor) {
    return this.exports.csv(INVOICE_RECORD, invoicesAt(this.db, this.clock.now()), query, staff);
  }

  @Export('proposals', PROPOSAL_LIST, 'proposals.manage')
  proposals(@Listing(PROPOSAL_LIST) query: ListQuery, @CurrentStaff() staff: StaffActor) {
    return this.exports.csv(PROPOSAL_RECORD, this.proposalReader.listable(query), query, staff);
  }

  @Export('alerts', ALERT_LIST, 'console.use')
  alerts(@Listing(ALERT_LIST) query: ListQuery, @CurrentStaff() staff: StaffActor) {
    return this.exports.csv(ALERT_RECORD, alertsFor(this.db, staff), query, staff);
  }

  @Export('admin/outbox', OUTBOX_LIST, 'console.use')
  outbox(@Listing(OUTBOX_LIST) query: ListQuery, @CurrentStaff() staff: StaffActor) {
    return this.exports.csv(MAIL_RECORD, outboxFor(this.db, staff), query, staff);
  }

  @Export('admin/messages', MESSAGE_LIST, 'console.use')
  messages(@Listing(MESSAGE_LIST) query: ListQuery, @CurrentStaff() staff: StaffActor) {
    return this.exports.csv(MESSAGE_RECORD, messagesFor(this.db, staff), query, staff);
  }

  @Export('admin/activity', ACTIVITY_LIST, 'console.use')
  activity(@Listing(ACTIVITY_LIST) query: ListQuery, @CurrentStaff() staff: StaffActor) {
    return this.exports.csv(ACTIVITY_RECORD, activityFor(this.db, staff), query, staff);
  }

  private all(entity: Type<object>) {
    return this.db.createQueryBuilder(entity, 'row');
  }
}
