import { Body, Controller, Delete, Get, Patch, Post, Put, Query } from '@nestjs/common';
import { ApiBody, ApiTags } from '@nestjs/swagger';
import { CurrentStaff } from '../../core/access/access.js';
import type { StaffActor } from '../../core/access/actor.js';
import { Requires } from '../../core/access/requires.js';
import { Once, type RunOnce } from '../../core/requests/once.js';
import { OwnerQueryDto, whoseIn } from '../../core/staff/owner-query.dto.js';
import { IdDto } from '../../platform/http/dto.js';
import { Operation } from '../../platform/http/operation.js';
import type { ListQuery } from '../../platform/listing/list-query.js';
import { Listing, ListOperation } from '../../platform/listing/list-route.js';
import { ProposalDocumentDto } from './document/proposal-document.js';
import { CreateProposalDto, SendProposalDto, UpdateProposalDto } from './proposal-input.dto.js';
import { ApiKey, Key, type ProposalKey } from './proposal-key.js';
import { ProposalReader } from './proposal-reader.js';
import { REFUSALS } from './proposal-rules.js';
import {
  CreatedProposalDto,
  ProposalCountDto,
  ProposalDto,
  SentProposalDto,
} from './proposal.dto.js';
import { PROPOSAL_LIST } from './proposals.list.js';
import { ProposalsService } from './proposals.service.js';
import { SendingService } from './sending.service.js';

const EDIT = {
  description:
    'A change to what the client reads makes a version, with the Settings of the day. So does ' +
    'saving it unchanged after those have changed. On a `sent` proposal the version is live at once.',
  errors: { 409: REFUSALS.signed },
};
const DELETE = { description: 'A signed one is archived, and keeps its PDF and evidence.' };

@ApiTags('Proposals')
@Controller('api')
export class ProposalsController {
  constructor(
    private readonly proposals: ProposalsService,
    private readonly reader: ProposalReader,
    private readonly sending: SendingService,
  ) {}

  @Get('proposals')
  @Requires('proposals.manage')
  @ListOperation('List proposals', ProposalDto, PROPOSAL_LIST)
  list(@Listing(PROPOSAL_LIST) query: ListQuery) {
    return this.reader.list(query);
  }

  @Get('admin/proposals/counts')
  @Requires('proposals.manage')
  @Operation('Count proposals by status, leaving out archived ones', [ProposalCountDto])
  counts(@Query() query: OwnerQueryDto) {
    return this.reader.counts(whoseIn(query));
  }

  @Post('admin/proposals/preview')
  @Requires('proposals.manage')
  @Operation('Read what a client would be shown, saving nothing', ProposalDocumentDto)
  preview(@Body() body: CreateProposalDto) {
    return this.proposals.preview(body);
  }

  @Post('proposals')
  @Requires('proposals.manage')
  @Operation('Write a proposal', CreatedProposalDto, { status: 201, description: 'Mails nothing.' })
  async create(
    @Body() body: CreateProposalDto,
    @CurrentStaff() staff: StaffActor,
    @Once() once: RunOnce,
  ) {
    return {
      proposal: await once(
        (db) => this.proposals.create(body, staff, db),
        (id) => this.reader.forStaff({ id }),
      ),
    };
  }

  @Patch('proposals/:id')
  @Requires('proposals.manage')
  @ApiKey()
  @Operation('Edit a proposal', ProposalDto, EDIT)
  patch(
    @Key() key: ProposalKey,
    @Body() body: UpdateProposalDto,
    @CurrentStaff() staff: StaffActor,
  ) {
    return this.proposals.update(key, body, staff);
  }

  @Put('proposals/:id')
  @Requires('proposals.manage')
  @ApiKey()
  @Operation('Edit a proposal (the same as PATCH)', ProposalDto, EDIT)
  put(@Key() key: ProposalKey, @Body() body: UpdateProposalDto, @CurrentStaff() staff: StaffActor) {
    return this.proposals.update(key, body, staff);
  }

  @Delete(['admin/proposals/:id', 'proposals/:id'])
  @Requires('proposals.manage')
  @ApiKey()
  @Operation('Delete a proposal', IdDto, DELETE)
  remove(@Key() key: ProposalKey, @CurrentStaff() staff: StaffActor) {
    return this.proposals.remove(key, staff);
  }

  @Post('admin/proposals/:id/send-email')
  @Requires('proposals.manage')
  @ApiKey()
  @ApiBody({ type: SendProposalDto, required: false })
  @Operation('Mail a proposal to its client', SentProposalDto, {
    description: 'Turns a draft into `sent`. The figures come from the stored proposal.',
    errors: { 409: REFUSALS.expired },
  })
  async send(
    @Key() key: ProposalKey,
    @Body() body: SendProposalDto,
    @CurrentStaff() staff: StaffActor,
    @Once() once: RunOnce,
  ) {
    const proposal = await once(
      (db) => this.sending.send(key, body.to, staff, db),
      (id) => this.reader.forStaff({ id }),
    );
    return this.sending.outcomeOf(proposal);
  }

  @Post('admin/proposals/:id/renew')
  @Requires('proposals.manage')
  @ApiKey()
  @Operation(
    'Open an expired or declined proposal again, for the validity now in Settings',
    ProposalDto,
    {
      description: 'Mails nothing.',
      errors: { 409: REFUSALS.sent },
    },
  )
  renew(@Key() key: ProposalKey, @CurrentStaff() staff: StaffActor) {
    return this.sending.renew(key, staff);
  }

  @Post('admin/proposals/:id/replace-token')
  @Requires('proposals.manage')
  @ApiKey()
  @Operation("Replace a proposal's link", ProposalDto)
  replaceToken(@Key() key: ProposalKey, @CurrentStaff() staff: StaffActor) {
    return this.sending.replaceToken(key, staff);
  }
}
