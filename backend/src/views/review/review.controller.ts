import { Controller, Delete, Get, Put } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { ClosedToKeys, CurrentStaff } from '../../core/access/access.js';
import type { StaffActor } from '../../core/access/actor.js';
import { Requires } from '../../core/access/requires.js';
import {
  PIPELINE_LIST,
  PipelineService,
} from '../../modules/applications/pipeline/pipeline.service.js';
import { IdDto } from '../../platform/http/dto.js';
import { Id, Operation } from '../../platform/http/operation.js';
import type { ListQuery } from '../../platform/listing/list-query.js';
import { Listing, ListParameters } from '../../platform/listing/list-route.js';
import { PRESENCE_SECONDS, PresenceService } from './presence.service.js';
import { PresenceDto, ReviewDto } from './review.dto.js';
import { ReviewService } from './review.service.js';

@ApiTags('Applications')
@Controller('api/admin')
export class ReviewController {
  constructor(
    private readonly reviews: ReviewService,
    private readonly pipeline: PipelineService,
    private readonly presence: PresenceService,
  ) {}

  @Get('job-roles/:id/queue')
  @Requires('hiring.manage')
  @Operation('List only the ids in a role’s pipeline, in order', [IdDto], {
    description: 'All that match are returned, whatever the range.',
  })
  @ListParameters(PIPELINE_LIST)
  async queue(@Id('job role') id: number, @Listing(PIPELINE_LIST) query: ListQuery) {
    return (await this.pipeline.idsInOrder(id, query)).map((one) => ({ id: one }));
  }

  @Get('applications/:id/review')
  @Requires('hiring.manage')
  @Operation('Read all that is needed to decide on an applicant', ReviewDto, {
    description: 'An earlier application for the role gives the current one.',
  })
  review(@Id('application') id: number, @CurrentStaff() staff: StaffActor) {
    return this.reviews.of(id, staff);
  }

  @Get('job-roles/:id/presence')
  @Requires('hiring.manage')
  @Operation('List the role’s applications that colleagues have open', [PresenceDto])
  colleagues(@Id('job role') id: number, @CurrentStaff() staff: StaffActor) {
    return this.presence.ofColleagues(id, staff);
  }

  @Put('applications/:id/presence')
  @Requires('hiring.manage')
  @ClosedToKeys()
  @Operation('Tell colleagues that you have an application open', IdDto, {
    description: `It lasts ${PRESENCE_SECONDS} seconds, and locks nothing.`,
  })
  async open(@Id('application') id: number, @CurrentStaff() staff: StaffActor) {
    await this.presence.renew(id, staff);
    return { id };
  }

  @Delete('applications/:id/presence')
  @Requires('hiring.manage')
  @ClosedToKeys()
  @Operation('Tell colleagues that you have closed an application', IdDto)
  async close(@Id('application') id: number, @CurrentStaff() staff: StaffActor) {
    await this.presence.end(id, staff);
    return { id };
  }
}
