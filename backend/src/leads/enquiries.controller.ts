import { Body, Controller, Post } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Public } from '../common/access.js';
import { SuccessDto } from '../common/dto.js';
import { Operation } from '../common/operation.js';
import { EnquiriesService } from './enquiries.service.js';
import { ContactDto } from './form.dto.js';

@ApiTags('Public site')
@Controller('api')
export class EnquiriesController {
  constructor(private readonly enquiries: EnquiriesService) {}

  @Post('contact')
  @Public()
  @Operation('Send a hiring enquiry', SuccessDto, {
    description: 'The answer is the same whether or not the address was already known.',
  })
  async contact(@Body() body: ContactDto): Promise<SuccessDto> {
    await this.enquiries.receive(body);
    return { success: true, message: 'Message sent successfully!' };
  }
}
