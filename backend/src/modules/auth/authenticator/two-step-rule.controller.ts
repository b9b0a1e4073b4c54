import { Body, Controller, Get, Post, Put, Req } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { Request } from 'express';
import { ClosedToKeys, CurrentStaff } from '../../../core/access/access.js';
import type { StaffActor } from '../../../core/access/actor.js';
import { Requires } from '../../../core/access/requires.js';
import { SettingsService } from '../../../core/settings/settings.service.js';
import { StaffDto } from '../../../core/staff/staff.dto.js';
import { present } from '../../../platform/http/dto.js';
import { Id, Operation } from '../../../platform/http/operation.js';
import { CurrentPasswordDto } from '../auth.dto.js';
import { SignInService, THROTTLED } from '../sign-in.service.js';
import { SecuritySettingsDto, UpdateSecuritySettingsDto } from './authenticator.dto.js';
import { NOT_OWN, OWN_FIRST, TwoStepRuleService } from './two-step-rule.service.js';

@ApiTags('Staff')
@Controller('api/admin')
@ClosedToKeys()
export class TwoStepRuleController {
  constructor(
    private readonly rule: TwoStepRuleService,
    private readonly settings: SettingsService,
    private readonly signIn: SignInService,
  ) {}

  @Get('settings/security')
  @Requires('team.manage')
  @Operation('Read whether everyone must use two-step sign-in', SecuritySettingsDto)
  read(): Promise<SecuritySettingsDto> {
    return this.settings.get('security');
  }

  @Put('settings/security')
  @Requires('team.manage')
  @Operation('Require two-step sign-in of everyone, or stop requiring it', SecuritySettingsDto, {
    description:
      'From their next request, anyone without it gets a 403 from every route but those that set it up. API keys are not affected.',
    errors: { 409: OWN_FIRST },
  })
  update(
    @Body() body: UpdateSecuritySettingsDto,
    @CurrentStaff() actor: StaffActor,
  ): Promise<SecuritySettingsDto> {
    return this.rule.update(body, actor);
  }

  @Post('staff/:id/reset-two-step')
  @Requires('team.manage')
  @Operation('Reset the two-step sign-in of a colleague who has lost their phone', StaffDto, {
    description: 'Takes your password. It ends their sessions, and they are told by mail.',
    errors: { 409: NOT_OWN, ...THROTTLED },
  })
  async reset(
    @Req() request: Request,
    @Id('staff member') id: number,
    @CurrentStaff() actor: StaffActor,
    @Body() body: CurrentPasswordDto,
  ) {
    await this.signIn.withPassword(request, actor, body, () => Promise.resolve());
    return present(StaffDto, await this.rule.reset(id, actor));
  }
}
