import { Controller, Get, ServiceUnavailableException } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { EntityManager } from 'typeorm';
import { Public } from '../common/access.js';
import { Shown } from '../common/dto.js';
import { Operation } from '../common/operation.js';

const NO_DATABASE = 'The database is not answering.';

class HealthDto {
  @Shown('ok') status: string;
}

@ApiTags('Operations')
@Controller('api/health')
export class HealthController {
  constructor(private readonly db: EntityManager) {}

  @Get()
  @Public()
  @Operation('Check that the app and its database are ready', HealthDto, {
    errors: { 503: NO_DATABASE },
  })
  async check(): Promise<HealthDto> {
    await this.db.query('SELECT 1').catch(() => {
      throw new ServiceUnavailableException(NO_DATABASE);
    });
    return { status: 'ok' };
  }
}
