import { Body, Controller, Get, Put } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { ClosedToKeys, CurrentStaff } from '../../../core/access/access.js';
import type { StaffActor } from '../../../core/access/actor.js';
import { Requires } from '../../../core/access/requires.js';
import { Operation } from '../../../platform/http/operation.js';
import { SetTurnsDto, TurnsDto } from './turns.dto.js';
import { Turns } from './turns.js';

@ApiTags('Staff')
@Controller('api/admin/lead-turns')
@ClosedToKeys()
export class TurnsController {
  constructor(private readonly turns: Turns) {}

  @Get()
  @Requires('team.manage')
  @Operation('Read who is given new leads in turn', TurnsDto)
  async get(): Promise<TurnsDto> {
    return { staffIds: await this.turns.takers() };
  }

  @Put()
  @Requires('team.manage')
  @Operation('Choose who is given new leads in turn', TurnsDto)
  async set(@Body() { staffIds }: SetTurnsDto, @CurrentStaff() actor: StaffActor) {
    if (staffIds) await this.turns.setTakers(staffIds, actor);
    return this.get();
  }
}
