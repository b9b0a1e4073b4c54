import { Body, Controller, Post } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { CurrentStaff, Public } from '../../core/access/access.js';
import type { StaffActor } from '../../core/access/actor.js';
import { SuccessDto } from '../../platform/http/dto.js';
import { Operation } from '../../platform/http/operation.js';
import { CurrentVisit, type Visit } from '../../platform/http/request.js';
import { EnquiriesService } from './enquiries.service.js';
import { ContactDto, EnquiryReceivedDto, GuideRequestDto } from './form.dto.js';
import { GuideRequestsService } from './guide-requests.service.js';

/** Only strangers' forms count towards a spam wave. */
const senderOf = ({ ipAddress }: Visit, staff?: StaffActor) => (staff ? null : ipAddress);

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
  async contact(
    @Body() body: ContactDto,
    @CurrentVisit() visit: Visit,
    @CurrentStaff() staff?: StaffActor,
  ): Promise<EnquiryReceivedDto> {
    const bookingUrl = await this.enquiries.receive(body, senderOf(visit, staff));
    return { success: true, message: 'Message sent successfully!', bookingUrl };
  }

  @Post('guide-optin')
  @Public()
  @Operation('Ask for the hiring guide', SuccessDto, {
    description: 'Its link is mailed to an address at most once a day.',
  })
  async guideOptIn(
    @Body() body: GuideRequestDto,
    @CurrentVisit() visit: Visit,
    @CurrentStaff() staff?: StaffActor,
  ): Promise<SuccessDto> {
    await this.guideRequests.receive(body, senderOf(visit, staff));
    return { success: true, message: 'Guide sent successfully!' };
  }
}
