import { Controller, Get } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Requires } from '../../core/access/requires.js';
import { ChangeMarker } from '../../platform/database/change-marker.js';
import { ResponseField } from '../../platform/http/dto.js';
import { Operation } from '../../platform/http/operation.js';

class ChangesDto {
  @ResponseField('190873465512', { description: 'Compare it with the last. It has no order.' })
  marker: string;
}

@ApiTags('Operations')
@Controller('api/admin/changes')
export class ChangesController {
  constructor(private readonly marker: ChangeMarker) {}

  @Get()
  @Requires('console.use')
  @Operation('Learn whether anything has changed', ChangesDto, {
    description:
      'The marker is replaced within a second of any change. It does not say what changed, or how much.',
  })
  async read(): Promise<ChangesDto> {
    return { marker: await this.marker.read() };
  }
}
