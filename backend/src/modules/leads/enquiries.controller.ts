import { Body, Controller, Post } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Public } from '../../core/access/access.js';
import { SuccessDto } from '../../platform/http/dto.js';
import { Operation } from '../../platform/http/operation.js';
import { EnquiriesService } from './enquiries.service.js';
import { ContactDto, EnquiryReceivedDto, GuideRequestDto } from './form.dto.js';
import { GuideRequestsService } from './guide-requests.service.js';

@ApiTags('Public site')
@Controller('api')
export class EnquiriesController {
  constructor(
    private readonly enquiries: EnquiriesService,
    private readonly guideRequests: GuideRequestsService,
  ) {}

  @Post('contact')
  @Public()
  @Operation('Send a hiring enquiry', EnquiryReceivedDto, {
    description: 'The response does not tell whether the address was already known.',
  })
  async contact(@Body() body: ContactDto): Promise<EnquiryReceivedDto> {
    const bookingUrl = await this.enquiries.receive(body);
    return { success: true, message: 'Message sent successfully!', bookingUrl };
  }

  @Post('guide-optin')
  @Public()
  @Operation('Ask for the hiring guide', SuccessDto, {
    description: 'Its link is mailed to an address at most once a day.',
  })
  async guideOptIn(@Body() body: GuideRequestDto): Promise<SuccessDto> {
    await this.guideRequests.receive(body);
    return { success: true, message: 'Guide sent successfully!' };
  }
}
