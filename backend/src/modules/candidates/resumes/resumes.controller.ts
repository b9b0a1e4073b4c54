import { Body, Controller, Delete, Get, Post } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { CurrentStaff } from '../../../core/access/access.js';
import type { StaffActor } from '../../../core/access/actor.js';
import { Requires } from '../../../core/access/requires.js';
import { asDownload } from '../../../platform/files/files.service.js';
import { IdDto } from '../../../platform/http/dto.js';
import { Id, Operation } from '../../../platform/http/operation.js';
import { Upload, UploadedBytes, UploadedName } from '../../../platform/http/upload.js';
import type { ListQuery } from '../../../platform/listing/list-query.js';
import { Listing, ListOperation } from '../../../platform/listing/list-route.js';
import { LIMITS } from '../../../shared/limits.js';
import { CandidateDto, toCandidateDto } from '../candidate.dto.js';
import { DUPLICATE_CANDIDATE } from '../candidates.service.js';
import { asResume } from './resume-kind.js';
import { ChooseResumeDto, ConfirmResumeDto, ResumeDto, toResumeDto } from './resume.dto.js';
import { NOT_CONFIRMED, RESUME_LIST, ResumesService } from './resumes.service.js';

@ApiTags('Resumes')
@Controller('api/admin')
export class ResumesController {
  constructor(private readonly resumes: ResumesService) {}

  @Get('resumes')
  @Requires('hiring.manage')
  @ListOperation('List resumes', ResumeDto, RESUME_LIST)
  async list(@Listing(RESUME_LIST) query: ListQuery) {
    return (await this.resumes.list(query)).map(toResumeDto);
  }

  @Get('resumes/:id')
  @Requires('hiring.manage')
  @Operation('Read what is known of a resume', ResumeDto)
  async get(@Id('resume') id: number) {
    return toResumeDto(await this.resumes.get(id));
  }

  @Get('resumes/:id/file')
  @Requires('hiring.manage')
  @Operation('Download a resume as it was sent', 'application/octet-stream')
  async file(@Id('resume') id: number) {
    return asDownload(await this.resumes.file(id));
  }

  @Post('resumes')
  @Requires('hiring.manage')
  @Upload(LIMITS.resumeMegabytes)
  @Operation('Add a resume, to be read and then confirmed', ResumeDto, {
    status: 201,
    description:
      'PDF, DOCX, DOC, RTF, ODT, plain text, or a JPEG, PNG, HEIC or WebP photo. A file that is already held returns as it stands.',
  })
  async receive(@UploadedName() name: string, @UploadedBytes() bytes: Buffer) {
    return toResumeDto(await this.resumes.receive(asResume({ name, bytes })));
  }

  @Post('candidates/:id/resumes')
  @Requires('hiring.manage')
  @Upload(LIMITS.resumeMegabytes)
  @Operation('Give a candidate a new resume', ResumeDto, {
    status: 201,
    description:
      'It becomes their main one, unless a client can see them. Shortlists keep the resume they have.',
  })
  async replace(
    @Id('candidate') id: number,
    @UploadedName() name: string,
    @UploadedBytes() bytes: Buffer,
    @CurrentStaff() staff: StaffActor,
  ) {
    return toResumeDto(await this.resumes.replace(id, asResume({ name, bytes }), staff));
  }

  @Post('resumes/:id/confirm')
  @Requires('hiring.manage')
  @Operation('Say whose resume it is', CandidateDto, {
    description:
      'A new person becomes a candidate. A known one takes each value that is sent, and gains the skills.',
    errors: { 409: DUPLICATE_CANDIDATE },
  })
  async confirm(
    @Id('resume') id: number,
    @Body() body: ConfirmResumeDto,
    @CurrentStaff() staff: StaffActor,
  ) {
    return toCandidateDto(await this.resumes.confirm(id, body, staff));
  }

  @Post('resumes/:id/choose')
  @Requires('hiring.manage')
  @Operation('Make it the candidate’s main resume, and the one that clients get', ResumeDto, {
    errors: { 409: NOT_CONFIRMED },
  })
  async choose(
    @Id('resume') id: number,
    @Body() body: ChooseResumeDto,
    @CurrentStaff() staff: StaffActor,
  ) {
    return toResumeDto(await this.resumes.choose(id, body, staff));
  }

  @Delete('resumes/:id')
  @Requires('hiring.manage')
  @Operation('Delete a resume', IdDto)
  remove(@Id('resume') id: number, @CurrentStaff() staff: StaffActor) {
    return this.resumes.remove(id, staff);
  }
}
