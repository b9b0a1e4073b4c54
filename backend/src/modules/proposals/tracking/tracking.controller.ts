import {
  Body,
  Controller,
  createParamDecorator,
  Get,
  Header,
  Post,
  StreamableFile,
} from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Public, staffOf } from '../../../core/access/access.js';
import { Requires } from '../../../core/access/requires.js';
import { SuccessDto } from '../../../platform/http/dto.js';
import { Operation } from '../../../platform/http/operation.js';
import { requestOf, visitOf } from '../../../platform/http/request.js';
import { ReadingDto } from '../proposal-input.dto.js';
import { ApiKey, Key, type ProposalKey } from '../proposal-key.js';
import { ProposalReader } from '../proposal-reader.js';
import { TrackingDto } from '../proposal.dto.js';
import { TrackingService, type Viewer } from './tracking.service.js';

const CLEAR_PIXEL = Buffer.from(
  'R0lGODlhAQABAIAAAAAAAP///yH5BAEAAAAALAAAAAABAAEAAAIBRAA7',
  'base64',
);

const CurrentViewer = createParamDecorator((_: unknown, context): Viewer => {
  const request = requestOf(context);
  return { ...visitOf(request), isStaff: Boolean(staffOf(request)) };
});

@ApiTags('Proposal engagement')
@ApiKey()
@Controller('api/proposals/:id')
export class TrackingController {
  constructor(
    private readonly reader: ProposalReader,
    private readonly tracking: TrackingService,
  ) {}

  @Get('tracking')
  @Requires('proposals.manage')
  @Operation("Read a proposal's engagement", TrackingDto)
  async summary(@Key() key: ProposalKey): Promise<TrackingDto> {
    return { summary: (await this.reader.read(key)).tracking };
  }

  @Post('track/view')
  @Public()
  @Operation('Record that the page was opened', SuccessDto)
  async view(@Key() key: ProposalKey, @CurrentViewer() viewer: Viewer): Promise<SuccessDto> {
    await this.tracking.record(key, 'view', viewer);
    return { success: true, message: 'View recorded.' };
  }

  @Post('track/reading')
  @Public()
  @Operation('Record that a person is reading the page', SuccessDto, {
    description: 'The page sends it only after real input. It confirms the view.',
  })
  async reading(
    @Key() key: ProposalKey,
    @Body() { seconds }: ReadingDto,
    @CurrentViewer() viewer: Viewer,
  ): Promise<SuccessDto> {
    await this.tracking.recordReading(key, seconds, viewer);
    return { success: true, message: 'Reading recorded.' };
  }

  @Get('track/open')
  @Public()
  @Header('Cross-Origin-Resource-Policy', 'cross-origin')
  @Operation('Record that the email was opened', 'image/gif')
  async open(@Key() key: ProposalKey, @CurrentViewer() viewer: Viewer) {
    await this.tracking.record(key, 'email_open', viewer);
    return new StreamableFile(CLEAR_PIXEL, { type: 'image/gif' });
  }
}
