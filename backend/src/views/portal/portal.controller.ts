import { Body, Controller, Get, Post, Put, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { EntityManager } from 'typeorm';
import { BriefDto, RequestRoleDto, SaveBriefDto } from '../../modules/briefs/brief.dto.js';
import { BriefsService, UNDER_WAY } from '../../modules/briefs/briefs.service.js';
import {
  ENOUGH_REQUESTS,
  RoleRequestsService,
} from '../../modules/briefs/role-requests.service.js';
import { type Contact, contactActor } from '../../modules/clients/contacts/contacts.service.js';
import { NOT_SEALED_YET } from '../../modules/proposals/sealing/sealing.service.js';
import { asDownload } from '../../platform/files/files.service.js';
import { Id, Operation } from '../../platform/http/operation.js';
import { CurrentContact, ForClients } from './for-clients.js';
import { PortalActionsService } from './portal-actions.service.js';
import { PortalDocuments } from './portal-documents.js';
import { PortalHome } from './portal-home.js';
import { PortalReader } from './portal-reader.js';
import { assertTheirRole } from './portal-scope.js';
import { FILLED } from './portal-visits.js';
import {
  HelpRequestDto,
  PortalDocumentsDto,
  PortalDto,
  PortalHomeDto,
  PortalPageDto,
  PortalQueryDto,
  PortalRoleStatusDto,
} from './portal.dto.js';

/** An action returns the portal, as one can change a card, a role and the figures. `?role=` keeps that small. */
@ApiTags('Client portal')
@Controller('api/portal')
export class PortalController {
  constructor(
    private readonly db: EntityManager,
    private readonly actions: PortalActionsService,
    private readonly briefs: BriefsService,
    private readonly documents: PortalDocuments,
    private readonly home: PortalHome,
    private readonly reader: PortalReader,
    private readonly requests: RoleRequestsService,
  ) {}

  @Get()
  @ForClients()
  @Operation('Read all that the portal shows, or one role', PortalDto)
  read(@CurrentContact() contact: Contact, @Query() query: PortalQueryDto) {
    return this.reader.read(contact, query);
  }

  @Get('roles')
  @ForClients()
  @Operation('Read the figures, and list the roles 20 at a time', PortalHomeDto)
  list(@CurrentContact() contact: Contact, @Query() { offset }: PortalPageDto) {
    return this.home.read(contact, offset);
  }

  @Put('roles/:id')
  @ForClients()
  @Operation('Pause or resume a role', PortalDto, { errors: { 409: FILLED } })
  async setRoleStatus(
    @CurrentContact() contact: Contact,
    @Id('role') id: number,
    @Body() { status }: PortalRoleStatusDto,
    @Query() query: PortalQueryDto,
  ) {
    await this.actions.setRoleStatus(contact, id, status);
    return this.reader.read(contact, query);
  }

  @Get('roles/:id/brief')
  @ForClients()
  @Operation('Read a role’s brief and interview times', BriefDto)
  async readBrief(@CurrentContact() contact: Contact, @Id('role') id: number) {
    await assertTheirRole(this.db, contact, id);
    return this.briefs.read(id, 'portal');
  }

  @Put('roles/:id/brief')
  @ForClients()
  @Operation('Confirm the brief, or change the interview times', PortalDto, {
    errors: { 409: UNDER_WAY },
  })
  async saveBrief(
    @CurrentContact() contact: Contact,
    @Id('role') id: number,
    @Body() body: SaveBriefDto,
    @Query() query: PortalQueryDto,
  ) {
    await assertTheirRole(this.db, contact, id);
    await this.briefs.save(id, body, { editor: 'portal', actor: contactActor(contact) });
    return this.reader.read(contact, query);
  }

  @Post('role-requests')
  @ForClients()
  @Operation('Ask for another role to be filled', PortalHomeDto, {
    description: 'Staff get a draft proposal for it.',
    errors: { 409: ENOUGH_REQUESTS },
  })
  async requestRole(@CurrentContact() contact: Contact, @Body() body: RequestRoleDto) {
    await this.requests.add(contact, body);
    return this.home.read(contact);
  }

  @Post('help')
  @ForClients()
  @Operation('Ask staff for help', PortalDto)
  async askForHelp(
    @CurrentContact() contact: Contact,
    @Body() { message }: HelpRequestDto,
    @Query() query: PortalQueryDto,
  ) {
    await this.actions.askForHelp(contact, message);
    return this.reader.read(contact, query);
  }

  @Get('documents')
  @ForClients()
  @Operation('List agreements and invoices', PortalDocumentsDto)
  listDocuments(@CurrentContact() contact: Contact) {
    return this.documents.read(contact);
  }

  @Get('invoices/:id/pdf')
  @ForClients()
  @Operation('Download an invoice', 'application/pdf')
  async invoice(@CurrentContact() contact: Contact, @Id('invoice') id: number) {
    return asDownload(await this.documents.invoiceFile(contact, id));
  }

  @Get('agreements/:id/pdf')
  @ForClients()
  @Operation('Download a signed agreement', 'application/pdf', { errors: { 503: NOT_SEALED_YET } })
  async agreement(@CurrentContact() contact: Contact, @Id('agreement') id: number) {
    return asDownload(await this.documents.agreementFile(contact, id));
  }
}
