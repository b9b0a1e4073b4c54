import { Body, Controller, Delete, Post } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { ClosedToKeys, CurrentStaff } from '../../../../core/access/access.js';
import type { StaffActor } from '../../../../core/access/actor.js';
import { Requires } from '../../../../core/access/requires.js';
import { IdDto } from '../../../../platform/http/dto.js';
import { Id, Operation } from '../../../../platform/http/operation.js';
import { ALREADY_ASKED, NOT_WAITING, RefereesService } from './referees.service.js';
import {
  AskForRefereesDto,
  AskRefereeDto,
  GiveReferenceDto,
  PhoneReferenceDto,
  RefereeDto,
  ReferenceRequestDto,
  ResendToRefereeDto,
} from './reference.dto.js';
import { ALREADY_NAMED, NO_ADDRESS, ReferenceRequestsService } from './requests.service.js';

const errors = { 409: NOT_WAITING.given };

@ApiTags('Checks and documents')
@Controller('api/admin')
export class ReferencesController {
  constructor(
    private readonly referees: RefereesService,
    private readonly requests: ReferenceRequestsService,
  ) {}

  @Post('candidates/:id/reference-requests')
  @Requires('hiring.manage')
  @ClosedToKeys()
  @Operation('Email a candidate a link at which to name referees', ReferenceRequestDto, {
    status: 201,
    description: 'Asking again renews the link. A repeat within a minute sends nothing.',
    errors: { 409: NO_ADDRESS },
  })
  askCandidate(
    @Id('candidate') id: number,
    @Body() { wanted = 2 }: AskForRefereesDto,
    @CurrentStaff() staff: StaffActor,
  ) {
    return this.requests.ask(id, wanted, staff);
  }

  @Post('reference-requests/:id/cancel')
  @Requires('hiring.manage')
  @Operation('Stop a candidate’s link for naming referees', ReferenceRequestDto, {
    errors: { 409: ALREADY_NAMED },
  })
  cancelRequest(@Id('request') id: number, @CurrentStaff() staff: StaffActor) {
    return this.requests.cancel(id, staff);
  }

  @Post('candidates/:id/referees')
  @Requires('hiring.manage')
  @ClosedToKeys()
  @Operation('Add a referee, and email them the form', RefereeDto, {
    status: 201,
    errors: { 409: ALREADY_ASKED },
  })
  askReferee(
    @Id('candidate') id: number,
    @Body() body: AskRefereeDto,
    @CurrentStaff() staff: StaffActor,
  ) {
    return this.referees.ask(id, body, staff);
  }

  @Post('candidates/:id/references')
  @Requires('hiring.manage')
  @ClosedToKeys()
  @Operation('Add a referee, with the reference that they gave by phone', RefereeDto, {
    status: 201,
  })
  takeNew(
    @Id('candidate') id: number,
    @Body() body: PhoneReferenceDto,
    @CurrentStaff() staff: StaffActor,
  ) {
    return this.referees.takeNew(id, body, staff);
  }

  @Post('referees/:id/reference')
  @Requires('hiring.manage')
  @ClosedToKeys()
  @Operation('Record the reference that a referee gave by phone', RefereeDto, { errors })
  take(
    @Id('referee') id: number,
    @Body() body: GiveReferenceDto,
    @CurrentStaff() staff: StaffActor,
  ) {
    return this.referees.take(id, body, staff);
  }

  @Post('referees/:id/resend')
  @Requires('hiring.manage')
  @ClosedToKeys()
  @Operation('Email a referee the form again, and renew its link', RefereeDto, {
    description: 'A repeat within a minute sends nothing.',
    errors,
  })
  resend(
    @Id('referee') id: number,
    @Body() { email }: ResendToRefereeDto,
    @CurrentStaff() staff: StaffActor,
  ) {
    return this.referees.resend(id, email, staff);
  }

  @Post('referees/:id/cancel')
  @Requires('hiring.manage')
  @Operation('Stop a referee’s link and reminder', RefereeDto, { errors })
  cancel(@Id('referee') id: number, @CurrentStaff() staff: StaffActor) {
    return this.referees.cancel(id, staff);
  }

  @Delete('referees/:id')
  @Requires('hiring.manage')
  @Operation('Delete a referee, with their reference', IdDto)
  remove(@Id('referee') id: number, @CurrentStaff() staff: StaffActor) {
    return this.referees.remove(id, staff);
  }
}
