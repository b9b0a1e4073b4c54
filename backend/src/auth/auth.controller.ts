import { Body, Controller, Get, Post, Query, Req, Res, UseGuards } from '@nestjs/common';
import { ApiBody, ApiTags } from '@nestjs/swagger';
import type { Request, Response } from 'express';
import { CurrentStaff, Public, type StaffActor } from '../common/access.js';
import { present, SuccessDto } from '../common/dto.js';
import { Operation } from '../common/operation.js';
import { SettingsService } from '../settings/settings.service.js';
import { StaffDto } from '../staff/staff.dto.js';
import { StaffService } from '../staff/staff.service.js';
import { AccountsService, NEEDS_INVITATION } from './accounts.service.js';
import { LoginDto, RegisterDto, RegistrationLinkDto, SignInOptionsDto } from './auth.dto.js';
import { INVALID_CREDENTIALS, PasswordGuard } from './password.strategy.js';
import { SessionsService } from './sessions.service.js';

@ApiTags('Signing in')
@Controller('api/admin')
export class AuthController {
  constructor(
    private readonly accounts: AccountsService,
    private readonly sessions: SessionsService,
    private readonly settings: SettingsService,
    private readonly staff: StaffService,
  ) {}

  @Post('login')
  @Public()
  @UseGuards(PasswordGuard)
  @ApiBody({ type: LoginDto })
  @Operation('Sign in', StaffDto, {
    description: 'Sets the session cookie, which is all that later calls need.',
    errors: { 401: INVALID_CREDENTIALS },
  })
  async login(@Req() request: Request, @CurrentStaff() staff: StaffActor) {
    await this.sessions.start(request, staff);
    return this.profile(staff);
  }

  @Post('logout')
  @Public()
  @Operation('Sign out', SuccessDto)
  async logout(@Req() request: Request, @Res({ passthrough: true }) response: Response) {
    await this.sessions.end(request, response);
    return { success: true, message: 'You are signed out.' };
  }

  @Get('profile')
  @Operation('Read the signed-in staff member', StaffDto)
  async profile(@CurrentStaff() staff: StaffActor) {
    return present(StaffDto, await this.staff.get(staff.id));
  }

  @Get('sign-in-options')
  @Public()
  @Operation('Read what the sign-in and registration pages show', SignInOptionsDto)
  async signInOptions(@Query() { token }: RegistrationLinkDto): Promise<SignInOptionsDto> {
    const { tradingName } = await this.settings.get('business');
    return { tradingName, canRegister: await this.accounts.opensRegistration(token) };
  }

  @Post('register')
  @Public()
  @Operation('Create an account from a set-up link', StaffDto, {
    status: 201,
    errors: { 403: NEEDS_INVITATION },
  })
  async register(@Body() body: RegisterDto) {
    return present(StaffDto, await this.accounts.register(body));
  }
}
