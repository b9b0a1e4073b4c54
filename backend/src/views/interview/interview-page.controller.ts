import { Body, Controller, Get, Param, Post, Put } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Public } from '../../core/access/access.js';
import { TAKEN } from '../../modules/calendars/hosts.js';
import { AnswerOfferDto, MakeOfferDto } from '../../modules/offers/offer-input.dto.js';
import { ALL_OFFERED, NOT_OPEN_OFFER } from '../../modules/offers/offers.service.js';
import { NOT_BOOKABLE, HAS_BEGUN } from '../../modules/shortlists/booking/booking.service.js';
import { ChooseInterviewTimeDto } from '../../modules/shortlists/booking/interview-plan.dto.js';
import { GiveVerdictDto } from '../../modules/shortlists/interviews/interview.dto.js';
import { NOT_HELD } from '../../modules/shortlists/interviews/verdicts.service.js';
import { Operation } from '../../platform/http/operation.js';
import { InterviewPageDto, MessageToStaffDto } from './interview-page.dto.js';
import { DEAD_INTERVIEW_LINK, InterviewPageService, OTHER_SIDE } from './interview-page.service.js';

const READ = { 404: DEAD_INTERVIEW_LINK };
const ONE_SIDED = { ...READ, 403: OTHER_SIDE };

@ApiTags('Interviews, by link')
@Controller('api/interviews/:token')
export class InterviewPageController {
  constructor(private readonly page: InterviewPageService) {}

  @Get()
  @Public()
  @Operation('Read an interview, its open times and any offer', InterviewPageDto, { errors: READ })
  read(@Param('token') token: string) {
    return this.page.read(token);
  }

  @Put('time')
  @Public()
  @Operation('Book it, or move it', InterviewPageDto, {
    description: 'Only the candidate books. Either side can move it.',
    errors: { ...READ, 409: TAKEN },
  })
  async choose(@Param('token') token: string, @Body() body: ChooseInterviewTimeDto) {
    await this.page.choose(token, body);
    return this.read(token);
  }

  @Post('cancel')
  @Public()
  @Operation('Cancel it', InterviewPageDto, { errors: { ...READ, 409: HAS_BEGUN } })
  async cancel(@Param('token') token: string, @Body() { message }: MessageToStaffDto) {
    await this.page.cancel(token, message);
    return this.read(token);
  }

  @Post('more-times')
  @Public()
  @Operation('As the candidate, ask for other times', InterviewPageDto, {
    errors: { ...ONE_SIDED, 409: NOT_BOOKABLE },
  })
  async askForTimes(@Param('token') token: string, @Body() { message }: MessageToStaffDto) {
    await this.page.askForTimes(token, message);
    return this.read(token);
  }

  @Put('verdict')
  @Public()
  @Operation('As the client, give a verdict', InterviewPageDto, {
    errors: { ...ONE_SIDED, 409: NOT_HELD },
  })
  async judge(@Param('token') token: string, @Body() body: GiveVerdictDto) {
    await this.page.judge(token, body);
    return this.read(token);
  }

  @Post('offer')
  @Public()
  @Operation('As the client, make an offer', InterviewPageDto, {
    errors: { ...ONE_SIDED, 409: ALL_OFFERED },
  })
  async offer(@Param('token') token: string, @Body() body: MakeOfferDto) {
    await this.page.offer(token, body);
    return this.read(token);
  }

  @Post('offer/answer')
  @Public()
  @Operation('As the candidate, accept or decline it', InterviewPageDto, {
    errors: { ...ONE_SIDED, 409: NOT_OPEN_OFFER },
  })
  async answerOffer(@Param('token') token: string, @Body() body: AnswerOfferDto) {
    await this.page.answerOffer(token, body);
    return this.read(token);
  }
}
