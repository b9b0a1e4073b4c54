import { Body, Controller, Get, Post, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { CurrentStaff } from '../../core/access/access.js';
import type { StaffActor } from '../../core/access/actor.js';
import { Requires } from '../../core/access/requires.js';
import { OwnerQueryDto, whoseIn } from '../../core/staff/owner-query.dto.js';
import { BulkDto, BulkResultDto } from '../../platform/http/bulk.js';
import { Operation } from '../../platform/http/operation.js';
import { BulkLeadEditDto, LeadCountDto } from './lead.dto.js';
import { LeadsService } from './leads.service.js';

/** Calls about many leads at once. */
@ApiTags('Leads')
@Controller('api/leads')
export class LeadBatchesController {
  constructor(private readonly leads: LeadsService) {}

  @Get('counts')
  @Requires('leads.manage')
  @Operation('Count the leads in each status', [LeadCountDto])
  counts(@Query() query: OwnerQueryDto) {
    return this.leads.counts(whoseIn(query));
  }

  @Post('bulk-edit')
  @Requires('leads.manage')
  @Operation('Set the status, owner or tags of several leads: all of them, or none', BulkResultDto)
  edit(@Body() body: BulkLeadEditDto, @CurrentStaff() staff: StaffActor) {
    return this.leads.updateMany(body, staff);
  }

  @Post('bulk-delete')
  @Requires('leads.manage')
  @Operation('Delete several leads: all of them, or none', BulkResultDto)
  remove(@Body() { ids }: BulkDto, @CurrentStaff() staff: StaffActor) {
    return this.leads.removeMany(ids, staff);
  }
}
