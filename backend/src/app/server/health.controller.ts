import { Controller, Get, ServiceUnavailableException } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { EntityManager } from 'typeorm';
import { Public } from '../../core/access/access.js';
import { DATABASE_AWAY, isAnswering } from '../../platform/database/availability.js';
import { ResponseField } from '../../platform/http/dto.js';
import { Operation } from '../../platform/http/operation.js';

class HealthDto {
  @ResponseField('ok') status: string;
}

@ApiTags('Operations')
@Controller('api/health')
export class HealthController {
  constructor(private readonly db: EntityManager) {}

  @Get()
  @Public()
  @Operation('Check that the app and its database are ready', HealthDto)
  async check(): Promise<HealthDto> {
    if (!(await isAnswering(this.db))) throw new ServiceUnavailableException(DATABASE_AWAY);
    return { status: 'ok' };
  }
}
