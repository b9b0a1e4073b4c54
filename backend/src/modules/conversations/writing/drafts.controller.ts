import { Body, Controller, Delete, Get, Post, Put } from '@nestjs/common';
import { ApiBody, ApiTags } from '@nestjs/swagger';
import { ClosedToKeys, CurrentStaff } from '../../../core/access/access.js';
import type { StaffActor } from '../../../core/access/actor.js';
import { Requires } from '../../../core/access/requires.js';
import { Once, type RunOnce } from '../../../core/requests/once.js';
import { asUntrustedDownload } from '../../../platform/files/files.service.js';
import { IdDto } from '../../../platform/http/dto.js';
import { Id, Operation } from '../../../platform/http/operation.js';
import { Upload, UploadedBytes, UploadedName } from '../../../platform/http/upload.js';
import type { ListQuery } from '../../../platform/listing/list-query.js';
import { Listing, ListOperation } from '../../../platform/listing/list-route.js';
import { LIMITS } from '../../../shared/limits.js';
import { NO_SUCH_RECORD } from '../message.dto.js';
import { DraftSendingTask } from './draft-sending.task.js';
import { CreateDraftDto, DraftDto, SendDraftDto, toDraftDto, UpdateDraftDto } from './draft.dto.js';
import { DRAFT_LIST, DraftsService, GONE, IS_SCHEDULED } from './drafts.service.js';

const EDIT = { errors: { 404: GONE, 409: IS_SCHEDULED } };

@ApiTags('Drafts')
@Controller('api/admin/drafts')
@ClosedToKeys()
export class DraftsController {
  constructor(
    private readonly drafts: DraftsService,
    private readonly sending: DraftSendingTask,
  ) {}

  @Get()
  @Requires('console.use')
  @ListOperation('List your drafts, and everyone’s that are set to be sent', DraftDto, DRAFT_LIST)
  async list(@Listing(DRAFT_LIST) query: ListQuery, @CurrentStaff() staff: StaffActor) {
    return (await this.drafts.list(query, staff)).map(toDraftDto);
  }

  @Post()
  @Requires('console.use')
  @Operation('Start a draft', DraftDto, { status: 201, errors: NO_SUCH_RECORD })
  async create(
    @Body() body: CreateDraftDto,
    @CurrentStaff() staff: StaffActor,
    @Once() once: RunOnce,
  ) {
    return toDraftDto(
      await once(
        (db) => this.drafts.create(body, staff, db),
        (id) => this.drafts.get(id, staff),
      ),
    );
  }

  @Get(':id')
  @Requires('console.use')
  @Operation('Read a draft', DraftDto)
  async get(@Id('draft') id: number, @CurrentStaff() staff: StaffActor) {
    return toDraftDto(await this.drafts.get(id, staff));
  }

  @Put(':id')
  @Requires('console.use')
  @Operation('Save a draft', DraftDto, EDIT)
  async update(
    @Id('draft') id: number,
    @Body() body: UpdateDraftDto,
    @CurrentStaff() staff: StaffActor,
  ) {
    return toDraftDto(await this.drafts.update(id, body, staff));
  }

  @Delete(':id')
  @Requires('console.use')
  @Operation('Discard a draft', IdDto, EDIT)
  remove(@Id('draft') id: number, @CurrentStaff() staff: StaffActor) {
    return this.drafts.remove(id, staff);
  }

  @Post(':id/send')
  @Requires('console.use')
  @ApiBody({ type: SendDraftDto, required: false })
  @Operation('Send a draft in a few seconds, or later', DraftDto, {
    ...EDIT,
    description:
      'It is refused while it holds a template’s field, such as `{{role}}`. At its time, it becomes a message.',
  })
  async send(
    @Id('draft') id: number,
    @Body() { sendAt }: SendDraftDto,
    @CurrentStaff() staff: StaffActor,
  ) {
    return toDraftDto(await this.sending.schedule(id, sendAt, staff));
  }

  @Post(':id/cancel')
  @Requires('console.use')
  @Operation('Stop a draft from being sent', DraftDto, { errors: { 404: GONE } })
  async cancel(@Id('draft') id: number, @CurrentStaff() staff: StaffActor) {
    return toDraftDto(await this.sending.cancel(id, staff));
  }

  @Post(':id/attachments')
  @Requires('console.use')
  @Upload(LIMITS.attachmentMegabytes)
  @Operation('Attach a file to a draft', DraftDto, EDIT)
  async attach(
    @Id('draft') id: number,
    @UploadedName() name: string,
    @UploadedBytes() bytes: Buffer,
    @CurrentStaff() staff: StaffActor,
  ) {
    return toDraftDto(await this.drafts.attach(id, { name, bytes }, staff));
  }

  @Get(':id/attachments/:attachmentId')
  @Requires('console.use')
  @Operation('Download a draft’s attachment', 'application/octet-stream')
  async attachment(
    @Id('draft') id: number,
    @Id('attachment', 'attachmentId') attachmentId: number,
    @CurrentStaff() staff: StaffActor,
  ) {
    return asUntrustedDownload(await this.drafts.attachment(id, attachmentId, staff));
  }

  @Delete(':id/attachments/:attachmentId')
  @Requires('console.use')
  @Operation('Take a file off a draft', DraftDto, EDIT)
  async detach(
    @Id('draft') id: number,
    @Id('attachment', 'attachmentId') attachmentId: number,
    @CurrentStaff() staff: StaffActor,
  ) {
    return toDraftDto(await this.drafts.detach(id, attachmentId, staff));
  }
}
