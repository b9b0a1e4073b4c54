import { Controller, Get, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { ClosedToKeys } from '../../core/access/access.js';
import { Requires } from '../../core/access/requires.js';
import { present } from '../../platform/http/dto.js';
import { Id, Operation } from '../../platform/http/operation.js';
import { WorkDto, WorkQueryDto } from './hand-over.dto.js';
import { HandOverService } from './hand-over.service.js';

@ApiTags('Staff')
@Controller('api/admin/staff')
@ClosedToKeys()
export class HandOverController {
  constructor(private readonly handOver: HandOverService) {}

  @Get(':id/work')
  @Requires('team.manage')
  @Operation('Count the open work that a staff member holds', WorkDto)
  async work(@Id('staff member') id: number, @Query() { role }: WorkQueryDto) {
    return present(WorkDto, await this.handOver.count(id, role));
  }
}
