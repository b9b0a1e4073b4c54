import { Body, Controller, Delete, Get, Param, Post, Put } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { CurrentStaff, Public } from '../../core/access/access.js';
import type { StaffActor } from '../../core/access/actor.js';
import { Requires } from '../../core/access/requires.js';
import { STALE_EDIT } from '../../platform/database/editing.js';
import { Id, Operation } from '../../platform/http/operation.js';
import { AdvertsService } from './adverts.service.js';
import {
  AdvertCheckDto,
  AdvertDto,
  CheckAdvertDto,
  JobRoleDto,
  toJobRoleDto,
} from './job-role.dto.js';
import { PublicJobDto } from './public-job.dto.js';
import { QuestionsDto } from './question.dto.js';
import { QuestionsService } from './questions.service.js';
import { FULL } from './role-rules.js';

@ApiTags('Adverts')
@Controller('api')
export class AdvertsController {
  constructor(
    private readonly adverts: AdvertsService,
    private readonly questions: QuestionsService,
  ) {}

  @Get('jobs')
  @Public()
  @Operation('List the roles that are open to applications, newest first', [PublicJobDto])
  list() {
    return this.adverts.listPublic();
  }

  @Get('jobs/:slug')
  @Public()
  @Operation('Read an advert', PublicJobDto)
  async get(@Param('slug') slug: string) {
    return this.adverts.toPublic(await this.adverts.getOpen(slug));
  }

  @Put('admin/job-roles/:id/advert')
  @Requires('hiring.manage')
  @Operation('Publish a role, or change its advert', JobRoleDto, { errors: { 409: FULL } })
  async publish(
    @Id('job role') id: number,
    @Body() body: AdvertDto,
    @CurrentStaff() staff: StaffActor,
  ) {
    return toJobRoleDto(await this.adverts.publish(id, body, staff));
  }

  @Post('admin/job-roles/:id/advert/check')
  @Requires('hiring.manage')
  @Operation('Check wording for what it gives away of an unnamed client', AdvertCheckDto, {
    description: 'Nothing is saved. A field that is left out is read from the role.',
  })
  check(@Id('job role') id: number, @Body() body: CheckAdvertDto) {
    return this.adverts.check(id, body);
  }

  @Put('admin/job-roles/:id/questions')
  @Requires('hiring.manage')
  @Operation('Set the questions that a role’s applicants are asked, in order', JobRoleDto, {
    description: 'Answers already given are kept, and judged again by the must-haves.',
    errors: { 409: STALE_EDIT },
  })
  async setQuestions(
    @Id('job role') id: number,
    @Body() body: QuestionsDto,
    @CurrentStaff() staff: StaffActor,
  ) {
    return toJobRoleDto(await this.questions.replace(id, body, staff));
  }

  @Delete('admin/job-roles/:id/advert')
  @Requires('hiring.manage')
  @Operation('Take a role off the site', JobRoleDto)
  async withdraw(@Id('job role') id: number, @CurrentStaff() staff: StaffActor) {
    return toJobRoleDto(await this.adverts.withdraw(id, staff));
  }
}
