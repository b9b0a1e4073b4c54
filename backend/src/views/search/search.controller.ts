import { Controller, Get, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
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
import { JOB_ROLE_LIST, JobsService } from '../../modules/jobs/jobs.service.js';
import { LEAD_LIST } from '../../modules/leads/leads.list.js';
import { LeadsService } from '../../modules/leads/leads.service.js';
import { ProposalReader } from '../../modules/proposals/proposal-reader.js';
import { numberOf } from '../../modules/proposals/proposal-rules.js';
import { PROPOSAL_LIST } from '../../modules/proposals/proposals.list.js';
import { ResponseField } from '../../platform/http/dto.js';
import { TextField } from '../../platform/http/fields.js';
import { Operation } from '../../platform/http/operation.js';
import { limitReads } from '../../platform/http/route-limit.js';
import { firstRows, type ListQuery } from '../../platform/listing/list-query.js';
import type { ListSpec } from '../../platform/listing/list-spec.js';
import type { Page } from '../../platform/listing/page.js';
import { LIMITS } from '../../shared/limits.js';
import type { Permission } from '../../shared/permissions.js';
import { excerpt } from '../../shared/text.js';

const SHOWN = 5;

class SearchDto {
  @TextField('smith', { max: LIMITS.search, message: 'Enter something to search for' }) q: string;
}

class SearchHitDto {
  @ResponseField(42) id: number;
  @ResponseField('Jo Smith') title: string;
  @ResponseField('Sunward Solar · jo@example.com') detail: string;
}

class SearchGroupDto {
  @ResponseField('lead', { enum: [...SUBJECT_TYPES, 'conversation'] }) type:
    SubjectType | 'conversation';
  @ResponseField(12) total: number;
  @ResponseField([SearchHitDto], { description: `The newest ${SHOWN}.` }) hits: SearchHitDto[];
}

function groupOf<T extends { id: number }>(
  type: SearchGroupDto['type'],
  { rows, total }: Page<T>,
  describe: (row: T) => [title: string, ...details: (string | null)[]],
): SearchGroupDto {
  const hits = rows.map((row) => {
    const [title, ...details] = describe(row);
    return { id: row.id, title, detail: details.filter(Boolean).join(' · ') };
  });
  return { type, total, hits };
}

@ApiTags('Search')
@Controller('api/admin/search')
export class SearchController {
  private readonly limit = limitReads();

  constructor(
    private readonly candidates: CandidatesService,
    private readonly clients: ClientsService,
    private readonly conversations: ConversationsService,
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
        'Only the kinds that your access level may open are searched. Matches with skipped characters come only when no record of any kind has a substring.',
    },
  )
  async search(@Query() { q }: SearchDto, @CurrentStaff() staff: StaffActor) {
    const exact = await this.find(q, 'substring', staff);
    return exact.length > 0 ? exact : this.find(q, 'skipping', staff);
  }

  private async find(q: string, match: ListQuery['match'], staff: StaffActor) {
    const query = (spec: ListSpec) => ({ ...firstRows(spec, SHOWN, { q }), match });
    const read = <Row>(permission: Permission, page: () => Promise<Page<Row>>) =>
      pageIf(staff, permission, () => this.limit(page));
    const [leads, clients, roles, candidates, proposals, conversations] = await Promise.all([
      read('leads.manage', () => this.leads.list(query(LEAD_LIST))),
      read('clients.manage', () => this.clients.list(query(CLIENT_LIST))),
      read('hiring.manage', () => this.jobs.list(query(JOB_ROLE_LIST))),
      read('hiring.manage', () => this.candidates.list(query(CANDIDATE_LIST))),
      read('proposals.manage', () => this.proposals.list(query(PROPOSAL_LIST))),
      read('console.use', () => this.conversations.list(query(CONVERSATION_LIST), staff)),
    ]);
    return [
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
    ].filter(({ total }) => total > 0);
  }
}
