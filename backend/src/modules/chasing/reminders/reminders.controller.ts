import { Controller, Get, Post } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { CurrentStaff } from '../../../core/access/access.js';
import type { StaffActor } from '../../../core/access/actor.js';
import { Requires } from '../../../core/access/requires.js';
import { Id, Operation } from '../../../platform/http/operation.js';
import { ChasingDto } from './reminders.dto.js';
import { NOTHING_OWING, RemindersService } from './reminders.service.js';

@ApiTags('Invoices')
@Controller('api/admin/invoices/:id/reminders')
export class RemindersController {
  constructor(private readonly reminders: RemindersService) {}

  @Get()
  @Requires('invoices.manage')
  @Operation('Read an invoice’s reminders, and when the next is due', ChasingDto)
  read(@Id('invoice') id: number) {
    return this.reminders.read(id);
  }

  @Post('pause')
  @Requires('invoices.manage')
  @Operation('Pause an invoice’s reminders', ChasingDto, {
    description: 'One that is waiting in the Outbox is withdrawn.',
    errors: { 409: NOTHING_OWING },
  })
  pause(@Id('invoice') id: number, @CurrentStaff() staff: StaffActor) {
    return this.reminders.setPaused(id, true, staff);
  }

  @Post('resume')
  @Requires('invoices.manage')
  @Operation('Resume an invoice’s reminders', ChasingDto, {
    description: 'If any were missed, one goes in their place.',
  })
  resume(@Id('invoice') id: number, @CurrentStaff() staff: StaffActor) {
    return this.reminders.setPaused(id, false, staff);
  }
}
