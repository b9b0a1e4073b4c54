import { Body, Controller, Get, Put } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { CurrentStaff } from '../../../core/access/access.js';
import type { StaffActor } from '../../../core/access/actor.js';
import { Requires } from '../../../core/access/requires.js';
import { SettingsService } from '../../../core/settings/settings.service.js';
import { STALE_EDIT } from '../../../platform/database/editing.js';
import { present } from '../../../platform/http/dto.js';
import { Operation } from '../../../platform/http/operation.js';
import { ChangeScheduleDto, ScheduleDto } from './reminders.dto.js';
import { tidySteps } from './schedule.js';

@ApiTags('Settings')
@Controller('api/admin/settings/reminders')
export class ScheduleController {
  constructor(private readonly settings: SettingsService) {}

  @Get()
  @Requires('invoices.manage')
  @Operation('Read the schedule of invoice reminders', ScheduleDto)
  async read() {
    return present(ScheduleDto, await this.settings.get('reminders'));
  }

  @Put()
  @Requires('settings.manage')
  @Operation('Change the schedule of invoice reminders', ScheduleDto, {
    description: 'It applies to every unpaid invoice. One that has missed steps gets one reminder.',
    errors: { 409: STALE_EDIT },
  })
  async change(@Body() { steps, updatedAt }: ChangeScheduleDto, @CurrentStaff() staff: StaffActor) {
    const changes = { updatedAt, ...(steps && { steps: tidySteps(steps) }) };
    return present(ScheduleDto, await this.settings.update('reminders', changes, staff));
  }
}
