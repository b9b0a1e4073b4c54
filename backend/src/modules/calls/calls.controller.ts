import { Body, Controller, Post } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { CurrentStaff } from '../../core/access/access.js';
import type { StaffActor } from '../../core/access/actor.js';
import { Requires } from '../../core/access/requires.js';
import { Operation } from '../../platform/http/operation.js';
import { toFollowUpDto } from '../follow-ups/follow-up.dto.js';
import { LogCallDto, LoggedCallDto, LoggedDto, LogTextDto } from './call.dto.js';
import { CallsService } from './calls.service.js';

const errors = { 404: 'That lead does not exist or has been removed.' };

/** Each also takes the permission for the record. */
@ApiTags('Calls')
@Controller('api/admin')
export class CallsController {
  constructor(private readonly calls: CallsService) {}

  @Post('calls')
  @Requires('console.use')
  @Operation('Log a call, with its next step', LoggedCallDto, {
    status: 201,
    description:
      'It stops a lead’s reply clock. `spoke` and `voicemail` also make a new lead `contacted`.',
    errors,
  })
  async log(@Body() body: LogCallDto, @CurrentStaff() staff: StaffActor): Promise<LoggedCallDto> {
    const { isRepeat, nextStep } = await this.calls.log(body, staff);
    return { isRepeat, nextStep: nextStep && toFollowUpDto(nextStep) };
  }

  @Post('texts')
  @Requires('console.use')
  @Operation('Log a text message that you sent', LoggedDto, {
    status: 201,
    description:
      'Firstday sends nothing. It stops a lead’s reply clock, and makes a new lead `contacted`.',
    errors,
  })
  logText(@Body() body: LogTextDto, @CurrentStaff() staff: StaffActor): Promise<LoggedDto> {
    return this.calls.logText(body, staff);
  }
}
