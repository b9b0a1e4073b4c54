import { Body, Controller, Get, Post } from '@nestjs/common';
import { ApiExtraModels, ApiOperation, ApiResponse, ApiTags, refs } from '@nestjs/swagger';
import { CurrentStaff, Public } from '../../core/access/access.js';
import type { StaffActor } from '../../core/access/actor.js';
import { BrandService } from '../../core/settings/brand/brand.service.js';
import { asDownload } from '../../platform/files/files.service.js';
import { Id, Operation } from '../../platform/http/operation.js';
import { CurrentVisit, type Visit } from '../../platform/http/request.js';
import { DifferenceDto } from './document/comparison.js';
import { renderUnsignedPdf } from './document/proposal-pdf.js';
import { DeclineProposalDto, SignProposalDto } from './proposal-input.dto.js';
import { ApiKey, HasStaffView, Key, type ProposalKey } from './proposal-key.js';
import { ProposalReader } from './proposal-reader.js';
import { REFUSALS } from './proposal-rules.js';
import { ProposalDto, ProposalVersionDto, PublicProposalDto } from './proposal.dto.js';
import { RepliesService } from './replies.service.js';
import { NOT_SEALED_YET, SealingService } from './sealing/sealing.service.js';
import { SigningService } from './signing.service.js';
import { VersionsService } from './versions.service.js';

/** What the holder of a proposal's link may do. `@Key()` is the guard of each route here. */
@ApiTags('Proposals, by link')
@ApiKey()
@Controller('api/proposals/:id')
export class ProposalLinkController {
  constructor(
    private readonly brand: BrandService,
    private readonly reader: ProposalReader,
    private readonly replies: RepliesService,
    private readonly sealing: SealingService,
    private readonly signing: SigningService,
    private readonly versions: VersionsService,
  ) {}

  @Get()
  @Public()
  @ApiOperation({ summary: 'Read a proposal' })
  @ApiExtraModels(PublicProposalDto)
  @ApiResponse({
    status: 200,
    description: 'What the page shows. Staff also get their own fields.',
    schema: {
      anyOf: [
        ...refs(PublicProposalDto),
        { type: 'object', allOf: refs(ProposalDto), required: ['document'] },
      ],
    },
  })
  get(@Key() key: ProposalKey, @HasStaffView() isStaff: boolean) {
    return isStaff ? this.reader.forStaff(key) : this.reader.forClient(key);
  }

  @Get('versions')
  @Public()
  @Operation("List a proposal's versions, newest first", [ProposalVersionDto], {
    description: 'Only staff see versions that were never sent.',
  })
  listVersions(@Key() key: ProposalKey, @HasStaffView() isStaff: boolean) {
    return this.versions.list(key, isStaff);
  }

  @Get('versions/:from/compare/:to')
  @Public()
  @Operation('List what differs between two versions', [DifferenceDto])
  compareVersions(
    @Key() key: ProposalKey,
    @Id('version', 'from') from: number,
    @Id('version', 'to') to: number,
    @HasStaffView() isStaff: boolean,
  ) {
    return this.versions.compare(key, from, to, isStaff);
  }

  @Post('sign')
  @Public()
  @Operation('Sign a proposal', PublicProposalDto, {
    description: 'Only a proposal that is `sent` and in date can be signed, and only by its token.',
    errors: { 409: REFUSALS.signed },
  })
  sign(
    @Key('token') key: ProposalKey,
    @Body() body: SignProposalDto,
    @CurrentVisit() visit: Visit,
    @CurrentStaff() staff?: StaffActor,
  ) {
    return this.signing.sign(key, body, visit, staff);
  }

  @Post('decline')
  @Public()
  @Operation('Decline a proposal, with a reason', PublicProposalDto, {
    description: 'Only by its token, as with signing.',
    errors: { 409: REFUSALS.signed },
  })
  decline(@Key('token') key: ProposalKey, @Body() { reason }: DeclineProposalDto) {
    return this.replies.decline(key, reason);
  }

  @Post('request-renewal')
  @Public()
  @Operation('Ask for a new proposal in place of an expired or declined one', PublicProposalDto, {
    errors: { 409: REFUSALS.sent },
  })
  requestRenewal(@Key('token') key: ProposalKey) {
    return this.replies.requestRenewal(key);
  }

  @Get('pdf')
  @Public()
  @Operation('Download a proposal as a PDF', 'application/pdf', {
    description:
      'Once signed, the sealed file, which never changes. Until then, marked as unsigned.',
    errors: { 503: NOT_SEALED_YET },
  })
  async pdf(@Key() key: ProposalKey, @HasStaffView() isStaff: boolean) {
    const proposal = await (isStaff ? this.reader.read(key) : this.reader.readAsClient(key));
    return asDownload(
      await (proposal.signature
        ? this.sealing.sealedFile(proposal.id)
        : renderUnsignedPdf(proposal, await this.brand.forPrint())),
    );
  }
}
