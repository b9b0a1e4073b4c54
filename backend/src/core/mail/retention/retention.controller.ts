import { Body, Controller, Get, Put } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { STALE_EDIT } from '../../../platform/database/editing.js';
import { Operation } from '../../../platform/http/operation.js';
import { ClosedToKeys, CurrentStaff } from '../../access/access.js';
import type { StaffActor } from '../../access/actor.js';
import { Requires } from '../../access/requires.js';
import { MailRetentionDto, UpdateMailRetentionDto } from './retention.dto.js';
import { MailRetentionTask } from './retention.task.js';

@ApiTags('Settings')
@Controller('api/admin/settings/retention')
export class MailRetentionController {
  constructor(private readonly retention: MailRetentionTask) {}

  @Get()
  @Requires('settings.manage')
  @Operation('Read how long the text of sent mail is kept', MailRetentionDto)
  read() {
    return this.retention.outlook();
  }

  @Put()
  @Requires('settings.manage')
  @ClosedToKeys()
  @Operation('Change how long the text of sent mail is kept', MailRetentionDto, {
    description: 'Text that is already older starts to go within a minute, and cannot be restored.',
    errors: { 409: STALE_EDIT },
  })
  async update(@Body() body: UpdateMailRetentionDto, @CurrentStaff() staff: StaffActor) {
    await this.retention.choose(body, staff);
    return this.retention.outlook();
  }
}
