import { Body, Controller, Delete, Get, Post, Put } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { CurrentStaff } from '../../../core/access/access.js';
import type { StaffActor } from '../../../core/access/actor.js';
import { Requires } from '../../../core/access/requires.js';
import { Id, Operation } from '../../../platform/http/operation.js';
import type { ListQuery } from '../../../platform/listing/list-query.js';
import { Listing, ListOperation } from '../../../platform/listing/list-route.js';
import { NOBODY_TO_INVITE } from './interviewers.js';
import {
  CreateInterviewDto,
  InterviewDto,
  toInterviewDto,
  UpdateInterviewDto,
} from './interview.dto.js';
import { INTERVIEW_LIST } from './interviews.list.js';
import { CANCELLED, InterviewsService } from './interviews.service.js';

const INVITES =
  'The client and the candidate each get a calendar invitation. A time at which either has another interview is refused with 409, unless `allowOverlap` is sent.';

@ApiTags('Interviews')
@Controller('api/admin/interviews')
export class InterviewsController {
  constructor(private readonly interviews: InterviewsService) {}

  @Get()
  @Requires('hiring.manage')
  @ListOperation('List interviews', InterviewDto, INTERVIEW_LIST)
  async list(@Listing(INTERVIEW_LIST) query: ListQuery) {
    return (await this.interviews.list(query)).map(toInterviewDto);
  }

  @Get(':id')
  @Requires('hiring.manage')
  @Operation('Read an interview', InterviewDto)
  async get(@Id('interview') id: number) {
    return toInterviewDto(await this.interviews.get(id));
  }

  @Post()
  @Requires('hiring.manage')
  @Operation('Arrange an interview', InterviewDto, {
    status: 201,
    description: `${INVITES} If the match already has one coming, that one is changed.`,
    errors: { 404: 'That match does not exist or has been removed.', 409: NOBODY_TO_INVITE },
  })
  async arrange(@Body() body: CreateInterviewDto, @CurrentStaff() staff: StaffActor) {
    return toInterviewDto(await this.interviews.arrange(body, staff));
  }

  @Put(':id')
  @Requires('hiring.manage')
  @Operation('Confirm or change an interview', InterviewDto, {
    description: `${INVITES} A move that the client asked for takes the length and place that they asked for, unless others are sent.`,
    errors: { 409: CANCELLED },
  })
  async update(
    @Id('interview') id: number,
    @Body() body: UpdateInterviewDto,
    @CurrentStaff() staff: StaffActor,
  ) {
    return toInterviewDto(await this.interviews.update(id, body, staff));
  }

  @Delete(':id/request')
  @Requires('hiring.manage')
  @Operation('Cancel the times that the client proposed', InterviewDto, {
    description: 'A confirmed interview stands, and the client is told so.',
  })
  async cancelRequest(@Id('interview') id: number, @CurrentStaff() staff: StaffActor) {
    return toInterviewDto(await this.interviews.cancelRequest(id, staff));
  }

  @Delete(':id')
  @Requires('hiring.manage')
  @Operation('Cancel an interview, and tell whoever was invited', InterviewDto)
  async cancel(@Id('interview') id: number, @CurrentStaff() staff: StaffActor) {
    return toInterviewDto(await this.interviews.cancel(id, staff));
  }
}
