import { Body, Controller, Get, Post } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { CurrentStaff } from '../../core/access/access.js';
import type { StaffActor } from '../../core/access/actor.js';
import { Requires } from '../../core/access/requires.js';
import { asUntrustedDownload } from '../../platform/files/files.service.js';
import { FieldErrors } from '../../platform/http/errors.js';
import { Id, Operation } from '../../platform/http/operation.js';
import { Upload, UploadedBytes } from '../../platform/http/upload.js';
import type { ListQuery } from '../../platform/listing/list-query.js';
import { Listing, ListOperation } from '../../platform/listing/list-route.js';
import { LIMITS } from '../../shared/limits.js';
import { MESSAGE_LIST } from './conversations.list.js';
import {
  ImportedMessageDto,
  ImportMessageDto,
  MessageDto,
  NO_SUCH_RECORD,
  SendMessageDto,
  toMessageDto,
} from './message.dto.js';
import { MessagesService } from './messages.service.js';
import { MessageImportService } from './receiving/message-import.service.js';

@ApiTags('Conversations')
@Controller('api/admin/messages')
export class MessagesController {
  constructor(
    private readonly imports: MessageImportService,
    private readonly messages: MessagesService,
  ) {}

  @Get()
  @Requires('console.use')
  @ListOperation('List the messages of conversations', MessageDto, MESSAGE_LIST)
  async list(@Listing(MESSAGE_LIST) query: ListQuery, @CurrentStaff() staff: StaffActor) {
    return (await this.messages.list(query, staff)).map(toMessageDto);
  }

  @Post()
  @Requires('console.use')
  @Operation('Send an email from a record, at once', MessageDto, {
    status: 201,
    errors: NO_SUCH_RECORD,
    description:
      'Your signature is added. It takes the permission for that record, and stops a lead’s reply clock. A subject that starts with “Re:” continues the conversation of that subject. The same message again within a minute returns the first. For formatting, attachments or a later time, use a draft.',
  })
  async send(@Body() body: SendMessageDto, @CurrentStaff() staff: StaffActor) {
    return toMessageDto(await this.messages.send(body, staff));
  }

  @Post('import')
  @Requires('console.use')
  @Upload(LIMITS.messageMegabytes, ImportMessageDto)
  @Operation('Add a saved email', ImportedMessageDto, {
    status: 201,
    errors: NO_SUCH_RECORD,
    description:
      '`file` is an .eml. It is filed as mail to the shared mailbox is, and stored once.',
  })
  import(
    @UploadedBytes() file: Buffer,
    @Body() { aboutType: type, aboutId: id }: ImportMessageDto,
    @CurrentStaff() staff: StaffActor,
  ) {
    if (Boolean(type) !== Boolean(id))
      throw new FieldErrors({ aboutId: 'Give both aboutType and aboutId, or neither' });
    return this.imports.import(file, type && { type, id: Number(id) }, staff);
  }

  @Get(':id')
  @Requires('console.use')
  @Operation('Read a conversation’s message', MessageDto)
  async get(@Id('message') id: number, @CurrentStaff() staff: StaffActor) {
    return toMessageDto(await this.messages.get(id, staff));
  }

  @Get(':id/attachments/:attachmentId')
  @Requires('console.use')
  @Operation('Download an attachment', 'application/octet-stream')
  async attachment(
    @Id('message') id: number,
    @Id('attachment', 'attachmentId') attachmentId: number,
    @CurrentStaff() staff: StaffActor,
  ) {
    return asUntrustedDownload(await this.messages.attachment(id, attachmentId, staff));
  }
}
