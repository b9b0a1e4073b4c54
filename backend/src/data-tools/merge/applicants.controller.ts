import { Body, Controller, Post } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { CurrentStaff } from '../../core/access/access.js';
import type { StaffActor } from '../../core/access/actor.js';
import { Requires } from '../../core/access/requires.js';
import { ApplicationDto, toApplicationDto } from '../../modules/applications/application.dto.js';
import { FlagField } from '../../platform/http/fields.js';
import { Id, Operation } from '../../platform/http/operation.js';
import { ALREADY_DECIDED, ApplicantsService } from './applicants.service.js';

class IdentifyDto {
  @FlagField({ description: 'True merges the two. False keeps a candidate of their own.' })
  isSamePerson: boolean;
}

@ApiTags('Applications')
@Controller('api/admin/applications')
export class ApplicantsController {
  constructor(private readonly applicants: ApplicantsService) {}

  @Post(':id/identify')
  @Requires('hiring.manage', 'records.merge')
  @Operation('Say whether an applicant is the candidate who has their address', ApplicationDto, {
    errors: { 409: ALREADY_DECIDED },
  })
  async identify(
    @Id('application') id: number,
    @Body() { isSamePerson }: IdentifyDto,
    @CurrentStaff() staff: StaffActor,
  ) {
    return toApplicationDto(await this.applicants.identify(id, isSamePerson, staff));
  }
}
