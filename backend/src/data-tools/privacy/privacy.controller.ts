import { Body, Controller, Delete, Get, Param, Query, Res } from '@nestjs/common';
import { ApiBody, ApiTags } from '@nestjs/swagger';
import type { Response } from 'express';
import { CurrentStaff } from '../../core/access/access.js';
import type { StaffActor } from '../../core/access/actor.js';
import { Requires } from '../../core/access/requires.js';
import { Id, Operation } from '../../platform/http/operation.js';
import { ProgressOptionsDto } from '../../platform/http/progress.dto.js';
import { kindAmong, under } from '../record-routes.js';
import { DELETED, type RequestKind } from './binned.service.js';
import { ErasureService } from './erasure.service.js';
import { HoldingsService } from './holdings.service.js';
import { PERSON_KINDS } from './person.js';
import {
  ErasureChoicesDto,
  ErasureReviewDto,
  HoldingsDto,
  PersonalDataDto,
  PrivacyProgressDto,
} from './privacy.dto.js';
import { sendDownload } from './send-download.js';

const KINDS = [...PERSON_KINDS, DELETED];
const Kind = kindAmong(KINDS);

@ApiTags('Privacy requests')
@Controller()
export class PrivacyController {
  constructor(
    private readonly erasure: ErasureService,
    private readonly holdings: HoldingsService,
  ) {}

  @Get(under(':id/personal-data', KINDS))
  @Requires('privacy.manage')
  @Operation('Download all that is held on a person', PersonalDataDto, {
    description: 'Their own records, and text about them in others.',
  })
  async download(
    @Kind() kind: RequestKind,
    @Id('person') id: number,
    @CurrentStaff() staff: StaffActor,
    @Res() response: Response,
  ) {
    sendDownload(response, `${kind.noun}-${id}`, await this.holdings.download(kind, id, staff));
  }

  @Get(under(':id/personal-data/summary', KINDS))
  @Requires('privacy.manage')
  @Operation('Count what erasing a person would remove, and what would stay', HoldingsDto)
  summary(@Kind() kind: RequestKind, @Id('person') id: number) {
    return this.holdings.summary(kind, id);
  }

  @Get(under(':id/personal-data/review', KINDS))
  @Requires('privacy.manage')
  @Operation('List the other records that mention a person', ErasureReviewDto, {
    description: 'It reads every table, so it takes about as long as the erasure.',
  })
  review(
    @Kind() kind: RequestKind,
    @Id('person') id: number,
    @Query() { progressId }: ProgressOptionsDto,
  ) {
    return this.erasure.review(kind, id, progressId);
  }

  @Get('api/admin/privacy-requests/:progressId')
  @Requires('privacy.manage')
  @Operation('Read how far a review or an erasure has got', PrivacyProgressDto)
  progress(@Param('progressId') id: string): PrivacyProgressDto {
    return { percent: this.erasure.progress.of(id) };
  }

  @Delete(under(':id/personal-data', KINDS))
  @Requires('privacy.manage')
  @Operation('Erase a person everywhere', HoldingsDto, {
    description:
      'Signed agreements and invoices stay, and an unsubscribe is remembered. With no body, their name is erased from their own clients’ records and deleted ones, and kept in others.',
    errors: {
      409: 'A zip of resumes is held or importing, or the resume reader has failed and will try again.',
    },
  })
  @ApiBody({ type: ErasureChoicesDto, required: false })
  erase(
    @Kind() kind: RequestKind,
    @Id('person') id: number,
    @Body() choices: ErasureChoicesDto,
    @Query() options: ProgressOptionsDto,
    @CurrentStaff() staff: StaffActor,
  ) {
    return this.erasure.erase(kind, id, { ...choices, ...options }, staff);
  }
}
