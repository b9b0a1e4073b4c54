import { Controller, Delete, Get, Post } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { IdDto } from '../common/dto.js';
import type { ListQuery } from '../common/list/list-query.js';
import { Listing, ListOperation } from '../common/list/list-route.js';
import { Id, Operation } from '../common/operation.js';
import { MailMessageDto, OutboxSummaryDto, toMailMessageDto } from './outbox.dto.js';
import { ALREADY_SENT, NO_MAIL_SERVER, OUTBOX_LIST, OutboxService } from './outbox.service.js';

@ApiTags('Outbox')
@Controller('api/admin/outbox')
export class OutboxController {
  constructor(private readonly outbox: OutboxService) {}

  @Get()
  @ListOperation('List mail', MailMessageDto, OUTBOX_LIST)
  async list(@Listing(OUTBOX_LIST) query: ListQuery) {
    return (await this.outbox.list(query)).map(toMailMessageDto);
  }

  @Get('summary')
  @Operation('Count the mail that needs attention', OutboxSummaryDto)
  summary() {
    return this.outbox.summary();
  }

  @Get(':id')
  @Operation('Read a message', MailMessageDto)
  async get(@Id('message') id: number) {
    return toMailMessageDto(await this.outbox.get(id));
  }

  @Post(':id/retry')
  @Operation('Release or retry a message now', MailMessageDto, { errors: { 409: NO_MAIL_SERVER } })
  async retry(@Id('message') id: number) {
    return toMailMessageDto(await this.outbox.retry(id));
  }

  @Delete(':id')
  @Operation('Discard a message that has not been sent', IdDto, { errors: { 409: ALREADY_SENT } })
  discard(@Id('message') id: number) {
    return this.outbox.discard(id);
  }
}
