import { Body, Controller, Delete, Get, Post } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { ClosedToKeys, CurrentStaff } from '../../core/access/access.js';
import type { StaffActor } from '../../core/access/actor.js';
import { Requires } from '../../core/access/requires.js';
import { IdDto, present } from '../../platform/http/dto.js';
import { Id, Operation } from '../../platform/http/operation.js';
import { CheckInDto, DueCheckInDto, LogCheckInDto } from './check-ins/check-in.dto.js';
import { CheckInsService, NOT_RUNNING } from './check-ins/check-ins.service.js';
import { DueCheckIns } from './check-ins/due-check-ins.js';
import { RunnerUpDto } from './runners-up/runner-up.dto.js';
import { RunnersUpService } from './runners-up/runners-up.service.js';

@ApiTags('Placements')
@Controller('api/admin')
export class GuaranteesController {
  constructor(
    private readonly checkIns: CheckInsService,
    private readonly due: DueCheckIns,
    private readonly runnersUp: RunnersUpService,
  ) {}

  @Get('check-ins/due')
  @Requires('hiring.manage')
  @Operation('Read the check-ins that are due, and those finished today', [DueCheckInDto])
  listDue() {
    return this.due.find();
  }

  @Post('check-ins')
  @Requires('hiring.manage')
  @ClosedToKeys()
  @Operation('Log a check-in with a client or their hire', CheckInDto, {
    status: 201,
    description: 'It is logged as a call too. A concern sets a follow-up with them.',
    errors: { 404: 'That placement does not exist or has been removed.', 409: NOT_RUNNING },
  })
  async log(@Body() body: LogCheckInDto, @CurrentStaff() staff: StaffActor) {
    return present(CheckInDto, await this.checkIns.log(body, staff));
  }

  @Delete('check-ins/:id')
  @Requires('hiring.manage')
  @Operation('Take back a check-in', IdDto)
  undo(@Id('check-in') id: number, @CurrentStaff() staff: StaffActor) {
    return this.checkIns.undo(id, staff);
  }

  @Get('job-roles/:id/runners-up')
  @Requires('hiring.manage')
  @Operation('Read a role’s runners-up, furthest first', [RunnerUpDto], {
    description: 'Those whom a claim would bring back or, after one, those whom it did.',
  })
  listRunnersUp(@Id('job role') id: number) {
    return this.runnersUp.list(id);
  }
}
