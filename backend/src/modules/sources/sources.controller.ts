import { Controller, Get, Header } from '@nestjs/common';
import { ApiExcludeEndpoint, ApiTags } from '@nestjs/swagger';
import { Public } from '../../core/access/access.js';
import { Requires } from '../../core/access/requires.js';
import { Id, Operation } from '../../platform/http/operation.js';
import { FEED_PATH } from './links.js';
import { RoleSourcesDto } from './sources.dto.js';
import { SourcesService } from './sources.service.js';

@ApiTags('Adverts')
@Controller()
export class SourcesController {
  constructor(private readonly sources: SourcesService) {}

  @Get('api/admin/job-roles/:id/sources')
  @Requires('hiring.manage')
  @Operation('Read a role’s links, its mail address and its applicants by source', RoleSourcesDto)
  get(@Id('job role') id: number) {
    return this.sources.of(id);
  }

  @Get(FEED_PATH)
  @Public()
  @ApiExcludeEndpoint()
  @Header('Content-Type', 'application/xml; charset=utf-8')
  indeedFeed() {
    return this.sources.indeedFeed();
  }
}
