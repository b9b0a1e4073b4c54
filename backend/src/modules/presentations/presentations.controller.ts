import { Body, Controller, Get, Post, Put } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { CurrentStaff } from '../../core/access/access.js';
import type { StaffActor } from '../../core/access/actor.js';
import { Requires } from '../../core/access/requires.js';
import { STALE_EDIT } from '../../platform/database/editing.js';
import { asDownload } from '../../platform/files/files.service.js';
import { Id, Operation } from '../../platform/http/operation.js';
import { IDENTITY_OPEN } from '../candidates/intake.service.js';
import {
  ContentsInputDto,
  PresentationDto,
  SavedPresentationDto,
  SavePresentationDto,
  ShownDto,
} from './presentation.dto.js';
import { PresentationsService } from './presentations.service.js';

@ApiTags('Presenting')
@Controller('api/admin/job-roles/:id/presentations/:candidateId')
export class PresentationsController {
  constructor(private readonly presentations: PresentationsService) {}

  @Get()
  @Requires('hiring.manage')
  @Operation('Read how a candidate is presented for a role, or a first draft', PresentationDto)
  read(@Id('job role') jobRoleId: number, @Id('candidate', 'candidateId') candidateId: number) {
    return this.presentations.read({ jobRoleId, candidateId });
  }

  @Put()
  @Requires('hiring.manage')
  @Operation('Save it, and optionally share them with the client', SavedPresentationDto, {
    description:
      'It puts them on the shortlist if they are not. A field that is left out is not shown.',
    errors: { 409: STALE_EDIT },
  })
  save(
    @Id('job role') jobRoleId: number,
    @Id('candidate', 'candidateId') candidateId: number,
    @Body() body: SavePresentationDto,
    @CurrentStaff() staff: StaffActor,
  ) {
    return this.presentations.save({ jobRoleId, candidateId }, body, staff);
  }

  @Post('preview')
  @Requires('hiring.manage')
  @Operation('See what the client would, with nothing saved', ShownDto, {
    errors: { 409: IDENTITY_OPEN },
  })
  preview(
    @Id('job role') jobRoleId: number,
    @Id('candidate', 'candidateId') candidateId: number,
    @Body() body: ContentsInputDto,
  ) {
    return this.presentations.preview({ jobRoleId, candidateId }, body);
  }

  @Post('pdf')
  @Requires('hiring.manage')
  @Operation('The same, as the one-page PDF', 'application/pdf', { errors: { 409: IDENTITY_OPEN } })
  async pdf(
    @Id('job role') jobRoleId: number,
    @Id('candidate', 'candidateId') candidateId: number,
    @Body() body: ContentsInputDto,
  ) {
    return asDownload(await this.presentations.previewFile({ jobRoleId, candidateId }, body));
  }
}
