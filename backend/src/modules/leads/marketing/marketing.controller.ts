import { Controller, Delete, Get, Param, Post, Redirect } from '@nestjs/common';
import { ApiOperation, ApiResponse, ApiTags } from '@nestjs/swagger';
import { SkipThrottle } from '@nestjs/throttler';
import { CurrentStaff, Public } from '../../../core/access/access.js';
import type { StaffActor } from '../../../core/access/actor.js';
import { Requires } from '../../../core/access/requires.js';
import { SuccessDto } from '../../../platform/http/dto.js';
import { Id, Operation } from '../../../platform/http/operation.js';
import { PreferencesService } from './preferences.service.js';
import { ALREADY_REMINDED, RemindersService } from './reminders.service.js';

@ApiTags('Marketing mail')
@Controller('api')
export class MarketingController {
  constructor(
    private readonly preferences: PreferencesService,
    private readonly reminders: RemindersService,
  ) {}

  @Post('leads/:id/reminder')
  @Requires('leads.manage')
  @Operation('Mail a lead an invitation to book, once', SuccessDto, {
    description: 'Refused, with the reason, for someone who may not be sent marketing.',
    errors: { 409: ALREADY_REMINDED },
  })
  remind(@Id('lead') id: number, @CurrentStaff() staff: StaffActor) {
    return this.reminders.remind(id, staff);
  }

  @Get('unsubscribe/:token')
  @Public()
  @Redirect()
  @ApiOperation({ summary: 'Go to the unsubscribe page, changing nothing' })
  @ApiResponse({
    status: 302,
    description: 'To the page.',
    content: { 'text/plain': { schema: { type: 'string' } } },
  })
  openPage(@Param('token') token: string) {
    return { url: `/unsubscribe/${encodeURIComponent(token)}` };
  }

  @Post('unsubscribe/:token')
  @Public()
  // A mail provider sends these for all of its users from a few addresses.
  @SkipThrottle()
  @Operation('Unsubscribe', SuccessDto, { description: 'One-click (RFC 8058): any body will do.' })
  async unsubscribe(@Param('token') token: string): Promise<SuccessDto> {
    await this.preferences.setSubscribed(token, false);
    return { success: true, message: 'You are unsubscribed.' };
  }

  @Delete('unsubscribe/:token')
  @Public()
  @Operation('Lift an unsubscribe', SuccessDto)
  async resubscribe(@Param('token') token: string): Promise<SuccessDto> {
    await this.preferences.setSubscribed(token, true);
    return { success: true, message: 'You are subscribed again.' };
  }
}
