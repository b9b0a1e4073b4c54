import { Body, Controller, Get, Post, Put, Req } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { Request } from 'express';
import { ClosedToKeys, CurrentStaff } from '../../../core/access/access.js';
import type { StaffActor } from '../../../core/access/actor.js';
import { Requires } from '../../../core/access/requires.js';
import { Operation } from '../../../platform/http/operation.js';
import { CurrentPasswordDto } from '../../auth/auth.dto.js';
import { SignInService, THROTTLED } from '../../auth/sign-in.service.js';
import { ConnectStripeDto, SigningSecretDto, StripeSettingsDto } from './connection.dto.js';
import { ConnectionService, NOT_CONNECTED } from './connection.service.js';

const TOLD = 'Takes your password. The change is recorded, and mailed to all staff.';

@ApiTags('Settings')
@Controller('api/admin/settings/stripe')
@ClosedToKeys()
export class ConnectionController {
  constructor(
    private readonly connection: ConnectionService,
    private readonly signIn: SignInService,
  ) {}

  @Get()
  @Requires('settings.manage')
  @Operation('Read the state of the connection to Stripe', StripeSettingsDto)
  read(): Promise<StripeSettingsDto> {
    return this.connection.read();
  }

  @Put()
  @Requires('settings.manage')
  @Operation('Connect Stripe, or replace its key', StripeSettingsDto, {
    description: `${TOLD} The key is tried first, and a webhook endpoint is made if it allows that.`,
    errors: THROTTLED,
  })
  async connect(
    @Req() request: Request,
    @CurrentStaff() staff: StaffActor,
    @Body() body: ConnectStripeDto,
  ): Promise<StripeSettingsDto> {
    await this.checkPassword(request, staff, body);
    await this.connection.connect(body.secretKey, staff);
    return this.connection.read();
  }

  @Put('signing-secret')
  @Requires('settings.manage')
  @Operation('Set the signing secret of Stripe’s webhook', StripeSettingsDto, {
    description: 'Takes your password. The change is recorded.',
    errors: { 409: NOT_CONNECTED, ...THROTTLED },
  })
  async setSigningSecret(
    @Req() request: Request,
    @CurrentStaff() staff: StaffActor,
    @Body() body: SigningSecretDto,
  ): Promise<StripeSettingsDto> {
    await this.checkPassword(request, staff, body);
    await this.connection.setSigningSecret(body.signingSecret, staff);
    return this.connection.read();
  }

  @Post('disconnect')
  @Requires('settings.manage')
  @Operation('Disconnect Stripe', StripeSettingsDto, {
    description: `${TOLD} Payments under way are followed until they settle.`,
    errors: THROTTLED,
  })
  async disconnect(
    @Req() request: Request,
    @CurrentStaff() staff: StaffActor,
    @Body() body: CurrentPasswordDto,
  ): Promise<StripeSettingsDto> {
    await this.checkPassword(request, staff, body);
    await this.connection.disconnect(staff);
    return this.connection.read();
  }

  private checkPassword(request: Request, staff: StaffActor, body: CurrentPasswordDto) {
    return this.signIn.withPassword(request, staff, body, () => Promise.resolve());
  }
}
