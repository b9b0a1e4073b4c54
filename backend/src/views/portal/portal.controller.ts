import { Body, Controller, Delete, Get, Post, Put } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { Contact } from '../../modules/clients/contacts/contacts.service.js';
import { NOT_SEALED_YET } from '../../modules/proposals/sealing/sealing.service.js';
import { ProposeInterviewDto } from '../../modules/shortlists/interviews/interview.dto.js';
import { asDownload } from '../../platform/files/files.service.js';
import { Id, Operation } from '../../platform/http/operation.js';
import { CurrentContact, ForClients } from './for-clients.js';
import { FILLED, PortalActionsService } from './portal-actions.service.js';
import { PortalReader } from './portal-reader.js';
import {
  HelpRequestDto,
  PortalDto,
  PortalMatchStatusDto,
  PortalNoteDto,
  PortalRoleStatusDto,
} from './portal.dto.js';

/** Each action returns the whole portal, as one can change a card, a role and the figures. */
@ApiTags('Client portal')
@Controller('api/portal')
export class PortalController {
  constructor(
    private readonly actions: PortalActionsService,
    private readonly reader: PortalReader,
  ) {}

  @Get()
  @ForClients()
  @Operation('Read all that the portal shows', PortalDto)
  read(@CurrentContact() contact: Contact) {
    return this.reader.read(contact);
  }

  @Put('roles/:id')
  @ForClients()
  @Operation('Pause or resume a role', PortalDto, { errors: { 409: FILLED } })
  async setRoleStatus(
    @CurrentContact() contact: Contact,
    @Id('role') id: number,
    @Body() { status }: PortalRoleStatusDto,
  ) {
    await this.actions.setRoleStatus(contact, id, status);
    return this.reader.read(contact);
  }

  @Put('matches/:id')
  @ForClients()
  @Operation('Change a candidate’s status', PortalDto, {
    description: 'Rejecting them cancels their coming interview.',
    errors: { 409: 'They have a start date, or the role has been filled.' },
  })
  async setMatchStatus(
    @CurrentContact() contact: Contact,
    @Id('match') id: number,
    @Body() { status }: PortalMatchStatusDto,
  ) {
    await this.actions.setMatchStatus(contact, id, status);
    return this.reader.read(contact);
  }

  @Post('matches/:id/view')
  @ForClients()
  @Operation('Record that a candidate was looked at', PortalDto)
  async view(@CurrentContact() contact: Contact, @Id('match') id: number) {
    await this.actions.view(contact, id);
    return this.reader.read(contact);
  }

  @Post('matches/:id/notes')
  @ForClients()
  @Operation('Add a note on a candidate', PortalDto)
  async addNote(
    @CurrentContact() contact: Contact,
    @Id('match') id: number,
    @Body() { content }: PortalNoteDto,
  ) {
    await this.actions.addNote(contact, id, content);
    return this.reader.read(contact);
  }

  @Post('matches/:id/interview')
  @ForClients()
  @Operation('Propose times for an interview, or for moving one', PortalDto, {
    errors: { 409: FILLED },
  })
  async proposeInterview(
    @CurrentContact() contact: Contact,
    @Id('match') id: number,
    @Body() body: ProposeInterviewDto,
  ) {
    await this.actions.proposeInterview(contact, id, body);
    return this.reader.read(contact);
  }

  @Delete('matches/:id/interview/request')
  @ForClients()
  @Operation('Cancel the proposed times. A confirmed interview stands.', PortalDto)
  async cancelInterviewRequest(@CurrentContact() contact: Contact, @Id('match') id: number) {
    await this.actions.cancelInterviewRequest(contact, id);
    return this.reader.read(contact);
  }

  @Post('help')
  @ForClients()
  @Operation('Ask staff for help', PortalDto)
  async askForHelp(@CurrentContact() contact: Contact, @Body() { message }: HelpRequestDto) {
    await this.actions.askForHelp(contact, message);
    return this.reader.read(contact);
  }

  @Get('matches/:id/resume')
  @ForClients()
  @Operation('Download a candidate’s resume', 'application/octet-stream')
  async resume(@CurrentContact() contact: Contact, @Id('match') id: number) {
    return asDownload(await this.actions.resume(contact, id));
  }

  @Get('invoices/:id/pdf')
  @ForClients()
  @Operation('Download an invoice', 'application/pdf')
  async invoice(@CurrentContact() contact: Contact, @Id('invoice') id: number) {
    return asDownload(await this.reader.invoiceFile(contact, id));
  }

  @Get('agreements/:id/pdf')
  @ForClients()
  @Operation('Download a signed agreement', 'application/pdf', { errors: { 503: NOT_SEALED_YET } })
  async agreement(@CurrentContact() contact: Contact, @Id('agreement') id: number) {
    return asDownload(await this.reader.agreementFile(contact, id));
  }
}
