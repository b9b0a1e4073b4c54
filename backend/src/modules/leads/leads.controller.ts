import { Body, Controller, Delete, Get, Post, Put } from '@nestjs/common';
import { ApiBody, ApiTags } from '@nestjs/swagger';
import { CurrentStaff } from '../../core/access/access.js';
import type { StaffActor } from '../../core/access/actor.js';
import { Requires } from '../../core/access/requires.js';
import { Once, type RunOnce } from '../../core/requests/once.js';
import { AssignDto } from '../../core/staff/owned.dto.js';
import { STALE_EDIT } from '../../platform/database/editing.js';
import { IdDto } from '../../platform/http/dto.js';
import { Id, Operation } from '../../platform/http/operation.js';
import type { ListQuery } from '../../platform/listing/list-query.js';
import { Listing, ListOperation } from '../../platform/listing/list-route.js';
import { ClientDto, toClientDto } from '../clients/client.dto.js';
import { ClientsService } from '../clients/clients.service.js';
import { ConversionService, HAS_ANOTHER_CLIENT } from './conversion.service.js';
import {
  ConversionDto,
  ConvertLeadDto,
  CreateLeadDto,
  LeadDto,
  LeadStatusDto,
  LogContactDto,
  toLeadDto,
  UpdateLeadDto,
} from './lead.dto.js';
import { LEAD_LIST } from './leads.list.js';
import { ALREADY_LOGGED, DUPLICATE_LEAD, LeadsService } from './leads.service.js';

const EDIT = { errors: { 409: STALE_EDIT } };

@ApiTags('Leads')
@Controller('api/leads')
export class LeadsController {
  constructor(
    private readonly leads: LeadsService,
    private readonly clients: ClientsService,
    private readonly conversion: ConversionService,
  ) {}

  @Get()
  @Requires('leads.manage')
  @ListOperation('List leads', LeadDto, LEAD_LIST)
  async list(@Listing(LEAD_LIST) query: ListQuery) {
    return (await this.leads.list(query)).map(toLeadDto);
  }

  @Get(':id')
  @Requires('leads.manage')
  @Operation('Read a lead', LeadDto)
  async get(@Id('lead') id: number) {
    return toLeadDto(await this.leads.get(id));
  }

  @Post()
  @Requires('leads.manage')
  @Operation('Add a lead', LeadDto, { status: 201, errors: { 409: DUPLICATE_LEAD } })
  async create(@Body() body: CreateLeadDto, @CurrentStaff() staff: StaffActor) {
    return toLeadDto(await this.leads.create(body, staff));
  }

  @Put(':id')
  @Requires('leads.manage')
  @Operation('Edit a lead, or add a note', LeadDto, EDIT)
  async update(
    @Id('lead') id: number,
    @Body() body: UpdateLeadDto,
    @CurrentStaff() staff: StaffActor,
  ) {
    return toLeadDto(await this.leads.update(id, body, staff));
  }

  @Put(':id/status')
  @Requires('leads.manage')
  @Operation("Change a lead's status", LeadDto, EDIT)
  async setStatus(
    @Id('lead') id: number,
    @Body() body: LeadStatusDto,
    @CurrentStaff() staff: StaffActor,
  ) {
    return toLeadDto(await this.leads.update(id, body, staff));
  }

  @Put(':id/assign')
  @Requires('leads.manage')
  @Operation('Assign a lead to a staff member', LeadDto, EDIT)
  async assign(@Id('lead') id: number, @Body() body: AssignDto, @CurrentStaff() staff: StaffActor) {
    return toLeadDto(await this.leads.update(id, body, staff));
  }

  @Post(':id/log-contact')
  @Requires('leads.manage')
  @Operation('Log a call or an email, which stops the reply clock', LeadDto, {
    errors: { 409: ALREADY_LOGGED },
  })
  async logContact(
    @Id('lead') id: number,
    @Body() body: LogContactDto,
    @CurrentStaff() staff: StaffActor,
    @Once() once: RunOnce,
  ) {
    return toLeadDto(
      await once(
        (db) => this.leads.logContact(id, body, staff, db),
        () => this.leads.get(id),
      ),
    );
  }

  @Get(':id/matching-clients')
  @Requires('leads.manage')
  @Operation('List the clients that have a lead’s address', [ClientDto], {
    description: 'Converting the lead joins it to the first.',
  })
  async matchingClients(@Id('lead') id: number) {
    return (await this.clients.withContact(await this.leads.get(id))).map(toClientDto);
  }

  @Post(':id/convert-to-client')
  @Requires('leads.manage')
  @ApiBody({ type: ConvertLeadDto, required: false })
  @Operation('Convert a lead to a client', ConversionDto, {
    description:
      'It joins a client that has its address, unless `newClient` is set. Repeating it returns the same client.',
    errors: { 409: HAS_ANOTHER_CLIENT },
  })
  async convert(
    @Id('lead') id: number,
    @Body() body: ConvertLeadDto,
    @CurrentStaff() staff: StaffActor,
  ): Promise<ConversionDto> {
    const client = await this.conversion.convert(id, staff, body);
    return {
      success: true,
      message: 'Lead successfully converted to client!',
      clientCompany: toClientDto(client),
    };
  }

  @Delete(':id')
  @Requires('leads.manage')
  @Operation('Delete a lead with its submissions, history, alerts and mail', IdDto, {
    description:
      'Its calls that are still ahead are cancelled, and both sides are told. It can be restored for 30 days.',
  })
  remove(@Id('lead') id: number, @CurrentStaff() staff: StaffActor) {
    return this.leads.remove(id, staff);
  }
}
