import { Controller, Get, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { EntityManager } from 'typeorm';
import { CurrentStaff } from '../../core/access/access.js';
import type { StaffActor } from '../../core/access/actor.js';
import { pageIf } from '../../core/access/page-if.js';
import { Requires } from '../../core/access/requires.js';
import { SUBJECT_TYPES, type SubjectType } from '../../core/records/subject.js';
import { CANDIDATE_LIST, CandidatesService } from '../../modules/candidates/candidates.service.js';
import { CLIENT_LIST } from '../../modules/clients/clients.list.js';
import { ClientsService } from '../../modules/clients/clients.service.js';
import { CONVERSATION_LIST } from '../../modules/conversations/conversations.list.js';
import { ConversationsService } from '../../modules/conversations/conversations.service.js';
import { INVOICE_LIST } from '../../modules/invoices/invoices.list.js';
import { InvoicesService } from '../../modules/invoices/invoices.service.js';
import { JOB_ROLE_LIST, JobsService } from '../../modules/jobs/jobs.service.js';
import { LEAD_LIST } from '../../modules/leads/leads.list.js';
import { LeadsService } from '../../modules/leads/leads.service.js';
import { ProposalReader } from '../../modules/proposals/proposal-reader.js';
import { numberOf } from '../../modules/proposals/proposal-rules.js';
import { PROPOSAL_LIST } from '../../modules/proposals/proposals.list.js';
import { ResponseField } from '../../platform/http/dto.js';
import { ChoiceField, TextField } from '../../platform/http/fields.js';
import { Operation } from '../../platform/http/operation.js';
import { limitReads } from '../../platform/http/route-limit.js';
import { firstRows, type ListQuery } from '../../platform/listing/list-query.js';
import type { ListSpec } from '../../platform/listing/list-spec.js';
import { Page } from '../../platform/listing/page.js';
import { RANKS } from '../../platform/listing/search/condition.js';
import { type SearchPassageDto, PassagesField } from '../../platform/listing/search/passage.dto.js';
import { Search } from '../../platform/listing/search/search.js';
import { LIMITS } from '../../shared/limits.js';
import type { Permission } from '../../shared/permissions.js';
import { excerpt } from '../../shared/text.js';

const SHOWN = 5;

class SearchDto {
  @TextField('smith', { max: LIMITS.search, message: 'Enter something to search for' }) q: string;
  @ChoiceField(['invoices'], {
    optional: true,
    description: 'Also finds an invoice by its whole number.',
  })
  also?: string;
}

class SearchHitDto {
  @ResponseField(42) id: number;
  @ResponseField('Jo Smith') title: string;
  @ResponseField('Sunward Solar · jo@example.com') detail: string;
  @PassagesField() passages?: SearchPassageDto[];
}

class SearchGroupDto {
  @ResponseField('lead', { enum: [...SUBJECT_TYPES, 'conversation', 'invoice'] }) type:
    SubjectType | 'conversation' | 'invoice';
  @ResponseField(12) total: number;
  @ResponseField([SearchHitDto], { description: `The best ${SHOWN}, and the newest among equals.` })
  hits: SearchHitDto[];
}

function groupOf<T extends Pick<SearchHitDto, 'id' | 'passages'>>(
  type: SearchGroupDto['type'],
  { rows, total, rank }: Page<T>,
  describe: (row: T) => [title: string, ...details: (string | null)[]],
) {
  const hits = rows.map((row) => {
    const [title, ...details] = describe(row);
    const detail = details.filter(Boolean).join(' · ');
    const isShown = ({ text, marks }: SearchPassageDto) =>
      marks.every(({ start, end }) => `${title} ${detail}`.includes(text.slice(start, end)));
    const passages = row.passages?.filter((passage) => !isShown(passage)) ?? [];
    return { id: row.id, title, detail, ...(passages.length > 0 && { passages }) };
  });
  // Not every kind ranks by name, so that does not count between kinds.
  return { rank: Math.max(rank, RANKS.phrase), group: { type, total, hits } };
}

@ApiTags('Search')
@Controller('api/admin/search')
export class SearchController {
  private readonly limit = limitReads();

  constructor(
    private readonly db: EntityManager,
    private readonly candidates: CandidatesService,
    private readonly clients: ClientsService,
    private readonly conversations: ConversationsService,
    private readonly invoices: InvoicesService,
    private readonly jobs: JobsService,
    private readonly leads: LeadsService,
    private readonly proposals: ProposalReader,
  ) {}

  @Get()
  @Requires('console.use')
  @Operation(
    'Search leads, clients, roles, candidates, proposals and conversations',
    [SearchGroupDto],
    {
      description:
        'Only the kinds that your access level may open are searched, and those with the best matches come first. Matches with skipped characters come only when no record of any kind has a substring.',
    },
  )
  async search(@Query() asked: SearchDto, @CurrentStaff() staff: StaffActor) {
    const search = await this.limit(() => Search.for(this.db, asked.q, staff));
    const exact = await this.find(asked, { search, match: 'substring' }, staff);
    return exact.length > 0 ? exact : this.find(asked, { search, match: 'skipping' }, staff);
  }

  private async find({ q, also }: SearchDto, across: ListQuery['across'], staff: StaffActor) {
    const query = (spec: ListSpec, filter?: object) => ({
      ...firstRows(spec, SHOWN, { ...filter, q }),
      across,
    });
    // Invoices have no index for their words, so only a whole number finds one.
    const number = also && /^"?(?:[a-z\d-]*[a-z-] ?)?(\d{1,9})"?$/i.exec(q)?.[1];
    const read = <Row>(permission: Permission, page: () => Promise<Page<Row>>) =>
      pageIf(staff, permission, () => this.limit(page));
    // The first three look up mail, notes and resumes side by side, and the rest use their answers.
    const [conversations, leads, candidates, clients, roles, proposals, invoices] =
      await Promise.all([
        read('console.use', () => this.conversations.list(query(CONVERSATION_LIST), staff)),
        read('leads.manage', () => this.leads.list(query(LEAD_LIST))),
        read('hiring.manage', () => this.candidates.list(query(CANDIDATE_LIST))),
        read('clients.manage', () => this.clients.list(query(CLIENT_LIST))),
        read('hiring.manage', () => this.jobs.list(query(JOB_ROLE_LIST))),
        read('proposals.manage', () => this.proposals.list(query(PROPOSAL_LIST))),
        number
          ? read('invoices.manage', () => this.invoices.list(query(INVOICE_LIST, { number })))
          : new Page<never>([], 0, 0),
      ]);
    return [
      groupOf('invoice', invoices, (one) => [one.number, one.clientName, one.description]),
      groupOf('lead', leads, (lead) => [lead.fullName, lead.companyName, lead.email]),
      groupOf('client', clients, (client) => [
        client.companyName,
        client.contactName,
        client.location,
      ]),
      groupOf('job_role', roles, (role) => [
        role.title,
        role.clientCompany.companyName,
        role.location,
      ]),
      groupOf('candidate', candidates, (one) => [
        one.fullName,
        one.location,
        one.skills.join(', '),
      ]),
      groupOf('proposal', proposals, (one) => [one.clientName, numberOf(one), one.roleTitle]),
      groupOf('conversation', conversations, ({ subject, correspondent, latest }) => [
        subject || '(No subject)',
        correspondent.name ?? correspondent.address,
        excerpt(latest.excerpt),
      ]),
    ]
      .filter(({ group }) => group.total > 0)
      .sort((a, b) => a.rank - b.rank)
      .map(({ group }) => group);
  }
}
