import { Body, Controller, Get, Post, Put, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { Contact } from '../../modules/clients/contacts/contacts.service.js';
import { asDownload } from '../../platform/files/files.service.js';
import { Id, Operation } from '../../platform/http/operation.js';
import { CurrentContact, ForClients } from './for-clients.js';
import { PortalActionsService } from './portal-actions.service.js';
import { PortalReader } from './portal-reader.js';
import { PortalDto, PortalMatchStatusDto, PortalNoteDto, PortalQueryDto } from './portal.dto.js';

@ApiTags('Client portal')
@Controller('api/portal/matches/:id')
export class PortalMatchesController {
  constructor(
    private readonly actions: PortalActionsService,
    private readonly reader: PortalReader,
  ) {}

  @Put()
  @ForClients()
  @Operation('Change a candidate’s status', PortalDto, {
    description:
      'Book Interview sends them the role’s open times, if it has any. Rejecting them cancels their coming interview.',
    errors: { 409: 'They have a start date, or the role has been filled.' },
  })
  async setMatchStatus(
    @CurrentContact() contact: Contact,
    @Id('match') id: number,
    @Body() body: PortalMatchStatusDto,
    @Query() query: PortalQueryDto,
  ) {
    await this.actions.setMatchStatus(contact, id, body);
    return this.reader.read(contact, query);
  }

  @Post('view')
  @ForClients()
  @Operation('Record that a candidate was looked at', PortalDto)
  async view(
    @CurrentContact() contact: Contact,
    @Id('match') id: number,
    @Query() query: PortalQueryDto,
  ) {
    await this.actions.view(contact, id);
    return this.reader.read(contact, query);
  }

  @Post('notes')
  @ForClients()
  @Operation('Add a note on a candidate', PortalDto)
  async addNote(
    @CurrentContact() contact: Contact,
    @Id('match') id: number,
    @Body() { content }: PortalNoteDto,
    @Query() query: PortalQueryDto,
  ) {
    await this.actions.addNote(contact, id, content);
    return this.reader.read(contact, query);
  }

  @Get('resume')
  @ForClients()
  @Operation('Download a candidate’s resume', 'application/octet-stream')
  async resume(@CurrentContact() contact: Contact, @Id('match') id: number) {
    return asDownload(await this.actions.resume(contact, id));
  }

  @Get('profile')
  @ForClients()
  @Operation('Download a candidate’s one-page profile', 'application/pdf')
  async profile(@CurrentContact() contact: Contact, @Id('match') id: number) {
    return asDownload(await this.actions.profile(contact, id));
  }
}
