import { Body, Controller, Get, Post } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { EntityManager } from 'typeorm';
import { CurrentStaff } from '../../../core/access/access.js';
import type { StaffActor } from '../../../core/access/actor.js';
import { Requires } from '../../../core/access/requires.js';
import { TESTIMONIAL_LIST, withClient } from '../../../modules/testimonials/testimonial-reader.js';
import {
  ClientTestimonialDto,
  PublishTestimonialDto,
  toTestimonialDto,
} from '../../../modules/testimonials/testimonial.dto.js';
import { Id, Operation } from '../../../platform/http/operation.js';
import type { ListQuery } from '../../../platform/listing/list-query.js';
import { Listing, ListOperation } from '../../../platform/listing/list-route.js';
import { findPage } from '../../../platform/listing/page.js';
import { NOT_PERMITTED, PublishingService } from './publishing.service.js';

/** Only the client can write or change one, so there is no create or update. */
@ApiTags('Testimonials')
@Controller('api/admin/testimonials')
export class TestimonialsController {
  constructor(
    private readonly db: EntityManager,
    private readonly publishing: PublishingService,
  ) {}

  @Get()
  @Requires('portal.manage')
  @ListOperation(
    'List the testimonials that clients were asked for',
    ClientTestimonialDto,
    TESTIMONIAL_LIST,
  )
  async list(@Listing(TESTIMONIAL_LIST) query: ListQuery) {
    return (await findPage(withClient(this.db), query)).map(toTestimonialDto);
  }

  @Post(':id/publish')
  @Requires('settings.manage')
  @Operation('Put a client’s testimonial on the site', ClientTestimonialDto, {
    errors: { 409: NOT_PERMITTED },
  })
  publish(
    @Id('testimonial') id: number,
    @Body() body: PublishTestimonialDto,
    @CurrentStaff() staff: StaffActor,
  ) {
    return this.publishing.publish(id, body, staff);
  }

  @Post(':id/take-down')
  @Requires('settings.manage')
  @Operation('Take a client’s testimonial off the site', ClientTestimonialDto)
  takeDown(@Id('testimonial') id: number, @CurrentStaff() staff: StaffActor) {
    return this.publishing.takeDown(id, staff);
  }
}
