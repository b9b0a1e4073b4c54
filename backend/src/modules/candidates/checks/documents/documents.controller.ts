import { Body, Controller, Delete, Get, Post, Put, Req, StreamableFile } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { create as disposition } from 'content-disposition';
import type { Request } from 'express';
import { CurrentStaff } from '../../../../core/access/access.js';
import type { StaffActor } from '../../../../core/access/actor.js';
import { Requires } from '../../../../core/access/requires.js';
import { SettingsService } from '../../../../core/settings/settings.service.js';
import { STALE_EDIT } from '../../../../platform/database/editing.js';
import { IdDto } from '../../../../platform/http/dto.js';
import { Id, Operation } from '../../../../platform/http/operation.js';
import { Upload, UploadedBytes, UploadedName } from '../../../../platform/http/upload.js';
import { DOCUMENT_KINDS } from '../../../../shared/checks.js';
import { LIMITS } from '../../../../shared/limits.js';
import { asKnownFile } from '../../resumes/resume-kind.js';
import {
  AddDocumentDto,
  DocumentDto,
  DocumentSettingsDto,
  UpdateDocumentSettingsDto,
} from './document.dto.js';
import { DocumentsService, TOO_MANY } from './documents.service.js';
import { RetentionTask } from './retention.task.js';

/** Every browser shows these, and none can run as a page. Anything else is saved. */
const SHOWN = ['application/pdf', 'image/jpeg', 'image/png', 'image/webp'];

@ApiTags('Checks and documents')
@Controller('api/admin')
export class DocumentsController {
  constructor(
    private readonly documents: DocumentsService,
    private readonly retention: RetentionTask,
    private readonly settings: SettingsService,
  ) {}

  @Post('candidates/:id/documents')
  @Requires('hiring.manage')
  @Upload(LIMITS.documentMegabytes, { kind: { type: 'string', enum: DOCUMENT_KINDS } })
  @Operation('Add a private document to a candidate', DocumentDto, {
    status: 201,
    description:
      'Any type that a resume may be. A file that they already have is not stored again, but takes the `kind`.',
    errors: { 409: TOO_MANY },
  })
  add(
    @Id('candidate') id: number,
    @Body() { kind }: AddDocumentDto,
    @UploadedName() name: string,
    @UploadedBytes() bytes: Buffer,
    @CurrentStaff() staff: StaffActor,
  ) {
    return this.documents.add(id, kind, asKnownFile({ name, bytes }, 'document'), staff);
  }

  @Get('documents/:id/file')
  @Requires('hiring.manage')
  @Operation('Open a document', 'application/octet-stream', {
    description: 'Opening an identity document or a visa is recorded in the history.',
  })
  async file(
    @Id('document') id: number,
    @Req() { method }: Request,
    @CurrentStaff() staff: StaffActor,
  ) {
    const { name, mediaType, bytes } = await (method === 'HEAD'
      ? this.documents.file(id)
      : this.documents.view(id, staff));
    const type = SHOWN.includes(mediaType) ? 'inline' : 'attachment';
    return new StreamableFile(bytes, { type: mediaType, disposition: disposition(name, { type }) });
  }

  @Delete('documents/:id')
  @Requires('hiring.manage')
  @Operation('Delete a document', IdDto)
  remove(@Id('document') id: number, @CurrentStaff() staff: StaffActor) {
    return this.documents.remove(id, staff);
  }

  @Get('settings/documents')
  @Requires('settings.manage')
  @Operation('Read how long identity documents are kept', DocumentSettingsDto)
  getSettings() {
    return this.retention.outlook();
  }

  @Put('settings/documents')
  @Requires('settings.manage')
  @Operation('Change how long identity documents are kept', DocumentSettingsDto, {
    description: 'Those that are already older start to go within a minute.',
    errors: { 409: STALE_EDIT },
  })
  async updateSettings(@Body() body: UpdateDocumentSettingsDto, @CurrentStaff() staff: StaffActor) {
    await this.settings.update('documents', body, staff);
    return this.retention.outlook();
  }
}
