import { Controller, Get, Param, Post } from '@nestjs/common';
import { ApiParam, ApiTags } from '@nestjs/swagger';
import { Operation } from '../../platform/http/operation.js';
import { CurrentStaff } from '../access/access.js';
import type { StaffActor } from '../access/actor.js';
import { Requires } from '../access/requires.js';
import { TaskStatus } from './task-status.js';
import { RetriedTasksDto, TasksDto } from './tasks.dto.js';

@ApiTags('Operations')
@Controller('api/admin/tasks')
export class TasksController {
  constructor(private readonly status: TaskStatus) {}

  @Get()
  @Requires('settings.manage')
  @Operation('Count the background tasks that are waiting or failing', TasksDto)
  async list(): Promise<TasksDto> {
    return { kinds: await this.status.byKind() };
  }

  @Post(':type/retry')
  @Requires('settings.manage')
  @ApiParam({ name: 'type', example: 'mail.send' })
  @Operation('Try the failing tasks of one kind now', RetriedTasksDto)
  async retry(
    @Param('type') type: string,
    @CurrentStaff() staff: StaffActor,
  ): Promise<RetriedTasksDto> {
    return { retried: await this.status.retryNow(type, staff) };
  }
}
