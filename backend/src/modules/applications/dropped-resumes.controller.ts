import { Controller, Post } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { CurrentStaff } from '../../core/access/access.js';
import type { StaffActor } from '../../core/access/actor.js';
import { Requires } from '../../core/access/requires.js';
import { Id, Operation } from '../../platform/http/operation.js';
import { Upload, UploadedBytes, UploadedName } from '../../platform/http/upload.js';
import { LIMITS } from '../../shared/limits.js';
import { asResume } from '../candidates/resumes/resume-kind.js';
import { ResumeDto, toResumeDto } from '../candidates/resumes/resume.dto.js';
import { DroppedResumesService } from './dropped-resumes.service.js';

@ApiTags('Resumes')
@Controller('api/admin')
export class DroppedResumesController {
  constructor(private readonly dropped: DroppedResumesService) {}

  @Post('job-roles/:id/resumes')
  @Requires('hiring.manage')
  @Upload(LIMITS.resumeMegabytes)
  @Operation('Add a resume to a role', ResumeDto, {
    status: 201,
    description:
      'Its person joins the pipeline once it is confirmed, or at once if a candidate already has the file.',
    errors: { 409: 'The role is filled or closed, or the file is waiting for another role.' },
  })
  async receive(
    @Id('job role') id: number,
    @UploadedName() name: string,
    @UploadedBytes() bytes: Buffer,
    @CurrentStaff() staff: StaffActor,
  ) {
    return toResumeDto(await this.dropped.receive(id, asResume({ name, bytes }), staff));
  }
}
