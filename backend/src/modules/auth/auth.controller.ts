import { Body, Controller, Get, Post, Query, Req, Res, UseGuards } from '@nestjs/common';
import { ApiBody, ApiTags } from '@nestjs/swagger';
import type { Request, Response } from 'express';
import { ClosedToKeys, Public } from '../../core/access/access.js';
import { MailService } from '../../core/mail/mail.service.js';
import { SettingsService } from '../../core/settings/settings.service.js';
import { StaffDto } from '../../core/staff/staff.dto.js';
import type { Staff } from '../../core/staff/staff.entity.js';
import { Config } from '../../platform/config/config.js';
import { present, SuccessDto } from '../../platform/http/dto.js';
import { Operation } from '../../platform/http/operation.js';
import { AccountsService, NEEDS_INVITATION } from './accounts.service.js';
import { LinkDto, LoginDto, RegisterDto, SignInOptionsDto } from './auth.dto.js';
import { PasswordGuard } from './password.strategy.js';
import { PasswordsService } from './passwords/passwords.service.js';
import { SessionsService } from './sessions.service.js';
import { INVALID_CREDENTIALS, THROTTLED } from './sign-in.service.js';
import { FamiliarPlaces } from './throttle/familiar-places.js';

@ApiTags('Signing in')
@Controller('api/admin')
@ClosedToKeys()
export class AuthController {
  constructor(
    private readonly config: Config,
    private readonly accounts: AccountsService,
    private readonly mail: MailService,
    private readonly passwords: PasswordsService,
    private readonly places: FamiliarPlaces,
    private readonly sessions: SessionsService,
    private readonly settings: SettingsService,
  ) {}

  @Post('login')
  @Public()
  @UseGuards(PasswordGuard)
  @ApiBody({ type: LoginDto })
  @Operation('Sign in', StaffDto, {
    description:
      'Sets the session cookie, which is all that later calls need. If a code is needed too, the 401 has `errors.code`.',
    errors: { 401: INVALID_CREDENTIALS, ...THROTTLED },
  })
  async login(@Req() request: Request) {
    const staff = request.user as Staff;
    await this.places.rememberNetwork(staff.email, request);
    await this.sessions.start(request, staff);
    return present(StaffDto, staff);
  }

  @Post('logout')
  @Public()
  @Operation('Sign out', SuccessDto)
  async logout(@Req() request: Request, @Res({ passthrough: true }) response: Response) {
    await this.sessions.end(request, response);
    return { success: true, message: 'You are signed out.' };
  }

  @Get('sign-in-options')
  @Public()
  @Operation('Read what the sign-in and registration pages show', SignInOptionsDto)
  async signInOptions(@Query() { token }: LinkDto): Promise<SignInOptionsDto> {
    const { tradingName } = await this.settings.get('business');
    const registration = await this.accounts.findRegistration(token);
    const reset = await this.passwords.findReset(token);
    return {
      tradingName,
      hasSingleSignOn: Boolean(this.config.oidc),
      hasMailServer: (await this.mail.delivery()) === 'queued',
      canRegister: registration !== null,
      canReset: reset !== null,
      email: (registration ?? reset)?.email ?? null,
    };
  }

  @Post('register')
  @Public()
  @Operation('Create an account from a set-up link or an invitation', StaffDto, {
    status: 201,
    errors: { 403: NEEDS_INVITATION },
  })
  async register(@Body() body: RegisterDto) {
    return present(StaffDto, await this.accounts.register(body));
  }
}
