import { Body, Controller, Delete, Get, Post, Put } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { CurrentStaff } from '../../core/access/access.js';
import type { StaffActor } from '../../core/access/actor.js';
import { Requires } from '../../core/access/requires.js';
import { STALE_EDIT } from '../../platform/database/editing.js';
import { IdDto } from '../../platform/http/dto.js';
import { Id, Operation } from '../../platform/http/operation.js';
import type { ListQuery } from '../../platform/listing/list-query.js';
import { Listing, ListOperation } from '../../platform/listing/list-route.js';
import {
  CreateFollowUpDto,
  FollowUpDto,
  toFollowUpDto,
  UpdateFollowUpDto,
} from './follow-up.dto.js';
import { FOLLOW_UP_LIST } from './follow-ups.list.js';
import { FollowUpsService } from './follow-ups.service.js';

/** Each also takes the permission for the follow-up's record. */
@ApiTags('Follow-ups')
@Controller('api/admin/follow-ups')
export class FollowUpsController {
  constructor(private readonly followUps: FollowUpsService) {}

  @Get()
  @Requires('console.use')
  @ListOperation('List follow-ups on the records that you may open', FollowUpDto, FOLLOW_UP_LIST)
  async list(@Listing(FOLLOW_UP_LIST) query: ListQuery, @CurrentStaff() staff: StaffActor) {
    return (await this.followUps.list(query, staff)).map(toFollowUpDto);
  }

  @Get(':id')
  @Requires('console.use')
  @Operation('Read a follow-up', FollowUpDto)
  async get(@Id('follow-up') id: number, @CurrentStaff() staff: StaffActor) {
    return toFollowUpDto(await this.followUps.get(id, staff));
  }

  @Post()
  @Requires('console.use')
  @Operation('Set a follow-up on a record', FollowUpDto, {
    status: 201,
    description: 'If the very same one is already open, that is returned.',
    errors: { 404: 'That lead does not exist or has been removed.' },
  })
  async create(@Body() body: CreateFollowUpDto, @CurrentStaff() staff: StaffActor) {
    return toFollowUpDto(await this.followUps.create(body, staff));
  }

  @Put(':id')
  @Requires('console.use')
  @Operation('Change, finish or reopen a follow-up', FollowUpDto, { errors: { 409: STALE_EDIT } })
  async update(
    @Id('follow-up') id: number,
    @Body() body: UpdateFollowUpDto,
    @CurrentStaff() staff: StaffActor,
  ) {
    return toFollowUpDto(await this.followUps.update(id, body, staff));
  }

  @Delete(':id')
  @Requires('console.use')
  @Operation('Delete a follow-up', IdDto)
  remove(@Id('follow-up') id: number, @CurrentStaff() staff: StaffActor) {
    return this.followUps.remove(id, staff);
  }
}
