import { Body, Controller, Get, Param, Post } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Public } from '../../core/access/access.js';
import { Operation } from '../../platform/http/operation.js';
import { UNKNOWN_LINK } from '../candidates/checks/references/linked-row.js';
import { NOT_A_CONTACT, OwnTestimonialService } from './own-testimonial.service.js';
import { OwnTestimonialDto, WriteTestimonialDto } from './testimonial.dto.js';

const errors = { 404: UNKNOWN_LINK };

@ApiTags('Testimonials')
@Controller('api/testimonials')
export class OwnTestimonialController {
  constructor(private readonly own: OwnTestimonialService) {}

  @Get(':token')
  @Public()
  @Operation('Read your own testimonial', OwnTestimonialDto, { errors })
  open(@Param('token') token: string) {
    return this.own.open(token);
  }

  @Post(':token')
  @Public()
  @Operation('Write or change your testimonial', OwnTestimonialDto, {
    description: 'A change takes it off the site, until an admin publishes it again.',
    errors: { ...errors, 403: NOT_A_CONTACT },
  })
  write(@Param('token') token: string, @Body() body: WriteTestimonialDto) {
    return this.own.write(token, body);
  }

  @Post(':token/withdraw')
  @Public()
  @Operation('Withdraw your testimonial, which takes it off the site', OwnTestimonialDto, {
    errors,
  })
  withdraw(@Param('token') token: string) {
    return this.own.withdraw(token);
  }
}
