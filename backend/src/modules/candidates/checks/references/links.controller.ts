import { Body, Controller, Get, Param, Post } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Public } from '../../../../core/access/access.js';
import { Operation } from '../../../../platform/http/operation.js';
import { UNKNOWN_LINK } from './linked-row.js';
import { REFERENCE_CLOSED, RefereesService } from './referees.service.js';
import {
  DeclineReferenceDto,
  GiveReferenceDto,
  NameRefereesDto,
  OwnReferenceDto,
  OwnReferenceRequestDto,
} from './reference.dto.js';
import { ReferenceRequestsService, REQUEST_CLOSED } from './requests.service.js';

const UNKNOWN = { 404: UNKNOWN_LINK };

@ApiTags('References')
@Controller('api')
export class ReferenceLinksController {
  constructor(
    private readonly referees: RefereesService,
    private readonly requests: ReferenceRequestsService,
  ) {}

  @Get('reference-requests/:token')
  @Public()
  @Operation('Read whether a candidate can still name referees', OwnReferenceRequestDto, {
    errors: UNKNOWN,
  })
  openRequest(@Param('token') token: string) {
    return this.requests.open(token);
  }

  @Post('reference-requests/:token')
  @Public()
  @Operation('Name referees, once', OwnReferenceRequestDto, {
    description: 'Each is emailed a form. Nothing that is typed here is in that email.',
    errors: { ...UNKNOWN, 409: REQUEST_CLOSED.answered },
  })
  name(@Param('token') token: string, @Body() { referees }: NameRefereesDto) {
    return this.requests.answer(token, referees);
  }

  @Get('references/:token')
  @Public()
  @Operation('Read whether a referee can still answer', OwnReferenceDto, { errors: UNKNOWN })
  open(@Param('token') token: string) {
    return this.referees.open(token);
  }

  @Post('references/:token')
  @Public()
  @Operation('Give a reference, once', OwnReferenceDto, {
    errors: { ...UNKNOWN, 409: REFERENCE_CLOSED.given },
  })
  give(@Param('token') token: string, @Body() body: GiveReferenceDto) {
    return this.referees.give(token, body);
  }

  @Post('references/:token/decline')
  @Public()
  @Operation('Decline to give a reference', OwnReferenceDto, {
    errors: { ...UNKNOWN, 409: REFERENCE_CLOSED.given },
  })
  decline(@Param('token') token: string, @Body() { reason = null }: DeclineReferenceDto) {
    return this.referees.decline(token, reason);
  }
}
