import { Controller, Get } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Requires } from '../../../core/access/requires.js';
import type { ListQuery } from '../../../platform/listing/list-query.js';
import { Listing, ListOperation } from '../../../platform/listing/list-route.js';
import { IntroductionDto, toIntroductionDto } from './introduction.dto.js';
import { INTRODUCTION_LIST, IntroductionsService } from './introductions.service.js';

@ApiTags('Presenting')
@Controller('api/admin/introductions')
export class IntroductionsController {
  constructor(private readonly introductions: IntroductionsService) {}

  @Get()
  @Requires('hiring.manage')
  @ListOperation(
    'List introductions, and clients’ viewings of them',
    IntroductionDto,
    INTRODUCTION_LIST,
  )
  async list(@Listing(INTRODUCTION_LIST) query: ListQuery) {
    return (await this.introductions.list(query)).map(toIntroductionDto);
  }
}
