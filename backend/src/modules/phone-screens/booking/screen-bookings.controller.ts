import { Body, Controller, Delete, Post } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { CurrentStaff } from '../../../core/access/access.js';
import type { StaffActor } from '../../../core/access/actor.js';
import { Requires } from '../../../core/access/requires.js';
import { BulkDto } from '../../../platform/http/bulk.js';
import { Id, Operation } from '../../../platform/http/operation.js';
import { IS_OVER } from '../../calendars/hosts.js';
import { PhoneScreenDto } from '../phone-screen.dto.js';
import { PhoneScreensService } from '../phone-screens.service.js';
import { ScreenInvitationsDto } from './screen-booking.dto.js';
import { ScreenBookings } from './screen-bookings.service.js';
import { NO_TIMES, ScreenInvitations } from './screen-invitations.service.js';

@ApiTags('Phone screens')
@Controller('api/admin')
export class ScreenBookingsController {
  constructor(
    private readonly bookings: ScreenBookings,
    private readonly invitations: ScreenInvitations,
    private readonly screens: PhoneScreensService,
  ) {}

  @Post('phone-screens/invitations')
  @Requires('hiring.manage')
  @Operation('Invite candidates to book their phone screen', ScreenInvitationsDto, {
    description: '`ids` are applications. Those at `new` move to `to_call`.',
    errors: { 409: NO_TIMES },
  })
  invite(@Body() { ids }: BulkDto, @CurrentStaff() staff: StaffActor) {
    return this.invitations.invite(ids, staff);
  }

  @Delete('applications/:id/phone-screen/booking')
  @Requires('hiring.manage')
  @Operation('Cancel a booked phone screen, and offer other times', PhoneScreenDto, {
    errors: { 409: IS_OVER },
  })
  async cancel(@Id('application') id: number, @CurrentStaff() staff: StaffActor) {
    await this.bookings.cancelAsStaff(id, staff);
    return this.screens.get(id);
  }
}
