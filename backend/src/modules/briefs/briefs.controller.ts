import { Body, Controller, Get, Post, Put } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { CurrentStaff } from '../../core/access/access.js';
import type { StaffActor } from '../../core/access/actor.js';
import { Requires } from '../../core/access/requires.js';
import { Id, Operation } from '../../platform/http/operation.js';
import { ApproveBriefDto, SaveBriefDto, StaffBriefDto } from './brief.dto.js';
import { BRIEF_CHANGED, BriefsService, NOT_CONFIRMED } from './briefs.service.js';

@ApiTags('Briefs')
@Controller('api/admin/job-roles/:id/brief')
export class BriefsController {
  constructor(private readonly briefs: BriefsService) {}

  @Get()
  @Requires('hiring.manage')
  @Operation('Read a role’s brief, and what is drafted from it', StaffBriefDto)
  read(@Id('job role') id: number) {
    return this.briefs.forStaff(id);
  }

  @Put()
  @Requires('hiring.manage')
  @Operation('Confirm or change it for the client', StaffBriefDto, {
    description: 'New interview times go to any candidate who was waiting for some.',
    errors: { 409: BRIEF_CHANGED },
  })
  async save(
    @Id('job role') id: number,
    @Body() body: SaveBriefDto,
    @CurrentStaff() staff: StaffActor,
  ) {
    await this.briefs.save(id, body, { editor: 'staff', actor: staff });
    return this.read(id);
  }

  @Post('approve')
  @Requires('hiring.manage')
  @Operation('Approve the advert, questions and scorecard', StaffBriefDto, {
    description:
      'Once approved, approving again changes nothing without `isReplacing`. If it has a `version` and other words than those in use, the response is 409.',
    errors: { 409: NOT_CONFIRMED },
  })
  async approve(
    @Id('job role') id: number,
    @Body() body: ApproveBriefDto,
    @CurrentStaff() staff: StaffActor,
  ) {
    await this.briefs.approve(id, body, staff);
    return this.read(id);
  }
}
