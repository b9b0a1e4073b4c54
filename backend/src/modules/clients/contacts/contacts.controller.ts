import { Body, Controller, Get, Post, Put } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { ClosedToKeys, CurrentStaff } from '../../../core/access/access.js';
import type { StaffActor } from '../../../core/access/actor.js';
import { Requires } from '../../../core/access/requires.js';
import { Id, Operation } from '../../../platform/http/operation.js';
import { ClientsService } from '../clients.service.js';
import {
  AddContactDto,
  ContactAccessDto,
  ContactEmailDto,
  PortalContactDto,
  PortalLinkDto,
} from './contact.dto.js';
import { ContactsService } from './contacts.service.js';
import { NO_ACCESS, PortalLinksService } from './portal-links.service.js';

@ApiTags('Clients')
@Controller('api/admin/client-companies/:id')
export class ContactsController {
  constructor(
    private readonly clients: ClientsService,
    private readonly contacts: ContactsService,
    private readonly links: PortalLinksService,
  ) {}

  @Get('contacts')
  @Requires('clients.manage')
  @Operation('List a client’s contacts, and whether each may use the portal', [PortalContactDto])
  async list(@Id('client') id: number) {
    return this.contacts.find({ clientCompanyId: (await this.clients.get(id)).id });
  }

  @Post('contacts')
  @Requires('portal.manage')
  @ClosedToKeys()
  @Operation('Add a contact, who may then use the portal', PortalContactDto, { status: 201 })
  add(@Id('client') id: number, @Body() body: AddContactDto, @CurrentStaff() staff: StaffActor) {
    return this.contacts.add(id, body, staff);
  }

  @Put('portal-access')
  @Requires('portal.manage')
  @ClosedToKeys()
  @Operation('Withdraw or restore a contact’s access to the portal', PortalContactDto)
  setAccess(
    @Id('client') id: number,
    @Body() body: ContactAccessDto,
    @CurrentStaff() staff: StaffActor,
  ) {
    return this.contacts.setAccess(id, body, staff);
  }

  @Post('portal-link')
  @Requires('portal.manage')
  @ClosedToKeys()
  @Operation('Mail a contact a link to the portal', PortalLinkDto, { errors: { 409: NO_ACCESS } })
  invite(
    @Id('client') id: number,
    @Body() { email }: ContactEmailDto,
    @CurrentStaff() staff: StaffActor,
  ) {
    return this.links.invite(id, email, staff);
  }
}
