/** What an event's `data` is for each kind of record: the API's own shape, less any secret link. */
import type { Type } from '@nestjs/common';
import { OmitType } from '@nestjs/swagger';
import type { EntityManager } from 'typeorm';
import { IdDto, ResponseField } from '../../platform/http/dto.js';
import type { WebhookEventType, WebhookRecordKind } from '../../shared/webhook-events.js';
import { ApplicationDto, toApplicationDto } from '../applications/application.dto.js';
import { ApplicationsService } from '../applications/applications.service.js';
import { BookingDto, toBookingDto } from '../bookings/booking.dto.js';
import { BookingsService } from '../bookings/bookings.service.js';
import { CandidateDto, toCandidateDto } from '../candidates/candidate.dto.js';
import { CandidatesService } from '../candidates/candidates.service.js';
import { ClientDto, toClientDto } from '../clients/client.dto.js';
import { ClientsService } from '../clients/clients.service.js';
import { InvoiceDto } from '../invoices/invoice.dto.js';
import { InvoicesService } from '../invoices/invoices.service.js';
import { JobRoleDto, toJobRoleDto } from '../jobs/job-role.dto.js';
import { JobsService } from '../jobs/jobs.service.js';
import { LeadDto, toLeadDto } from '../leads/lead.dto.js';
import { LeadsService } from '../leads/leads.service.js';
import { PlacementReader } from '../placements/placement-reader.js';
import { PlacementDto } from '../placements/placement.dto.js';
import { ProposalReader } from '../proposals/proposal-reader.js';
import { ProposalDto } from '../proposals/proposal.dto.js';
import { InterviewDto, toInterviewDto } from '../shortlists/interviews/interview.dto.js';
import { InterviewsService } from '../shortlists/interviews/interviews.service.js';
import type { WebhookDelivery } from './delivery.entity.js';

/** The first two let their holder sign. The rest are long, and hold the signer's IP address. */
const NOT_SENT = ['token', 'publicUrl', 'document', 'signature'] as const;

export class ProposalEventDataDto extends OmitType(ProposalDto, NOT_SENT) {}

export class InvoiceEventDataDto extends OmitType(InvoiceDto, ['payUrl']) {}

export class TestEventDataDto {
  @ResponseField(1) webhookId: number;
  @ResponseField('This is a test from Firstday.') message: string;
}

export interface Payload {
  data: object;
  /** The records that its deliveries are filed under. */
  about: Partial<
    Pick<
      WebhookDelivery,
      'leadId' | 'clientCompanyId' | 'jobRoleId' | 'candidateId' | 'proposalId' | 'invoiceId'
    >
  >;
}

interface PayloadKind {
  dto: Type;
  /** Returns nothing for a record that is not to be sent. */
  read: (
    id: number,
    tx: EntityManager,
    get: <Service>(service: Type<Service>) => Service,
  ) => Promise<Payload | undefined>;
}

const ofPair = (data: { jobRoleId: number; candidateId: number | null }): Payload => ({
  data,
  about: { jobRoleId: data.jobRoleId, candidateId: data.candidateId },
});

/** A lead that is set aside is unknown to receivers, unless it came before its wave was noticed. */
export async function leadsKnownAmong(tx: EntityManager, ids: number[]): Promise<number[]> {
  const known = await tx.query<{ id: number }[]>(
    `SELECT id FROM leads lead WHERE id = ANY($1) AND (set_aside_at IS NULL
       OR EXISTS (SELECT FROM activity WHERE lead_id = lead.id AND event = 'lead.set_aside')) ORDER BY id`,
    [ids],
  );
  return known.map(({ id }) => id);
}

const PAYLOADS: Record<WebhookRecordKind, PayloadKind> = {
  lead: {
    dto: LeadDto,
    async read(id, tx, get) {
      const lead = await get(LeadsService).get(id, tx);
      if (lead.setAsideAt && (await leadsKnownAmong(tx, [id])).length === 0) return undefined;
      return { data: toLeadDto(lead), about: { leadId: id } };
    },
  },
  call: {
    dto: BookingDto,
    async read(id, tx, get) {
      const data = toBookingDto(await get(BookingsService).get(id, tx));
      return { data, about: { leadId: data.leadId } };
    },
  },
  client: {
    dto: ClientDto,
    read: async (id, tx, get) => ({
      data: toClientDto(await get(ClientsService).get(id, tx)),
      about: { clientCompanyId: id },
    }),
  },
  proposal: {
    dto: ProposalEventDataDto,
    async read(id, tx, get) {
      const fields = Object.entries(await get(ProposalReader).forStaff({ id }, tx));
      const sent = fields.filter(([field]) => !NOT_SENT.some((one) => one === field));
      return { data: Object.fromEntries(sent), about: { proposalId: id } };
    },
  },
  role: {
    dto: JobRoleDto,
    read: async (id, tx, get) => ({
      data: toJobRoleDto(await get(JobsService).get(id, tx)),
      about: { jobRoleId: id },
    }),
  },
  candidate: {
    dto: CandidateDto,
    read: async (id, tx, get) => ({
      data: toCandidateDto(await get(CandidatesService).get(id, tx)),
      about: { candidateId: id },
    }),
  },
  application: {
    dto: ApplicationDto,
    read: async (id, tx, get) =>
      ofPair(toApplicationDto(await get(ApplicationsService).get(id, tx))),
  },
  interview: {
    dto: InterviewDto,
    read: async (id, tx, get) => ofPair(toInterviewDto(await get(InterviewsService).get(id, tx))),
  },
  placement: {
    dto: PlacementDto,
    read: async (id, tx, get) => ofPair(await get(PlacementReader).read(id, tx)),
  },
  invoice: {
    dto: InvoiceEventDataDto,
    async read(id, tx, get) {
      const fields = Object.entries(await get(InvoicesService).get(id, tx));
      const sent = fields.filter(([field]) => field !== 'payUrl');
      return { data: Object.fromEntries(sent), about: { invoiceId: id } };
    },
  },
};

/** Its deliveries outlive the record, so they are filed under none and say nothing of anyone. */
const DELETION: PayloadKind = {
  dto: IdDto,
  read: (id) => Promise.resolve({ data: { id }, about: {} }),
};

export function payloadOf(type: WebhookEventType): PayloadKind {
  const [kind, name] = type.split('.');
  return name === 'deleted' ? DELETION : PAYLOADS[kind as WebhookRecordKind];
}
