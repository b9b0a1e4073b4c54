import { Body, Controller, Delete, Get, Post, Put } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { ClosedToKeys, CurrentStaff } from '../../../core/access/access.js';
import type { StaffActor } from '../../../core/access/actor.js';
import { Requires } from '../../../core/access/requires.js';
import { StaffDto } from '../../../core/staff/staff.dto.js';
import { IdDto, present } from '../../../platform/http/dto.js';
import { Id, Operation } from '../../../platform/http/operation.js';
import type { ListQuery } from '../../../platform/listing/list-query.js';
import { Listing, ListOperation } from '../../../platform/listing/list-route.js';

import { InvitationDto, InviteDto, NewInvitationDto, UpdateStaffDto } from './team.dto.js';
import { HAS_ACCOUNT, INVITATION_LIST, LAST_ADMIN, TeamService } from './team.service.js';

@ApiTags('Staff')
@Controller('api/admin')
@ClosedToKeys()
export class TeamController {
  constructor(private readonly team: TeamService) {}

  @Put('staff/:id')
  @Requires('team.manage')
  @Operation('Change a staff member’s access level, or deactivate or reactivate them', StaffDto, {
    description:
      'Deactivating ends their sessions at once. A new access level applies from their next request. Either ends the links that they made and could no longer make.',
    errors: { 409: LAST_ADMIN },
  })
  async update(
    @Id('staff member') id: number,
    @Body() body: UpdateStaffDto,
    @CurrentStaff() actor: StaffActor,
  ) {
    return present(StaffDto, await this.team.update(id, body, actor));
  }

  @Get('invitations')
  @Requires('team.manage')
  @ListOperation('List open invitations', InvitationDto, INVITATION_LIST)
  async invitations(@Listing(INVITATION_LIST) query: ListQuery) {
    return (await this.team.invitations(query)).map((one) => present(InvitationDto, one));
  }

  @Post('invitations')
  @Requires('team.manage')
  @Operation('Invite someone to create an account', NewInvitationDto, {
    status: 201,
    errors: { 409: HAS_ACCOUNT },
  })
  async invite(@Body() body: InviteDto, @CurrentStaff() actor: StaffActor) {
    return present(NewInvitationDto, await this.team.invite(body, actor));
  }

  @Delete('invitations/:id')
  @Requires('team.manage')
  @Operation('Withdraw an invitation', IdDto)
  withdraw(@Id('invitation') id: number, @CurrentStaff() actor: StaffActor) {
    return this.team.withdraw(id, actor);
  }
}
