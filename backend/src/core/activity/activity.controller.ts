import { Controller, Get } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { ListQuery } from '../../platform/listing/list-query.js';
import { Listing, ListOperation } from '../../platform/listing/list-route.js';
import { CurrentStaff } from '../access/access.js';
import type { StaffActor } from '../access/actor.js';
import { Requires } from '../access/requires.js';
import { ActivityDto, toActivityDto } from './activity.dto.js';
import { ACTIVITY_LIST } from './activity.list.js';
import { ActivityService } from './activity.service.js';

@ApiTags('Activity')
@Controller('api/admin/activity')
export class ActivityController {
  constructor(private readonly activity: ActivityService) {}

  @Get()
  @Requires('console.use')
  @ListOperation('List who did what, and when', ActivityDto, ACTIVITY_LIST)
  async list(@Listing(ACTIVITY_LIST) query: ListQuery, @CurrentStaff() staff: StaffActor) {
    return (await this.activity.list(query, staff)).map(toActivityDto);
  }
}
