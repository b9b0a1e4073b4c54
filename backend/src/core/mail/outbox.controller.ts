import { Controller, Delete, Get, Post } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { asDownload, FilesService } from '../../platform/files/files.service.js';
import { IdDto } from '../../platform/http/dto.js';
import { notFound } from '../../platform/http/errors.js';
import { Id, Operation } from '../../platform/http/operation.js';
import type { ListQuery } from '../../platform/listing/list-query.js';
import { Listing, ListOperation } from '../../platform/listing/list-route.js';
import { CurrentStaff } from '../access/access.js';
import type { StaffActor } from '../access/actor.js';
import { Requires } from '../access/requires.js';
import { MailMessageDto, OutboxSummaryDto, RetriedDto, toMailMessageDto } from './outbox.dto.js';
import { ALREADY_SENT, NO_MAIL_SERVER, OUTBOX_LIST, OutboxService } from './outbox.service.js';

@ApiTags('Outbox')
@Controller('api/admin/outbox')
export class OutboxController {
  constructor(
    private readonly files: FilesService,
    private readonly outbox: OutboxService,
  ) {}

  @Get()
  @Requires('console.use')
  @ListOperation('List mail', MailMessageDto, OUTBOX_LIST)
  async list(@Listing(OUTBOX_LIST) query: ListQuery, @CurrentStaff() staff: StaffActor) {
    return (await this.outbox.list(query, staff)).map(toMailMessageDto);
  }

  @Get('summary')
  @Requires('console.use')
  @Operation('Count the mail that needs attention', OutboxSummaryDto)
  summary(@CurrentStaff() staff: StaffActor) {
    return this.outbox.summary(staff);
  }

  @Post('retry-all')
  @Requires('console.use')
  @Operation('Retry every failed or delayed message now', RetriedDto, {
    errors: { 409: NO_MAIL_SERVER },
  })
  retryAll(@CurrentStaff() staff: StaffActor) {
    return this.outbox.retryAll(staff);
  }

  @Get(':id')
  @Requires('console.use')
  @Operation('Read a message', MailMessageDto)
  async get(@Id('message') id: number, @CurrentStaff() staff: StaffActor) {
    return toMailMessageDto(await this.outbox.get(id, staff));
  }

  @Get(':id/attachment')
  @Requires('console.use')
  @Operation("Download a message's attachment", 'application/pdf')
  async attachment(@Id('message') id: number, @CurrentStaff() staff: StaffActor) {
    const { attachmentId } = await this.outbox.get(id, staff);
    if (!attachmentId) throw notFound('attachment');
    return asDownload(await this.files.get(attachmentId));
  }

  @Post(':id/retry')
  @Requires('console.use')
  @Operation('Release or retry a message now', MailMessageDto, { errors: { 409: NO_MAIL_SERVER } })
  async retry(@Id('message') id: number, @CurrentStaff() staff: StaffActor) {
    return toMailMessageDto(await this.outbox.retry(id, staff));
  }

  @Delete(':id')
  @Requires('console.use')
  @Operation('Discard a message that has not been sent', IdDto, { errors: { 409: ALREADY_SENT } })
  discard(@Id('message') id: number, @CurrentStaff() staff: StaffActor) {
    return this.outbox.discard(id, staff);
  }
}
