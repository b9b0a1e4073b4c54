import { Body, Controller, Get, Put } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { ClosedToKeys, CurrentStaff } from '../../../core/access/access.js';
import type { StaffActor } from '../../../core/access/actor.js';
import { Requires } from '../../../core/access/requires.js';
import { Operation } from '../../../platform/http/operation.js';
import { AlertChoicesDto, ChooseAlertsDto } from './choices.dto.js';
import { ChoicesService } from './choices.service.js';

@ApiTags('Alerts')
@Controller('api/admin/profile/alerts')
@ClosedToKeys()
export class AlertChoicesController {
  constructor(private readonly choices: ChoicesService) {}

  @Get()
  @Requires('console.use')
  @Operation('Read how each kind of alert reaches you', AlertChoicesDto)
  get(@CurrentStaff() staff: StaffActor) {
    return this.choices.get(staff);
  }

  @Put()
  @Requires('console.use')
  @Operation('Choose how kinds of alert reach you', AlertChoicesDto)
  choose(@Body() body: ChooseAlertsDto, @CurrentStaff() staff: StaffActor) {
    return this.choices.choose(body, staff);
  }
}
