import { Body, Controller, Get, Post } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { CurrentStaff } from '../../../core/access/access.js';
import type { StaffActor } from '../../../core/access/actor.js';
import { Requires } from '../../../core/access/requires.js';
import { BulkDto, BulkResultDto } from '../../../platform/http/bulk.js';
import { Operation } from '../../../platform/http/operation.js';
import type { ListQuery } from '../../../platform/listing/list-query.js';
import { Listing, ListOperation } from '../../../platform/listing/list-route.js';
import { SET_ASIDE_LIST, SetAsideReader } from './set-aside-reader.js';
import {
  AllSetAsideDto,
  ClearedDto,
  ClearSetAsideDto,
  SetAsideLeadDto,
  SetAsideSummaryDto,
} from './set-aside.dto.js';
import { SetAsideService } from './set-aside.service.js';

const KEEPING = { description: 'Each is sent the confirmation or the guide that was held.' };

@ApiTags('Leads')
@Controller('api/admin/set-aside')
export class SetAsideController {
  constructor(
    private readonly reader: SetAsideReader,
    private readonly review: SetAsideService,
  ) {}

  @Get()
  @Requires('leads.manage')
  @ListOperation(
    'List the leads set aside in a spam wave, with the likeliest to be real first',
    SetAsideLeadDto,
    SET_ASIDE_LIST,
  )
  list(@Listing(SET_ASIDE_LIST) query: ListQuery) {
    return this.reader.list(query);
  }

  @Get('summary')
  @Requires('leads.manage')
  @Operation('Count the leads set aside, and name those that look real', SetAsideSummaryDto)
  summary() {
    return this.reader.summary();
  }

  @Post('keep')
  @Requires('leads.manage')
  @Operation('Keep some leads that were set aside', BulkResultDto, KEEPING)
  keep(@Body() { ids }: BulkDto, @CurrentStaff() staff: StaffActor) {
    return this.review.keep(ids, staff);
  }

  @Post('keep-all')
  @Requires('leads.manage')
  @Operation('Keep all the leads that were set aside', BulkResultDto, KEEPING)
  keepAll(@Body() { until }: AllSetAsideDto, @CurrentStaff() staff: StaffActor) {
    return this.review.keepAll(until, staff);
  }

  @Post('clear')
  @Requires('leads.manage')
  @Operation('Delete all the leads that were set aside', ClearedDto)
  clear(@Body() body: ClearSetAsideDto, @CurrentStaff() staff: StaffActor) {
    return this.review.clear(body, staff);
  }
}
