import { Body, Controller, Delete, Get, Query, Res } from '@nestjs/common';
import { ApiBody, ApiTags, IntersectionType } from '@nestjs/swagger';
import type { Response } from 'express';
import { CurrentStaff } from '../../core/access/access.js';
import type { StaffActor } from '../../core/access/actor.js';
import { Requires } from '../../core/access/requires.js';
import { ContactEmailDto } from '../../modules/clients/contacts/contact.dto.js';
import { Id, Operation } from '../../platform/http/operation.js';
import { ProgressOptionsDto } from '../../platform/http/progress.dto.js';
import { ErasureService } from './erasure.service.js';
import { HoldingsService } from './holdings.service.js';
import { contactAt } from './person.js';
import {
  ErasureChoicesDto,
  ErasureReviewDto,
  HoldingsDto,
  PersonalDataDto,
} from './privacy.dto.js';
import { sendDownload } from './send-download.js';

class ContactProgressDto extends IntersectionType(ContactEmailDto, ProgressOptionsDto) {}

/** The requests of `PrivacyController`, for someone who is named by their address at a client. */
@ApiTags('Privacy requests')
@Controller('api/admin/client-companies/:id/personal-data')
export class ContactPrivacyController {
  constructor(
    private readonly erasure: ErasureService,
    private readonly holdings: HoldingsService,
  ) {}

  @Get()
  @Requires('privacy.manage')
  @Operation('Download all that is held on a client’s contact', PersonalDataDto)
  async download(
    @Id('client') id: number,
    @Query() { email }: ContactEmailDto,
    @CurrentStaff() staff: StaffActor,
    @Res() response: Response,
  ) {
    const data = await this.holdings.download(contactAt(email), id, staff);
    sendDownload(response, `contact-at-client-${id}`, data);
  }

  @Get('summary')
  @Requires('privacy.manage')
  @Operation('Count what erasing a client’s contact would remove, and what would stay', HoldingsDto)
  summary(@Id('client') id: number, @Query() { email }: ContactEmailDto) {
    return this.holdings.summary(contactAt(email), id);
  }

  @Get('review')
  @Requires('privacy.manage')
  @Operation('List the other records that mention a client’s contact', ErasureReviewDto)
  review(@Id('client') id: number, @Query() { email, progressId }: ContactProgressDto) {
    return this.erasure.review(contactAt(email), id, progressId);
  }

  @Delete()
  @Requires('privacy.manage')
  @Operation('Erase a client’s contact everywhere', HoldingsDto, {
    description: 'As for a lead. The client stays.',
    errors: { 409: 'A zip of resumes is held or importing, or resumes are still to be read.' },
  })
  @ApiBody({ type: ErasureChoicesDto, required: false })
  erase(
    @Id('client') id: number,
    @Body() choices: ErasureChoicesDto,
    @Query() { email, progressId }: ContactProgressDto,
    @CurrentStaff() staff: StaffActor,
  ) {
    return this.erasure.erase(contactAt(email), id, { ...choices, progressId }, staff);
  }
}
