import { Body, Controller, Get, Post } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { CurrentStaff } from '../../core/access/access.js';
import type { StaffActor } from '../../core/access/actor.js';
import { Requires } from '../../core/access/requires.js';
import { Id, Operation } from '../../platform/http/operation.js';
import { WAIT_BUSINESS_DAYS } from '../../shared/answers.js';
import { LIMITS } from '../../shared/limits.js';
import {
  ApplicationIdsDto,
  RecalledDto,
  RoleAnswersDto,
  TurnDownDto,
  TurnDownPreviewDto,
  TurnedDownDto,
  WaitingApplicantsDto,
} from './answer.dto.js';
import { AnswersService } from './answers.service.js';
import { PreviewService } from './preview.service.js';
import { WaitingService } from './waiting.service.js';

@ApiTags('Applications')
@Controller('api/admin')
export class AnswersController {
  constructor(
    private readonly answers: AnswersService,
    private readonly previews: PreviewService,
    private readonly waiting: WaitingService,
  ) {}

  @Post('applications/bulk-reject')
  @Requires('hiring.manage')
  @Operation(`Turn down up to ${LIMITS.bulk} people, and email them`, TurnedDownDto, {
    description:
      'It also answers those who are turned down and have not been told. Anyone hired, withdrawn or already answered is passed over, so it is safe to repeat.',
  })
  turnDown(@Body() body: TurnDownDto, @CurrentStaff() staff: StaffActor) {
    return this.answers.turnDown(body, staff);
  }

  @Post('applications/bulk-reject/preview')
  @Requires('hiring.manage')
  @Operation('Read who would get which email, changing nothing', TurnDownPreviewDto)
  preview(@Body() { ids }: ApplicationIdsDto) {
    return this.previews.preview(ids);
  }

  @Post('applications/bulk-recall')
  @Requires('hiring.manage')
  @Operation('Stop turn-down emails that have yet to leave', RecalledDto, {
    description: 'The people stay turned down.',
  })
  recall(@Body() { ids }: ApplicationIdsDto, @CurrentStaff() staff: StaffActor) {
    return this.answers.recall(ids, staff);
  }

  @Get('job-roles/:id/answers')
  @Requires('hiring.manage')
  @Operation('Read which of a role’s applications are still to be answered', RoleAnswersDto)
  ofRole(@Id('job role') id: number) {
    return this.waiting.ofRole(id);
  }

  @Get('job-roles/:id/waiting')
  @Requires('hiring.manage')
  @Operation(
    `Read who has had no outcome, and no word for ${WAIT_BUSINESS_DAYS} business days`,
    WaitingApplicantsDto,
  )
  async waitingFor(@Id('job role') id: number): Promise<WaitingApplicantsDto> {
    return { people: await this.waiting.waitingFor(id) };
  }
}
