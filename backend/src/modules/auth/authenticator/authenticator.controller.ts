import { Body, Controller, Get, Post, Req } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { Request } from 'express';
import { ClosedToKeys, CurrentStaff, OpenBeforeTwoStep } from '../../../core/access/access.js';
import type { StaffActor } from '../../../core/access/actor.js';
import { Requires } from '../../../core/access/requires.js';
import { StaffService } from '../../../core/staff/staff.service.js';
import { Operation } from '../../../platform/http/operation.js';
import { CodeDto, CurrentPasswordDto } from '../auth.dto.js';
import { SessionsService } from '../sessions.service.js';
import { SignInService, THROTTLED } from '../sign-in.service.js';
import {
  AuthenticatorDto,
  AuthenticatorSetupDto,
  PasswordAndCodeDto,
  RecoveryCodesDto,
} from './authenticator.dto.js';
import { ALREADY_ON, AuthenticatorService, NOT_ON } from './authenticator.service.js';

const NEEDS_ON = { errors: { 409: NOT_ON, ...THROTTLED } };

@ApiTags('Your account')
@Controller('api/admin/authenticator')
@ClosedToKeys()
export class AuthenticatorController {
  constructor(
    private readonly authenticators: AuthenticatorService,
    private readonly sessions: SessionsService,
    private readonly signIn: SignInService,
    private readonly staff: StaffService,
  ) {}

  @Get()
  @Requires('console.use')
  @OpenBeforeTwoStep()
  @Operation('Read whether two-step sign-in is on', AuthenticatorDto)
  describe(@CurrentStaff() { id }: StaffActor) {
    return this.authenticators.describe(id);
  }

  @Post()
  @Requires('console.use')
  @OpenBeforeTwoStep()
  @Operation('Begin setting up an authenticator app', AuthenticatorSetupDto, {
    errors: { 409: ALREADY_ON, ...THROTTLED },
  })
  begin(
    @Req() request: Request,
    @CurrentStaff() actor: StaffActor,
    @Body() body: CurrentPasswordDto,
  ) {
    return this.signIn.withPassword(request, actor, body, (staff) =>
      this.authenticators.begin(staff),
    );
  }

  @Post('confirm')
  @Requires('console.use')
  @OpenBeforeTwoStep()
  @Operation("Turn two-step sign-in on, with the app's first code", RecoveryCodesDto, {
    description: 'Ends your other sessions.',
    errors: { 409: ALREADY_ON },
  })
  async confirm(
    @Req() request: Request,
    @CurrentStaff() { id }: StaffActor,
    @Body() { code }: CodeDto,
  ): Promise<RecoveryCodesDto> {
    const { staff, recoveryCodes } = await this.authenticators.confirm(
      await this.staff.get(id),
      code,
    );
    await this.sessions.carryOn(request, staff);
    return { recoveryCodes };
  }

  @Post('recovery-codes')
  @Requires('console.use')
  @Operation('Replace the recovery codes', RecoveryCodesDto, NEEDS_ON)
  replaceCodes(
    @Req() request: Request,
    @CurrentStaff() actor: StaffActor,
    @Body() body: PasswordAndCodeDto,
  ): Promise<RecoveryCodesDto> {
    return this.signIn.withPassword(request, actor, body, async (staff) => ({
      recoveryCodes: await this.authenticators.replaceRecoveryCodes(staff, body.code),
    }));
  }

  @Post('turn-off')
  @Requires('console.use')
  @Operation('Turn two-step sign-in off', AuthenticatorDto, {
    ...NEEDS_ON,
    description: 'It is refused while two-step sign-in is required of everyone.',
  })
  async turnOff(
    @Req() request: Request,
    @CurrentStaff() actor: StaffActor,
    @Body() body: PasswordAndCodeDto,
  ) {
    await this.signIn.withPassword(request, actor, body, (staff) =>
      this.authenticators.turnOff(staff, body.code),
    );
    return this.describe(actor);
  }
}
