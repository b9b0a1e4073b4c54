import { Body, Controller, Delete, Post } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { ClosedToKeys, CurrentStaff } from '../../../../core/access/access.js';
import type { StaffActor } from '../../../../core/access/actor.js';
import { Requires } from '../../../../core/access/requires.js';
import { IdDto } from '../../../../platform/http/dto.js';
import { Id, Operation } from '../../../../platform/http/operation.js';
import { RecordRightToWorkDto, RightToWorkCheckDto } from './check.dto.js';
import { RightToWorkService } from './right-to-work.service.js';

@ApiTags('Checks and documents')
@Controller('api/admin')
export class RightToWorkController {
  constructor(private readonly checks: RightToWorkService) {}

  @Post('candidates/:id/right-to-work-checks')
  @Requires('hiring.manage')
  @ClosedToKeys()
  @Operation('Record a right-to-work check', RightToWorkCheckDto, {
    status: 201,
    description: 'Earlier checks are kept. The one with the latest `checkedOn` counts.',
  })
  record(
    @Id('candidate') id: number,
    @Body() body: RecordRightToWorkDto,
    @CurrentStaff() staff: StaffActor,
  ) {
    return this.checks.record(id, body, staff);
  }

  @Delete('right-to-work-checks/:id')
  @Requires('hiring.manage')
  @Operation('Delete a check that was recorded by mistake', IdDto)
  remove(@Id('check') id: number, @CurrentStaff() staff: StaffActor) {
    return this.checks.remove(id, staff);
  }
}
