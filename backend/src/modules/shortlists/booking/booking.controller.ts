import { Body, Controller, Post, Put } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { CurrentStaff } from '../../../core/access/access.js';
import type { StaffActor } from '../../../core/access/actor.js';
import { Requires } from '../../../core/access/requires.js';
import { Id, Operation } from '../../../platform/http/operation.js';
import { GiveVerdictDto, InterviewDto, toInterviewDto } from '../interviews/interview.dto.js';
import { NOT_HELD } from '../interviews/verdicts.service.js';
import { NO_TIMES } from './booking.service.js';
import { BookingInvitationDto } from './interview-plan.dto.js';
import { StaffBookingService } from './staff-booking.service.js';

@ApiTags('Interviews')
@Controller('api/admin')
export class BookingController {
  constructor(private readonly booking: StaffBookingService) {}

  @Post('matches/:id/invitation')
  @Requires('hiring.manage')
  @Operation('Invite a candidate to book from the client’s open times', BookingInvitationDto, {
    errors: { 409: NO_TIMES },
  })
  invite(@Id('match') id: number, @CurrentStaff() staff: StaffActor) {
    return this.booking.invite(id, staff);
  }

  @Put('interviews/:id/verdict')
  @Requires('hiring.manage')
  @Operation('Record the client’s verdict, or a no-show', InterviewDto, {
    description: '`no` rejects them, and `again` invites them to book another interview.',
    errors: { 409: NOT_HELD },
  })
  async judge(
    @Id('interview') id: number,
    @Body() body: GiveVerdictDto,
    @CurrentStaff() staff: StaffActor,
  ) {
    return toInterviewDto(await this.booking.judge(id, body, staff));
  }
}
