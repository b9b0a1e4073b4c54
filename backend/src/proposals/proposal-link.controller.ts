import { Body, Controller, Get, Header, Post, StreamableFile } from '@nestjs/common';
import { ApiExtraModels, ApiOperation, ApiResponse, ApiTags, refs } from '@nestjs/swagger';
import {
  CurrentStaff,
  CurrentVisit,
  Public,
  type StaffActor,
  type Visit,
} from '../common/access.js';
import { SuccessDto } from '../common/dto.js';
import { Operation } from '../common/operation.js';
import { pdfFileName, renderProposalPdf } from './document/proposal-pdf.js';
import { SignProposalDto } from './proposal-input.dto.js';
import { ApiKey, Key, type ProposalKey } from './proposal-key.js';
import { ProposalReader } from './proposal-reader.js';
import { REFUSALS } from './proposal-rules.js';
import { ProposalDto, ProposalVersionDto, PublicProposalDto } from './proposal.dto.js';
import { SigningService } from './signing.service.js';
import { TrackingService } from './tracking.service.js';
import { VersionsService } from './versions.service.js';

const CLEAR_PIXEL = Buffer.from(
  'R0lGODlhAQABAIAAAAAAAP///yH5BAEAAAAALAAAAAABAAEAAAIBRAA7',
  'base64',
);

/** What the holder of a proposal's link may do. `@Key()` is the guard of each route here. */
@ApiTags('Proposals, by link')
@ApiKey()
@Controller('api/proposals/:id')
export class ProposalLinkController {
  constructor(
    private readonly reader: ProposalReader,
    private readonly signing: SigningService,
    private readonly tracking: TrackingService,
    private readonly versions: VersionsService,
  ) {}

  @Get()
  @Public()
  @ApiOperation({ summary: 'Read a proposal' })
  @ApiExtraModels(PublicProposalDto)
  @ApiResponse({
    status: 200,
    description: 'What the page shows. Staff also get their own fields.',
    schema: { anyOf: refs(PublicProposalDto, ProposalDto) },
  })
  get(@Key() key: ProposalKey, @CurrentStaff() staff?: StaffActor) {
    return staff ? this.reader.forStaff(key) : this.reader.forClient(key);
  }

  @Get('versions')
  @Public()
  @Operation("List a proposal's versions, newest first", [ProposalVersionDto], {
    description: 'Only staff see versions that were never sent.',
  })
  listVersions(@Key() key: ProposalKey, @CurrentStaff() staff?: StaffActor) {
    return this.versions.list(key, Boolean(staff));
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
  ) {
    return this.signing.sign(key, body, visit);
  }

  @Get('pdf')
  @Public()
  @Operation('Download a proposal as a PDF', 'application/pdf')
  async pdf(@Key() key: ProposalKey) {
    const proposal = await this.reader.read(key);
    return new StreamableFile(await renderProposalPdf(proposal), {
      type: 'application/pdf',
      disposition: `inline; filename="${pdfFileName(proposal)}"`,
    });
  }

  @Post('track/view')
  @Public()
  @Operation('Record that the page was opened', SuccessDto)
  async trackView(
    @Key() key: ProposalKey,
    @CurrentVisit() visit: Visit,
    @CurrentStaff() staff?: StaffActor,
  ): Promise<SuccessDto> {
    await this.tracking.record(key, 'view', visit, Boolean(staff));
    return { success: true, message: 'View recorded.' };
  }

  @Get('track/open')
  @Public()
  @Header('Cross-Origin-Resource-Policy', 'cross-origin')
  @Operation('Record that the email was opened', 'image/gif')
  async trackOpen(
    @Key() key: ProposalKey,
    @CurrentVisit() visit: Visit,
    @CurrentStaff() staff?: StaffActor,
  ) {
    await this.tracking.record(key, 'email_open', visit, Boolean(staff));
    return new StreamableFile(CLEAR_PIXEL, { type: 'image/gif' });
  }
}
