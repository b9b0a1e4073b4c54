import { Controller, Get } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Requires } from '../../../core/access/requires.js';
import { Id, Operation } from '../../../platform/http/operation.js';
import type { ListQuery } from '../../../platform/listing/list-query.js';
import { Listing, ListOperation, ListParameters } from '../../../platform/listing/list-route.js';
import { BoardColumnDto, PipelineEntryDto } from './pipeline.dto.js';
import { PIPELINE_LIST, PipelineService } from './pipeline.service.js';

@ApiTags('Applications')
@Controller('api/admin/job-roles/:id')
export class PipelineController {
  constructor(private readonly pipeline: PipelineService) {}

  @Get('pipeline')
  @Requires('hiring.manage')
  @ListOperation('List everyone in a role’s pipeline', PipelineEntryDto, PIPELINE_LIST)
  list(@Id('job role') id: number, @Listing(PIPELINE_LIST) query: ListQuery) {
    return this.pipeline.list(id, query);
  }

  @Get('board')
  @Requires('hiring.manage')
  @Operation('Read a role’s pipeline, stage by stage', [BoardColumnDto])
  @ListParameters(PIPELINE_LIST)
  board(@Id('job role') id: number, @Listing(PIPELINE_LIST) query: ListQuery) {
    return this.pipeline.board(id, query);
  }
}
