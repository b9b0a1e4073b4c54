import { Body, Controller, Get, Post, Put, Req, Res } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { Request, Response } from 'express';
import { ClosedToKeys, CurrentStaff, OpenBeforeTwoStep } from '../../core/access/access.js';
import type { StaffActor } from '../../core/access/actor.js';
import { Requires } from '../../core/access/requires.js';
import { StaffDto } from '../../core/staff/staff.dto.js';
import { StaffService } from '../../core/staff/staff.service.js';
import { present, SuccessDto } from '../../platform/http/dto.js';
import { Operation } from '../../platform/http/operation.js';
import { NameDto } from './auth.dto.js';
import { SessionsService } from './sessions.service.js';
import { FamiliarPlaces } from './throttle/familiar-places.js';

@ApiTags('Your account')
@Controller('api/admin')
@ClosedToKeys()
export class ProfileController {
  constructor(
    private readonly places: FamiliarPlaces,
    private readonly sessions: SessionsService,
    private readonly staff: StaffService,
  ) {}

  @Get('profile')
  @Requires('console.use')
  @OpenBeforeTwoStep()
  @Operation('Read the signed-in staff member', StaffDto)
  async profile(@CurrentStaff() { id }: StaffActor) {
    return present(StaffDto, await this.staff.get(id));
  }

  @Put('profile')
  @Requires('console.use')
  @Operation('Change your name', StaffDto)
  async rename(@CurrentStaff() actor: StaffActor, @Body() body: NameDto) {
    await this.staff.rename(actor.id, body);
    return this.profile(actor);
  }

  @Post('session/activity')
  @Requires('console.use')
  @OpenBeforeTwoStep()
  @Operation('Tell the server that someone is at the keyboard', SuccessDto, {
    description:
      'A session ends after 15 minutes with no activity. Every request is activity, unless it has the header `X-Background`.',
  })
  async noteActivity(
    @Req() request: Request,
    @Res({ passthrough: true }) response: Response,
    @CurrentStaff() { id }: StaffActor,
  ): Promise<SuccessDto> {
    await this.sessions.noteActivity(request);
    await this.places.rememberBrowser((await this.staff.get(id)).email, request, response);
    return { success: true, message: 'You stay signed in.' };
  }

  @Post('session/end-others')
  @Requires('console.use')
  @Operation('Sign out everywhere else', SuccessDto)
  async endOthers(
    @Req() request: Request,
    @CurrentStaff() { id }: StaffActor,
  ): Promise<SuccessDto> {
    await this.sessions.carryOn(request, await this.staff.endSessions(id));
    return { success: true, message: 'You are signed out everywhere else.' };
  }
}
