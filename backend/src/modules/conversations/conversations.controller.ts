import { Body, Controller, Delete, Get, Post, Put } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { CurrentStaff } from '../../core/access/access.js';
import type { StaffActor } from '../../core/access/actor.js';
import { Requires } from '../../core/access/requires.js';
import { IdDto } from '../../platform/http/dto.js';
import { Id, Operation } from '../../platform/http/operation.js';
import type { ListQuery } from '../../platform/listing/list-query.js';
import { Listing, ListOperation } from '../../platform/listing/list-route.js';
import {
  ConversationDto,
  FileConversationDto,
  InboxCountsDto,
  toConversationDto,
  UpdateConversationDto,
} from './conversation.dto.js';
import { CONVERSATION_LIST } from './conversations.list.js';
import { ConversationsService } from './conversations.service.js';
import { ALREADY_FILED, StrangersService } from './strangers.service.js';

@ApiTags('Conversations')
@Controller('api/admin/conversations')
export class ConversationsController {
  constructor(
    private readonly conversations: ConversationsService,
    private readonly strangers: StrangersService,
  ) {}

  @Get()
  @Requires('console.use')
  @ListOperation('List conversations', ConversationDto, CONVERSATION_LIST)
  async list(@Listing(CONVERSATION_LIST) query: ListQuery, @CurrentStaff() staff: StaffActor) {
    return (await this.conversations.list(query, staff)).map(toConversationDto);
  }

  @Get('counts')
  @Requires('console.use')
  @Operation('Count the conversations that await an answer', InboxCountsDto)
  counts(@CurrentStaff() staff: StaffActor) {
    return this.conversations.counts(staff);
  }

  @Get(':id')
  @Requires('console.use')
  @Operation('Read a conversation', ConversationDto)
  async get(@Id('conversation') id: number, @CurrentStaff() staff: StaffActor) {
    return toConversationDto(await this.conversations.get(id, staff));
  }

  @Put(':id')
  @Requires('console.use')
  @Operation('Assign a conversation, or mark it as done', ConversationDto)
  async update(
    @Id('conversation') id: number,
    @Body() body: UpdateConversationDto,
    @CurrentStaff() staff: StaffActor,
  ) {
    return toConversationDto(await this.conversations.update(id, body, staff));
  }

  @Post(':id/file')
  @Requires('leads.manage')
  @Operation('Put a stranger’s conversation on a new record, or an existing one', ConversationDto, {
    description: 'A new candidate gets the resume that was attached. Repeating it changes nothing.',
    errors: { 409: ALREADY_FILED },
  })
  async file(
    @Id('conversation') id: number,
    @Body() body: FileConversationDto,
    @CurrentStaff() staff: StaffActor,
  ) {
    return toConversationDto(await this.strangers.file(id, body, staff));
  }

  @Delete(':id')
  @Requires('console.use')
  @Operation('Delete a conversation from Firstday', IdDto, {
    description: 'Mailboxes keep their copies, and the Outbox its record of what was sent.',
  })
  remove(@Id('conversation') id: number, @CurrentStaff() staff: StaffActor) {
    return this.conversations.remove(id, staff);
  }
}
