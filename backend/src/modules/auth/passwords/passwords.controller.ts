import { setTimeout as sleep } from 'node:timers/promises';
import { Body, Controller, Post, Req, Res } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { Request, Response } from 'express';
import { ClosedToKeys, CurrentStaff, Public } from '../../../core/access/access.js';
import type { StaffActor } from '../../../core/access/actor.js';
import { Requires } from '../../../core/access/requires.js';
import { SuccessDto } from '../../../platform/http/dto.js';
import { TextField } from '../../../platform/http/fields.js';
import { Operation } from '../../../platform/http/operation.js';
import { CurrentPasswordDto, NewPasswordField, StaffEmailDto } from '../auth.dto.js';
import { SessionsService } from '../sessions.service.js';
import { SignInService, THROTTLED } from '../sign-in.service.js';
import { FamiliarPlaces } from '../throttle/familiar-places.js';
import { DEAD_RESET_LINK, PasswordsService } from './passwords.service.js';

/** Longer than writing the mail takes, so that the time does not tell whether there was any. */
const SAME_TIME_FOR_ALL = 400;

class ChangePasswordDto extends CurrentPasswordDto {
  @NewPasswordField() password: string;
}

class ResetPasswordDto {
  @TextField('3q2Hh0p1…', { description: 'From the one-time link.' }) token: string;
  @NewPasswordField() password: string;
}

@ApiTags('Your account')
@Controller('api/admin')
@ClosedToKeys()
export class PasswordsController {
  constructor(
    private readonly passwords: PasswordsService,
    private readonly places: FamiliarPlaces,
    private readonly sessions: SessionsService,
    private readonly signIn: SignInService,
  ) {}

  @Post('change-password')
  @Requires('console.use')
  @Operation('Change your password', SuccessDto, {
    description: 'Ends your other sessions.',
    errors: THROTTLED,
  })
  async change(
    @Req() request: Request,
    @CurrentStaff() actor: StaffActor,
    @Body() body: ChangePasswordDto,
  ): Promise<SuccessDto> {
    const changed = await this.signIn.withPassword(request, actor, body, (staff) =>
      this.passwords.change(staff, body.password),
    );
    await this.sessions.carryOn(request, changed);
    return { success: true, message: 'Password changed' };
  }

  @Post('forgot-password')
  @Public()
  @Operation('Ask for a link that resets a password', SuccessDto, {
    description: 'The response is the same whether or not the address has an account.',
  })
  async forgot(@Body() { email }: StaffEmailDto): Promise<SuccessDto> {
    await Promise.all([this.passwords.mailResetLink(email), sleep(SAME_TIME_FOR_ALL)]);
    return {
      success: true,
      message: 'If that address has an account, a link is on its way. It works for 30 minutes.',
    };
  }

  @Post('reset-password')
  @Public()
  @Operation('Choose a new password with a one-time link', SuccessDto, {
    description: 'Ends every session, and starts none.',
    errors: { 403: DEAD_RESET_LINK },
  })
  async reset(
    @Req() request: Request,
    @Res({ passthrough: true }) response: Response,
    @Body() { token, password }: ResetPasswordDto,
  ): Promise<SuccessDto> {
    const { email } = await this.passwords.reset(token, password);
    // This is the way back in for someone whose account is being hammered by others.
    await this.places.rememberBrowser(email, request, response);
    return { success: true, message: 'Password changed' };
  }
}
