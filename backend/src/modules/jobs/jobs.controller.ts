import { Body, Controller, Delete, Get, Post, Put } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { CurrentStaff } from '../../core/access/access.js';
import type { StaffActor } from '../../core/access/actor.js';
import { Requires } from '../../core/access/requires.js';
import { Once, type RunOnce } from '../../core/requests/once.js';
import { STALE_EDIT } from '../../platform/database/editing.js';
import { BulkResultDto } from '../../platform/http/bulk.js';
import { IdDto } from '../../platform/http/dto.js';
import { Id, Operation } from '../../platform/http/operation.js';
import type { ListQuery } from '../../platform/listing/list-query.js';
import { Listing, ListOperation } from '../../platform/listing/list-route.js';
import {
  BulkJobRoleEditDto,
  CreateJobRoleDto,
  JobRoleDto,
  toJobRoleDto,
  UpdateJobRoleDto,
} from './job-role.dto.js';
import { HAS_PLACEMENT, JOB_ROLE_LIST, JobsService } from './jobs.service.js';

@ApiTags('Job roles')
@Controller('api/admin/job-roles')
export class JobsController {
  constructor(private readonly jobs: JobsService) {}

  @Get()
  @Requires('hiring.manage')
  @ListOperation('List job roles', JobRoleDto, JOB_ROLE_LIST)
  async list(@Listing(JOB_ROLE_LIST) query: ListQuery) {
    return (await this.jobs.list(query)).map(toJobRoleDto);
  }

  @Get(':id')
  @Requires('hiring.manage')
  @Operation('Read a job role', JobRoleDto)
  async get(@Id('job role') id: number) {
    return toJobRoleDto(await this.jobs.get(id));
  }

  @Post()
  @Requires('hiring.manage')
  @Operation('Add a job role', JobRoleDto, { status: 201 })
  async create(
    @Body() body: CreateJobRoleDto,
    @CurrentStaff() staff: StaffActor,
    @Once() once: RunOnce,
  ) {
    return toJobRoleDto(
      await once(
        (db) => this.jobs.create(body, staff, db),
        (id) => this.jobs.get(id),
      ),
    );
  }

  @Post('bulk-edit')
  @Requires('hiring.manage')
  @Operation('Set the owner or the tags of several job roles: all of them, or none', BulkResultDto)
  updateMany(@Body() body: BulkJobRoleEditDto, @CurrentStaff() staff: StaffActor) {
    return this.jobs.updateMany(body, staff);
  }

  @Put(':id')
  @Requires('hiring.manage')
  @Operation('Edit a job role, or change its status', JobRoleDto, {
    description:
      'Filling or closing it cancels the interviews ahead. Adding a place reopens a filled one.',
    errors: { 409: STALE_EDIT },
  })
  async update(
    @Id('job role') id: number,
    @Body() body: UpdateJobRoleDto,
    @CurrentStaff() staff: StaffActor,
  ) {
    return toJobRoleDto(await this.jobs.update(id, body, staff));
  }

  @Delete(':id')
  @Requires('hiring.manage')
  @Operation('Delete a job role with its history, and cancel its interviews', IdDto, {
    errors: { 409: HAS_PLACEMENT },
  })
  remove(@Id('job role') id: number, @CurrentStaff() staff: StaffActor) {
    return this.jobs.remove(id, staff);
  }
}
